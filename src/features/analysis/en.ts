import type { Side } from "../../checkers/rules/position.ts";
import type { Square } from "../../checkers/rules/square.ts";
import { SIDE_NAMES } from "../../ui/board/en.ts";

export const study = {
  board: "Analysis board",
  bothSides: "You move both sides.",
  analyse: "Analyse this position",
  download: "Download the game (PDN)",
  fen: "This position in FEN",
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

  import: "Import PDN",

  review: "Review",
  reviewed: {
    chart: "Who was ahead",
    key: (you: Side | null): string =>
      `Above the line ${you === "red" ? "you are" : "Red is"} ahead; below it, ${you === "black" ? "you are" : "Black"}. Dots mark the worst moves.`,
    stretch: (first: number, last: number, leader: Side | null, winning: boolean, yours: boolean): string => {
      const moves = first === last ? `Move ${first}` : `Moves ${first} to ${last}`;
      if (!leader) return `${moves}: even.`;
      if (yours) return `${moves}: you ${winning ? "have a forced win" : "are ahead"}.`;
      return `${moves}: ${SIDE_NAMES[leader]} ${winning ? "has a forced win" : "is ahead"}.`;
    },
    yourMistakes: "Your worst moves",
    yourRoute: "The move that you played is in yellow.",
    showAnswer: "Show the answer",
    ending: (number: number): string => `The ending at move ${number} is solved.`,
    mistakesOf: (name: string): string => `Worst moves: ${name}`,
    routes: "The move played is in yellow, and the better one in blue.",
    move: (number: number): string => `Move ${number}`,
    flawless: "No serious mistake was found.",
    played: (number: number, move: string): string => `Move ${number}: ${move}`,
    better: (move: string): string => `${move} was better.`,
    punished: (move: string, line: readonly string[]): string => `${move} is punished by ${line.join(", ")}.`,
  },
};
