import type { Side } from "../../checkers/rules/position.ts";
import type { Square } from "../../checkers/rules/square.ts";
import { SIDE_NAMES } from "../../ui/board/en.ts";

export const setup = {
  analyse: "Analyse this position",
  setUp: "Set up another position",
  pasteFen: "Paste a FEN",
  load: "Load",
  editor: {
    title: "Place pieces",
    brush: "Tap a square to place this piece, and again to remove it",
    put: (square: Square): string => `Place or remove on ${square}`,
    turn: (side: Side): string => `${SIDE_NAMES[side]} moves first.`,
    swapTurn: "Change who moves",
    clear: "Empty board",
    start: "Starting position",
  },
};

export const openings = {
  title: "The three-move openings",
  intro:
    "The 156 that tournaments draw from, with the federation’s numbers and the computer’s verdict, in men. Press a diagram to analyse it, or play it with a friend.",
  even: "Even",
  edge: (side: Side, men: string): string => `${SIDE_NAMES[side]} +${men}`,
  play: "Play this",
};
