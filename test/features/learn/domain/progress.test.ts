import { expect, test } from "vitest";
import { PUZZLE_COUNT, puzzleNumbered } from "../../../../src/features/learn/domain/collection.ts";
import {
  afterTry,
  levelOf,
  makeProgress,
  nextId,
  parseProgress,
} from "../../../../src/features/learn/domain/progress.ts";

const FRESH = parseProgress("");

/** Takes the next puzzle once for each result, and gives their ids. */
function follow(results) {
  let progress = FRESH;
  let id = 1;
  const ids = results.map((result) => {
    id = nextId(progress, id);
    progress = afterTry(progress, puzzleNumbered(id), result);
    return id;
  });
  return { progress, ids };
}

test("three solved make a level, a miss takes one back, and a hint changes nothing", () => {
  const { progress, ids } = follow(["solved", "solved", "solved", "hinted", "missed", "missed"]);
  expect(ids.map((id) => puzzleNumbered(id).difficulty)).toEqual([0, 0, 0, 1, 1, 0]);
  expect(progress).toMatchObject({ steps: -2, solved: 3 });
});

test("a puzzle that was missed comes back after five others, until it is solved", () => {
  const { ids } = follow(["missed", ...Array(5).fill("solved"), "missed", ...Array(20).fill("solved")]);
  expect(ids.flatMap((id, turn) => (id === ids[0] ? turn : []))).toEqual([0, 6, 13]);
});

test("only the first try counts", () => {
  const puzzle = { id: 7, difficulty: 1 };
  const missed = afterTry(FRESH, puzzle, "missed");
  expect(afterTry(missed, puzzle, "solved")).toEqual(missed);
});

test("an easier puzzle solved or a harder one missed leaves the level", () => {
  const third = { ...FRESH, steps: 7 };
  expect(afterTry(third, { id: 1, difficulty: 2 }, "solved").steps).toBe(7);
  expect(afterTry(third, { id: 1, difficulty: 4 }, "missed").steps).toBe(7);
});

test("no puzzle comes twice until all have come, and there is still a next one then", () => {
  const { progress, ids } = follow(Array(PUZZLE_COUNT).fill("solved"));
  expect(new Set(ids).size).toBe(PUZZLE_COUNT);
  expect(puzzleNumbered(nextId(progress, 1)).difficulty).toBe(levelOf(progress));
  expect(parseProgress(makeProgress(progress))).toEqual(progress);
});

test("the cookie's format is frozen", () => {
  expect(parseProgress("4.2.10a")).toMatchObject({ steps: 4, solved: 2, tried: 0b1_0000_1010n });
});

test.each(["x", "1.2", "1.2.zz", "-9.0.0", `1.1.${"f".repeat(3000)}`])(
  "a damaged cookie starts afresh",
  (text) => {
    expect(parseProgress(text)).toEqual(FRESH);
  },
);
