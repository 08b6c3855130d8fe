import * as v from "valibot";
import { LEVELS } from "../../../checkers/engine/levels.ts";
import { makeFen } from "../../../checkers/rules/fen.ts";
import { lineOf } from "../../../checkers/rules/game.ts";
import { legalMoves } from "../../../checkers/rules/moves.ts";
import { makeMove } from "../../../checkers/rules/notation.ts";
import { DRAW_RULES } from "../../../checkers/rules/outcome.ts";
import { SIDES, type Side } from "../../../checkers/rules/position.ts";
import { matchPath } from "../../../ui/addresses.ts";
import { Count, Moves } from "../../../web/schemas.ts";
import { scoreOf } from "../domain/create.ts";
import { OFFER_KINDS, OPENING_RULES, OPPONENTS } from "../domain/events.ts";
import { awayOf } from "../domain/holidays.ts";
import { MATCH_STATUSES, statusOf, turnOf } from "../domain/state.ts";
import type { MatchView } from "../domain/view.ts";
import { ResultJson } from "../schemas.ts";

// The API's shapes, from which come both their types and /openapi.json. Add fields, and never change one.

const Colour = v.picklist(SIDES);
const Time = v.pipe(v.string(), v.isoTimestamp());
const Holder = v.pipe(
  v.nullable(v.object({ name: v.nullable(v.string()) })),
  v.description("Null while the seat is free."),
);

export const MatchJson = v.object({
  id: v.string(),
  url: v.string(),
  version: v.pipe(Count, v.description("Rises whenever the board changes.")),
  eventCount: v.pipe(Count, v.description("Sent back as `seen`, it makes a request safe to repeat.")),
  status: v.picklist(MATCH_STATUSES),
  turn: Colour,
  fen: v.string(),
  startFen: v.string(),
  moves: Moves,
  moveTimes: v.pipe(
    v.array(v.nullable(Time)),
    v.description("When each of `moves` was made. Null for one that the match began with."),
  ),
  createdAt: Time,
  legalMoves: Moves,
  players: v.object({ red: Holder, black: Holder }),
  opponent: v.picklist(OPPONENTS),
  level: v.nullable(v.picklist(LEVELS)),
  draws: v.picklist(DRAW_RULES),
  daysPerMove: v.nullable(Count),
  opening: v.picklist(OPENING_RULES),
  offers: v.pipe(v.array(v.object({ kind: v.picklist(OFFER_KINDS), by: Colour })), v.readonly()),
  deadline: v.nullable(Time),
  holidays: v.pipe(
    v.object({ red: v.nullable(Time), black: v.nullable(Time) }),
    v.description("When each side comes back, or null if it isn't away."),
  ),
  result: ResultJson,
  score: v.pipe(
    v.object({ red: Count, black: Count, draws: Count }),
    v.description("Over this match and those it is a rematch of."),
  ),
  tournamentId: v.nullable(v.string()),
  previousId: v.nullable(v.string()),
  rematchId: v.nullable(v.string()),
  you: v.pipe(
    v.nullable(
      v.object({ side: Colour, plans: v.pipe(v.array(Moves), v.readonly()), note: v.nullable(v.string()) }),
    ),
    v.description("Null without a key."),
  ),
  messages: v.pipe(
    v.nullable(v.array(v.object({ by: Colour, ply: Count, at: Time, text: v.string() }))),
    v.description("Null without a key."),
  ),
});

export const SeatJson = v.object({ match: MatchJson, side: Colour, key: v.string() });

export type MatchJson = v.InferOutput<typeof MatchJson>;
export type SeatJson = v.InferOutput<typeof SeatJson>;

function iso(time: number): string {
  return new Date(time).toISOString();
}

export function matchJson(match: MatchView, origin: string): MatchJson {
  const { terms, game, result, clock, names, you } = match;
  const holder = (side: Side): { name: string | null } | null =>
    side === terms.host || match.joined || terms.opponent !== "friend" ? { name: names[side] } : null;
  const away = (side: Side): string | null =>
    awayOf(match, side, match.now) ? iso(match.holidays[side].until) : null;
  const moveTimes = Array<string | null>(game.ply).fill(null);
  for (let { played } = match; played; played = played.earlier) moveTimes[played.before.ply] = iso(played.at);
  return {
    id: match.id,
    url: origin + matchPath(match.id),
    version: match.version,
    eventCount: match.eventCount,
    status: statusOf(match),
    turn: turnOf(match),
    fen: makeFen(game.position),
    startFen: terms.fen,
    moves: lineOf(game),
    moveTimes,
    createdAt: iso(match.createdAt),
    legalMoves: result ? [] : legalMoves(game.position).map(makeMove),
    players: { red: holder("red"), black: holder("black") },
    opponent: terms.opponent,
    level: terms.level,
    draws: terms.draws,
    daysPerMove: terms.daysPerMove,
    opening: terms.opening,
    offers: match.offers,
    deadline: clock && iso(clock.deadline),
    holidays: { red: away("red"), black: away("black") },
    result,
    score: scoreOf(match),
    tournamentId: terms.tournament?.id ?? null,
    previousId: terms.series?.previousId ?? null,
    rematchId: match.rematch?.opened ? match.rematch.id : null,
    you: you && { side: you.side, plans: you.plans, note: you.note },
    messages: you?.messages.map(({ by, ply, at, text }) => ({ by, ply, at: iso(at), text })) ?? null,
  };
}
