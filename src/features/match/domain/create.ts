import { fail, ok, type Result } from "../../../base/result.ts";
import type { Ballot } from "../../../checkers/rules/eleven-man.ts";
import { ballotNumbered, ELEVEN_MAN_DECK } from "../../../checkers/rules/eleven-man.ts";
import { makeFen, parseFen } from "../../../checkers/rules/fen.ts";
import { advance, type Game, gameFrom, lineOf, rewind } from "../../../checkers/rules/game.ts";
import { startWith } from "../../../checkers/rules/head-start.ts";
import { parseMove } from "../../../checkers/rules/notation.ts";
import { OPENINGS } from "../../../checkers/rules/openings.ts";
import { type DrawRule, outcomeOf } from "../../../checkers/rules/outcome.ts";
import { opposite, type Side, START, samePosition } from "../../../checkers/rules/position.ts";
import { lineRefusal } from "../../../platform/faults.ts";
import { type Refusal, refuse } from "./commands.ts";
import type { Created, OpeningRule, Opponent, Score, Terms } from "./events.ts";
import { drawnPlies, type MatchState, type PublicState } from "./state.ts";

/** What someone asks for in a new match. */
export interface MatchOptions {
  readonly side: Side | "random";
  readonly opponent: Opponent;
  readonly level: NonNullable<Terms["level"]>;
  readonly draws: DrawRule;
  readonly opening: OpeningRule;
  readonly daysPerMove?: number | null | undefined;
  readonly fen?: string | null | undefined;
  readonly moves?: readonly string[] | null | undefined;
  /** How many men more the host begins with. Below zero, it is the opponent who has more. */
  readonly headStart?: number | null | undefined;
}

/** What a new match gets from outside the rules. */
export interface MatchSeed {
  readonly id: string;
  /** 32 random bits: they draw the side and the opening, and vary the computer's play. */
  readonly seed: number;
  readonly lang: Terms["lang"];
}

export function createMatch(options: MatchOptions, { id, seed, lang }: MatchSeed): Result<Created, Refusal> {
  const { opponent, draws, opening } = options;
  const host = options.side !== "random" ? options.side : seed & 1 ? "black" : "red";
  const given = options.moves ?? [];
  const men = options.headStart ?? 0;
  const headStart = men === 0 ? null : { side: men > 0 ? host : opposite(host), men: Math.abs(men) };
  if (headStart && (options.fen != null || given.length > 0 || opening !== "standard"))
    return refuse("head_start_and_position");
  const start = options.fen == null ? ok(headStart ? startWith(headStart) : START) : parseFen(options.fen);
  if (!start.ok) return start;

  if (opening !== "standard" && (given.length > 0 || !samePosition(start.value, START)))
    return refuse("opening_and_position");

  const ballot =
    opening === "standard" ? { start: start.value, moves: given } : drawBallot(opening, seed >>> 1);
  const game = playUnderRules(gameFrom(ballot.start), ballot.moves, draws);
  if (!game.ok) return game;
  const terms: Terms = {
    fen: makeFen(ballot.start),
    host,
    opponent,
    level: opponent === "computer" ? options.level : null,
    draws,
    daysPerMove: options.daysPerMove ?? null,
    opening,
    seed,
    lang,
    series: null,
    ...(headStart && { headStart }),
  };
  return ok({ type: "created", id, terms, moves: lineOf(game.value) });
}

function drawBallot(opening: Exclude<OpeningRule, "standard">, draw: number): Ballot {
  return opening === "three-move"
    ? { start: START, moves: OPENINGS[draw % OPENINGS.length] ?? [] }
    : ballotNumbered(ELEVEN_MAN_DECK[draw % ELEVEN_MAN_DECK.length] ?? 0);
}

function playUnderRules(start: Game, line: readonly string[], draws: DrawRule): Result<Game, Refusal> {
  let game = start;
  for (const text of line) {
    if (outcomeOf(game, draws)) return refuse("line_past_end");
    const move = parseMove(game.position, text);
    if (!move.ok) return fail(lineRefusal({ game, text, cause: move.fault }));
    game = advance(game, move.value);
  }
  return ok(game);
}

/** The same terms and drawn opening, with the colours swapped. A head start stays with its player. */
export function createRematch(match: MatchState, id: string): Created {
  const { red, black, draws } = scoreOf(match);
  const before = match.terms.headStart;
  const headStart = before && { ...before, side: opposite(before.side) };
  const terms: Terms = {
    ...match.terms,
    ...(headStart && { headStart, fen: makeFen(startWith(headStart)) }),
    host: opposite(match.terms.host),
    seed: (Math.imul(match.terms.seed, 0x9e3779b1) + 1) >>> 0,
    series: { previousId: match.id, score: { red: black, black: red, draws } },
  };
  return { type: "created", id, terms, moves: lineOf(rewind(match.game, drawnPlies(match))) };
}

/** The same game so far, for a new invitation. */
export function createCopy(original: Created, host: Side, { id, seed, lang }: MatchSeed): Created {
  const { tournament: _, ...terms } = original.terms;
  return { ...original, id, terms: { ...terms, host, seed, lang, series: null } };
}

/** The running score, this match included once it is over. */
export function scoreOf({ terms, result }: PublicState): Score {
  const score = terms.series?.score ?? { red: 0, black: 0, draws: 0 };
  if (!result || result.reason === "cancelled") return score;
  const column = result.winner ?? "draws";
  return { ...score, [column]: score[column] + 1 };
}
