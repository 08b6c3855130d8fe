import { fail, ok, type Result } from "../../../base/result.ts";
import { makeFen, parseFen } from "../../../checkers/rules/fen.ts";
import { advance, type Game, gameFrom, lineOf, rewind } from "../../../checkers/rules/game.ts";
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
  const start = options.fen == null ? ok(START) : parseFen(options.fen);
  if (!start.ok) return start;
  const given = options.moves ?? [];
  const drawn = opening === "three-move";
  if (drawn && (given.length > 0 || !samePosition(start.value, START))) return refuse("opening_and_position");

  const line = drawn ? (OPENINGS[(seed >>> 1) % OPENINGS.length] ?? []) : given;
  const game = playUnderRules(gameFrom(start.value), line, draws);
  if (!game.ok) return game;
  const terms: Terms = {
    fen: makeFen(start.value),
    host: options.side !== "random" ? options.side : seed & 1 ? "black" : "red",
    opponent,
    level: opponent === "computer" ? options.level : null,
    draws,
    daysPerMove: options.daysPerMove ?? null,
    opening,
    seed,
    lang,
    series: null,
  };
  return ok({ type: "created", id, terms, moves: lineOf(game.value) });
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

/** The same terms and drawn opening, with the colours swapped. */
export function createRematch(match: MatchState, id: string): Created {
  const { red, black, draws } = scoreOf(match);
  const terms: Terms = {
    ...match.terms,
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
