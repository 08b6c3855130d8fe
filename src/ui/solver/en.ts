import type { Piece } from "../../checkers/rules/position.ts";
import { anyOf } from "../board/en.ts";

export const solver = {
  right: "Right. Go on",
  answered: "Your opponent’s answer is on the board.",
  tryAnother: "Try another move.",
  solved: "Solved!",
  shown: "That is the solution",
  hintIs: (piece: Piece | null): string => `Move ${piece ? anyOf([piece]) : "the piece with the blue ring"}.`,
  solutionIs: (line: readonly string[]): string => `Follow the blue line: ${line.join(", ")}.`,
  idle: { wrong: "Press “Try again” to make another move.", solved: "This one is solved." },
  controls: {
    hint: "Hint",
    solution: "Solution",
    again: "Try again",
    restart: "Start over",
    analyse: "Analyse",
    next: "Next",
  },
  findBetter: "Find the better move",
};
