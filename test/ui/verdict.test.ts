import { expect, test } from "vitest";
import { describeVerdict } from "../../src/ui/analysis/verdict.ts";
import { TEXTS } from "../../src/ui/texts.ts";

test.each([
  ["red", 20, null, "The game is even."],
  ["black", -130, null, "Red stands better (+1.3)."],
  ["black", 1000, null, "Black has a forced win."],
  ["red", 1000, { result: "win", plies: 57 }, "Red wins in 29."],
  ["black", -1000, { result: "loss", plies: 58 }, "Red wins in 29."],
  ["red", -1000, { result: "loss", plies: null }, "Black has a forced win."],
  ["red", 100, { result: "draw", plies: null }, "With best play it’s a draw."],
] as const)("with %s to move, a score of %i and %j reads: %s", (turn, score, exact, words) => {
  const [standing] = describeVerdict(TEXTS.en, turn, { bestMove: "11-15", line: ["11-15"], score, exact });
  expect(standing?.full).toBe(words);
});
