import { expect, test } from "vitest";
import "../../scripts/engine/load.ts";
import { randomEnding } from "../../scripts/engine/random-ending.ts";
import { chanceFrom } from "../../src/engine/chance.ts";
import { lookUp, STRIDE } from "../../src/engine/database.ts";
import { exactOf } from "../../src/engine/exact.ts";
import { canJump, OWN, ROOT, startLine } from "../../src/engine/line.ts";
import { chooseMove } from "../../src/engine/opponent.ts";
import { makeFen } from "../../src/rules/fen.ts";
import { advance, gameFrom } from "../../src/rules/game.ts";
import { outcomeOf } from "../../src/rules/outcome.ts";
import { opposite, positionOf, START } from "../../src/rules/position.ts";
import { fromFen } from "../rules/diagram.ts";
import { rulingsOf } from "../rules/referee.ts";

/** What follows from the database's word on each position that the referee's moves lead to. */
function byReferee(position) {
  const next = rulingsOf(position).map(({ after }) => exactOf(positionOf(after, opposite(position.turn))));
  const pliesOf = (result) => next.filter((exact) => exact.result === result).map(({ plies }) => plies + 1);
  if (pliesOf("loss").length > 0) return { result: "win", plies: Math.min(...pliesOf("loss")) };
  if (pliesOf("draw").length > 0) return { result: "draw", plies: null };
  return { result: "loss", plies: Math.max(0, ...pliesOf("win")) };
}

/** Level 5 against itself, with no draw rule. */
function playOut(position, maxNodes) {
  let game = gameFrom(position);
  while (!outcomeOf(game, "agreement"))
    game = advance(game, chooseMove(game, { level: 5, seed: 1, maxNodes }));
  return { winner: outcomeOf(game, "agreement").winner, plies: game.ply };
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

test("level 5 finishes slow wins of five pieces, even with next to no search", () => {
  const chance = chanceFrom(1);
  for (let slow = 0; slow < 12; ) {
    const position = randomEnding(5, chance);
    startLine(gameFrom(position));
    if (canJump(ROOT, OWN) || lookUp(ROOT) < 3 * STRIDE) continue;
    slow++;
    expect(playOut(position, 50).winner, makeFen(position)).toBe("red");
  }
});
