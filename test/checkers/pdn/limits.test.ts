import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_GAMES, readPdn } from "../../../src/checkers/pdn/read.ts";
import { MAX_WARNINGS } from "../../../src/checkers/pdn/record.ts";
import { LONGEST_TAG } from "../../../src/checkers/pdn/tag.ts";
import { MAX_ANNOTATION, MAX_TAGS } from "../../../src/checkers/pdn/transcript.ts";
import { MAX_NESTING } from "../../../src/checkers/pdn/tree.ts";
import { lineOf } from "../../../src/checkers/rules/game.ts";
import { PLY_LIMIT } from "../../../src/checkers/rules/outcome.ts";
import { jumbleOf, SEED } from "../rules/arbitrary.ts";
import { fromFen, played } from "../rules/diagram.ts";
import { gamesIn, onlyGameIn, refusalOf } from "./games.ts";

test("variations nest as deep as the limit and no deeper", () => {
  const nested = (depth: number): string => `1. 11-15\n${"(".repeat(depth)}${")".repeat(depth)} 23-19`;
  expect(onlyGameIn(nested(MAX_NESTING)).moves).toHaveLength(2);
  expect(refusalOf(nested(MAX_NESTING + 1))).toEqual({ reason: "pdn_too_deep", limit: MAX_NESTING, line: 2 });
});

test("brackets that a remark keeps open don't nest past the limit", () => {
  expect(onlyGameIn(`1. 11-15 (9-13 ${"([)]".repeat(10_000)}) 23-19`).moves).toEqual(["11-15", "23-19"]);
});

test("a file has as many games as the limit and no more", () => {
  expect(gamesIn('[a ""]*'.repeat(MAX_GAMES))).toHaveLength(MAX_GAMES);
  expect(refusalOf('[a ""]*'.repeat(MAX_GAMES + 1))).toEqual({
    reason: "pdn_too_many_games",
    limit: MAX_GAMES,
  });
});

test("a game stops at the rules' limit of plies", () => {
  const longest = `[FEN "B:WK32:BK1"]\n${"1-5 32-28 5-1 28-32 ".repeat(PLY_LIMIT / 4)}`;
  expect(onlyGameIn(longest).error).toBeNull();
  const { moves, error } = onlyGameIn(`${longest}\n1-6 32-28`);
  expect(moves).toHaveLength(PLY_LIMIT);
  expect(error).toEqual({ line: 3, move: "1-6", fault: { reason: "pdn_too_long", limit: PLY_LIMIT } });
});

test("a game's tags are limited in number and in length", () => {
  const tags = Array.from({ length: MAX_TAGS + 1 }, (_, index) => `[Tag${index} "x"]`).join("");
  expect(onlyGameIn(tags).error?.fault).toEqual({ reason: "pdn_too_many_tags", limit: MAX_TAGS });
  expect(onlyGameIn(`[Event "${"a".repeat(9000)}"]\n1. 11-15`)).toMatchObject({
    tags: { Event: "a".repeat(LONGEST_TAG) },
    moves: ["11-15"],
  });
});

// A reader that looked ahead afresh from each of these would run for many minutes.
test.each(["{", "{{}", "({})", "[", "[a '", '[a "', "1", "1-", "1;", "a\n", "\r", "W:W1,", '{[a "'])(
  "the next game is found after a flood of %j",
  (unit) => {
    const games = gamesIn(`[Event "a"] 1. 11-15 ${unit.repeat(300_000 / unit.length)}\n[Site "b"] 1. 9-13 *`);
    expect([games.at(0)?.moves, games.at(-1)?.moves]).toEqual([["11-15"], ["9-13"]]);
  },
);

test("any file is refused, or gives games whose moves are legal and whose lines exist", async () => {
  const pieces = [
    ...[
      "11-15 ",
      "22-18 ",
      "15x22 ",
      "2x18 ",
      "c3-d4 ",
      "1. ",
      "2. ",
      "1... ",
      "1-0 ",
      "1/2-1/2",
      "*",
      "$1",
      "word ",
    ],
    ...[
      '[Event "a"]',
      '[FEN "B:W6,7,14,15,32:B2"]',
      '[FEN "',
      "?:W9:B1",
      '[GameType "',
      '"]',
      ...'{}()[]"\\;%-x \n',
    ],
  ];
  const files = fc.oneof(
    { arbitrary: jumbleOf(pieces, 30), weight: 5 },
    { arbitrary: fc.string({ unit: "binary-ascii", maxLength: 200, size: "max" }), weight: 1 },
  );
  const holds = fc.property(files, (text) => {
    const read = readPdn(text);
    if (!read.ok) return;
    expect(read.value).not.toEqual([]);
    for (const { fen, moves, error } of read.value) {
      if (fen === null) expect(error).not.toBeNull();
      expect(moves).toEqual(fen === null ? [] : lineOf(played(fromFen(fen), moves.join(" "))));
      expect(error?.line ?? 1).toBeGreaterThanOrEqual(1);
      expect(error?.line ?? 1).toBeLessThanOrEqual(text.length);
    }
  });
  await fc.assert(holds, { seed: SEED, numRuns: 4000 });
});

test("a game's notes and its warnings are limited, and it says so", () => {
  const note = "a".repeat(MAX_ANNOTATION - 100);
  const { tree, warnings } = onlyGameIn(`1. 11-15 {${note}}\n23-19 {${"b".repeat(200)}} 2. 8-11`);
  expect(tree?.line).toEqual([{ text: "11-15", after: note }, { text: "23-19" }, { text: "8-11" }]);
  expect(warnings).toMatchObject([{ line: 2, reason: "too_annotated" }]);
  const titled = onlyGameIn(`${"A title\n".repeat(100)}1. 11-15`);
  expect(titled.warnings.slice(MAX_WARNINGS)).toMatchObject([{ reason: "more_warnings" }]);
});
