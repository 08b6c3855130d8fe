import { advance, type Game, gameFrom, lineOf } from "../rules/game.ts";
import type { Move } from "../rules/moves.ts";
import { STRENGTHS } from "./levels.ts";
import { shownScore } from "./score.ts";
import { expectedMove, search } from "./search.ts";

/** How an ending comes out for the side to move, with no draw rule. */
export interface Exact {
  readonly result: "win" | "draw" | "loss";
  /** To the end of the game, under best play by both. Null for a draw, and where it isn't known. */
  readonly plies: number | null;
}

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
  let game = gameFrom(position);
  const verdict = search(game, { nodes: Math.min(STRENGTHS[5].nodes, maxNodes) });
  for (let move: Move | null = verdict.move; move && game.ply < LONGEST_LINE; move = expectedMove(game)) {
    game = advance(game, move);
  }
  const line = lineOf(game);
  return { bestMove: line[0] ?? null, line, score: shownScore(verdict.score), exact: null };
}
