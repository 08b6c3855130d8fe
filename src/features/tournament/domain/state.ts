import type { Side } from "../../../checkers/rules/position.ts";
import type { Holder } from "../../../platform/access.ts";
import type { SeatedEntrant } from "../../match/domain/commands.ts";
import type { MatchResult, Terms } from "../../match/domain/events.ts";
import type { TournamentAlert } from "./alerts.ts";

// The record is stored as it stands here. To change it, see docs/architecture.md.

export const TOURNAMENT_LIMITS = {
  nameLength: 60,
  fewestEntrants: 2,
  atOnce: 10,
  rounds: 20,
  minutes: 480,
  /** The record is one row, which holds 2 MB. */
  games: 4000,
  /** The tournaments of one season. */
  season: 60,
} as const;

export const TOURNAMENT_STATUSES = ["open", "playing", "over"] as const;

export const FORMAT_NAMES = ["round-robin", "swiss", "arena"] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

/** What is settled when a tournament is created. The organiser can still change `chat`. */
export interface TournamentTerms extends Pick<Terms, "daysPerMove" | "draws" | "opening" | "seed" | "lang"> {
  readonly name: string;
  readonly format: FormatName;
  /** For each pair. */
  readonly games: 1 | 2;
  /** The games that one entrant has going. */
  readonly atOnce: number;
  /** Of a Swiss. Null leaves it to the size of the field. */
  readonly rounds: number | null;
  /** Of an arena. */
  readonly minutes: number | null;
  readonly chat: boolean;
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
  readonly organiser: Holder & Pick<Stamps, "linkStamp">;
  /** In the order that they entered. After the start no one is taken out, so an index names an entrant. */
  readonly entrants: readonly Entrant[];
  /** The entrants who have left since the start, the earliest first. */
  readonly withdrawn: readonly number[];
  /** Those who were added by mistake. They and their games count for nothing, and are shown nowhere. */
  readonly struck: readonly number[];
  /** In the order that they were paired. */
  readonly games: readonly Pairing[];
  readonly byes: readonly Bye[];
  /** Of a Swiss, from its start. */
  readonly rounds: number | null;
  /** Of an arena, from its start. */
  readonly endsAt: number | null;
  readonly timeUp: boolean;
  /** When the games that are going were last asked how they stand. */
  readonly checkedAt: number;
  /** What people have yet to be told. */
  readonly notices: readonly Notice[];
  readonly season: Season;
}

/** The tournaments that have the same people. Each tells the others when a link or a name changes. */
export interface Season {
  /** The first first, this one among them. */
  readonly ids: readonly string[];
  /** Counts the changes that the others must hear of. */
  readonly changes: number;
  /** How many of those each of the others has had. */
  readonly told: Readonly<Record<string, number>>;
  /** The terms of the next, until it is known to exist. */
  readonly next: TournamentTerms | null;
}

/** Of two tournaments of a season, the one with the higher stamp has the newer link, or the newer name. */
export interface Stamps {
  readonly linkStamp?: number;
  readonly nameStamp?: number;
}

export interface Entrant extends SeatedEntrant, Stamps {
  readonly id: string;
  readonly reissuedAt: number | null;
  /** In an arena, they aren't paired. */
  readonly paused?: boolean;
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
  /** With this, the ruling stands even then. */
  readonly overrules?: boolean;
  /** From 1, and rises with each change that the match must hear of. */
  readonly edition: number;
  /** The edition that the match is known to have. At 0 it may not exist yet. */
  readonly delivered: number;
}

export interface Bye {
  readonly entrant: number;
  readonly round: number;
}

export interface Notice {
  readonly player: string;
  /** `listed` only puts the tournament on their list. */
  readonly kind: "listed" | TournamentAlert["kind"];
  readonly at: number;
}

/** What the table goes by. A ruling counts at once, so that a match that is lost or damaged holds up nothing. */
export function resultOf({ result, ruling, overrules }: Pairing): MatchResult | null {
  return overrules ? ruling : (result ?? ruling);
}

export function isGoing(game: Pairing): boolean {
  return resultOf(game) === null;
}

/** It was not decided by its players or their clock. */
export function isRuling(result: MatchResult | null): boolean {
  return result?.reason === "ruling" || result?.reason === "forfeit" || result?.reason === "cancelled";
}

/** The indices of those who are still in. */
export function stillIn({ entrants, withdrawn, struck }: TournamentRecord): number[] {
  return [...entrants.keys()].filter((entrant) => !withdrawn.includes(entrant) && !struck.includes(entrant));
}

export function sideIn(game: Readonly<Record<Side, number>>, entrant: number | null): Side | null {
  if (game.red === entrant) return "red";
  return game.black === entrant ? "black" : null;
}

/** The same whichever of the two is named first. */
export function pairKey(one: number, other: number): string {
  return `${Math.min(one, other)} ${Math.max(one, other)}`;
}

export function byPair<Game extends Readonly<Record<Side, number>>>(
  games: readonly Game[],
): Map<string, Game[]> {
  return Map.groupBy(games, ({ red, black }) => pairKey(red, black));
}

/** Neighbouring numbers give numbers far apart, so that a seed can stand for a lot. */
export function scrambled(number: number): number {
  const product = Math.imul(number, 0x9e3779b1);
  return (product ^ (product >>> 15)) >>> 0;
}

export type NewTournament = Pick<TournamentRecord, "id" | "terms" | "organiser"> &
  Partial<Pick<TournamentRecord, "entrants" | "notices" | "season">>;
