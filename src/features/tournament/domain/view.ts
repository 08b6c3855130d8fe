import { openReturns } from "../../../platform/returns.ts";
import { gamesToCome } from "./pairing.ts";
import type { Role } from "./roles.ts";
import { type Standing, standingsOf } from "./standings.ts";
import { type Entrant, type Pairing, sideIn, type TournamentRecord } from "./state.ts";

/** A tournament as one reader may see it. It holds no one else's key, bar the links to hand out. */
export interface TournamentView
  extends Pick<TournamentRecord, "id" | "terms" | "changedAt" | "revision" | "status" | "endedEarly"> {
  readonly entrants: readonly EntrantView[];
  readonly standings: readonly Standing[];
  /** Those whose match exists. */
  readonly games: readonly GameView[];
  /** The games that are still to be finished, begun or not. */
  readonly remaining: number;
  /** Null unless the reader is the organiser. */
  readonly organiserKey: string | null;
  /** Null unless the reader is an entrant. A guest has no key. */
  readonly you: { readonly entrant: number; readonly id: string; readonly key: string | null } | null;
  readonly now: number;
}

export interface EntrantView extends Pick<Entrant, "id" | "name" | "reissues" | "reissuedAt"> {
  readonly withdrawn: boolean;
  readonly present: boolean;
  /** For the organiser, the key of a link that they made and that no one has used. */
  readonly handout: string | null;
  /** For the organiser, the codes of those who ask to be let back in as this entrant. */
  readonly returnsAsked: readonly string[];
}

export type GameView = Pick<Pairing, "matchId" | "red" | "black" | "round" | "begunAt" | "result">;

/** The one place where secrets are filtered. Fields are copied by name, so a new one stays private. */
export function viewFor(record: TournamentRecord, role: Role, now: number): TournamentView {
  const { id, terms, changedAt, revision, status, endedEarly } = record;
  const own = role.entrant === null ? undefined : record.entrants[role.entrant];
  const going = record.games.filter(({ result }) => !result).length;
  return {
    ...{ id, terms, changedAt, revision, status, endedEarly, now },
    entrants: record.entrants.map(
      ({ id, name, reissues, reissuedAt, usedAt, toHandOut, key, returns }, index) => ({
        ...{ id, name, reissues, reissuedAt },
        withdrawn: record.withdrawn.includes(index),
        present: usedAt !== null,
        handout: role.organiser && toHandOut ? key : null,
        returnsAsked:
          role.organiser && status !== "over" ? openReturns(returns, now).map(({ code }) => code) : [],
      }),
    ),
    standings: standingsOf(record),
    games: record.games
      .filter(({ delivered, result }) => delivered > 0 || result)
      .map(({ matchId, red, black, round, begunAt, result }) => ({
        matchId,
        red,
        black,
        round,
        begunAt,
        result,
      })),
    remaining: status === "over" ? 0 : going + gamesToCome(record).length,
    organiserKey: role.organiser ? record.organiser.key : null,
    you: own
      ? { entrant: record.entrants.indexOf(own), id: own.id, key: role.guest === null ? own.key : null }
      : null,
  };
}

/** The reader's games that are going, and everyone else's. */
export function gamesGoing({ games, you }: TournamentView): Record<"own" | "others", GameView[]> {
  const going = games.filter(({ result }) => !result);
  const isOwn = (game: GameView): boolean => sideIn(game, you?.entrant ?? null) !== null;
  return { own: going.filter(isOwn), others: going.filter((game) => !isOwn(game)) };
}

/** Those who share the first place of a tournament that is over. No one, if no one scored. */
export function winnersOf({ status, standings }: TournamentView): number[] {
  return standings.flatMap(({ entrant, rank, points }) =>
    status === "over" && rank === 1 && points > 0 ? entrant : [],
  );
}

/** Enough for a line on the home page. */
export interface TournamentSummary extends Pick<TournamentView, "id" | "status" | "changedAt"> {
  readonly name: string;
  /** Whether the reader organises it or has entered it. */
  readonly yours: boolean;
  readonly organiser: boolean;
  /** Someone waits for the organiser to let them back in. */
  readonly returnAsked: boolean;
}
