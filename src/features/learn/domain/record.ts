// A mined puzzle is stored as one line of text, which is read only when that puzzle is asked for:
//
//     1 two-for-one B:W18,22,27:B7,10,14 10-15/7-11,18x9/14-17 18x11 7x16x23
//
// That is its difficulty, its theme, its position and each move of its solution. After a move come the
// wrong ones, each with its answer.
import { GLYPH_SIGNS } from "../../../checkers/pdn/notes.ts";
import type { TreeMove } from "../../../checkers/pdn/tree.ts";
import { knownPosition, makeFen } from "../../../checkers/rules/fen.ts";
import type { Puzzle } from "../../../checkers/solver/attempt.ts";

export const DIFFICULTIES = [0, 1, 2, 3, 4, 5] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A `shot` is any other that gives up a piece. A `trap` gives up none. */
export const PUZZLE_THEMES = [
  "two-for-one",
  "breeches",
  "in-and-out",
  "three-for-one",
  "three-for-two",
  "crowning",
  "exchange",
  "threat",
  "long",
  "trap",
  "shot",
] as const;
export type Theme = (typeof PUZZLE_THEMES)[number];

export interface MinedPuzzle extends Puzzle {
  readonly difficulty: Difficulty;
  readonly theme: Theme;
}

export function makeRecord({ difficulty, theme, start, line }: MinedPuzzle): string {
  const moves = line.map(({ text, variations = [] }) =>
    [text, ...variations.map((wrong) => wrong.map((move) => move.text).join(","))].join("/"),
  );
  return [difficulty, theme, makeFen(start), ...moves].join(" ");
}

export function parseRecord(record: string): MinedPuzzle {
  const [, theme, ...rest] = record.split(" ");
  return { difficulty: difficultyIn(record), theme: theme as Theme, ...parsePuzzle(rest.join(" ")) };
}

/** A record from its position on. Among the other moves, `!` marks one that is as good, and `?!` one that wins more slowly. */
export function parsePuzzle(text: string): Puzzle {
  const [fen = "", ...moves] = text.split(" ");
  const line = moves.map((move): TreeMove => {
    const [text = "", ...wrong] = move.split("/");
    const variations = wrong.map((each) => each.split(",").map(marked));
    return variations.length > 0 ? { text, variations } : { text };
  });
  return { start: knownPosition(fen), line };
}

function marked(written: string): TreeMove {
  const [text = ""] = written.split(/[!?]/);
  return text === written
    ? { text }
    : { text, glyphs: [GLYPH_SIGNS.indexOf(written.slice(text.length)) + 1] };
}

export function difficultyIn(record: string): Difficulty {
  return Number(record[0]) as Difficulty;
}
