import { Hono, type MiddlewareHandler } from "hono";
import * as v from "valibot";
import type { Summary } from "../../match/summary.ts";
import { ok } from "../../result.ts";
import { randomToken } from "../../tokens.ts";
import { matchPath, personalPath, playPath } from "../../views/addresses.ts";
import { SeatPage } from "../../views/match/seat.tsx";
import { type App, type AppContext, isRefusal, Refused } from "../context.ts";
import { askMatch, charge } from "../limits.ts";
import { matchIdOf } from "../params.ts";
import { check, Key, NewSeat } from "../schemas.ts";
import { playersOf, secretsOf, writeSettings } from "./cookies.ts";
import { enlist } from "./games.ts";
import { goTo, page } from "./respond.ts";
import { submit, visitorOf } from "./table.ts";

/** Guards every page under a personal link. */
export const personalLink: MiddlewareHandler<App> = async (c, next) => {
  if (!v.is(Key, c.req.param("key"))) throw new Refused({ reason: "no_such_seat" });
  c.header("Cache-Control", "no-store");
  await next();
  // Here a wrong key is a broken link, and not a stranger.
  if (isRefusal(c.error, "not_your_seat")) throw new Refused({ reason: "no_such_seat" });
};

/** A browser that keeps cookies doesn't play with a key in its address bar, where it would be shared. */
export const cookielessOnly: MiddlewareHandler<App> = async (c, next) =>
  secretsOf(c).length > 0 ? goTo(c, personalPath(matchIdOf(c), c.req.param("key") ?? "")) : next();

async function summaryOf(c: AppContext): Promise<Summary> {
  const { credential } = await visitorOf(c);
  return askMatch<Summary>(c, (match) => match.summary(credential));
}

export const seats: Hono<App> = new Hono<App>()
  .post("/m/:id/join", async (c) => {
    const { fields, viewer } = c.var;
    const id = matchIdOf(c);
    const form = check(NewSeat, { name: viewer.settings.name, ...fields });
    if (!form.ok) return submit(c, form);
    const players = await playersOf(c);
    await charge(c, "seat");
    if (players.length > 0 && (await summaryOf(c)).status === "waiting") await enlist(c, players, id);
    // The form's key is only for a browser that turned out to refuse cookies.
    const key = (players.length === 0 && form.value.key) || randomToken();
    const { name } = form.value;
    writeSettings(c, { ...viewer.settings, name });
    const onward = (): Response => goTo(c, playPath(id, players.length > 0 ? null : key));
    return submit(c, ok({ type: "join", name, key }), { onward });
  })
  .get("/m/:id/seat/:key", async (c) => {
    const { key, id } = c.req.param();
    const summary = await summaryOf(c);
    const players = await playersOf(c);
    const held =
      players.length > 0 && (await askMatch<Summary>(c, (match) => match.summary({ key: null, players })));
    // A browser that has the seat already has nothing to confirm.
    if (held && held.you === summary.you) return goTo(c, matchPath(id));
    const seat = summary.opponent === "self" ? summary.host : (summary.you ?? summary.host);
    return page(c, <SeatPage summary={summary} seat={seat} seatKey={key} />);
  })
  .post("/m/:id/seat/:key", async (c) => {
    const { key, id } = c.req.param();
    const players = await playersOf(c);
    await summaryOf(c);
    if (players.length === 0) return goTo(c, playPath(id, key));
    await charge(c, "seat");
    await enlist(c, players, id);
    return submit(c, ok({ type: "claim" }), { onward: () => goTo(c, matchPath(id)) });
  });
