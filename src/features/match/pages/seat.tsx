import { Hono, type MiddlewareHandler } from "hono";
import * as v from "valibot";
import { SIDES } from "../../../checkers/rules/position.ts";
import type { Holders } from "../../../platform/access.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { matchPath, personalPath, playPath } from "../../../ui/addresses.ts";
import { type App, type AppContext, Refused, secretsOf } from "../../../web/context.ts";
import { credentialIn, deviceOf } from "../../../web/cookies.ts";
import { form, forms } from "../../../web/forms.ts";
import { charge } from "../../../web/guards.ts";
import { goTo, page } from "../../../web/respond.ts";
import { Name, RETURN } from "../../../web/schemas.ts";
import { ownPerson, personOf, rememberSettings, takersOf } from "../../person/client/browser.ts";
import { listMatch } from "../../person/client/lists.ts";
import { claimOf, takersOfLink } from "../../person/client/switching.ts";
import { VOID_FORM, voidLink } from "../../person/client/voiding.ts";
import { matchIn, stopClocks } from "../client.ts";
import type { Summary } from "../domain/summary.ts";
import { NewNote, NewSeat } from "../schemas.ts";
import { SeatPage } from "../views/questions.tsx";
import { ReturnPage } from "../views/returning.tsx";
import { BOARD, backToMatch, submit } from "./board.ts";

// Taking a seat, and keeping it.

/** A browser that keeps cookies doesn't play with a key in its address bar, where it would be shared. */
export const cookielessOnly: MiddlewareHandler<App> = async (c, next) =>
  secretsOf(c).length > 0 ? goTo(c, personalPath(matchIn(c).id, c.req.param("key") ?? "")) : next();

async function summaryOf(c: AppContext): Promise<Summary> {
  return matchIn(c).read(credentialIn(c), { type: "summary" });
}

async function holdersOfLink(c: AppContext): Promise<Holders> {
  const holders = await matchIn(c).read(credentialIn(c), { type: "holders" });
  if (!holders) throw new Refused({ reason: "no_such_seat" });
  return holders;
}

export const takingSeat: Hono<App> = new Hono<App>()
  .get("/seat/:key", async (c) => {
    const summary = await summaryOf(c);
    const holders = await holdersOfLink(c);
    const claim = await claimOf(c, holders, "seat");
    // A person who has the seat already has nothing to confirm, unless the link has more matches to open.
    const more = (summary.previousId || summary.rematchId) && !c.var.fields.mailed;
    if (claim.held && !more) return goTo(c, matchPath(summary.id));
    return page(c, <SeatPage {...{ summary, claim }} name={holders.name} seatKey={c.req.param("key")} />);
  })
  .get("/return", async (c) => {
    // A browser that has only missed a merge finds its seat again this way.
    await personOf(c);
    const summary = await summaryOf(c);
    return summary.you || summary.asking ? backToMatch(c) : page(c, <ReturnPage summary={summary} />);
  })
  .route(
    "/",
    forms(BOARD, [
      form("/seat/:key", {}, async (c) => {
        const { id } = matchIn(c);
        const players = await takersOfLink(c, await holdersOfLink(c), "seat");
        if (players.length === 0) return goTo(c, playPath(id, c.req.param("key") ?? null));
        await listMatch(c, id);
        const answer = await submit(c, { type: "claim", players }, { onward: () => goTo(c, matchPath(id)) });
        await stopClocks(c.env, id, [await personOf(c)]);
        return answer;
      }),
      form("/return", { side: v.picklist(SIDES) }, async (c, { side }) => {
        const { player } = await ownPerson(c);
        await summaryOf(c);
        await listMatch(c, matchIn(c).id);
        const [draw = 0] = crypto.getRandomValues(new Uint32Array(1));
        return submit(
          c,
          { type: "ask_return", side, players: [player], draw },
          { onward: () => backToMatch(c) },
        );
      }),
    ]),
  );

/** These are served at the match's address, and again under each personal link. */
export const keepingSeat: Hono<App> = forms(BOARD, [
  form("/join", NewSeat.entries, async (c, { name, key: given }) => {
    const { id } = matchIn(c);
    const players = await takersOf(c);
    await charge(c, "seat");
    const free = players.length > 0 && (await summaryOf(c)).status === "waiting";
    if (free) await listMatch(c, id);
    // The form's key is only for a browser that turned out to refuse cookies.
    const key = c.req.param("key") ?? ((players.length === 0 && given) || randomToken());
    const onward = (): Response => goTo(c, playPath(id, players.length > 0 ? null : key));
    const answer = await submit(
      c,
      { type: "join", name, key, players },
      { remember: () => rememberSettings(c, { name }), onward },
    );
    if (free) await stopClocks(c.env, id, [await personOf(c)]);
    return answer;
  }),
  form("/name", { name: Name }, (c, { name }) =>
    submit(c, { type: "rename", name }, { remember: () => rememberSettings(c, { name }) }),
  ),
  form("/note", { ...NewNote.entries, old: v.optional(NewNote.entries.note, "") }, (c, fields) =>
    submit(c, { type: "note", ...fields }, { done: "noted" }),
  ),
  form("/link-saved", {}, (c) => submit(c, { type: "link_saved" })),
  form("/return/accept", RETURN, (c, { code }) => submit(c, { type: "answer_return", code, admit: true })),
  form("/return/decline", RETURN, (c, { code }) => submit(c, { type: "answer_return", code, admit: false })),
  form("/erase", {}, (c) =>
    submit(c, { type: "erase" }, { onward: () => backToMatch(c, { done: "erased" }) }),
  ),
  form("/void", VOID_FORM, async (c, fields) => {
    await charge(c, "seat");
    return voidLink(c, {
      ...fields,
      device: deviceOf(c),
      unknownKey: "not_your_seat",
      submit: (command, onward) => submit(c, command, { onward }),
      onward: (key) => goTo(c, playPath(matchIn(c).id, key), { done: "voided" }),
    });
  }),
]);
