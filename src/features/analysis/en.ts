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
