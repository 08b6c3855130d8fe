import { type Bitboard, bitOf } from "../rules/bitboard.ts";
import { columnOf, rowOf, SQUARES, type Square } from "../rules/square.ts";

/** The squares of the rectangle with this size, at each of these nearest rows and leftmost columns. */
function rectangles(height: number, width: number, rows: number[], columns: number[]): Square[][] {
  const within = (offset: number, size: number): boolean => offset >= 0 && offset < size;
  return rows.flatMap((row) =>
    columns.map((column) =>
      SQUARES.filter(
        (square) => within(rowOf(square) - row, height) && within(columnOf(square) - column, width),
      ),
    ),
  );
}

/** These four tile the board. */
export const QUARTERS = rectangles(4, 4, [0, 4], [0, 4]);
/** Eight squares each. They have patterns for kings too. */
export const SMALL_REGIONS = [
  ...QUARTERS,
  ...rectangles(4, 4, [2], [0, 4]),
  ...rectangles(4, 4, [0, 1, 3, 4], [2]),
];
/** The others have ten squares each. */
export const REGIONS = [
  ...SMALL_REGIONS,
  ...rectangles(5, 4, [0, 3], [0, 2, 4]),
  ...rectangles(4, 5, [0, 2, 4], [0, 3]),
];

/**
 * A region's pattern is a number in base three, with a digit for each square: 0 if it is empty, 1
 * for the mover's piece and 2 for the enemy's. It fits in 16 bits, so one integer sums two at once.
 */
export const PAIRS = REGIONS.length / 2;

/** By a bitboard's byte, that byte's value and a pair of regions: the digits that those squares set to 1. */
const DIGITS = new Int32Array(4 * 256 * PAIRS);
for (const [region, squares] of REGIONS.entries()) {
  for (const [digit, square] of squares.entries()) {
    const bit = 31 - Math.clz32(bitOf(square));
    const added = (3 ** digit) << (16 * (region & 1));
    for (let value = 0; value < 256; value++) {
      const at = ((bit >> 3) * 256 + value) * PAIRS + (region >> 1);
      if (value & (1 << (bit & 7))) DIGITS[at] = (DIGITS[at] ?? 0) + added;
    }
  }
}

/** The digits that `bits` sets to 1 in a pair of regions: the first's in the low half, and the second's above. */
export function digitsOf(bits: Bitboard, pair: number): number {
  return (
    ((DIGITS[(bits & 255) * PAIRS + pair] ?? 0) +
      (DIGITS[(256 + ((bits >>> 8) & 255)) * PAIRS + pair] ?? 0) +
      (DIGITS[(512 + ((bits >>> 16) & 255)) * PAIRS + pair] ?? 0) +
      (DIGITS[(768 + (bits >>> 24)) * PAIRS + pair] ?? 0)) |
    0
  );
}
