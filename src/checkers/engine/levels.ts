export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];

export interface Strength {
  /** The most that one search may take. */
  readonly nodes: number;
  /** Plies, not counting forced jumps. */
  readonly depth: number;
  /** The largest endings that it takes from the database. */
  readonly pieces: number;
  /** The most that chance adds to a move's score, in hundredths of a man. */
  readonly whim: number;
  /** The share of moves that are played without a look at the reply. */
  readonly careless: number;
}

export const STRENGTHS: Readonly<Record<Level, Strength>> = {
  1: { nodes: 600, depth: 1, pieces: 0, whim: 80, careless: 0.5 },
  2: { nodes: 3000, depth: 2, pieces: 0, whim: 70, careless: 0.12 },
  3: { nodes: 12_000, depth: 4, pieces: 0, whim: 50, careless: 0 },
  4: { nodes: 30_000, depth: 7, pieces: 3, whim: 18, careless: 0 },
  5: { nodes: 4_000_000, depth: Infinity, pieces: 5, whim: 0, careless: 0 },
};
