import type { Side } from "../../../checkers/rules/position.ts";
import { opposite, SIDES } from "../../../checkers/rules/position.ts";
import type { MatchResult } from "../../match/domain/events.ts";
import type { Unplayed } from "./formats/format.ts";
import { FORMATS } from "./formats.ts";
import type { Pairing, TournamentRecord } from "./state.ts";
import { isGoing, isRuling, resultOf, sideIn } from "./state.ts";

const WIN = 2;
const DRAW = 1;

/** An entrant's row of the table. */
export interface Standing {
  readonly entrant: number;
  /** Shared by those whom nothing parts. */
  readonly rank: number;
  readonly points: number;
  /** Each opponent's points for a win, and half of them for a draw. */
  readonly sonnebornBerger: number;
  /** The points of the opponents that they were paired with, but for void games. */
  readonly buchholz: number;
  /** Games with a score, walkovers and byes too. */
  readonly played: number;
  readonly scores: readonly Score[];
}

export interface Score {
  /** Its index. Null for a walkover or a bye. */
  readonly game: number | null;
  /** Null for a bye. */
  readonly opponent: number | null;
  readonly round: number | null;
  /** Null while the game goes on, and if it is void. */
  readonly points: number | null;
  readonly going: boolean;
  readonly ruled: boolean;
}

/** Every reader of a record gets the same table. */
const TABLES = new WeakMap<TournamentRecord, Standing[]>();

/** From first to last: by points, then the format's tie-break, then Sonneborn-Berger, then the games among those still level. */
export function standingsOf(record: TournamentRecord): Standing[] {
  const table = TABLES.get(record) ?? ranked(record);
  TABLES.set(record, table);
  return table;
}

/** By entrant. */
export function pointsOf(record: TournamentRecord): number[] {
  return scoresOf(record).map(pointsIn);
}

function ranked(record: TournamentRecord): Standing[] {
  const { tieBreak } = FORMATS[record.terms.format];
  const all = scoresOf(record);
  const totals = all.map(pointsIn);
  const totalOf = (opponent: number | null): number => totals[opponent ?? -1] ?? 0;
  const rows = all
    .map((scores, entrant) => ({
      ...{ entrant, scores, points: totalOf(entrant) },
      played: scores.filter(({ points }) => points !== null).length,
      sonnebornBerger: sum(scores.map(({ points, opponent }) => (points ?? 0) * totalOf(opponent))) / WIN,
      buchholz: sum(
        [
          ...new Set(
            scores.filter(({ points, going }) => going || points !== null).map(({ opponent }) => opponent),
          ),
        ].map(totalOf),
      ),
    }))
    .filter(({ entrant }) => !record.struck.includes(entrant));

  const level = (a: (typeof rows)[number], b: typeof a): number =>
    b.points - a.points || b[tieBreak] - a[tieBreak] || b.sonnebornBerger - a.sonnebornBerger;
  const mutual = new Map(
    rows.map((row) => {
      const tied = new Set(rows.flatMap((other) => (level(row, other) === 0 ? other.entrant : [])));
      return [row, pointsIn(row.scores.filter(({ opponent }) => tied.has(opponent ?? -1)))];
    }),
  );
  const order: typeof level = (a, b) => level(a, b) || (mutual.get(b) ?? 0) - (mutual.get(a) ?? 0);
  return rows
    .toSorted(order)
    .map((row, _, sorted) => ({ ...row, rank: sorted.findIndex((other) => order(row, other) === 0) + 1 }));
}

/** The walkovers and byes that count. */
export function unplayedIn(record: TournamentRecord): Unplayed[] {
  return FORMATS[record.terms.format]
    .unplayed(record)
    .filter(({ winner, loser }) => !record.struck.some((each) => each === winner || each === loser));
}

export function counts({ struck }: TournamentRecord, game: Pairing): boolean {
  return !struck.some((entrant) => sideIn(game, entrant));
}

/** By entrant. */
function scoresOf(record: TournamentRecord): Score[][] {
  const scores = record.entrants.map((): Score[] => []);
  for (const [game, pairing] of record.games.entries()) {
    const result = resultOf(pairing);
    const score = { game, round: pairing.round, going: !result, ruled: isRuling(result) };
    for (const side of counts(record, pairing) ? SIDES : [])
      scores[pairing[side]]?.push({
        ...score,
        opponent: pairing[opposite(side)],
        points: pointsFor(side, result),
      });
  }
  for (const { winner, loser, round } of unplayedIn(record)) {
    const score = { game: null, round, going: false, ruled: false };
    scores[winner]?.push({ ...score, opponent: loser, points: WIN });
    scores[loser ?? -1]?.push({ ...score, opponent: winner, points: 0 });
  }
  return scores;
}

function pointsFor(side: Side, result: MatchResult | null): number | null {
  if (!result || result.reason === "cancelled") return null;
  if (!result.winner) return DRAW;
  return result.winner === side ? WIN : 0;
}

export function pointsIn(scores: readonly Score[]): number {
  return sum(scores.map(({ points }) => points ?? 0));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** The indices of the games whose boards are on the page: those going between the highest scores. */
export function leadingGames(record: TournamentRecord): number[] {
  const points = new Map(standingsOf(record).map((row) => [row.entrant, row.points]));
  const weight = ([, game]: [number, Pairing]): number =>
    (points.get(game.red) ?? 0) + (points.get(game.black) ?? 0);
  const going = [...record.games.entries()]
    .filter(([, game]) => isGoing(game))
    .sort((a, b) => weight(b) - weight(a));
  return going.slice(0, FORMATS[record.terms.format].boards).map(([index]) => index);
}
