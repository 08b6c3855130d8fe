import type { Side } from "../../checkers/rules/position.ts";
import { columnOf, rowOf, type Square, squareAt } from "../../checkers/rules/square.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A square's place on the screen, 0 to 7 from the top left, with this side at the bottom. */
export function pointOf(square: Square, bottom: Side): Point {
  const x = columnOf(square);
  const y = rowOf(square);
  return bottom === "red" ? { x, y: 7 - y } : { x: 7 - x, y };
}

/** A square's centre in a drawing whose squares are 1 wide, as SVG writes a point. */
export function centreOf(square: Square, bottom: Side): string {
  const { x, y } = pointOf(square, bottom);
  return `${x}.5 ${y}.5`;
}

const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

/** The board's rows as they are read, from the top left. */
export const ROWS: Readonly<Record<Side, readonly (readonly (Square | null)[])[]>> = {
  red: EIGHT.map((y) => EIGHT.map((x) => squareAt(7 - y, x))),
  black: EIGHT.map((y) => EIGHT.map((x) => squareAt(y, 7 - x))),
};
