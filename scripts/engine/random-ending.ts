import { type Chance, pick } from "../../src/checkers/engine/chance.ts";
import {
  type Piece,
  type Position,
  positionOf,
  SIDES,
  type Side,
} from "../../src/checkers/rules/position.ts";
import { rowOf, SQUARES } from "../../src/checkers/rules/square.ts";

/** Red is to move, each side has a piece, and most pieces are kings. */
export function randomEnding(count: number, chance: Chance): Position {
  const sides = Array.from({ length: count - 2 }, () => pick(SIDES, chance));
  return scatter([...SIDES, ...sides], 0.6, chance);
}

/** Red is to move, each side has `count` pieces, and most are men. */
export function levelEnding(count: number, chance: Chance): Position {
  return scatter(Array.from({ length: count }, () => SIDES).flat(), 0.25, chance);
}

function scatter(sides: readonly Side[], kingShare: number, chance: Chance): Position {
  const free = new Set(SQUARES);
  const pieces = sides.map((side): Piece => {
    const square = pick([...free], chance);
    free.delete(square);
    return { square, side, king: chance() < kingShare || rowOf(square) === (side === "red" ? 7 : 0) };
  });
  return positionOf(pieces, "red");
}
