import { DAY } from "../../../base/duration.ts";
import RECORDS from "./mined.json" with { type: "json" };
import { type Difficulty, difficultyIn, type MinedPuzzle, parseRecord } from "./record.ts";

export interface NumberedPuzzle extends MinedPuzzle {
  /** From 1. */
  readonly id: number;
}

export const PUZZLE_COUNT: number = RECORDS.length;

/** Those that come from games, and take turns as today's puzzle. The easiest grade follows them. */
export const MINED_COUNT = 1000;

export function puzzleNumbered(id: number): NumberedPuzzle | null {
  const record = RECORDS[id - 1];
  return record === undefined ? null : { id, ...parseRecord(record) };
}

/** The day is UTC's, so that everyone has the same puzzle at the same moment. */
export function dailyId(now: number): number {
  return (dayOf(now) % MINED_COUNT) + 1;
}

export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

/** The first puzzle after this one, going round, of those that cost the least. */
export function cheapestAfter(
  after: number,
  costOf: (id: number, difficulty: Difficulty, theme: string) => number,
): number {
  let best = { id: after, cost: Infinity };
  for (let step = 1; step < PUZZLE_COUNT && best.cost > 0; step++) {
    const id = ((after + step - 1) % PUZZLE_COUNT) + 1;
    const record = RECORDS[id - 1] ?? "";
    const cost = costOf(id, difficultyIn(record), record.slice(2, record.indexOf(" ", 2)));
    if (cost < best.cost) best = { id, cost };
  }
  return best.id;
}
