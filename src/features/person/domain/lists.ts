import type { ListedStudy } from "../../study/domain/state.ts";

export const OPEN_MATCHES = 100;

export const FINISHED_A_PAGE = 10;

export type Entry = {
  readonly id: string;
  readonly addedAt: number;
  /** Null until a reader of the list has seen the match over. */
  readonly endedAt: number | null;
};

/** The ids from the first up to the second, which is left out. */
export type IdRange = readonly [from: string, to: string];

export interface Lists {
  readonly matches: Entry[];
  readonly tournaments: string[];
  /** Those that the player keeps, the latest first. */
  readonly studies: ListedStudy[];
}

/** Each match of some lists once, the oldest first. */
export function merged(lists: Iterable<readonly Entry[] | null>): Entry[] {
  const all = [...lists].flatMap((list) => list ?? []).sort((a, b) => a.addedAt - b.addedAt);
  return [...new Map(all.map((entry) => [entry.id, entry])).values()];
}
