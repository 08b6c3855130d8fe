import type { Opening } from "../../checkers/rules/openings.ts";
import type { Side } from "../../checkers/rules/position.ts";
import { SIDE_NAMES } from "../board/en.ts";
import { capitalized } from "../phrases.ts";

export const analysis = {
  basedOn: (title: string): string => `Based on ${title}`,
  copyOf: (title: string): string => `Trying moves: ${title}`,
  unsaved: "Nothing here is saved in the study.",
  backToStudy: "Back to the study",
  inVariation: (title: string): string => `${title} · variation`,
  opening: ({ name, number }: Opening): string =>
    capitalized([name, number && `three-move opening ${number}`].filter(Boolean).join(" · ")),

  variation: "Variation",
  mainLine: "Main line",
  tools: { ask: "Computer", explore: "Explorer", promote: "Promote", delete: "Delete move" },
  deleted: "The move and those after it were deleted.",
  comment: "Comment",
  commentOn: (move: string | undefined): string => `Comment on ${move ?? "the starting position"}`,
  mark: "The move’s mark",
  noMark: "No mark",
  /** For the glyphs 1 to 6. */
  marks: ["Good", "Mistake", "Brilliant", "Blunder", "Interesting", "Dubious"],

  best: (move: string): string => `The best move is ${move}.`,
  scoresFor: (side: Side): string => `The best moves for ${SIDE_NAMES[side]}, scored in men.`,
  score: (men: string): string => men,
  outcomes: { win: "Wins", draw: "Draws", loss: "Loses" },
  addLine: "Add",
  tryLine: "Try",
  longer: "Think longer",
  explorer: {
    source: "Whose games",
    mine: "My finished games",
    thisStudy: "The study that I am reading",
    untitled: "Untitled study",
    look: "Look",
    reached: (count: number): string =>
      count === 0
        ? "No game reaches this position."
        : `${count} ${count === 1 ? "game reaches" : "games reach"} this position.`,
    move: "Move",
    games: "Games",
    draws: "Drawn",
    examples: "The games",
    all: "All of them",
  },
  even: "The game is even.",
  ahead: (side: Side, men: string): string => `${SIDE_NAMES[side]} stands better (+${men}).`,
  wins: (side: Side, moves: number | null): string =>
    moves ? `${SIDE_NAMES[side]} wins in ${moves}.` : `${SIDE_NAMES[side]} has a forced win.`,
  drawn: "With best play it’s a draw.",
  backToBoard: "Back to the board",

  share: "Export or embed",
  picture: "Picture",
  embed: "Embed in your site",
  download: "Download the game (PDN)",
  fen: "This position in FEN",
  reviewed: {
    chart: "Who was ahead",
    key: (you: Side | null): string =>
      `Above the line ${you === "red" ? "you are" : "Red is"} ahead; below it, ${you === "black" ? "you are" : SIDE_NAMES.black}. Dots mark the worst moves.`,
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
  reviewGame: "Review the game",
  review: "Review",
  saveToStudy: "Save to a study",
};
