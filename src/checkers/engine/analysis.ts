import { advance, type Game, gameFrom, lineOf } from "../rules/game.ts";
import type { Move } from "../rules/moves.ts";
import { legalMoves } from "../rules/moves.ts";
import type { Position } from "../rules/position.ts";
import { type Exact, exactOf } from "./exact.ts";
import { STRENGTHS } from "./levels.ts";
import { shownScore } from "./score.ts";
import type { Limits } from "./search.ts";
import { expectedMove, search } from "./search.ts";

export interface Analysis {
  /** In notation. Null when the side to move has lost. */
  readonly bestMove: string | null;
  /** Best play by both, from `bestMove` on. */
  readonly line: string[];
  /** For the side to move. A man is 100, and a forced win is DECISIVE. */
  readonly score: number;
  /** Null unless the position is in the endgame database. */
  readonly exact: Exact | null;
}

const LONGEST_LINE = 12;

/** The top level's view of a position. It is judged without its past, since a repetition needn't end a game. */
export function analyse({ position }: Game, maxNodes = Infinity): Analysis {
  return analysisWithin(position, { nodes: Math.min(STRENGTHS[5].nodes, maxNodes) });
}

export const MOST_LINES = 5;

/** For each effort from 1, its nodes against the top level's. */
export const EFFORTS = [1, 2.5, 6] as const;

export interface Steering {
  readonly lines: number;
  readonly effort: number;
}

export interface Ranking extends Analysis {
  /** The best first. */
  readonly lines: { move: string; score: number; line: string[] }[];
}

/** Searches again without the moves that it has ranked, and yields between the searches. */
export function* rankingSteps(
  position: Position,
  { lines, effort }: Steering,
  maxNodes = Infinity,
): Generator<void, Ranking> {
  const count = Math.min(lines, legalMoves(position).length);
  const nodes = Math.min((STRENGTHS[5].nodes * (EFFORTS[effort - 1] ?? 1)) / Math.ceil(lines / 2), maxNodes);
  const found = [analysisWithin(position, { nodes })];
  while (found.length < count) {
    yield;
    found.push(analysisWithin(position, { nodes, without: found.flatMap(({ bestMove }) => bestMove ?? []) }));
  }
  const [best = analysisWithin(position, { nodes })] = found.sort((a, b) => b.score - a.score);
  return {
    ...best,
    lines: found.flatMap(({ bestMove: move, score, line }) => (move ? { move, score, line } : [])),
  };
}

function analysisWithin(position: Position, limits: Limits): Analysis {
  let game = gameFrom(position);
  const verdict = search(game, limits);
  for (let move: Move | null = verdict.move; move && game.ply < LONGEST_LINE; move = nextMove(game))
    game = advance(game, move);
  const line = lineOf(afterExchange(game));
  return { bestMove: line[0] ?? null, line, score: shownScore(verdict.score), exact: exactOf(position) };
}

const EXCHANGE_NODES = 2000;

/** Plays on for as long as there are jumps, so that no line ends on a sacrifice. */
function afterExchange(start: Game): Game {
  let game = start;
  for (let moves = legalMoves(game.position); moves[0]?.captures.length; moves = legalMoves(game.position))
    game = advance(
      game,
      (moves[1] && search(gameFrom(game.position), { nodes: EXCHANGE_NODES }).move) || moves[0],
    );
  return game;
}

/** A search stops at the database, but where that counts the plies the next move costs no search. Where it has
 * left no move, a short search goes on, or a line could stop between a sacrifice and its point. */
function nextMove(game: Game): Move | null {
  return exactOf(game.position)?.plies
    ? search(game, { nodes: 1 }).move
    : (expectedMove(game) ?? search(game, { nodes: EXCHANGE_NODES }).move);
}
