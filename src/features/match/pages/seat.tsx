import { Hono, type MiddlewareHandler } from "hono";
import * as v from "valibot";
import { byPlayers } from "../../../platform/access.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { matchPath, personalPath, playPath } from "../../../ui/addresses.ts";
import { type App, type AppContext, secretsOf } from "../../../web/context.ts";
import { credentialIn, playersOf, rememberName } from "../../../web/cookies.ts";
import { form, forms } from "../../../web/forms.ts";
import { charge } from "../../../web/guards.ts";
import { goTo, page } from "../../../web/respond.ts";
import { Key, Name, Token } from "../../../web/schemas.ts";
import { voidMailedLinks } from "../../alerts/client/address.ts";
import { addToLists } from "../../person/client/lists.ts";
import { matchIn } from "../client.ts";
import type { Summary } from "../domain/summary.ts";
import { NewNote, NewSeat } from "../schemas.ts";
import { SeatPage } from "../views/questions.tsx";
import { BOARD, backToMatch, submit } from "./board.ts";

// Taking a seat, and keeping it.

/** A browser that keeps cookies doesn't play with a key in its address bar, where it would be shared. */
export const cookielessOnly: MiddlewareHandler<App> = async (c, next) =>
  secretsOf(c).length > 0 ? goTo(c, personalPath(matchIn(c).id, c.req.param("key") ?? "")) : next();

async function summaryOf(c: AppContext): Promise<Summary> {
  return matchIn(c).read(credentialIn(c), { type: "summary" });
}

export const takingSeat: Hono<App> = new Hono<App>()
  .get("/seat/:key", async (c) => {
    const summary = await summaryOf(c);
    const players = playersOf(c);
    const held =
      players.length > 0 ? (await matchIn(c).read(byPlayers(players), { type: "summary" })).you : null;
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
  .route(
    "/",
    forms(BOARD, [
      form("/join", NewSeat.entries, async (c, { name, key: given }) => {
        const { id } = matchIn(c);
        const players = playersOf(c);
        await charge(c, "seat");
        if (players.length > 0 && (await summaryOf(c)).status === "waiting") await addToLists(c, players, id);
        // The form's key is only for a browser that turned out to refuse cookies.
        const key = (players.length === 0 && given) || randomToken();
        const onward = (): Response => goTo(c, playPath(id, players.length > 0 ? null : key));
        return submit(
          c,
          { type: "join", name, key, players },
          { remember: () => rememberName(c, name), onward },
        );
      }),
      form("/seat/:key", {}, async (c) => {
        const { id } = await summaryOf(c);
        const players = playersOf(c);
        if (players.length === 0) return goTo(c, playPath(id, c.req.param("key") ?? null));
        await charge(c, "seat");
        await addToLists(c, players, id);
        return submit(c, { type: "claim", players }, { onward: () => goTo(c, matchPath(id)) });
      }),
    ]),
  );

/** These are served at the match's address, and again under each personal link. */
export const keepingSeat: Hono<App> = forms(BOARD, [
  form("/name", { name: Name }, (c, { name }) =>
    submit(c, { type: "rename", name }, { remember: () => rememberName(c, name) }),
  ),
  form("/note", NewNote.entries, (c, { note }) => submit(c, { type: "note", note })),
  form("/link-saved", {}, (c) => submit(c, { type: "link_saved" })),
  form("/erase", {}, (c) =>
    submit(c, { type: "erase" }, { onward: () => backToMatch(c, { done: "erased" }) }),
  ),
  form("/void", { old: Key, fresh: v.optional(Token) }, async (c, { old, fresh }) => {
    await charge(c, "seat");
    const cookieless = c.req.param("key") !== undefined;
    const key = (cookieless && fresh) || randomToken();
    const onward = (): Response =>
      goTo(c, playPath(matchIn(c).id, cookieless ? key : null), { done: "voided" });
    await voidMailedLinks(c);
    const answer = await submit(c, { type: "void_link", key, old, players: playersOf(c) }, { onward });
    // A double tap's second request finds the old key void, and is the only one whose answer is seen.
    return key === fresh && "reason" in answer && answer.reason === "not_your_seat" ? onward() : answer;
  }),
]);
