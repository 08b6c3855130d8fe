import { cheapestAfter, type NumberedPuzzle } from "./collection.ts";
import type { Theme } from "./record.ts";
import { DIFFICULTIES, type Difficulty } from "./record.ts";

/** How far someone has got with the course, the puzzles and books' problems. */
export interface Learning extends Records {
  /** Up by one for a puzzle solved and down by one for a puzzle missed. */
  readonly steps: number;
  /** At the first try, with no help. */
  readonly solved: number;
  /** Bit n is set once puzzle n has counted. */
  readonly tried: bigint;
}

interface Records {
  /** Each puzzle that is to come back, with the count of puzzles tried when it was missed. */
  readonly missed: readonly (readonly [id: number, at: number])[];
  readonly lessons: readonly string[];
  /** The last day on which today's puzzle was solved, counted from 1970. */
  readonly daily: number;
  /** By study, the latest last: the numbers of its problems that are solved. */
  readonly problems: readonly (readonly [study: string, games: readonly number[]])[];
}

const NO_RECORDS: Records = { missed: [], lessons: [], daily: 0, problems: [] };
const KEPT = { missed: 50, studies: 30 };
/** A puzzle that was missed comes back after so many others. */
const RETURNS_AFTER = 5;

export type FirstTry = "solved" | "hinted" | "missed";

const STEPS_A_LEVEL = 3;
/** Level 1 begins at no steps, and a newcomer a level below. */
const FEWEST_STEPS = -STEPS_A_LEVEL;
const MOST_STEPS = FEWEST_STEPS + STEPS_A_LEVEL * DIFFICULTIES.length - 1;

/** The difficulty that suits the solver. */
export function levelOf({ steps }: Learning): Difficulty {
  return DIFFICULTIES[Math.floor((steps - FEWEST_STEPS) / STEPS_A_LEVEL)] ?? 0;
}

function hasTried({ tried }: Learning, id: number): boolean {
  return ((tried >> BigInt(id)) & 1n) === 1n;
}

function countTried({ tried }: Learning): number {
  return tried.toString(2).replaceAll("0", "").length;
}

function dueIn(progress: Learning): number[] {
  const count = countTried(progress);
  return progress.missed.flatMap(([id, at]) => (count > at + RETURNS_AFTER ? id : []));
}

export function withLesson(progress: Learning, name: string): Learning {
  return { ...progress, lessons: [...new Set([...progress.lessons, name])] };
}

export function problemsSolved({ problems }: Learning, study: string): readonly number[] {
  return problems.find(([id]) => id === study)?.[1] ?? [];
}

export function withProblems(progress: Learning, study: string, games: readonly number[]): Learning {
  const solved = [...new Set([...problemsSolved(progress, study), ...games])];
  return {
    ...progress,
    problems: [...progress.problems.filter(([id]) => id !== study), [study, solved] as const].slice(
      -KEPT.studies,
    ),
  };
}

/**
 * Only a puzzle's first try counts, so a reload or Back changes nothing. Solving an easier puzzle or
 * missing a harder one, as today's may be, says nothing about the level.
 */
export function afterTry(
  progress: Learning,
  { id, difficulty }: Pick<NumberedPuzzle, "id" | "difficulty">,
  firstTry: FirstTry,
): Learning {
  const others = progress.missed.filter(([each]) => each !== id);
  const missed =
    firstTry === "solved" ? others : [...others, [id, countTried(progress)] as const].slice(-KEPT.missed);
  if (hasTried(progress, id)) return dueIn(progress).includes(id) ? { ...progress, missed } : progress;
  const level = levelOf(progress);
  const up = firstTry === "solved" && difficulty >= level;
  const down = firstTry === "missed" && difficulty <= level;
  return {
    ...progress,
    missed,
    steps: Math.max(FEWEST_STEPS, Math.min(MOST_STEPS, progress.steps + Number(up) - Number(down))),
    solved: progress.solved + Number(firstTry === "solved"),
    tried: progress.tried | (1n << BigInt(id)),
  };
}

/** One that is due to come back, or else a new one at the nearest level to the solver's, or else an old one. */
export function nextId(progress: Learning, after: number, theme?: Theme): number {
  const [level, due] = [levelOf(progress), dueIn(progress)];
  return cheapestAfter(after, (id, difficulty, its) => {
    if (theme && its !== theme) return Infinity;
    if (due.includes(id)) return 0;
    return (
      Number(due.length > 0) +
      Math.abs(difficulty - level) +
      (hasTried(progress, id) ? DIFFICULTIES.length : 0)
    );
  });
}

/** It is stored with the person, and in cookies that last over a year, so every later release must read it. */
export function makeProgress({ steps, solved, tried, ...records }: Learning): string {
  return `${steps}.${solved}.${tried.toString(16)}~${JSON.stringify(records)}`;
}

/** What can't be read is a fresh start. */
export function parseProgress(text: string): Learning {
  const [, steps = FEWEST_STEPS, solved = 0, tried = 0, records] =
    /^(-[123]|\d\d?)\.(\d{1,5})\.([\da-f]{1,2500})(?:~(\{.*))?$/s.exec(text) ?? [];
  return {
    steps: Math.min(Number(steps), MOST_STEPS),
    solved: Number(solved),
    tried: BigInt(`0x${tried}`),
    ...NO_RECORDS,
    ...(records && (JSON.parse(records) as Records)),
  };
}

/** What two browsers or two people have done, together. The level and the count are those of whoever solved more. */
export function joinProgress(one: string | null, other: string | null): string | null {
  if (!one || !other) return one || other || null;
  const [a, b] = [parseProgress(one), parseProgress(other)];
  const further = b.solved > a.solved || !a.tried ? b : a;
  const missed = [...new Map([...a.missed, ...b.missed])].slice(-KEPT.missed);
  let joined: Learning = {
    ...a,
    steps: further.steps,
    solved: further.solved,
    tried: a.tried | b.tried,
    missed,
    daily: Math.max(a.daily, b.daily),
  };
  for (const name of b.lessons) joined = withLesson(joined, name);
  for (const [study, games] of b.problems) joined = withProblems(joined, study, games);
  return makeProgress(joined);
}
