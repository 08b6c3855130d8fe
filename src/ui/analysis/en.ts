import type { Opening } from "../../checkers/rules/openings.ts";
import type { Side } from "../../checkers/rules/position.ts";
import { SIDE_NAMES } from "../board/en.ts";
import { capitalized } from "../phrases.ts";

export const analysis = {
  basedOn: (title: string): string => `Based on ${title}`,
  inVariation: (title: string): string => `${title} · variation`,
  ofMatch: (players: string): string => `Analysis: ${players}`,
  opening: ({ name, number }: Opening): string =>
    capitalized([name, number && `three-move opening ${number}`].filter(Boolean).join(" · ")),

  variation: "Variation",
  mainLine: "Main line",
  tools: { ask: "Best move", promote: "Promote", delete: "Delete move" },
  deleted: "The move and those after it were deleted.",
  comment: "Comment",
  commentOn: (move: string | undefined): string => `Comment on ${move ?? "the starting position"}`,
  mark: "The move’s mark",
  noMark: "No mark",
  /** For the glyphs 1 to 6. */
  marks: ["Good", "Mistake", "Brilliant", "Blunder", "Interesting", "Dubious"],
  save: "Save",

  best: (move: string): string => `The best move is ${move}.`,
  bestLine: (line: readonly string[]): string => `Best play: ${line.join(", ")}.`,
  addLine: "Add this line",
  even: "The game is even.",
  ahead: (side: Side, men: string): string => `${SIDE_NAMES[side]} stands better (+${men}).`,
  wins: (side: Side, moves: number | null): string =>
    moves ? `${SIDE_NAMES[side]} wins in ${moves}.` : `${SIDE_NAMES[side]} has a forced win.`,
  drawn: "With best play it’s a draw.",
  review: "Review the game",
  backToBoard: "Back to the board",

  howToPlan: "Play your opponent’s next move and your answer, and you can save them as conditional moves.",
  savePlan: "Save as conditional moves",

  playFromHere: "Play from this position",
  share: "Export or embed",
  picture: "Picture",
  embed: "Embed in your site",
};
