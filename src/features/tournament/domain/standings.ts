import { byPair, type Pairing, pairKey, sideIn, type TournamentRecord } from "./state.ts";

const WIN = 2;
const DRAW = 1;

/** An entrant's row of the table. */
export interface Standing {
  readonly entrant: number;
  /** Shared by those whom nothing parts. */
  readonly rank: number;
  readonly points: number;
  readonly sonnebornBerger: number;
  /** Games with a score, walkovers too. */
  readonly played: number;
  /** What was scored against each entrant, by their index. */
  readonly against: readonly (readonly Score[])[];
}

export interface Score {
  /** Null for a walkover. */
  readonly matchId: string | null;
  /** Null while the game goes on, and if it was cancelled. */
  readonly points: number | null;
  readonly going: boolean;
}

/** The table, from first to last: by points, then Sonneborn-Berger, then the games among those still level. */
export function standingsOf(record: TournamentRecord): Standing[] {
  const met = byPair(record.games);
  const rows = record.entrants.map((_, entrant) => {
    const against = record.entrants.map((_, other) =>
      other === entrant ? [] : scoresOf(record, entrant, other, met.get(pairKey(entrant, other)) ?? []),
    );
    const played = against.flat().filter(({ points }) => points !== null).length;
    return { entrant, against, played, points: pointsIn(against.flat()) };
  });
  // Each opponent's points for a win, and half of them for a draw.
  const weighed = rows.map((row) => ({
    ...row,
    sonnebornBerger:
      sum(row.against.map((scores, other) => pointsIn(scores) * (rows[other]?.points ?? 0))) / WIN,
  }));
  const level = (a: (typeof weighed)[number], b: typeof a): number =>
    b.points - a.points || b.sonnebornBerger - a.sonnebornBerger;
  const mutual = weighed.map((row) =>
    pointsIn(weighed.flatMap((other) => (level(row, other) === 0 && row.against[other.entrant]) || [])),
  );
  const order: typeof level = (a, b) => level(a, b) || (mutual[b.entrant] ?? 0) - (mutual[a.entrant] ?? 0);
  return weighed
    .toSorted(order)
    .map((row, _, sorted) => ({ ...row, rank: sorted.findIndex((other) => order(row, other) === 0) + 1 }));
}

function scoresOf(
  { terms, withdrawn }: TournamentRecord,
  entrant: number,
  other: number,
  games: readonly Pairing[],
): Score[] {
  const scores = games.map((game) => ({
    matchId: game.matchId,
    points: pointsOf(game, entrant),
    going: !game.result,
  }));
  // Whoever left first loses the games that they never began, so that every opponent gains alike.
  const left = withdrawn.find((each) => each === entrant || each === other);
  if (left === undefined) return scores;
  const walkover = { matchId: null, points: left === other ? WIN : 0, going: false };
  return [...scores, ...Array<Score>(terms.games - games.length).fill(walkover)];
}

function pointsOf(game: Pairing, entrant: number): number | null {
  const { result } = game;
  if (!result || result.reason === "cancelled") return null;
  if (!result.winner) return DRAW;
  return result.winner === sideIn(game, entrant) ? WIN : 0;
}

function pointsIn(scores: readonly Score[]): number {
  return sum(scores.map(({ points }) => points ?? 0));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
