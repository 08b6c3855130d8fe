import type { Side } from "../../../checkers/rules/position.ts";
import type { Holder } from "../../../platform/access.ts";
import type { SeatedEntrant } from "../../match/domain/commands.ts";
import type { MatchResult, Terms } from "../../match/domain/events.ts";

// The record is stored as it stands here. To change it, see docs/architecture.md.

export const TOURNAMENT_LIMITS = {
  nameLength: 60,
  fewestEntrants: 2,
  /** Those who withdrew after the start still count, since they keep their row. */
  entrants: 32,
  atOnce: 10,
  /** The boards that the page shows, besides the reader's own. */
  boards: 8,
} as const;

export const TOURNAMENT_STATUSES = ["open", "playing", "over"] as const;

/** What is settled when a tournament is created. */
export interface TournamentTerms extends Pick<Terms, "daysPerMove" | "draws" | "opening" | "seed" | "lang"> {
  readonly name: string;
  /** For each pair. */
  readonly games: 1 | 2;
  /** The games that one entrant has going. */
  readonly atOnce: number;
}

export interface TournamentRecord {
  readonly id: string;
  readonly terms: TournamentTerms;
  readonly createdAt: number;
  readonly changedAt: number;
  /** Rises with every change. */
  readonly revision: number;
  readonly status: (typeof TOURNAMENT_STATUSES)[number];
  readonly endedEarly: boolean;
  readonly organiser: Holder;
  /** In the order that they entered. After the start no one is taken out, so an index names an entrant. */
  readonly entrants: readonly Entrant[];
  /** The entrants who have left since the start, the earliest first. */
  readonly withdrawn: readonly number[];
  /** In the order that they were paired. */
  readonly games: readonly Pairing[];
}

export interface Entrant extends SeatedEntrant {
  readonly id: string;
  readonly reissuedAt: number | null;
}

/** One game of the tournament, and each side's entrant. */
export interface Pairing extends Readonly<Record<Side, number>> {
  readonly matchId: string;
  readonly round: number;
  readonly begunAt: number;
  readonly endedAt: number | null;
  /** As the match reported it. */
  readonly result: MatchResult | null;
  /** How the match is told to end. If it has ended by the time that it hears, its own result stands. */
  readonly ruling: MatchResult | null;
  /** From 1, and rises with each change that the match must hear of. */
  readonly edition: number;
  /** The edition that the match is known to have. At 0 it may not exist yet. */
  readonly delivered: number;
}

export function sideIn(game: Readonly<Record<Side, number>>, entrant: number | null): Side | null {
  if (game.red === entrant) return "red";
  return game.black === entrant ? "black" : null;
}

/** The same whichever of the two is named first. */
export function pairKey(one: number, other: number): number {
  return Math.min(one, other) * TOURNAMENT_LIMITS.entrants + Math.max(one, other);
}

export function byPair<Game extends Readonly<Record<Side, number>>>(
  games: readonly Game[],
): Map<number, Game[]> {
  return Map.groupBy(games, ({ red, black }) => pairKey(red, black));
}
