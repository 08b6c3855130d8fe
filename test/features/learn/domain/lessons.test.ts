import "../../../../scripts/engine/load.ts";
import { expect, test } from "vitest";
import { knownPosition } from "../../../../src/checkers/rules/fen.ts";
import { legalMoves } from "../../../../src/checkers/rules/moves.ts";
import { makeMove } from "../../../../src/checkers/rules/notation.ts";
import { judge, solutionOf } from "../../../../src/checkers/solver/attempt.ts";
import { LESSON_OF, reasonFor } from "../../../../src/checkers/solver/reason.ts";
import { exerciseOf, LESSONS } from "../../../../src/features/learn/domain/lessons.ts";
import { isAsGood, worthOf } from "./worth.ts";

const EXERCISES = LESSONS.flatMap((lesson) =>
  lesson.positions.map((_, index) => [lesson.name, index, exerciseOf(lesson, index)] as const),
);

test("there are thirty lessons or more, and each reason has one", () => {
  expect(LESSONS.length).toBeGreaterThanOrEqual(30);
  expect(LESSONS.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.values(LESSON_OF)));
});

test.each(EXERCISES.filter(([, , { line }]) => line.length > 0))(
  "%s %d accepts the best moves, and no other",
  (_, __, puzzle) => {
    const solution = solutionOf(puzzle).filter((_, ply) => ply % 2 === 0);
    for (const turn of solution.keys()) {
      const moves = solution.slice(0, turn);
      const { position } = judge(puzzle, { moves, gesture: null }).game;
      const worths = legalMoves(position).map((move) => [makeMove(move), worthOf(position, move)] as const);
      const best = Math.max(...worths.map(([, worth]) => worth));
      for (const [text, worth] of worths)
        expect([text, judge(puzzle, { moves, gesture: { text } }).verdict !== "wrong"]).toEqual([
          text,
          isAsGood(worth, best),
        ]);
    }
    expect(judge(puzzle, { moves: solution, gesture: null }).verdict).toBe("solved");
  },
);

test.each([
  ["B:W28:B19", "19-24 28x19", "19-23", { kind: "taken", piece: { square: 24 } }],
  ["B:W25,30:B13,19", "13-17 25-22 17x26 30x23x16", "19-23", { kind: "two-for-one" }],
  ["B:W7,8,14:B3", "3x12", "3x10x17", { kind: "more", count: 2 }],
  ["B:W14,16:B2,6", "2-7 16-12", "6-10 14x7 2x11x20", { kind: "missed", king: false }],
  // An even trade shows nothing.
  ["B:W21-32:B1-12", "11-15 22-18 15x22 25x18", "9-14", null],
  ["B:W18,22,25,29:B7,10,11", "11-15 18x11 7x16", "10-14", null],
])("in %s, the reason against %s", (fen, played, better, reason) => {
  expect({ reason: reasonFor(knownPosition(fen), played.split(" "), better.split(" ")) }).toMatchObject({
    reason,
  });
});
