import { cheapestAfter, type NumberedPuzzle } from "./collection.ts";
import { DIFFICULTIES, type Difficulty } from "./record.ts";

/** How far someone has got with the puzzles.  */
export interface PuzzleProgress {
  /** Up by one for a puzzle solved and down by one for a puzzle missed. */
  readonly steps: number;
  /** At the first try, with no help. */
  readonly solved: number;
  /** Bit n is set once puzzle n has counted. */
  readonly tried: bigint;
}

export type FirstTry = "solved" | "hinted" | "missed";

const STEPS_A_LEVEL = 3;
const MOST_STEPS = STEPS_A_LEVEL * DIFFICULTIES.length - 1;

/** The difficulty that suits the solver. */
export function levelOf({ steps }: PuzzleProgress): Difficulty {
  return DIFFICULTIES[Math.floor(steps / STEPS_A_LEVEL)] ?? 1;
}

function hasTried({ tried }: PuzzleProgress, id: number): boolean {
  return ((tried >> BigInt(id)) & 1n) === 1n;
}

/**
 * Only a puzzle's first try counts, so a reload or Back changes nothing. Solving an easier puzzle or
 * missing a harder one, as today's may be, says nothing about the level.
 */
export function afterTry(
  progress: PuzzleProgress,
  { id, difficulty }: Pick<NumberedPuzzle, "id" | "difficulty">,
  firstTry: FirstTry,
): PuzzleProgress {
  if (hasTried(progress, id)) return progress;
  const level = levelOf(progress);
  const up = firstTry === "solved" && difficulty >= level;
  const down = firstTry === "missed" && difficulty <= level;
  return {
    steps: Math.max(0, Math.min(MOST_STEPS, progress.steps + Number(up) - Number(down))),
    solved: progress.solved + Number(firstTry === "solved"),
    tried: progress.tried | (1n << BigInt(id)),
  };
}

/** A new puzzle at the solver's level, or else at the nearest level that has one, or else an old one. */
export function nextId(progress: PuzzleProgress, after: number): number {
  const level = levelOf(progress);
  return cheapestAfter(
    after,
    (id, difficulty) => Math.abs(difficulty - level) + (hasTried(progress, id) ? DIFFICULTIES.length : 0),
  );
}

/** It is stored with the person, and in cookies that last over a year, so every later release must read it. */
export function makeProgress({ steps, solved, tried }: PuzzleProgress): string {
  return `${steps}.${solved}.${tried.toString(16)}`;
}

/** What can't be read is a fresh start. */
export function parseProgress(text: string): PuzzleProgress {
  const [, steps = 0, solved = 0, tried = 0] = /^(\d\d?)\.(\d{1,5})\.([\da-f]{1,2500})$/.exec(text) ?? [];
  return { steps: Math.min(Number(steps), MOST_STEPS), solved: Number(solved), tried: BigInt(`0x${tried}`) };
}

/** What two browsers or two people have done, together. The level and the count are those of whoever solved more. */
export function joinProgress(one: string | null, other: string | null): string | null {
  if (!one || !other) return one || other || null;
  const [a, b] = [parseProgress(one), parseProgress(other)];
  const further = b.solved > a.solved ? b : a;
  return makeProgress({ ...further, tried: a.tried | b.tried });
}
