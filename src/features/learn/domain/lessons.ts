import type { Line } from "../../../checkers/pdn/tree.ts";
import { rewind } from "../../../checkers/rules/game.ts";
import type { Attempt, Puzzle } from "../../../checkers/solver/attempt.ts";
import type { Reason } from "../../../checkers/solver/reason.ts";
import { reasonFor } from "../../../checkers/solver/reason.ts";
import { COURSE } from "./positions.ts";
import { parsePuzzle } from "./record.ts";

export type Chapter = keyof typeof COURSE;

export type LessonName = { [Each in Chapter]: keyof (typeof COURSE)[Each] }[Chapter];

export interface Lesson {
  readonly name: LessonName;
  readonly chapter: Chapter;
  readonly positions: readonly string[];
}

export const LESSONS = Object.entries(COURSE).flatMap(([chapter, lessons]) =>
  Object.entries(lessons).map(([name, positions]) => ({ name, chapter, positions })),
) as readonly Lesson[];

/** From 0. */
export function exerciseOf({ positions }: Lesson, index: number): Puzzle {
  return parsePuzzle(positions[index] ?? "");
}

/** The first that isn't done after the last that is. Past the end, any that was skipped. */
export function nextLesson(done: readonly string[]): Lesson | undefined {
  return (
    LESSONS[LESSONS.findLastIndex(({ name }) => done.includes(name)) + 1] ??
    LESSONS.find(({ name }) => !done.includes(name))
  );
}

/** PDN's glyph for `?!`, which here marks a move that wins more slowly. */
const SLOWER = 6;

/** What is wrong with the move that ended a try. */
export function flawOf({ line }: Puzzle, { right, wrong, game }: Attempt): Reason | "slower" | null {
  const ply = 2 * right.length;
  const variation = line[ply]?.variations?.find(([move]) => move?.text === wrong);
  if (variation?.[0]?.glyphs?.includes(SLOWER)) return "slower";
  const texts = (moves: Line): string[] => moves.map(({ text }) => text);
  return variation ? reasonFor(rewind(game, ply).position, texts(variation), texts(line.slice(ply))) : null;
}
