import type { Bitboard } from "./bitboard.ts";
import * as bitboard from "./bitboard.ts";

// V8 looks an import up at every use, but compiles a module's own constants in.
const { downLeft, downRight, lowestOf, upLeft, upRight } = bitboard;

/**
 * The one move generator. It allocates nothing, so that a search can call it: each move is
 * MOVE_SIZE integers in the caller's list, at the offsets below.
 */
export const MOVE_SIZE = 4;
export const FROM = 0;
export const TO = 1;
export const CAPTURED = 2;
/** A jump's directions, as indexes into DIRECTIONS: two bits each, the last one lowest. */
export const ROUTE = 3;

/** More moves than any position with twelve pieces a side has. */
export const MAX_MOVES = 128;

export const DIRECTIONS = [upLeft, upRight, downLeft, downRight] as const;

/** Writes the mover's legal moves into `list` from index `at`, and returns where they end. */
export function generateMoves(
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  redMoves: boolean,
  list: Int32Array,
  at: number,
): number {
  const empty = ~(own | enemy);
  const goUp = redMoves ? own : own & kings;
  const goDown = redMoves ? own & kings : own;
  const jumpers = jumpersOf(goUp, goDown, enemy, empty);
  if (jumpers === 0) return writeSteps(goUp, goDown, empty, list, at);
  return writeAllJumps(jumpers, goUp, goDown, enemy, empty, list, at);
}

function writeAllJumps(
  jumpers: Bitboard,
  goUp: Bitboard,
  goDown: Bitboard,
  enemy: Bitboard,
  empty: Bitboard,
  list: Int32Array,
  at: number,
): number {
  let end = at;
  for (let rest = jumpers; rest !== 0; rest &= rest - 1) {
    const from = lowestOf(rest);
    const up = (from & goUp) !== 0;
    const down = (from & goDown) !== 0;
    // The king's own square counts as empty, so that it can jump in a circle.
    end = writeJumps(from, from, up, down, enemy, empty | from, 0, 0, list, end);
  }
  return end;
}

/** The pieces that can jump, among those that go up the board and those that go down. */
export function jumpersOf(goUp: Bitboard, goDown: Bitboard, enemy: Bitboard, empty: Bitboard): Bitboard {
  // Until a side has a king, one of the two sets is empty.
  const up = goUp && goUp & (downRight(downRight(empty) & enemy) | downLeft(downLeft(empty) & enemy));
  const down = goDown && goDown & (upRight(upRight(empty) & enemy) | upLeft(upLeft(empty) & enemy));
  return up | down;
}

function writeSteps(goUp: Bitboard, goDown: Bitboard, empty: Bitboard, list: Int32Array, at: number): number {
  let end = at;
  for (let rest = upLeft(goUp) & empty; rest !== 0; rest &= rest - 1) {
    end = write(downRight(lowestOf(rest)), lowestOf(rest), 0, 0, list, end);
  }
  for (let rest = upRight(goUp) & empty; rest !== 0; rest &= rest - 1) {
    end = write(downLeft(lowestOf(rest)), lowestOf(rest), 0, 0, list, end);
  }
  for (let rest = downLeft(goDown) & empty; rest !== 0; rest &= rest - 1) {
    end = write(upRight(lowestOf(rest)), lowestOf(rest), 0, 0, list, end);
  }
  for (let rest = downRight(goDown) & empty; rest !== 0; rest &= rest - 1) {
    end = write(upLeft(lowestOf(rest)), lowestOf(rest), 0, 0, list, end);
  }
  return end;
}

// A man keeps its one direction for the whole jump, so the crowning row ends its turn.
function writeJumps(
  from: Bitboard,
  on: Bitboard,
  up: boolean,
  down: boolean,
  enemy: Bitboard,
  empty: Bitboard,
  captured: Bitboard,
  route: number,
  list: Int32Array,
  at: number,
): number {
  let end = at;
  for (let direction = up ? 0 : 2; direction < (down ? 4 : 2); direction++) {
    const over = step(on, direction) & enemy & ~captured;
    if (over === 0) continue;
    const landing = step(over, direction) & empty;
    if (landing === 0) continue;
    const longer = route * 4 + direction;
    end = writeJumps(from, landing, up, down, enemy, empty, captured | over, longer, list, end);
  }
  return end === at ? write(from, on, captured, route, list, at) : end;
}

function step(bits: Bitboard, direction: number): Bitboard {
  if (direction < 2) return direction === 0 ? upLeft(bits) : upRight(bits);
  return direction === 2 ? downLeft(bits) : downRight(bits);
}

function write(
  from: Bitboard,
  to: Bitboard,
  captured: Bitboard,
  route: number,
  list: Int32Array,
  at: number,
): number {
  list[at + FROM] = from;
  list[at + TO] = to;
  list[at + CAPTURED] = captured;
  list[at + ROUTE] = route;
  return at + MOVE_SIZE;
}
