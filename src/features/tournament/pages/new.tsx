import { Hono } from "hono";
import { tournamentPath } from "../../../ui/addresses.ts";
import type { App } from "../../../web/context.ts";
import { playersOf } from "../../../web/cookies.ts";
import { costs } from "../../../web/guards.ts";
import { startTournament } from "../../../web/objects.ts";
import { numberIn, tokensOfForm } from "../../../web/request.ts";
import { goTo, page } from "../../../web/respond.ts";
import { check, TournamentOptionsSchema } from "../../../web/schemas.ts";
import { NewTournamentPage } from "../views/new.tsx";

/** The form that creates a tournament. */
export const newTournament: Hono<App> = new Hono<App>()
  .get("/t", (c) => page(c, <NewTournamentPage />))
  .post("/t", costs("create"), async (c) => {
    const { fields, viewer } = c.var;
    const [games, atOnce, daysPerMove] = [fields.games, fields.atOnce, fields.daysPerMove].map(numberIn);
    const form = check(TournamentOptionsSchema, { ...fields, games, atOnce, daysPerMove });
    if (!form.ok) return page(c, <NewTournamentPage fault={form.fault} draft={fields} />, form.fault);
    const players = await playersOf(c);
    const { id, key } = await tokensOfForm(c);
    await startTournament(c, id, { ...form.value, lang: viewer.lang }, { key, players }, { type: "nothing" });
    return goTo(c, tournamentPath(id, players.length > 0 ? null : key));
  });
