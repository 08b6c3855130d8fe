import { expect, test } from "vitest";
import "../../../scripts/engine/load.ts";
import { alternativeSteps } from "../../../src/checkers/engine/alternatives.ts";
import { knownPosition } from "../../../src/checkers/rules/fen.ts";
import { gameFrom, lineOf } from "../../../src/checkers/rules/game.ts";
import { judge } from "../../../src/checkers/solver/attempt.ts";
import { mistakePuzzle } from "../../../src/checkers/solver/mistake.ts";

const game = gameFrom(knownPosition("B:W22,29,30,31,32:B1,2,3,4,14"));
const stored = { ply: 0, side: "red", played: "14-18", better: "2-6", loss: 100, punishment: ["22x15"] };

function tried(mistake, text) {
  const attempt = judge(mistakePuzzle(game, mistake), { moves: [], gesture: { text } });
  return [attempt.verdict, ...lineOf(attempt.game)];
}

test("a review that has no alternatives accepts its better move alone", () => {
  expect(tried(stored, "2-6")).toEqual(["solved", "2-6"]);
  expect(tried(stored, "14-18")).toEqual(["wrong", "14-18", "22x15"]);
  expect(tried(stored, "4-8")).toEqual(["wrong", "4-8"]);
});

test("a move that is as good solves it too, and another bad one is answered", () => {
  const steps = alternativeSteps(game, { scores: [], mistakes: [stored] });
  steps.next();
  const [mistake] = steps.next().value.mistakes;
  expect(tried(mistake, "4-8")).toEqual(["solved", "4-8"]);
  expect(tried(mistake, "14-17")).toEqual(["wrong", "14-17", "22x13"]);
});
