import * as fc from "fast-check";
import { expect, test } from "vitest";
import { opposite, type Position, positionOf, START } from "../../../src/checkers/rules/position.ts";
import { anyPosition, SEED } from "./arbitrary.ts";
import { fromFen } from "./diagram.ts";
import { perft } from "./perft.ts";
import { rulingsOf } from "./referee.ts";

/** Aart Bik's counts, from depth 0. */
const PUBLISHED = [1, 7, 49, 302, 1469, 7361, 36_768, 179_740, 845_931, 3_963_680];

test("the lines from the start number as published", () => {
  expect(PUBLISHED.map((_, depth) => perft(START, depth))).toEqual(PUBLISHED);
});

test("two routes round one ring count twice", () => {
  expect(perft(fromFen("W:WK2:B6,7,14,15"), 1)).toBe(2);
});

test("the count agrees with the referee's from any position", async () => {
  const count = (position: Position, depth: number): number =>
    depth === 0
      ? 1
      : rulingsOf(position).reduce(
          (sum, { after }) => sum + count(positionOf(after, opposite(position.turn)), depth - 1),
          0,
        );
  const agrees = fc.property(anyPosition, fc.integer({ min: 1, max: 3 }), (position, depth) => {
    expect(perft(position, depth)).toBe(count(position, depth));
  });
  await fc.assert(agrees, { seed: SEED, numRuns: 300 });
});
