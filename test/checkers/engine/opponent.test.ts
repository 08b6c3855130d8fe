import { describe, expect, test } from "vitest";
import "../../../scripts/engine/load.ts";
import { chanceFrom } from "../../../src/checkers/engine/chance.ts";
import { LEVELS, type Level } from "../../../src/checkers/engine/levels.ts";
import { bestMove, chooseMove, takesDraw } from "../../../src/checkers/engine/opponent.ts";
import { budget } from "../../../src/checkers/engine/tree.ts";
import { advance, gameFrom, lineOf, pliesOf } from "../../../src/checkers/rules/game.ts";
import { legalMoves } from "../../../src/checkers/rules/moves.ts";
import { makeMove } from "../../../src/checkers/rules/notation.ts";
import { outcomeOf } from "../../../src/checkers/rules/outcome.ts";
import { START } from "../../../src/checkers/rules/position.ts";
import { fromFen, played } from "../rules/diagram.ts";
import { finish, randomGame, shuffle } from "./games.ts";

const SEEDS = Array.from({ length: 30 }, (_, seed) => seed);

describe.each(LEVELS)("level %i", (level) => {
  test("plays legal moves, the same ones when asked again", () => {
    for (const { before } of pliesOf(randomGame(chanceFrom(level)))) {
      const move = chooseMove(before, { level, seed: 7, maxNodes: 500 });
      expect(legalMoves(before.position)).toContainEqual(move);
      expect(chooseMove(before, { level, seed: 7, maxNodes: 500 })).toEqual(move);
    }
  });

  test("varies its opening with the seed", () => {
    const openings = SEEDS.map((seed) => {
      let game = gameFrom(START);
      while (game.ply < 4) game = advance(game, chooseMove(game, { level, seed, maxNodes: 1000 }));
      return lineOf(game).join(" ");
    });
    expect(new Set(openings).size).toBeGreaterThanOrEqual(8);
  });
});

test("level 1 sometimes gives a man away, and level 3 doesn't", () => {
  // 10-15 walks into a jump that wins the game.
  const game = gameFrom(fromFen("B:W19,32:B10"));
  const gifts = (level: Level): number =>
    SEEDS.filter((seed) => makeMove(chooseMove(game, { level, seed })) === "10-15").length;
  expect(gifts(1)).toBeGreaterThan(2);
  expect(gifts(3)).toBe(0);
});

test.each<[Level, Level]>([
  [2, 1],
  [3, 2],
  [4, 3],
])("level %i takes three quarters of the points from level %i", (stronger, weaker) => {
  const points = SEEDS.slice(0, 6).map((seed) => {
    const side = seed % 2 === 0 ? "red" : "black";
    const end = finish(gameFrom(START), (game) =>
      chooseMove(game, { level: game.position.turn === side ? stronger : weaker, seed }),
    );
    const winner = outcomeOf(end, "tournament")?.winner;
    return winner ? Number(winner === side) : 0.5;
  });
  expect(points.reduce((sum, point) => sum + point)).toBeGreaterThanOrEqual(4.5);
});

test.each([
  ["two kings against one in a double corner", "B:WK32:BK3,K4", 20_000],
  ["three kings against two in a double corner", "B:WK28,K32:BK14,K15,K11", 150_000],
])("level 5 wins %s", (_, fen, maxNodes) => {
  const end = finish(gameFrom(fromFen(fen)), (game) => chooseMove(game, { level: 5, seed: 1, maxNodes }));
  expect(outcomeOf(end, "tournament"), lineOf(end).join(" ")).toMatchObject({ winner: "red" });
});

test("the deployment's cap holds for moves, hints and draws", () => {
  const game = gameFrom(START);
  const asks = [
    () => chooseMove(game, { level: 5, seed: 1, maxNodes: 1000 }),
    () => bestMove(game, 1000),
    () => takesDraw(game, "red", 1000),
  ];
  for (const ask of asks) {
    ask();
    expect(budget.nodes).toBeLessThan(1200);
  }
});

test("a forced move costs no search", () => {
  budget.nodes = 0;
  expect(makeMove(chooseMove(played(START, "11-15 22-18"), { level: 5, seed: 1 }))).toBe("15x22");
  expect(budget.nodes).toBe(0);
});

test("a hint finds a shot", () => {
  expect(makeMove(bestMove(gameFrom(fromFen("B:W15,16:B4,7,8")), 5000))).toBe("8-11");
});

test("it still takes a win long after forty quiet moves", () => {
  const game = { ...gameFrom(fromFen("B:WK29:BK18")), quiet: 500, ply: 500 };
  expect(makeMove(bestMove(game))).toBe("18-22");
});

describe("a draw", () => {
  test.each([
    ["at the start", "B:W21-32:B1-12", true, true],
    ["a man up, to move", "B:W22-32:B1-12", false, true],
    ["a man up, not to move", "W:W22-32:B1-12", false, true],
    ["level in men, with a shot to play", "B:W15,16,32:B4,7,8", false, true],
    ["with a king each", "B:WK32:BK1", true, true],
  ])("%s", (_, fen, red, black) => {
    const game = gameFrom(fromFen(fen));
    expect([takesDraw(game, "red", 20_000), takesDraw(game, "black", 20_000)]).toEqual([red, black]);
  });

  test("is refused by a leader whose opponent could repeat a position", () => {
    const game = played(fromFen("B:WK32,K28:BK1,K2,K3"), "1-5 32-27 5-1");
    expect(takesDraw(game, "red", 20_000)).toBe(false);
  });

  test("is taken by a leader who has got nowhere in forty moves", () => {
    const game = shuffle(gameFrom(fromFen("B:WK32,K28,K27:BK1,K2,K3,K4")), 80, chanceFrom(1));
    expect(takesDraw(gameFrom(game.position), "red", 2000)).toBe(false);
    expect(takesDraw(game, "red", 2000)).toBe(true);
  });
});
