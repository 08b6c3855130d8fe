import type { Listing } from "../../match/domain/listing.ts";
import type { Holding } from "./holdings.ts";

// A person's matches: those in play, and the record of those that are over.

export const GAMES_A_PAGE = 50;

/** Games won, lost and drawn. */
export interface Score {
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
}

/** Someone whom a person has played, or a level of the computer. */
export interface Opponent extends Score {
  /** Their last game together. */
  readonly last: Listing;
}

export interface InPlay {
  /** First those that wait on the person, by deadline and then by the longest wait. */
  readonly open: readonly Listing[];
  /** The ids of the matches that gave no answer. */
  readonly failed: readonly string[];
}

export interface GameRecord {
  /** One page of them, the latest first. */
  readonly games: readonly Listing[];
  readonly count: number;
  readonly totals: Score;
  /** The latest first. */
  readonly opponents: readonly Opponent[];
  /** Those of them whose invitations the person doesn't take. */
  readonly blocked: readonly string[];
  /** The finished matches that have yet to be read, or that couldn't be. */
  readonly unread: number;
}

/** All that the home page needs of a person. */
export interface Overview extends InPlay {
  readonly holdings: readonly Holding[];
  readonly record: GameRecord;
}

export function inTurnOrder(listings: readonly Listing[]): Listing[] {
  const due = ({ summary }: Listing): number => summary.deadline ?? Number.MAX_SAFE_INTEGER;
  const since = (a: Listing, b: Listing): number => a.summary.changedAt - b.summary.changedAt;
  return [
    ...listings.filter(({ summary }) => summary.waitsOnYou).sort((a, b) => due(a) - due(b) || since(a, b)),
    ...listings.filter(({ summary }) => !summary.waitsOnYou).sort((a, b) => since(b, a)),
  ];
}
