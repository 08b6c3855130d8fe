import { Hono, type MiddlewareHandler } from "hono";
import * as v from "valibot";
import { isToken, randomToken } from "../../../platform/tokens.ts";
import { matchPath, personalPath, playPath } from "../../../ui/addresses.ts";
import { type App, type AppContext, isRefusal, matchIdOf, Refused, secretsOf } from "../../../web/context.ts";
import { playersOf, writeSettings } from "../../../web/cookies.ts";
import { charge, costs } from "../../../web/guards.ts";
import { addToLists, readMatch } from "../../../web/objects.ts";
import { goTo, page } from "../../../web/respond.ts";
import { check, Key, Name, NewNote, NewSeat } from "../../../web/schemas.ts";
import { voidMailedLinks } from "../../alerts/pages/email.tsx";
import type { Summary } from "../domain/summary.ts";
import { SeatPage } from "../views/questions.tsx";
import { backToMatch, credentialIn, refused, submit } from "./play.ts";

// Taking a seat, and keeping it.

/** Guards every page under a personal link. */
export const personalLink: MiddlewareHandler<App> = async (c, next) => {
  if (!v.is(Key, c.req.param("key"))) throw new Refused({ reason: "no_such_seat" });
  c.header("Cache-Control", "no-store");
  await next();
  // Here a wrong key is a broken link, and not a stranger.
  if (isRefusal(c.error, "not_your_seat") || isRefusal(c.error, "not_entrant"))
    throw new Refused({ reason: "no_such_seat" });
};

/** A browser that keeps cookies doesn't play with a key in its address bar, where it would be shared. */
export const cookielessOnly: MiddlewareHandler<App> = async (c, next) =>
  secretsOf(c).length > 0 ? goTo(c, personalPath(matchIdOf(c), c.req.param("key") ?? "")) : next();

async function summaryOf(c: AppContext): Promise<Summary> {
  return readMatch(c, await credentialIn(c), { type: "summary" });
}

export const takingSeat: Hono<App> = new Hono<App>()
  .post("/join", async (c) => {
    const { fields, viewer } = c.var;
    const id = matchIdOf(c);
    const form = check(NewSeat, { name: viewer.settings.name, ...fields });
    if (!form.ok) return refused(c, form.fault);
    const players = await playersOf(c);
    await charge(c, "seat");
    if (players.length > 0 && (await summaryOf(c)).status === "waiting") await addToLists(c, players, id);
    // The form's key is only for a browser that turned out to refuse cookies.
    const key = (players.length === 0 && form.value.key) || randomToken();
    const { name } = form.value;
    writeSettings(c, { ...viewer.settings, name });
    const onward = (): Response => goTo(c, playPath(id, players.length > 0 ? null : key));
    return submit(c, { type: "join", name, key, players }, { onward });
  })
  .get("/seat/:key", async (c) => {
    const summary = await summaryOf(c);
    const players = await playersOf(c);
    const held =
      players.length > 0 ? (await readMatch(c, { key: null, players }, { type: "summary" })).you : null;
    // A browser that has the seat already has nothing to confirm, unless the link has more matches to open.
    const more = (summary.previousId || summary.rematchId) && !c.var.fields.mailed;
    if (held === summary.you && !more) return goTo(c, matchPath(summary.id));
    const seat = summary.opponent === "self" ? summary.host : (summary.you ?? summary.host);
    const bothSeats = held !== null && held !== summary.you;
    return page(
      c,
      <SeatPage summary={summary} seat={seat} seatKey={c.req.param("key")} bothSeats={bothSeats} />,
    );
  })
  .post("/seat/:key", async (c) => {
    const { id } = await summaryOf(c);
    const players = await playersOf(c);
    if (players.length === 0) return goTo(c, playPath(id, c.req.param("key")));
    await charge(c, "seat");
    await addToLists(c, players, id);
    return submit(c, { type: "claim", players }, { onward: () => goTo(c, matchPath(id)) });
  });

/** These are served at the match's address, and again under each personal link. */
export const keepingSeat: Hono<App> = new Hono<App>()
  .post("/name", (c) => {
    const form = check(v.object({ name: Name }), c.var.fields);
    if (!form.ok) return refused(c, form.fault);
    writeSettings(c, { ...c.var.viewer.settings, ...form.value });
    return submit(c, { type: "rename", ...form.value });
  })
  .post("/note", (c) => {
    const form = check(NewNote, c.var.fields);
    return form.ok ? submit(c, { type: "note", ...form.value }) : refused(c, form.fault);
  })
  .post("/link-saved", (c) => submit(c, { type: "link_saved" }))
  .post("/erase", (c) => submit(c, { type: "erase" }, { onward: () => backToMatch(c, { done: "erased" }) }))
  .post("/void", costs("seat"), async (c) => {
    const { fresh = "", old } = c.var.fields;
    const cookieless = c.req.param("key") !== undefined;
    const key = cookieless && isToken(fresh) ? fresh : randomToken();
    const onward = (): Response =>
      goTo(c, playPath(matchIdOf(c), cookieless ? key : null), { done: "voided" });
    await voidMailedLinks(c);
    const command = { type: "void_link", key, old, players: await playersOf(c) } as const;
    return submit(c, command, { onward }).catch((error: unknown) => {
      // A double tap's second request finds the old key void, and is the only one whose answer is seen.
      if (key === fresh && isRefusal(error, "not_your_seat")) return onward();
      throw error;
    });
  });
