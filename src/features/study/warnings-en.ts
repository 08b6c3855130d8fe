import type { Warning } from "../../checkers/pdn/record.ts";

/** What the PDN reader guessed or passed over, from the text that it is about. */
export const warnings: Readonly<Record<Warning["reason"], (text: string) => string>> = {
  passed_over: (text) => `“${text}” was passed over.`,
  prose_as_comment: (text) => `“${text}” was read as a comment.`,
  footnote: (text) => `The note “${text}” was read as a comment on the move that has its mark.`,
  footnote_unplaced: (text) => `The note “${text}” names no move, so it was put after the last one.`,
  footnote_missing: (text) => `No note was found for the mark “${text}”.`,
  turn_assumed: (fen) =>
    `The position doesn’t say whose turn it is. It was assumed that ${fen[0] === "B" ? "Red" : "Black"} moves.`,
  loose_moves: (text) => `Numbers such as “${text}” were read as moves.`,
  columns: () => "The moves were read down the columns.",
  variation_illegal: (text) =>
    `A variation can’t be played from “${text}” on. That part was kept as a comment.`,
  results_differ: (text) => `The moves end with another result than the tag’s. The tag’s, ${text}, was kept.`,
  tag_cut: (name) => `The tag ${name} is too long, and was cut.`,
  too_annotated: (text) => `The game has too many notes. Those from “${text}” on were passed over.`,
  more_warnings: () => "There are more warnings from here on.",
};
