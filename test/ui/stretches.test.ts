import { expect, test } from "vitest";
import { DECISIVE } from "../../src/checkers/engine/score.ts";
import { stretchesOf } from "../../src/ui/analysis/chart.tsx";

const numberAt = (ply: number): number => Math.max(1, Math.ceil(ply / 2));

test("each numbered move falls in one stretch, by how the game stood after it", () => {
  const scores = [0, 5, -10, -DECISIVE, -200, -150, -90, 70, 80, DECISIVE];
  expect(stretchesOf(scores, numberAt)).toEqual([
    { first: 1, last: 1, leader: null, winning: false },
    { first: 2, last: 3, leader: "black", winning: false },
    { first: 4, last: 4, leader: "red", winning: false },
    { first: 5, last: 5, leader: "red", winning: true },
  ]);
});
