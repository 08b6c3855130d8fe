import { Hono } from "hono";
import { ANYONE } from "../../platform/access.ts";
import { NOTHING } from "../../platform/door.ts";
import { tournamentPath } from "../../ui/addresses.ts";
import { fieldsOf } from "../../ui/fields.tsx";
import type { App, AppContext } from "../../web/context.ts";
import { sendEmbed } from "../../web/embed.tsx";
import { type FormPage, form, forms, NONCE, tokensOfForm } from "../../web/forms.ts";
import { costs, personalLink } from "../../web/guards.ts";
import { fromHtmx, goTo, page } from "../../web/respond.ts";
import { takersOf } from "../person/client/browser.ts";
import { startTournament, tournamentIn } from "./client.ts";
import type { BoardsPage } from "./formats.ts";
import { event } from "./pages/event.tsx";
import { filesAndLinks } from "./pages/links.tsx";
import { managing } from "./pages/manage.ts";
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

/** These are served at the tournament's address, and again under each personal link. */
const within = new Hono<App>().route("/", managing).route("/", event);

export const tournamentPages: Hono<App> = new Hono<App>()
  .get("/t", (c) => page(c, <NewTournamentPage />))
  .post("/t", costs("create"), (c, next) => {
    c.set("fields", { ...fieldsOf(c.var.fields.format, c.var.fields), ...c.var.fields });
    return next();
  })
  .route("/", starting)
  .use("/t/:id/seat/:key/*", personalLink("not_entrant"))
  .route("/t/:id", within)
  .route("/t/:id", filesAndLinks)
  .route("/t/:id/seat/:key/play", within);

function embedded(c: AppContext): BoardsPage {
  return {
    type: "page",
    part: fromHtmx(c) ? "fragment" : "whole",
    options: { viewer: c.var.viewer, key: null, embedded: true },
  };
}

export const tournamentEmbeds: Hono<App> = new Hono<App>()
  .get("/t/:id", async (c) => sendEmbed(c, await tournamentIn(c).read(ANYONE, embedded(c))))
  .get("/t/:id/socket", (c) => tournamentIn(c).socket(ANYONE, embedded(c)));
