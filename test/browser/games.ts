import { gameFrom, playLine } from "../../src/checkers/rules/game.ts";
import type { Move } from "../../src/checkers/rules/moves.ts";
import { START } from "../../src/checkers/rules/position.ts";

/** Red takes every piece in 21 plies, with double jumps and a king. No jump's routes fork. */
export const SHORT_GAME: readonly string[] = `
  9-14 23-18  14x23 26x19  11-16 30-26  16x23x30 21-17  30x21x14 29-25  7-11 22-17  14x21x30 24-19
  11-15 31-26  15x24x31 32-27  31x24 28x19  30x23x16`
  .trim()
  .split(/\s+/);

export const OPENING: readonly string[] = ["11-15", "23-19", "8-11", "22-17"];

// In each of these Red is to move, and the game goes on afterwards.

/** 10x17 or 10x19x26. The man on 4 has to wait. */
export const JUMPS = "B:W14,15,23,29:B4,10";
/** 2x9x18 or 2x11x18. */
export const SHARED_ENDS = "B:W6,7,14,15,32:B2";
/** 1x10x17 or 1x10x19. */
export const FORK = "B:W6,14,15,32:B1";
/** 10x17x26x19x10, or the other way round. */
export const CIRCLE = "B:W14,15,22,23,32:BK10";

export function squaresOf(move: string): number[] {
  return move.split(/[-x]/).map(Number);
}

/** The last move of a line that is played from the start. */
export function lastOf(line: readonly string[]): Move {
  const played = playLine(gameFrom(START), line);
  if (!played.ok || !played.value.last) throw new Error(`${line} can't be played`);
  return played.value.last.move;
}
