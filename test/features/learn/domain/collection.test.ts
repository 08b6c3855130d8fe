import { describe, expect, test } from "vitest";
import { canJump } from "../../../../scripts/puzzles/forcing.ts";
import { countOf } from "../../../../src/checkers/rules/bitboard.ts";
import { MINED_COUNT } from "../../../../src/features/learn/domain/collection.ts";
import "../../../../scripts/engine/load.ts";
import { hardnessOf, themeOf } from "../../../../scripts/puzzles/grade.ts";
import { leadOf, solve } from "../../../../scripts/puzzles/solve.ts";
import { treeOf } from "../../../../src/checkers/pdn/tree.ts";
import { knownPosition, makeFen } from "../../../../src/checkers/rules/fen.ts";
import { lineOf } from "../../../../src/checkers/rules/game.ts";
import { legalMoves } from "../../../../src/checkers/rules/moves.ts";
import { makeMove } from "../../../../src/checkers/rules/notation.ts";
import { judge, solutionOf } from "../../../../src/checkers/solver/attempt.ts";
import { dailyId, PUZZLE_COUNT, puzzleNumbered } from "../../../../src/features/learn/domain/collection.ts";
import { DIFFICULTIES } from "../../../../src/features/learn/domain/record.ts";

const ALL = Array.from({ length: PUZZLE_COUNT }, (_, index) => puzzleNumbered(index + 1));
const ownMoves = (puzzle) => solutionOf(puzzle).filter((_, ply) => ply % 2 === 0);
const idsWhere = (fits) => ALL.filter(fits).map(({ id }) => id);

describe("the mined puzzles", () => {
  test("all differ, and the easiest grade has two moves among six pieces or fewer", () => {
    expect(new Set(ALL.map(({ start }) => makeFen(start))).size).toBe(1100);
    expect(
      idsWhere(
        ({ difficulty, line, start }) =>
          difficulty === 0 && line.length === 3 && countOf(start.red | start.black) <= 6,
      ),
    ).toEqual(idsWhere(({ id }) => id > MINED_COUNT));
  });

  test.each(["two-for-one", "breeches", "in-and-out"])("there are many of %s", (name) => {
    expect(idsWhere(({ theme }) => theme === name).length).toBeGreaterThanOrEqual(25);
  });

  test("each starts level, with a choice of three steps or more", () => {
    expect(
      idsWhere(({ start }) => leadOf(start) !== 0 || canJump(start) || legalMoves(start).length < 3),
    ).toEqual([]);
  });

  test("each is solved by its solution, which leaves the solver ahead", () => {
    for (const puzzle of ALL) {
      const { verdict, game } = judge(puzzle, { moves: ownMoves(puzzle), gesture: null });
      expect([verdict, lineOf(game)]).toEqual(["solved", solutionOf(puzzle)]);
      expect(leadOf(game.position)).toBeLessThan(0);
    }
  });

  test("every wrong move is answered on the board", () => {
    for (const puzzle of ALL.filter(({ id }) => id % 5 === 0)) {
      for (const turn of ownMoves(puzzle).keys()) {
        const moves = ownMoves(puzzle).slice(0, turn);
        const { game, next } = judge(puzzle, { moves, gesture: null });
        for (const text of legalMoves(game.position).map(makeMove)) {
          if (text === makeMove(next)) continue;
          const attempt = judge(puzzle, { moves, gesture: { text } });
          expect([attempt.verdict, attempt.game.ply]).toEqual(["wrong", game.ply + 2]);
        }
      }
    }
  });

  test("each has the theme and the grade that its solution gives", () => {
    expect(idsWhere((puzzle) => themeOf(puzzle) !== puzzle.theme)).toEqual([]);
    const grades = DIFFICULTIES.slice(1).map((grade) =>
      ALL.filter(({ difficulty }) => difficulty === grade).map(hardnessOf),
    );
    for (const [index, harder] of grades.slice(1).entries())
      expect(Math.min(...harder)).toBeGreaterThanOrEqual(Math.max(...grades[index]));
  });
});

test("the daily puzzle changes at midnight UTC, and takes each puzzle in turn", () => {
  const midnight = Date.UTC(2027, 0, 1);
  expect(dailyId(midnight + 86_399_999)).toBe(dailyId(midnight));
  const days = ALL.slice(0, MINED_COUNT).map((_, day) => dailyId(midnight + day * 86_400_000));
  expect(days.sort((a, b) => a - b)).toEqual(idsWhere(({ id }) => id <= MINED_COUNT));
});

describe("the miner", () => {
  const scrutiny = { nodes: 2000, winning: 90, notWinning: 35 };

  test("finds a shot", () => {
    const found = solve(knownPosition("B:WK6,K14,30:B21,23,K27"), scrutiny);
    expect(solutionOf(found)).toEqual(["23-26", "30x23", "27x18x9x2"]);
  });

  test.each([
    ["no move wins", "B:W21-32:B1-12"],
    ["several moves win", "B:W30:B1,2,3,K10"],
  ])("finds nothing where %s", (_, fen) => {
    expect(solve(knownPosition(fen), scrutiny)).toBeNull();
  });

  test.each([
    ["two-for-one", "B:W8,18,22,24,26,28:B4,5,6,11,13,15", "13-17 22x13 15x22x31"],
    ["breeches", "W:WK1,K6,12,28:B7,K14,20,23", "6-10 14-18 10x3"],
    ["three-for-one", "B:WK6,K14,30:B21,23,K27", "23-26 30x23 27x18x9x2"],
  ])("knows %s", (theme, fen, line) => {
    expect(themeOf(treeOf(knownPosition(fen), line.split(" ")))).toBe(theme);
  });
});
