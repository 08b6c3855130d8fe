import { expect, test } from "vitest";
import { ROOT, startLine } from "../../../src/checkers/engine/line.ts";
import { WIN } from "../../../src/checkers/engine/score.ts";
import {
  boundOf,
  bucketOf,
  clearTable,
  depthOf,
  entryOf,
  LOWER,
  MAX_DEPTH,
  MISSING,
  moveOf,
  recall,
  scoreOf,
  store,
  UPPER,
} from "../../../src/checkers/engine/table.ts";
import { gameFrom } from "../../../src/checkers/rules/game.ts";
import { fromFen } from "../rules/diagram.ts";

function bucketFor(fen: string): number {
  startLine(gameFrom(fromFen(fen)));
  return bucketOf(ROOT);
}

test.each([
  [-WIN, 127, MAX_DEPTH, UPPER],
  [WIN, 0, 1, LOWER],
])("an entry keeps score %i, move %i, depth %i and bound %i", (score, move, depth, bound) => {
  clearTable(1000);
  const bucket = bucketFor("B:WK31:BK1");
  store(bucket, ROOT, entryOf(score, move, depth, bound));
  const entry = recall(bucket, ROOT);
  expect([scoreOf(entry), moveOf(entry), depthOf(entry), boundOf(entry)]).toEqual([
    score,
    move,
    depth,
    bound,
  ]);
});

test.each(["W:WK1:BK31", "B:W31:BK1", "B:WK30:BK1"])("%s isn't taken for another in its bucket", (fen) => {
  clearTable(1000);
  const bucket = bucketFor("B:WK31:BK1");
  store(bucket, ROOT, entryOf(5, 0, 3, LOWER));
  bucketFor(fen);
  expect(recall(bucket, ROOT)).toBe(MISSING);
});

test("a shallow search doesn't push out a deep one", () => {
  clearTable(1000);
  const bucket = bucketFor("B:WK31:BK1");
  store(bucket, ROOT, entryOf(5, 0, 9, LOWER));
  for (const fen of ["B:WK31:BK2", "B:WK31:BK3"]) {
    bucketFor(fen);
    store(bucket, ROOT, entryOf(7, 0, 2, LOWER));
    expect(scoreOf(recall(bucket, ROOT))).toBe(7);
  }
  bucketFor("B:WK31:BK1");
  expect(scoreOf(recall(bucket, ROOT))).toBe(5);
});
