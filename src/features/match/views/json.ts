import * as v from "valibot";
import { LEVELS } from "../../../checkers/engine/levels.ts";
import type { ImportedGame } from "../../../checkers/pdn/record.ts";
import { PDN_RESULTS } from "../../../checkers/pdn/record.ts";
import { writePdn } from "../../../checkers/pdn/write.ts";
import { makeFen } from "../../../checkers/rules/fen.ts";
import { lineOf } from "../../../checkers/rules/game.ts";
import { legalMoves } from "../../../checkers/rules/moves.ts";
import { makeMove } from "../../../checkers/rules/notation.ts";
import { DRAW_RULES } from "../../../checkers/rules/outcome.ts";
import { SIDES, type Side } from "../../../checkers/rules/position.ts";
import { type Code, codeOf, type Fault, HTTP_STATUSES, statusFor } from "../../../platform/faults.ts";
import { matchPath } from "../../../ui/addresses.ts";
import { explain, type Texts } from "../../../ui/texts.ts";
import { scoreOf } from "../domain/create.ts";
import { OFFER_KINDS, OPENING_RULES, OPPONENTS } from "../domain/events.ts";
import { awayUntil } from "../domain/holidays.ts";
import { MATCH_STATUSES, statusOf, turnOf } from "../domain/state.ts";
import type { MatchView } from "../domain/view.ts";

// The API's shapes, from which come both their types and /openapi.json. Add fields, and never change one.

const Colour = v.picklist(SIDES);
export const Count = v.pipe(v.number(), v.integer());
const Moves = v.pipe(v.array(v.string()), v.readonly());
const Time = v.pipe(v.string(), v.isoTimestamp());
const Holder = v.pipe(
  v.nullable(v.object({ name: v.nullable(v.string()) })),
  v.description("Null while the seat is free."),
);

const REASONS = [
  "captured",
  "blocked",
  "resigned",
  "agreement",
  "repetition",
  "no-progress",
  "timeout",
  "move-limit",
  "cancelled",
  "forfeit",
] as const;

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
  result: v.nullable(v.object({ winner: v.nullable(Colour), reason: v.picklist(REASONS) })),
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

const GameJson = v.object({
  tags: v.record(v.string(), v.string()),
  fen: v.pipe(v.nullable(v.string()), v.description("The starting position, or null if it is invalid.")),
  moves: v.pipe(Moves, v.description("As far as the game is legal.")),
  result: v.picklist(PDN_RESULTS),
  error: v.nullable(v.object({ line: Count, move: v.nullable(v.string()), detail: v.string() })),
  pdn: v.pipe(v.string(), v.description("The game as PDN 3.0, with its comments and variations.")),
  warnings: v.pipe(
    v.array(v.object({ line: Count, detail: v.string() })),
    v.description("What was guessed or passed over."),
  ),
});

export const GamesJson = v.object({ games: v.array(GameJson) });

/** RFC 9457. */
export const AnalysisJson = v.object({
  bestMove: v.pipe(v.nullable(v.string()), v.description("Null when the side to move has lost.")),
  line: Moves,
  score: v.pipe(Count, v.description("In hundredths of a man. A forced win is 1000.")),
  exact: v.pipe(
    v.nullable(v.object({ result: v.picklist(["win", "draw", "loss"]), plies: v.nullable(Count) })),
    v.description("Null unless the position is in the endgame database."),
  ),
});

export const ProblemJson = v.object({
  type: v.string(),
  title: v.string(),
  status: Count,
  code: v.picklist(Object.keys(HTTP_STATUSES) as Code[]),
  detail: v.string(),
});

export type MatchJson = v.InferOutput<typeof MatchJson>;
export type SeatJson = v.InferOutput<typeof SeatJson>;
export type GameJson = v.InferOutput<typeof GameJson>;
export type ProblemJson = v.InferOutput<typeof ProblemJson>;

function iso(time: number): string {
  return new Date(time).toISOString();
}

export function matchJson(match: MatchView, origin: string): MatchJson {
  const { terms, game, result, clock, names, you } = match;
  const holder = (side: Side): { name: string | null } | null =>
    side === terms.host || match.joined || terms.opponent !== "friend" ? { name: names[side] } : null;
  const away = (side: Side): string | null =>
    awayUntil(match, side, match.now) ? iso(match.holidays[side].until) : null;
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

function gameJson(t: Texts, game: ImportedGame): GameJson {
  const { tags, fen, moves, result, error, warnings } = game;
  return {
    tags,
    fen,
    moves,
    result,
    error: error && { line: error.line, move: error.move, detail: explain(t, error.fault) },
    pdn: writePdn(game),
    warnings: warnings.map(({ line, reason, text }) => ({ line, detail: t.warnings[reason](text) })),
  };
}

/** The answer to `POST /pdn`, a game at a time. */
export function* gamesJson(t: Texts, games: Iterable<ImportedGame>): Generator<string, void> {
  let separator = "";
  yield '{"games":[';
  for (const game of games) {
    yield separator + JSON.stringify(gameJson(t, game));
    separator = ",";
  }
  yield "]}";
}

const TITLES = {
  400: "Bad Request",
  401: "Unauthorized",
  403: "Forbidden",
  404: "Not Found",
  409: "Conflict",
  413: "Content Too Large",
  422: "Unprocessable Content",
  429: "Too Many Requests",
  500: "Internal Server Error",
} as const;

export function problemJson(t: Texts, fault: Fault): ProblemJson {
  const status = statusFor(fault);
  return {
    type: "about:blank",
    title: TITLES[status],
    status,
    code: codeOf(fault),
    detail: explain(t, fault),
  };
}
