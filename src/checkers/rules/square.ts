/** A playable square, by its standard number: 1 to 32. */
export type Square = number;

export const SQUARES: readonly Square[] = Array.from({ length: 32 }, (_, index) => index + 1);

export function isSquare(number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= 32;
}

/** 0 to 7, counted from Red's side. */
export function rowOf(square: Square): number {
  return (square - 1) >> 2;
}

/** 0 to 7, counted from Red's left. */
export function columnOf(square: Square): number {
  return 6 - 2 * ((square - 1) & 3) + (rowOf(square) & 1);
}

/** Null on a red square, where nobody plays. */
export function squareAt(row: number, column: number): Square | null {
  return (row + column) % 2 === 0 ? row * 4 + 4 - (column >> 1) : null;
}
