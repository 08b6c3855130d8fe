import { etag } from "hono/etag";
import * as v from "valibot";
import { SIDES, type Side } from "../../checkers/rules/position.ts";
import type { Credential } from "../../platform/access.ts";
import { randomToken } from "../../platform/tokens.ts";
import { apiLang, credentialOf, JSON_TYPE, type Route, route } from "../../web/api.ts";
import { type AppContext, originOf, unwrap } from "../../web/context.ts";
import { costs } from "../../web/guards.ts";
import { check } from "../../web/schemas.ts";
import { etagOf, waitForChange } from "./api/wait.ts";
import { matchIn, matchSeed, startMatch } from "./client.ts";
import type { Command } from "./domain/commands.ts";
import { createMatch } from "./domain/create.ts";
import { OFFER_KINDS } from "./domain/events.ts";
import {
  NewHoliday,
  NewMatch,
  NewMessage,
  NewMove,
  NewNote,
  NewOffer,
  NewSeat,
  offerKindOf,
  Plans,
} from "./schemas.ts";
import { MatchJson, SeatJson } from "./views/json.ts";

const MATCH = { 200: { shape: ["Match", MatchJson], description: "The match." } } as const;
const SEAT = {
  201: { shape: ["Seat", SeatJson], description: "The match, your side, and the key of your seat." },
} as const;

async function submit(c: AppContext, credential: Credential, command: Command): Promise<string> {
  const format = { type: "json", origin: originOf(c) } as const;
  return unwrap(await matchIn(c).submit(credential, command, format));
}

function seated(c: AppContext, json: string, side: Side | undefined, key: string): Response {
  const match = JSON.parse(json) as MatchJson;
  return c.json({ match, side: side ?? match.you?.side ?? match.turn, key } satisfies SeatJson, 201);
}

/** A seat's request, under `/matches/:id`, that is one command and is answered with the match. */
interface CommandRoute<Schema extends v.GenericSchema> extends Omit<Route<Schema>, "answers" | "handle"> {
  command(body: v.InferOutput<Schema>, c: AppContext): Command;
}

function commandRoute<Schema extends v.GenericSchema>({ command, ...declared }: CommandRoute<Schema>): Route {
  return route({
    ...declared,
    path: `/matches/:id${declared.path}`,
    key: "required",
    answers: MATCH,
    handle: async (c, body) => c.body(await submit(c, credentialOf(c), command(body, c)), 200, JSON_TYPE),
  });
}

/** These routes were released ignoring any body, so their newer parameters go in the query. */
const Repeatable = v.object({ seen: v.optional(v.pipe(v.string(), v.digits(), v.transform(Number))) });
const Dismissal = v.object({ ...Repeatable.entries, by: v.optional(v.picklist(SIDES)) });

