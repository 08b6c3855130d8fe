import { DAY } from "../../../base/duration.ts";
import type { Holder } from "../../../platform/access.ts";
import { STUDY_LIMITS } from "./limits.ts";

/** All that a study stores besides its games. */
export interface StudyRecord extends Holder {
  readonly id: string;
  /** Empty if it has none. */
  readonly name: string;
  readonly kept: boolean;
  /** It only waits for its players' lists to be told. */
  readonly deleted: boolean;
  readonly changedAt: number;
  readonly games: number;
  readonly lastId: number;
  readonly bytes: number;
  /** Of the latest additions, so that a form sent twice adds once. */
  readonly nonces: readonly string[];
  /** The players whose lists of studies are out of date. */
  readonly untold: readonly string[];
}

export type StudySeed = Pick<StudyRecord, "id" | "name" | "key" | "players" | "kept">;

export function begin(seed: StudySeed, now: number): StudyRecord {
  return {
    ...seed,
    deleted: false,
    changedAt: now,
    games: 0,
    lastId: 0,
    bytes: 0,
    nonces: [],
    untold: seed.players,
  };
}

export function expiryOf({ kept, changedAt }: StudyRecord): number | null {
  return kept ? null : changedAt + STUDY_LIMITS.unkeptDays * DAY;
}

/** What it counts for against the limits of an address and of the site. */
export function spaceOf({ bytes }: StudyRecord): number {
  return (Math.floor(bytes / STUDY_LIMITS.block) + 1) * STUDY_LIMITS.block;
}

/** A study on someone's home page. */
export type ListedStudy = Pick<StudyRecord, "id" | "name">;

/** Who explores, and what. It is plain data, so that a study can do the asking for its own pages. */
export interface Exploring {
  readonly source: string;
  readonly player: string | null;
  readonly studies: readonly ListedStudy[];
}
