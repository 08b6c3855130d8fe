import { Hono } from "hono";
import { ANYONE } from "../../../platform/access.ts";
import { orLogged } from "../../../platform/log.ts";
import { entrantPath, tournamentPath } from "../../../ui/addresses.ts";
import type { App } from "../../../web/context.ts";
import { credentialIn } from "../../../web/cookies.ts";
import { form, forms } from "../../../web/forms.ts";
import { charge, costs } from "../../../web/guards.ts";
import { goTo, page, sendFile, sendPdn } from "../../../web/respond.ts";
import { takersOf } from "../../person/client/browser.ts";
import { claimOf, takersOfLink } from "../../person/client/switching.ts";
import { tournamentIn, tournamentStub } from "../client.ts";
import { TEXTS } from "../texts.ts";
import { LinkPage } from "../views/questions.tsx";
import { backTo, submit } from "./answers.ts";

/** A tournament's files, and its personal links: an entrant's, or the organiser's. */
export const filesAndLinks: Hono<App> = new Hono<App>()
  .get("/games.pdn", costs("import"), async (c) => {
    const pdn = await tournamentIn(c).read(ANYONE, { type: "pdn", origin: c.var.viewer.origin });
    return sendPdn(c, `damas-${tournamentIn(c).id.slice(0, 8)}`, pdn);
  })
  .get("/table.csv", async (c) => {
    const csv = await tournamentIn(c).read(ANYONE, { type: "csv", lang: c.var.viewer.lang });
    return sendFile(c, `damas-${tournamentIn(c).id.slice(0, 8)}.csv`, "text/csv", csv);
  })
  .get("/seat/:key", async (c) => {
    const { id, name, season } = await tournamentIn(c).read(credentialIn(c), { type: "summary" });
    // A slip leads on to the latest edition, unless its entrant was dropped from that.
    const latest = season.at(-1) ?? id;
    const request = { credential: credentialIn(c), format: { type: "summary" } } as const;
    const later =
      latest === id ? null : await orLogged("season", tournamentStub(c.env, latest).read(request));
    if (later?.ok) return goTo(c, entrantPath(latest, c.req.param("key")));

    const holders = await tournamentIn(c).read(credentialIn(c), { type: "holders" });
    const entrant = holders && {
      name: holders.name ?? TEXTS[c.var.viewer.lang].game.entrant(holders.number),
      claim: await claimOf(c, holders, "slip"),
    };
    return page(c, <LinkPage id={id} event={name} entrant={entrant} action={c.req.path} />);
  })
  .route(
    "/",
    forms({ back: (c) => backTo(c, "page") }, [
      form("/seat/:key", {}, async (c) => {
        const holders = await tournamentIn(c).read(credentialIn(c), { type: "holders" });
        // The organiser's link shares a role with whoever opens it. An entrant's is one person's.
        const players = holders ? await takersOfLink(c, holders, "slip") : await takersOf(c);
        if (!holders && players.length > 0) await charge(c, "seat");
        const home = tournamentPath(tournamentIn(c).id, players.length > 0 ? null : c.req.param("key"));
        return submit(c, { type: "claim", players }, () => goTo(c, home));
      }),
    ]),
  );
