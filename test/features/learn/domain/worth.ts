import { COUNTED, isForced, WIN } from "../../../../src/checkers/engine/score.ts";
import { search } from "../../../../src/checkers/engine/search.ts";
import { gameFrom } from "../../../../src/checkers/rules/game.ts";
import type { Move } from "../../../../src/checkers/rules/moves.ts";
import { play } from "../../../../src/checkers/rules/moves.ts";
import type { Position } from "../../../../src/checkers/rules/position.ts";

/** What a move is worth to its side, by the database or a search. A win that takes a move longer is worth half a man less. */
export function worthOf(position: Position, move: Move, nodes = 60_000): number {
  const score = -search(gameFrom(play(position, move)), { nodes }).score;
  if (score >= COUNTED) return 4000 - 25 * (WIN - score);
  return isForced(score) ? Math.sign(score) * 1100 : score;
}

export function isAsGood(worth: number, best: number): boolean {
  return best - worth < 50;
}
