import { DAY } from "../../../base/duration.ts";
import { STUDY_LIMITS } from "./limits.ts";

/** All that a study stores besides its games. */
export interface StudyRecord {
  readonly id: string;
  /** Empty if it has none. */
  readonly name: string;
  /** The end of its personal link. */
  readonly key: string;
  /** The browsers that may change it. */
  readonly players: readonly string[];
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

export function beginStudy(seed: StudySeed, now: number): StudyRecord {
  const untold = seed.kept ? seed.players : [];
  return { ...seed, deleted: false, changedAt: now, games: 0, lastId: 0, bytes: 0, nonces: [], untold };
}

export function isOwner(study: StudyRecord, players: readonly string[]): boolean {
  return players.some((player) => study.players.includes(player));
}

export function expiryOfStudy({ kept, changedAt }: StudyRecord): number | null {
  return kept ? null : changedAt + STUDY_LIMITS.unkeptDays * DAY;
}

/** What it counts for against the limits of an address and of the site. */
export function spaceOf({ bytes }: StudyRecord): number {
  return (Math.floor(bytes / STUDY_LIMITS.block) + 1) * STUDY_LIMITS.block;
}

/** A study as one reader may see it. */
export interface StudyView extends Pick<StudyRecord, "id" | "name" | "kept"> {
  /** Null for all but its owner. */
  readonly key: string | null;
  /** The time until it is deleted, unless it is kept. */
  readonly left: number | null;
}

export function studyViewFor(study: StudyRecord, players: readonly string[], now: number): StudyView {
  const { id, name, kept } = study;
  const expiry = expiryOfStudy(study);
  return { id, name, kept, key: isOwner(study, players) ? study.key : null, left: expiry && expiry - now };
}

/** A study on someone's home page. */
export type ListedStudy = Pick<StudyRecord, "id" | "name">;
