import { Hono } from "hono";
import * as v from "valibot";
import { MINUTE } from "../../../base/duration.ts";
import { SIDES } from "../../../checkers/rules/position.ts";
import { playPath } from "../../../ui/addresses.ts";
import { type App, type AppContext, matchIdOf, unwrap } from "../../../web/context.ts";
import { playersOf, writeSettings } from "../../../web/cookies.ts";
import { costs } from "../../../web/guards.ts";
import { addToLists, matchSeed, readMatch, startMatch } from "../../../web/objects.ts";
import { lineIn, numberIn, tokensOfForm } from "../../../web/request.ts";
import { goTo, page } from "../../../web/respond.ts";
import { check, NewMatch } from "../../../web/schemas.ts";
import { refusedAtHome } from "../../person/pages/home.tsx";
import { createCopy, createMatch } from "../domain/create.ts";
import type { Created } from "../domain/events.ts";
import { CopyPage } from "../views/questions.tsx";

/** The same form within this time is a double tap. Later, it starts another match. */
const RESENT_WITHIN = MINUTE;

/** Starts a match with this browser as its host, and goes to it. */
async function host(
  c: AppContext,
  created: Created,
  name: string | null,
  nonce = c.var.fields.nonce ?? "",
): Promise<Response> {
  const players = await playersOf(c);
  const { id, key } = await tokensOfForm(c, nonce);
  await addToLists(c, players, id);
  const match = await startMatch(c, { ...created, id }, { key, name, players }, { type: "summary" });
  if (Date.now() - match.createdAt > RESENT_WITHIN) return host(c, created, name, "");
  return goTo(c, playPath(id, players.length > 0 ? null : key));
}

/** The forms that start a match: a new one, or a copy of another. */
export const newMatch: Hono<App> = new Hono<App>()
  .get("/m", (c) => goTo(c, "/"))
  .post("/m", costs("create"), (c) => {
    const { fields, viewer } = c.var;
    const form = check(NewMatch, {
      name: viewer.settings.name,
      ...fields,
      moves: lineIn(fields.moves),
      level: numberIn(fields.level),
      daysPerMove: numberIn(fields.daysPerMove),
    });
    if (!form.ok) return refusedAtHome(c, form.fault);
    const created = createMatch(form.value, matchSeed(viewer.lang));
    if (!created.ok) return refusedAtHome(c, created.fault);
    const { name, opponent, fen } = form.value;
    // The level for one position is not the level for the next game.
    const level = opponent === "computer" && !fen ? form.value.level : viewer.settings.level;
    writeSettings(c, { ...viewer.settings, name, level });
    return host(c, created.value, name);
  })
  .get("/m/:id/copy", async (c) => {
    await readMatch(c, { key: null, players: [] }, { type: "nothing" });
    return page(c, <CopyPage id={matchIdOf(c)} />);
  })
  .post("/m/:id/copy", costs("create"), async (c) => {
    const { fields, viewer } = c.var;
    const { side } = unwrap(check(v.object({ side: v.picklist(SIDES) }), fields));
    const original = await readMatch(c, { key: null, players: [] }, { type: "copy" });
    return host(c, createCopy(original, side, matchSeed(viewer.lang)), viewer.settings.name);
  });
