import { BOTTOM_ROW, countOf, TOP_ROW } from "../rules/bitboard.ts";
import type { Game } from "../rules/game.ts";
import { CAPTURED, FROM, jumpersOf, TO } from "../rules/generate.ts";
import { opposite } from "../rules/position.ts";

/**
 * The positions from the game's recent past down to the node being searched, FRAME integers each.
 * Functions pass a frame's index and not its bitboards, because workerd boxes every argument that
 * needs all 32 bits.
 */
export const FRAME = 5;
/** The pieces of the side to move. */
export const OWN = 0;
export const ENEMY = 1;
export const KINGS = 2;
/** 1 when Red is to move, and 0 when Black is. */
export const RED_MOVES = 3;
/** The plies since a piece was captured or a man moved. */
export const QUIET = 4;

export const MAX_PLY = 120;
const REMEMBERED_PLIES = 100;
/** The frame of the position that the search starts from. */
export const ROOT = REMEMBERED_PLIES * FRAME;

export const line = new Int32Array(ROOT + (MAX_PLY + 1) * FRAME);

export function startLine(game: Game): void {
  let earlier: Game | undefined = game;
  line.fill(0, 0, ROOT);
  for (let at = ROOT; earlier && at >= 0; at -= FRAME) {
    const { position, quiet }: Game = earlier;
    line[at + OWN] = position[position.turn];
    line[at + ENEMY] = position[opposite(position.turn)];
    line[at + KINGS] = position.kings;
    line[at + RED_MOVES] = position.turn === "red" ? 1 : 0;
    line[at + QUIET] = Math.min(quiet, REMEMBERED_PLIES);
    earlier = quiet > 0 ? earlier.last?.before : undefined;
  }
}

/** Writes the frame after `at`: the position that the move at index `move` of `list` leads to. */
export function extendLine(at: number, list: Int32Array, move: number): void {
  const from = list[move + FROM] ?? 0;
  const to = list[move + TO] ?? 0;
  const captured = list[move + CAPTURED] ?? 0;
  const kings = line[at + KINGS] ?? 0;
  const isKing = (kings & from) !== 0;
  const next = at + FRAME;
  line[next + OWN] = (line[at + ENEMY] ?? 0) ^ captured;
  line[next + ENEMY] = (line[at + OWN] ?? 0) ^ from ^ to;
  line[next + KINGS] = (kings & ~(from | captured)) | (isKing ? to : to & (TOP_ROW | BOTTOM_ROW));
  line[next + RED_MOVES] = (line[at + RED_MOVES] ?? 0) ^ 1;
  line[next + QUIET] = isKing && captured === 0 ? (line[at + QUIET] ?? 0) + 1 : 0;
}

/** Whether the position has stood before, in the game or in the line. */
export function repeats(at: number): boolean {
  const oldest = at - (line[at + QUIET] ?? 0) * FRAME;
  // Only kings have moved since the oldest frame, so equal sides mean equal kings.
  for (let earlier = at - 4 * FRAME; earlier >= oldest; earlier -= 2 * FRAME) {
    if (line[earlier + OWN] === line[at + OWN] && line[earlier + ENEMY] === line[at + ENEMY]) return true;
  }
  return false;
}

export function piecesAt(at: number): number {
  return countOf((line[at + OWN] ?? 0) | (line[at + ENEMY] ?? 0));
}

export function canJump(at: number, side: typeof OWN | typeof ENEMY): boolean {
  const pieces = line[at + side] ?? 0;
  const others = line[at + (side ^ 1)] ?? 0;
  const kings = pieces & (line[at + KINGS] ?? 0);
  const isRed = line[at + RED_MOVES] !== side;
  return jumpersOf(isRed ? pieces : kings, isRed ? kings : pieces, others, ~(pieces | others)) !== 0;
}
