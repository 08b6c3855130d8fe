import { openReturns } from "../../../platform/returns.ts";
import type { Unplayed } from "./formats/format.ts";
import { gamesToCome } from "./formats/round-robin.ts";
import { roundOf, roundsOf } from "./formats/swiss.ts";
import type { Role } from "./roles.ts";
import type { SeasonPart } from "./season.ts";
import type { Standing } from "./standings.ts";
import { counts, standingsOf, unplayedIn } from "./standings.ts";
import type { Entrant, Pairing, TournamentRecord } from "./state.ts";
import { resultOf } from "./state.ts";

/** A tournament as one reader may see it. It holds no one else's key, bar the links to hand out. */
export interface TournamentView
  extends Pick<
    TournamentRecord,
    "id" | "terms" | "createdAt" | "changedAt" | "revision" | "status" | "endedEarly" | "endsAt" | "timeUp"
  > {
  /** By index, so those who were struck are here too. The standings have the rest. */
  readonly entrants: readonly EntrantView[];
  readonly standings: readonly Standing[];
  /** Those that count, and have a match or a result. */
  readonly games: readonly GameView[];
  readonly unplayed: readonly Unplayed[];
  /** The games of a round robin that have yet to begin. */
  readonly toCome: number;
  /** Both are null unless it is a Swiss. */
  readonly round: number | null;
  readonly rounds: number | null;
  /** The ids of its season's tournaments, the first first. */
  readonly season: readonly string[];
  /** Null unless the reader is the organiser. */
  readonly organiserKey: string | null;
  /** Null unless the reader is an entrant. A guest has no key. */
  readonly you: { readonly entrant: number; readonly id: string; readonly key: string | null } | null;
  readonly now: number;
}

export interface EntrantView extends Pick<Entrant, "id" | "name" | "reissues" | "reissuedAt"> {
  readonly withdrawn: boolean;
  readonly present: boolean;
  readonly paused: boolean;
  /** For the organiser, the key of a link that they made and that no one has used. */
  readonly handout: string | null;
  /** For the organiser, the codes of those who ask to be let back in as this entrant. */
  readonly returnsAsked: readonly string[];
}

export interface GameView
  extends Pick<Pairing, "matchId" | "red" | "black" | "round" | "begunAt" | "result"> {
  readonly index: number;
}

/** The one place where secrets are filtered. Fields are copied by name, so a new one stays private. */
export function viewFor(record: TournamentRecord, role: Role, now: number): TournamentView {
  const { id, terms, createdAt, changedAt, revision, status, endedEarly, endsAt, timeUp, struck } = record;
  const own =
    role.entrant === null || struck.includes(role.entrant) ? undefined : record.entrants[role.entrant];
  const swiss = terms.format === "swiss";
  return {
    ...{ id, terms, createdAt, changedAt, revision, status, endedEarly, endsAt, timeUp, now },
    entrants: record.entrants.map(
      ({ id, name, reissues, reissuedAt, usedAt, toHandOut, key, returns, paused = false }, index) => {
        const managed = role.organiser && !struck.includes(index);
        return {
          ...{ id, name, reissues, reissuedAt, paused },
          withdrawn: record.withdrawn.includes(index),
          present: usedAt !== null,
          handout: managed && toHandOut ? key : null,
          returnsAsked: managed && status !== "over" ? openReturns(returns, now).map(({ code }) => code) : [],
        };
      },
    ),
    standings: standingsOf(record),
    games: record.games.flatMap((game, index) => {
      const [{ matchId, red, black, round, begunAt }, result] = [game, resultOf(game)];
      return (game.delivered > 0 || result) && counts(record, game)
        ? { index, matchId, red, black, round, begunAt, result }
        : [];
    }),
    unplayed: unplayedIn(record),
    toCome: status === "playing" && terms.format === "round-robin" ? gamesToCome(record).length : 0,
    round: swiss ? roundOf(record) : null,
    rounds: swiss ? Math.max(roundsOf(record), roundOf(record)) : null,
    season: record.season.ids,
    organiserKey: role.organiser ? record.organiser.key : null,
    you: own
      ? { entrant: record.entrants.indexOf(own), id: own.id, key: role.guest === null ? own.key : null }
      : null,
  };
}

/** Those who share the first place of a tournament that is over, among those who stayed. No one, if no one scored. */
export function winnersOf({ status, standings, entrants }: TournamentView): number[] {
  const stayed = standings.filter(
    ({ entrant, points }) => status === "over" && points > 0 && !entrants[entrant]?.withdrawn,
  );
  return stayed.flatMap(({ entrant, rank }) => (rank === stayed[0]?.rank ? entrant : []));
}

/** Enough for a line on the home page. */
export interface TournamentSummary extends Pick<TournamentView, "id" | "status" | "changedAt" | "season"> {
  readonly name: string;
  /** Whether the reader organises it or has entered it. */
  readonly yours: boolean;
  readonly organiser: boolean;
  /** Someone waits for the organiser to let them back in. */
  readonly returnAsked: boolean;
}

export function partOf({ id, status, createdAt, terms, standings, entrants }: TournamentView): SeasonPart {
  const rows = standings.flatMap(({ entrant, points }) => {
    const entry = entrants[entrant];
    return entry ? { id: entry.id, name: entry.name, number: entrant + 1, points } : [];
  });
  return { id, status, createdAt, name: terms.name, rows };
}
