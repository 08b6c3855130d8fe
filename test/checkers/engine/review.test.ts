import { expect, onTestFinished, test, vi } from "vitest";
import "../../../scripts/engine/load.ts";
import { chanceFrom } from "../../../src/checkers/engine/chance.ts";
import { DECISIVE } from "../../../src/checkers/engine/score.ts";
import * as searching from "../../../src/checkers/engine/search.ts";
import { gameFrom, lineOf, playLine, rewind } from "../../../src/checkers/rules/game.ts";
import { PLY_LIMIT } from "../../../src/checkers/rules/outcome.ts";
import { SIDES, START } from "../../../src/checkers/rules/position.ts";
import { fromFen, played } from "../rules/diagram.ts";
import { randomGame, reviewGame, shuffle } from "./games.ts";

function nodesOf(work: () => void): number[] {
  const search = vi.spyOn(searching, "search");
  onTestFinished(() => search.mockRestore());
  work();
  return search.mock.results.map((result) => (result.type === "return" ? result.value.nodes : Infinity));
}

test("a game with no moves has one score", () => {
  const { scores, mistakes } = reviewGame(gameFrom(START), 5000);
  expect(scores).toHaveLength(1);
  expect(Math.abs(scores[0] ?? Infinity)).toBeLessThan(30);
  expect(mistakes).toEqual([]);
});

test("a sound opening has no mistakes", () => {
  const oldFourteenth = played(START, "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24 8-11 26-23");
  expect(reviewGame(oldFourteenth, 10_000).mistakes).toEqual([]);
});

test("shows a man given away, with the jump that takes it", () => {
  const { scores, mistakes } = reviewGame(played(fromFen("B:W23,29-32:B3,4,8,12,14"), "14-18 23x14"), 10_000);
  expect(mistakes).toMatchObject([{ ply: 0, side: "red", played: "14-18" }]);
  expect(mistakes[0]?.punishment[0]).toBe("23x14");
  expect(scores[1]).toBeLessThan(-70);
});

test("scores are Red's even when Black moves first, and a forced win is decisive", () => {
  const { scores, mistakes } = reviewGame(played(fromFen("W:WK28:BK19"), "28-24 19x28"), 5000);
  expect(Math.abs(scores[0] ?? Infinity)).toBeLessThan(50);
  expect(scores.slice(1)).toEqual([DECISIVE, DECISIVE]);
  expect(mistakes).toMatchObject([
    { ply: 0, side: "black", played: "28-24", better: "28-32", punishment: ["19x28"] },
  ]);
});

test("moves drawn by lot are nobody's mistake", () => {
  const game = played(fromFen("B:W23,29-32:B3,4,8,12,14"), "14-18 23x14");
  expect(reviewGame(game, 10_000, 1).mistakes).toEqual([]);
});

test("says where the ending's result changes", () => {
  expect(reviewGame(played(fromFen("W:WK28:BK19"), "28-24 19x28"), 5000).endings).toEqual([
    { ply: 0, turn: "black", exact: { result: "draw", plies: null } },
    { ply: 1, turn: "red", exact: { result: "win", plies: 1 } },
  ]);
});

test("a lost position has no mistakes left in it", () => {
  const { scores, mistakes } = reviewGame(played(fromFen("W:WK29:BK22,K1"), "29-25 22x29"));
  expect(scores).toEqual([DECISIVE, DECISIVE, DECISIVE]);
  expect(mistakes).toEqual([]);
});

test.each([1, 2, 3, 4])(
  "the mistakes of random game %i are few, legal, in order and on the chart",
  (seed) => {
    const game = randomGame(chanceFrom(seed));
    const review = reviewGame(game, 2000);
    const { scores, mistakes } = review;
    expect(JSON.parse(JSON.stringify(review))).toEqual(review);
    expect(scores).toHaveLength(game.ply + 1);
    expect(Math.max(...scores.map(Math.abs))).toBeLessThanOrEqual(DECISIVE);
    expect(mistakes.length).toBeGreaterThan(0);
    expect(mistakes).toEqual(mistakes.toSorted((a, b) => a.ply - b.ply));
    for (const side of SIDES)
      expect(mistakes.filter((mistake) => mistake.side === side).length).toBeLessThan(4);
    for (const mistake of mistakes) {
      const before = rewind(game, mistake.ply);
      const [from = 0, to = 0] = scores.slice(mistake.ply);
      expect([mistake.side, mistake.played]).toEqual([before.position.turn, lineOf(game)[mistake.ply]]);
      expect(mistake.better).not.toBe(mistake.played);
      expect(mistake.loss).toBe(mistake.side === "red" ? from - to : to - from);
      expect(playLine(before, [mistake.better]).ok).toBe(true);
      expect(playLine(before, [mistake.played, ...mistake.punishment]).ok).toBe(true);
    }
  },
);

test("the cap holds for every search", () => {
  const nodes = nodesOf(() => reviewGame(randomGame(chanceFrom(5)), 1000));
  expect(nodes.length).toBeGreaterThan(20);
  expect(Math.max(...nodes)).toBeLessThan(1300);
});

test("the longest game shares one budget among its positions", () => {
  const game = shuffle(gameFrom(fromFen("B:WK30,K31,K32:BK1,K2,K3")), PLY_LIMIT, chanceFrom(1));
  const nodes = nodesOf(() => expect(reviewGame(game, 5000).scores).toHaveLength(PLY_LIMIT + 1));
  expect(nodes.reduce((sum, count) => sum + count)).toBeLessThan(2_500_000);
});
