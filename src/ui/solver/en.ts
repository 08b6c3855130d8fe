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
  reasons: {
    taken: (piece: Piece): string => `This leaves ${anyOf([piece])} to be taken.`,
    "double-jump": (count: number): string => `This lets ${count} pieces be taken in one move.`,
    more: (count: number): string => `Another jump would have taken ${count}.`,
    missed: (king: boolean): string => `Another move would have won a ${king ? "piece" : "man"}.`,
    "two-for-one": "This allows two for one.",
    breeches: "This lets a king step between two pieces.",
    shot: "This allows a sacrifice that wins a piece.",
    threat: "Now a piece can be caught.",
    crowned: "This lets a man through to be crowned.",
  },
  lesson: "The lesson on this",
  findBetter: "Find the better move",
};
