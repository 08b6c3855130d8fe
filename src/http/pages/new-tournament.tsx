import { Hono } from "hono";
import { tournamentPath } from "../../views/addresses.ts";
import { NewTournamentPage } from "../../views/tournament/new.tsx";
import type { App } from "../context.ts";
import { costs } from "../guards.ts";
import { startTournament } from "../objects.ts";
import { check, TournamentOptionsSchema } from "../schemas.ts";
import { playersOf } from "./cookies.ts";
import { numberIn, tokensOfForm } from "./request.ts";
import { goTo, page } from "./respond.ts";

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
