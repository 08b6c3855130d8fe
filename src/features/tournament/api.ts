import { etag } from "hono/etag";
import * as v from "valibot";
import { SIDES } from "../../checkers/rules/position.ts";
import { ANYONE } from "../../platform/access.ts";
import { hashToken, randomToken } from "../../platform/tokens.ts";
import { apiLang, credentialOf, JSON_TYPE, type Route, route } from "../../web/api.ts";
import { type AppContext, originOf, unwrap } from "../../web/context.ts";
import { costs } from "../../web/guards.ts";
import { nextTournament, startTournament, tournamentIn } from "./client.ts";
import type { TournamentCommand } from "./domain/commands.ts";
import { RULINGS } from "./domain/results.ts";
import { NewEntrant, NewTournamentTerms, NextTournamentTerms } from "./schemas.ts";
import { EntryJson, NextJson, OrganiserJson, TournamentJson } from "./views/json.ts";

const TOURNAMENT = {
  200: { shape: ["Tournament", TournamentJson], description: "The tournament." },
} as const;

function asJson(c: AppContext): { type: "json"; origin: string } {
  return { type: "json", origin: originOf(c) };
}

async function submit(c: AppContext, command: TournamentCommand): Promise<TournamentJson> {
  return JSON.parse(
    unwrap(await tournamentIn(c).submit(credentialOf(c), command, asJson(c))),
  ) as TournamentJson;
}

/** Anyone but the organiser gets a 403, with another key or with none. */
function organiserRoute(type: "start" | "end", summary: string): Route {
  return route({
    operationId: `${type}Tournament`,
    method: "post",
    path: `/tournaments/:id/${type}`,
    summary,
    key: "optional",
    answers: TOURNAMENT,
    handle: async (c) => c.json(await submit(c, { type })),
  });
}

export const TOURNAMENT_ROUTES: readonly Route[] = [
  route({
    operationId: "createTournament",
    method: "post",
    path: "/tournaments",
    summary: "Create a tournament.",
    body: NewTournamentTerms,
    answers: {
      201: { shape: ["Organiser", OrganiserJson], description: "The tournament, and the organiser's key." },
    },
    guard: costs("create"),
    async handle(c, options) {
      const [id, key] = [randomToken(), randomToken()];
      const json = await startTournament(
        c,
        id,
        { ...options, lang: apiLang(c) },
        { key, players: [] },
        asJson(c),
      );
      c.header("Location", `${c.req.path}/${id}`);
      return c.json({ tournament: JSON.parse(json) as TournamentJson, key }, 201);
    },
  }),
  route({
    operationId: "readTournament",
    method: "get",
    path: "/tournaments/:id",
    summary: "Read a tournament.",
    key: "optional",
    answers: { ...TOURNAMENT, 304: { description: "The ETag in If-None-Match still holds." } },
    guard: etag(),
    handle: async (c) => c.body(await tournamentIn(c).read(credentialOf(c), asJson(c)), 200, JSON_TYPE),
  }),
  route({
    operationId: "enterTournament",
    method: "post",
    path: "/tournaments/:id/entrants",
    summary: "Enter. After the start it takes the organiser's key.",
    key: "optional",
    body: NewEntrant,
    answers: {
      201: {
        shape: ["Entry", EntryJson],
        description: "The tournament, the entrant's id, and their key to each of their games.",
      },
    },
    async handle(c, body) {
      const key = body.key ?? randomToken();
      // A retry with the same key must name the same entrant.
      const id = hashToken(`entrant ${key}`);
      const tournament = await submit(c, {
        type: "enter",
        id,
        name: body.name,
        key,
        players: [],
        present: false,
      });
      return c.json({ tournament, entrant: id, key }, 201);
    },
  }),
  route({
    operationId: "withdraw",
    method: "delete",
    path: "/tournaments/:id/entrants/:entrant",
    summary: "Withdraw, or as the organiser remove an entrant.",
    key: "required",
    answers: TOURNAMENT,
    handle: async (c) => c.json(await submit(c, { type: "withdraw", entrant: c.req.param("entrant") ?? "" })),
  }),
  route({
    operationId: "rule",
    method: "put",
    path: "/tournaments/:id/games/:matchId/result",
    summary: "Rule on a game, or correct its result, with the organiser's key.",
    key: "optional",
    body: v.object({ winner: v.pipe(v.nullable(v.picklist(SIDES)), v.description("Null for a draw.")) }),
    answers: TOURNAMENT,
    async handle(c, { winner }) {
      const rulings = [{ matchId: c.req.param("matchId") ?? "", result: RULINGS[winner ?? "draw"] }];
      return c.json(await submit(c, { type: "rule", rulings, overrules: true }));
    },
  }),
  route({
    operationId: "nextTournament",
    method: "post",
    path: "/tournaments/:id/next",
    summary: "Make the next edition, with the organiser's key. If there is one already, that is the answer.",
    key: "optional",
    body: NextTournamentTerms,
    answers: {
      201: {
        shape: ["NextTournament", NextJson],
        description: "It is open, with the same entrants and keys.",
      },
    },
    async handle(c, terms) {
      const id = unwrap(await nextTournament(c, credentialOf(c), terms));
      c.header("Location", c.req.path.replace(`${tournamentIn(c).id}/next`, id));
      return c.json(
        { tournament: JSON.parse(await tournamentIn(c, id).read(ANYONE, asJson(c))) as TournamentJson },
        201,
      );
    },
  }),
  organiserRoute("start", "Start the tournament, with the organiser's key."),
  organiserRoute("end", "End the tournament early, with the organiser's key."),
];
