import { expect, test } from "vitest";
import "../../../scripts/engine/load.ts";
import { randomEnding } from "../../../scripts/engine/random-ending.ts";
import { chanceFrom } from "../../../src/checkers/engine/chance.ts";
import { lookUp, STRIDE } from "../../../src/checkers/engine/database.ts";
import { isDrifting, progressingMove } from "../../../src/checkers/engine/endings.ts";
import { exactOf } from "../../../src/checkers/engine/exact.ts";
import { canJump, OWN, ROOT, startLine } from "../../../src/checkers/engine/line.ts";
import { chooseMove } from "../../../src/checkers/engine/opponent.ts";
import { writeMoves } from "../../../src/checkers/engine/order.ts";
import { makeFen } from "../../../src/checkers/rules/fen.ts";
import { advance, gameFrom } from "../../../src/checkers/rules/game.ts";
import { MOVE_SIZE } from "../../../src/checkers/rules/generate.ts";
import { outcomeOf } from "../../../src/checkers/rules/outcome.ts";
import { opposite, positionOf, START } from "../../../src/checkers/rules/position.ts";
import { fromFen, played } from "../rules/diagram.ts";
import { rulingsOf } from "../rules/referee.ts";

/** What follows from the database's word on each position that the referee's moves lead to. */
function byReferee(position) {
  const next = rulingsOf(position).map(({ after }) => exactOf(positionOf(after, opposite(position.turn))));
  const pliesOf = (result) => next.filter((exact) => exact.result === result).map(({ plies }) => plies + 1);
  if (pliesOf("loss").length > 0) return { result: "win", plies: Math.min(...pliesOf("loss")) };
  if (pliesOf("draw").length > 0) return { result: "draw", plies: null };
  return { result: "loss", plies: Math.max(0, ...pliesOf("win")) };
}

/** Level 5 against itself. */
function playOut(position, maxNodes = Infinity, draws = "agreement") {
  let game = gameFrom(position);
  while (!outcomeOf(game, draws)) game = advance(game, chooseMove(game, { level: 5, seed: 1, maxNodes }));
  return { winner: outcomeOf(game, draws).winner, plies: game.ply };
}

test.each([2, 3, 4, 5])("positions of %i pieces agree with the slow referee's moves", (count) => {
  const chance = chanceFrom(count);
  const results = new Set();
  for (let sample = 0; sample < 2000; sample++) {
    const position = randomEnding(count, chance);
    const { result, plies } = byReferee(position);
    expect(exactOf(position), makeFen(position)).toEqual({ result, plies: count === 5 ? null : plies });
    results.add(result);
  }
  expect(results.size).toBe(3);
});

test("a position with more pieces has no exact answer", () => {
  expect([START, fromFen("B:W12,13,K8:BK1,3,6")].map(exactOf)).toEqual([null, null]);
});

test.each([
  ["W:WK23,K27:B12,K28", 57],
  ["W:WK19,K23:B4,K28", 69],
])("level 5 wins %s by the shortest way, in %i plies", (fen, plies) => {
  expect(exactOf(fromFen(fen))).toEqual({ result: "win", plies });
  expect(playOut(fromFen(fen))).toEqual({ winner: "black", plies });
});

/** Won positions of five pieces in which nothing can be forced for at least a stride. */
function slowWins(count, strides) {
  const chance = chanceFrom(1);
  const wins = [];
  while (wins.length < count) {
    const position = randomEnding(5, chance);
    startLine(gameFrom(position));
    if (!canJump(ROOT, OWN) && lookUp(ROOT) >= strides * STRIDE) wins.push(position);
  }
  return wins;
}

test("level 5 finishes slow wins of five pieces before a draw rule does, even with next to no search", () => {
  for (const position of slowWins(12, 3))
    expect(playOut(position, 50, "tournament").winner, makeFen(position)).toBe("red");
});

test("a slow win always has a move that gets on, even when the defender could end a stride by offering a piece", () => {
  const offering = ["B:WK9,K10:BK2,K22,K27", "B:WK1,K14:BK7,K19,K22"].map(fromFen);
  for (const position of [...offering, ...slowWins(60, 2)]) {
    startLine(gameFrom(position));
    const end = writeMoves(ROOT, 0);
    const all = Array.from({ length: end / MOVE_SIZE }, (_, index) => index * MOVE_SIZE);
    expect(progressingMove(all, end), makeFen(position)).toBeDefined();
  }
});

test("a game drifts from its first repetition until a man moves, and after twenty quiet moves", () => {
  const start = fromFen("B:WK32,K28:BK1,K2,4");
  const round = "1-5 32-27 5-1 27-32";
  const games = ["1-5 32-27 5-1", round, `${round} 2-6 28-24`, `${round} 4-8`].map((line) =>
    played(start, line),
  );
  const drifts = [...games, { ...gameFrom(start), quiet: 40 }].map((game) => {
    startLine(game);
    return isDrifting();
  });
  expect(drifts).toEqual([false, true, true, false, true]);
});
