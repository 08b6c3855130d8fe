import { expect, test } from "vitest";
import { chanceFrom } from "../../../src/checkers/engine/chance.ts";
import { digitsOf, QUARTERS, REGIONS } from "../../../src/checkers/engine/regions.ts";
import { bitboardOf } from "../../../src/checkers/rules/bitboard.ts";
import { SQUARES } from "../../../src/checkers/rules/square.ts";

test("the quarters tile the board", () => {
  expect(QUARTERS.flat().sort((a, b) => a - b)).toEqual(SQUARES);
});

test("each region's digits are its own squares, whatever its partner holds", () => {
  const chance = chanceFrom(1);
  for (const squares of [
    SQUARES,
    ...Array.from({ length: 50 }, () => SQUARES.filter(() => chance() < 0.5)),
  ]) {
    for (const [index, region] of REGIONS.entries()) {
      const digits = region.map((square) => (squares.includes(square) ? 2 : 0)).toReversed();
      const both = digitsOf(bitboardOf(squares), index >> 1) << 1;
      expect(index % 2 === 0 ? both & 0xffff : both >>> 16).toBe(Number.parseInt(digits.join(""), 3));
    }
  }
});
