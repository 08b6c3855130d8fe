import type { Bye, Pairing, TournamentRecord } from "../state.ts";

/** A pairing rule and a tie-break. All else in a tournament is shared. */
export interface Format {
  /** Those who withdrew after the start still count, since they keep their row. */
  readonly mostEntrants: number;
  /** After the start anyone may enter, and not only by the organiser's hand. */
  readonly walkIns: boolean;
  /** How many of the leading boards its page shows. */
  readonly boards: number;
  /** Whether every game tells it of each move, or only those on the page. */
  readonly followsAll: boolean;
  /** What goes first among those who are level on points. */
  readonly tieBreak: "sonnebornBerger" | "buchholz";
  /** What begins now. `points` is by entrant. */
  next(record: TournamentRecord, points: readonly number[], context: DecideContext): Round;
  /** The games that are scored and never played. */
  unplayed(record: TournamentRecord): Unplayed[];
  /** When time alone may let a game begin. */
  wakeAt?(record: TournamentRecord, now: number): number | null;
}

export type Pair = Pick<Pairing, "red" | "black" | "round">;

export interface Round {
  readonly pairs: readonly Pair[];
  readonly bye?: Bye | undefined;
}

export interface Unplayed {
  readonly winner: number;
  /** Null for a bye. */
  readonly loser: number | null;
  readonly round: number | null;
}

/** Two vertices, counted from 0, and what joining them is worth. */
export type Edge = [one: number, other: number, weight: number];

/** Time, and a library, which a pure decision is handed. */
export interface DecideContext {
  readonly now: number;
  /** Of the largest matchings, the heaviest. It gives each vertex's mate, or -1. */
  readonly match: (edges: Edge[]) => number[];
}

/** Pairs as many as can be paired, at the least cost. A cost of null keeps two apart. */
export function cheapestPairs<Vertex>(
  vertices: readonly Vertex[],
  costOf: (one: Vertex, other: Vertex) => number | null,
  { match }: DecideContext,
): [Vertex, Vertex][] {
  const edges: Edge[] = [];
  for (const [at, one] of vertices.entries()) {
    for (const [before, other] of vertices.slice(0, at).entries()) {
      const cost = costOf(other, one);
      if (cost !== null) edges.push([before, at, cost]);
    }
  }
  const dearest = edges.reduce((most, [, , cost]) => Math.max(most, cost), 0);
  const mates = match(edges.map(([one, other, cost]) => [one, other, dearest + 1 - cost]));
  return vertices.flatMap((one, at) => {
    const mate = mates[at] ?? -1;
    return mate > at ? [[one, vertices[mate] as Vertex] as [Vertex, Vertex]] : [];
  });
}