export const MATCH_ROUTES: readonly Route[] = [
  route({
    operationId: "createMatch",
    method: "post",
    path: "/matches",
    summary: "Create a match.",
    body: NewMatch,
    answers: SEAT,
    guard: costs("create"),
    async handle(c, { name, ...options }) {
      const created = unwrap(createMatch(options, matchSeed(apiLang(c))));
      const key = randomToken();
      const json = await startMatch(
        c,
        created,
        { key, name, players: [] },
        { type: "json", origin: originOf(c) },
      );
      c.header("Location", `${c.req.path}/${created.id}`);
      return seated(c, json, created.terms.host, key);
    },
  }),
  route({
    operationId: "join",
    method: "post",
    path: "/matches/:id/seats",
    summary: "Take the free seat.",
    body: NewSeat,
    answers: SEAT,
    async handle(c, body) {
      const credential = { key: body.key ?? randomToken(), players: [] };
      const json = await submit(c, credential, { type: "join", name: body.name, ...credential });
      return seated(c, json, undefined, credential.key);
    },
  }),
  route({
    operationId: "readMatch",
    method: "get",
    path: "/matches/:id",
    summary:
      "Read a match. With `If-None-Match` and `Prefer: wait=N`, wait up to N seconds for it to change.",
    key: "optional",
    answers: { ...MATCH, 304: { description: "The ETag in If-None-Match still holds." } },
    guard: etag(),
    async handle(c) {
      const json =
        (await waitForChange(c)) ??
        (await matchIn(c).read(credentialOf(c), { type: "json", origin: originOf(c) }));
      return c.body(json, 200, { ...JSON_TYPE, ETag: await etagOf(json), Vary: "Authorization" });
    },
  }),
  commandRoute({
    operationId: "move",
    method: "post",
    path: "/moves",
    summary: "Move. The answer holds the computer's or a planned reply too.",
    body: NewMove,
    command: (body) => ({ type: "move", ...body }),
  }),
  commandRoute({
    operationId: "resign",
    method: "post",
    path: "/resign",
    summary: "Resign.",
    command: () => ({ type: "resign" }),
  }),
  commandRoute({
    operationId: "cancel",
    method: "post",
    path: "/cancel",
    summary: "Cancel a match that no one has joined.",
    command: () => ({ type: "cancel" }),
  }),
  commandRoute({
    operationId: "offer",
    method: "post",
    path: "/offers/:kind",
    params: { kind: v.picklist(OFFER_KINDS) },
    summary: "Offer a draw, a takeback or a rematch.",
    body: NewOffer,
    command: (body, c) => ({ type: "offer", kind: offerKindOf(c), ...body }),
  }),
  commandRoute({
    operationId: "acceptOffer",
    method: "post",
    path: "/offers/:kind/accept",
    params: { kind: v.picklist(OFFER_KINDS) },
    summary: "Accept your opponent's offer.",
    body: NewOffer,
    command: (body, c) => ({ type: "accept", kind: offerKindOf(c), ...body }),
  }),
  commandRoute({
    operationId: "dismissOffer",
    method: "delete",
    path: "/offers/:kind",
    params: { kind: v.picklist(OFFER_KINDS) },
    summary: "Decline your opponent's offer, or withdraw your own. `by` says whose.",
    query: Dismissal,
    command: (_, c) => ({
      type: "dismiss",
      kind: offerKindOf(c),
      ...unwrap(check(Dismissal, c.req.query())),
    }),
  }),
  commandRoute({
    operationId: "setPlans",
    method: "put",
    path: "/plans",
    summary: "Set your conditional moves.",
    body: Plans,
    command: (body) => ({ type: "plan", edit: "set", ...body }),
  }),
  commandRoute({
    operationId: "sendMessage",
    method: "post",
    path: "/messages",
    summary: "Send your opponent a message.",
    body: NewMessage,
    command: ({ message, seen }) => ({ type: "say", text: message, seen }),
  }),
  commandRoute({
    operationId: "giveTime",
    method: "post",
    path: "/extend",
    summary: "Give your opponent one more day for this move.",
    query: Repeatable,
    command: (_, c) => ({ type: "extend", ...unwrap(check(Repeatable, c.req.query())) }),
  }),
  commandRoute({
    operationId: "startHoliday",
    method: "put",
    path: "/holiday",
    summary: "Stop your clock until a time.",
    body: NewHoliday,
    command: ({ until }) => ({ type: "holiday", until }),
  }),
  commandRoute({
    operationId: "endHoliday",
    method: "delete",
    path: "/holiday",
    summary: "End your holiday now.",
    command: () => ({ type: "holiday", until: null }),
  }),
  commandRoute({
    operationId: "setNote",
    method: "put",
    path: "/note",
    summary: "Set your private note.",
    body: NewNote,
    command: ({ note }) => ({ type: "note", note }),
  }),
  commandRoute({
    operationId: "erase",
    method: "post",
    path: "/erase",
    summary: "Erase your name and messages from this match.",
    command: () => ({ type: "erase" }),
  }),
];
