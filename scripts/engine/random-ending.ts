import { type Chance, pick } from "../../src/engine/chance.ts";
import { type Piece, type Position, positionOf } from "../../src/rules/position.ts";
import { rowOf, SQUARES, type Square } from "../../src/rules/square.ts";

/** Red is to move, each side has a piece, and most pieces are kings. */
export function randomEnding(count: number, chance: Chance): Position {
  const squares = new Set<Square>();
  while (squares.size < count) squares.add(pick(SQUARES, chance));
  const pieces = [...squares].map((square, index): Piece => {
    const side = index === 0 || (index > 1 && chance() < 0.5) ? "red" : "black";
    return { square, side, king: chance() < 0.6 || rowOf(square) === (side === "red" ? 7 : 0) };
  });
  return positionOf(pieces, "red");
}
