import { advance, type Game, gameFrom, lineOf } from "../rules/game.ts";
import type { Move } from "../rules/moves.ts";
import { type Exact, exactOf } from "./exact.ts";
import { STRENGTHS } from "./levels.ts";
import { shownScore } from "./score.ts";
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
  let game = gameFrom(position);
  const verdict = search(game, { nodes: Math.min(STRENGTHS[5].nodes, maxNodes) });
  for (let move: Move | null = verdict.move; move && game.ply < LONGEST_LINE; move = nextMove(game)) {
    game = advance(game, move);
  }
  const line = lineOf(game);
  return { bestMove: line[0] ?? null, line, score: shownScore(verdict.score), exact: exactOf(position) };
}

/** A search stops at the database, but where that counts the plies the next move costs no search. */
function nextMove(game: Game): Move | null {
  return exactOf(game.position)?.plies ? search(game, { nodes: 1 }).move : expectedMove(game);
}
