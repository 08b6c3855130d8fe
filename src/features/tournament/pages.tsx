import { Hono } from "hono";
import { ANYONE } from "../../platform/access.ts";
import { NOTHING } from "../../platform/door.ts";
import { tournamentPath } from "../../ui/addresses.ts";
import type { App } from "../../web/context.ts";
import { sendEmbed } from "../../web/embed.tsx";
import { type FormPage, form, forms, NONCE, tokensOfForm } from "../../web/forms.ts";
import { costs, personalLink } from "../../web/guards.ts";
import { fromHtmx, goTo, page } from "../../web/respond.ts";
import { takersOf } from "../person/client/browser.ts";
import { startTournament, tournamentIn } from "./client.ts";
import type {} from "./formats.ts";
import { event, filesAndLinks } from "./pages/event.tsx";
import { NewTournamentTerms } from "./schemas.ts";
import { NewTournamentPage } from "./views/new.tsx";

const START_PAGE: FormPage = {
  back: (c) => goTo(c, "/t"),
  refused: (c, fault) => page(c, <NewTournamentPage fault={fault} draft={c.var.fields} />, fault),
};

const starting = forms(START_PAGE, [
  form("/t", { ...NewTournamentTerms.entries, ...NONCE }, async (c, { nonce: _, ...terms }) => {
    const players = await takersOf(c);
    const { id, key } = tokensOfForm(c);
    await startTournament(c, id, { ...terms, lang: c.var.viewer.lang }, { key, players }, NOTHING);
    return goTo(c, tournamentPath(id, players.length > 0 ? null : key));
  }),
]);

export const tournamentPages: Hono<App> = new Hono<App>()
  .get("/t", (c) => page(c, <NewTournamentPage />))
  .post("/t", costs("create"))
  .route("/", starting)
  .use("/t/:id/seat/:key/*", personalLink("not_entrant"))
  .route("/t/:id", event)
  .route("/t/:id", filesAndLinks)
  .route("/t/:id/seat/:key/play", event);

export const tournamentEmbeds: Hono<App> = new Hono<App>().get("/t/:id", async (c) => {
  const options = { viewer: c.var.viewer, key: null, seen: fromHtmx(c) ? c.var.fields.seen : undefined };
  const html = await tournamentIn(c).read(ANYONE, { type: "embed", options });
  return html ? sendEmbed(c, html) : c.body(null, 204);
});
