import { describe, expect, test } from "vitest";
import { treeOf } from "../../../src/checkers/pdn/tree.ts";
import { knownPosition } from "../../../src/checkers/rules/fen.ts";
import { lineOf } from "../../../src/checkers/rules/game.ts";
import { judge, movesOf } from "../../../src/checkers/solver/attempt.ts";
import { makeRecord, parseRecord } from "../../../src/features/learn/domain/record.ts";

const RECORD = "3 shot B:WK6,K14,30:B21,23,K27 23-26/27-24,14-18/27-32,6-9 30x23 27x18x9x2";
const puzzle = parseRecord(RECORD);

function tried(...moves) {
  const attempt = judge(puzzle, { moves, gesture: null });
  return [attempt.verdict, lineOf(attempt.game).join(" ")];
}

test("a record reads back as it was written", () => {
  expect(makeRecord(puzzle)).toBe(RECORD);
});

describe("judging", () => {
  test("a right move gets the solution's reply, and the last one solves it", () => {
    expect(tried()).toEqual(["open", ""]);
    expect(tried("23-26")).toEqual(["open", "23-26 30x23"]);
    expect(tried("23-26", "27x2")).toEqual(["solved", "23-26 30x23 27x18x9x2"]);
  });

  test("a wrong move is answered, and what follows it is ignored", () => {
    expect(tried("27-24", "23-26")).toEqual(["wrong", "27-24 14-18"]);
    expect(movesOf(judge(puzzle, { moves: ["27 32", "23-26"], gesture: null }))).toEqual(["27-32"]);
  });

  test("a wrong move with no stored answer gets one only if it is forced", () => {
    expect(tried("21-25")).toEqual(["wrong", "21-25 30x21"]);
    expect(tried("27-31")).toEqual(["wrong", "27-31"]);
  });

  test("an illegal move is a fault, and the right moves before it stand", () => {
    expect(judge(puzzle, { moves: ["23-26"], gesture: { text: "21-25" } })).toMatchObject({
      verdict: "open",
      right: ["23-26"],
      fault: { reason: "must_jump" },
    });
  });

  test("a jump that is tapped as far as its fork is not judged yet", () => {
    const fork = treeOf(knownPosition("B:W6,14,15:B1"), ["1x10x19"]);
    const tap = (path, square) => judge(fork, { moves: [], gesture: { path, tap: square } });
    expect(tap([1], 10)).toMatchObject({ verdict: "open", path: [1, 10] });
    expect([tap([1, 10], 19).verdict, tap([1, 10], 17).verdict]).toEqual(["solved", "wrong"]);
  });

  test("either way round a ring of pieces is right", () => {
    const ring = treeOf(knownPosition("W:WK2:B6,7,14,15"), ["2x9x18x11x2"]);
    expect(judge(ring, { moves: ["2x11x18x9x2"], gesture: null }).verdict).toBe("solved");
  });
});
