import { expect, test } from "vitest";
import "../../../scripts/engine/load.ts";
import { chanceFrom } from "../../../src/checkers/engine/chance.ts";
import { evaluate } from "../../../src/checkers/engine/evaluate.ts";
import { FEATURES, features, listFeatures } from "../../../src/checkers/engine/features.ts";
import { ROOT, startLine } from "../../../src/checkers/engine/line.ts";
import { bitOf } from "../../../src/checkers/rules/bitboard.ts";
import { gameFrom, pliesOf } from "../../../src/checkers/rules/game.ts";
import {
  opposite,
  type Position,
  piecesOf,
  positionOf,
  SIDES,
  START,
} from "../../../src/checkers/rules/position.ts";
import { fromFen } from "../rules/diagram.ts";
import { randomGame } from "./games.ts";

function scoreOf(position: Position, quiet = 0): number {
  startLine({ ...gameFrom(position), quiet });
  return evaluate(ROOT);
}

test("favours neither colour", () => {
  const chance = chanceFrom(2);
  for (const { before } of Array.from({ length: 10 }, () => pliesOf(randomGame(chance))).flat()) {
    const pieces = SIDES.flatMap((side) => piecesOf(before.position, side));
    const swapped = pieces.map(({ square, side, king }) => ({
      square: 33 - square,
      side: opposite(side),
      king,
    }));
    expect(scoreOf(positionOf(swapped, opposite(before.position.turn)))).toBe(scoreOf(before.position));
  }
});

test("a man is worth about 100", () => {
  const men = piecesOf(START, "black");
  const gains = men.map(({ square }) => scoreOf({ ...START, black: START.black ^ bitOf(square) }));
  const mean = gains.reduce((sum, gain) => sum + gain) / men.length;
  expect(mean).toBeGreaterThan(80);
  expect(mean).toBeLessThan(120);
});

test("the leader gains by trading", () => {
  expect(scoreOf(fromFen("B:WK23:BK10,K11"))).toBeGreaterThan(scoreOf(fromFen("B:WK23,K22:BK10,K11,K7")));
});

test("a lead fades while nothing happens, to half at most", () => {
  const position = fromFen("B:WK32:BK10,K11");
  const fresh = scoreOf(position);
  expect(scoreOf(position, 10)).toBe(fresh);
  expect(scoreOf(position, 60)).toBeLessThan(fresh);
  expect(Math.abs(scoreOf(position, 1000) - fresh / 2)).toBeLessThanOrEqual(1);
});

test("every feature is in range, even with the most kings", () => {
  const crowded = fromFen("B:WK21-32:BK1-12");
  for (const position of [
    crowded,
    START,
    ...pliesOf(randomGame(chanceFrom(4))).map(({ before }) => before.position),
  ]) {
    startLine(gameFrom(position));
    const count = listFeatures(ROOT);
    expect(count).toBeLessThanOrEqual(features.length);
    expect(Math.max(...features.subarray(0, count))).toBeLessThan(FEATURES);
  }
});
