import { expect, test } from "vitest";
import "../../../../scripts/engine/load.ts";
import { exactOf } from "../../../../src/checkers/engine/exact.ts";
import { knownPosition, makeFen } from "../../../../src/checkers/rules/fen.ts";
import { gameFrom, lineOf, playLine } from "../../../../src/checkers/rules/game.ts";
import { opposite } from "../../../../src/checkers/rules/position.ts";
import {
  CLASSIC_ENDINGS,
  classicEndingAt,
  reachesGoal,
} from "../../../../src/features/learn/domain/endings.ts";

test.each(CLASSIC_ENDINGS)("$name is known by its position and side, and its line is legal", (ending) => {
  const start = knownPosition(ending.fen);
  expect(classicEndingAt(makeFen(start), ending.side)).toBe(ending);
  expect(classicEndingAt(makeFen(start), opposite(ending.side))).toBeUndefined();
  expect(lineOf(playLine(gameFrom(start), ending.line).value)).toEqual(ending.line);
});

test.each(CLASSIC_ENDINGS)("the database gives $name its goal, at every move of its line", (ending) => {
  const { fen, side, goal, line } = ending;
  for (let ply = 0; ply <= line.length; ply++) {
    const { position } = playLine(gameFrom(knownPosition(fen)), line.slice(0, ply)).value;
    expect(exactOf(position).result).toBe(goal === "win" && position.turn !== side ? "loss" : goal);
  }
});

test.each([
  ["win", "black", "captured", 30, true],
  ["win", "red", "resigned", 30, false],
  ["win", null, "repetition", 30, false],
  ["draw", null, "repetition", 12, true],
  ["draw", null, "agreement", 29, false],
  ["draw", null, "agreement", 30, true],
  ["draw", "black", "captured", 8, true],
  ["draw", "red", "captured", 40, false],
])("Black's goal %s, with the winner %s by %s after %i plies: %s", (goal, winner, reason, ply, reached) => {
  expect(reachesGoal({ side: "black", goal }, { winner, reason }, ply)).toBe(reached);
});
