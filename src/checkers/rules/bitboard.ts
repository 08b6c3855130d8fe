import { columnOf, rowOf, SQUARES, type Square } from "./square.ts";

/**
 * A set of squares in one signed 32-bit integer. The bits are laid out so that a step in one
 * direction is the same rotation from every square: 1 to go up and right, 7 to go up and left.
 *
 *          squares                    bits
 *     .  32  .  31  .  30  .  29      .  11  .   5  .  31  .  25
 *    28   . 27   . 26   . 25   .     10   .  4   . 30   . 24   .
 *     .  24  .  23  .  22  .  21      .   3  .  29  .  23  .  17
 *    20   . 19   . 18   . 17   .      2   . 28   . 22   . 16   .
 *     .  16  .  15  .  14  .  13      .  27  .  21  .  15  .   9
 *    12   . 11   . 10   .  9   .     26   . 20   . 14   .  8   .
 *     .   8  .   7  .   6  .   5      .  19  .  13  .   7  .   1
 *     4   .  3   .  2   .  1   .     18   . 12   .  6   .  0   .
 *             Red's side
 */
export type Bitboard = number;

export function bitOf(square: Square): Bitboard {
  return 1 << ((18 - 3 * columnOf(square) + 4 * rowOf(square)) & 31);
}

export function bitboardOf(squares: readonly Square[]): Bitboard {
  return squares.reduce((bits, square) => bits | bitOf(square), 0);
}

const SQUARE_BY_BIT: readonly Square[] = SQUARES.toSorted(
  (a, b) => Math.clz32(bitOf(b)) - Math.clz32(bitOf(a)),
);

/** The square of a bitboard that holds exactly one. */
export function squareOf(bit: Bitboard): Square {
  return SQUARE_BY_BIT[31 - Math.clz32(bit)] ?? 0;
}

/** In ascending order. */
export function squaresOf(bits: Bitboard): Square[] {
  return SQUARES.filter((square) => bits & bitOf(square));
}

export function countOf(bits: Bitboard): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestOf(bits: Bitboard): Bitboard {
  return bits & -bits;
}

/** The same squares as the other player sees them: 1 becomes 32, and 32 becomes 1. */
export function turned(bits: Bitboard): Bitboard {
  const pairs = ((bits >>> 1) & 0x55555555) | ((bits & 0x55555555) << 1);
  const nibbles = ((pairs >>> 2) & 0x33333333) | ((pairs & 0x33333333) << 2);
  const bytes = ((nibbles >>> 4) & 0x0f0f0f0f) | ((nibbles & 0x0f0f0f0f) << 4);
  const halves = ((bytes >>> 8) & 0x00ff00ff) | ((bytes & 0x00ff00ff) << 8);
  return (halves << 28) | (halves >>> 4);
}

/** Where Red's men are crowned. */
export const TOP_ROW: Bitboard = bitboardOf([29, 30, 31, 32]);
/** Where Black's men are crowned. */
export const BOTTOM_ROW: Bitboard = bitboardOf([1, 2, 3, 4]);
const LEFT_EDGE = bitboardOf([4, 12, 20, 28]);
const RIGHT_EDGE = bitboardOf([5, 13, 21, 29]);

const HAS_UP_LEFT = ~(TOP_ROW | LEFT_EDGE);
const HAS_UP_RIGHT = ~(TOP_ROW | RIGHT_EDGE);
const HAS_DOWN_LEFT = ~(BOTTOM_ROW | LEFT_EDGE);
const HAS_DOWN_RIGHT = ~(BOTTOM_ROW | RIGHT_EDGE);

// Each moves a whole set one step, and drops the squares that would leave the board. The rotation is
// written out in each, because V8 inlines only so many calls into one function.

export function upLeft(bits: Bitboard): Bitboard {
  const movers = bits & HAS_UP_LEFT;
  return (movers << 7) | (movers >>> 25);
}

export function upRight(bits: Bitboard): Bitboard {
  const movers = bits & HAS_UP_RIGHT;
  return (movers << 1) | (movers >>> 31);
}

export function downLeft(bits: Bitboard): Bitboard {
  const movers = bits & HAS_DOWN_LEFT;
  return (movers << 31) | (movers >>> 1);
}

export function downRight(bits: Bitboard): Bitboard {
  const movers = bits & HAS_DOWN_RIGHT;
  return (movers << 25) | (movers >>> 7);
}
