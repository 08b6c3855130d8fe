import { expect, test } from "vitest";
import "../../../scripts/engine/load.ts";
import { analyse } from "../../../src/checkers/engine/analysis.ts";
import { DECISIVE } from "../../../src/checkers/engine/score.ts";
import { parseFen } from "../../../src/checkers/rules/fen.ts";
import { gameFrom, playLine } from "../../../src/checkers/rules/game.ts";
import { START } from "../../../src/checkers/rules/position.ts";

const gameAt = (fen) => gameFrom(parseFen(fen).value);

test("the line is legal, and starts with the best move", () => {
  const { bestMove, line, score, exact } = analyse(gameFrom(START), 20_000);
  expect(line.length).toBeGreaterThan(3);
  expect(line[0]).toBe(bestMove);
  expect(playLine(gameFrom(START), line).ok).toBe(true);
  expect(Math.abs(score)).toBeLessThan(50);
  expect(exact).toBeNull();
});

test("an ending is exact, and its line is the shortest win", () => {
  const game = gameAt("W:WK23,K27:B12,K28");
  const { line, score, exact } = analyse(game);
  expect([score, exact]).toEqual([DECISIVE, { result: "win", plies: 57 }]);
  expect(line).toHaveLength(12);
  expect(analyse(playLine(game, line).value).exact).toEqual({ result: "win", plies: 45 });
});

test("a side that has lost has no move", () => {
  expect(analyse(gameAt("B:W29,30:B25"))).toMatchObject({ bestMove: null, line: [], score: -DECISIVE });
});
