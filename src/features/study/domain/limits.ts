const MB = 1024 * 1024;

export const STUDY_LIMITS = {
  nameLength: 100,
  games: 10_000,
  /** Room for the largest file, with what is stored beside each game. */
  bytes: 8 * MB,
  /** A game must fit in a row of the database. */
  gameBytes: MB,
  bytesADay: 24 * MB,
  /** A tenth of the free plan's storage. */
  siteBytes: 500 * MB,
  /** Space is counted in blocks. An empty database takes about one, and most edits need no other. */
  block: 32 * 1024,

  keptByOne: 100,
  unkeptDays: 7,
} as const;

/** The largest studies, and the bytes of all. */
export interface Room {
  readonly studies: { id: string; bytes: number }[];
  readonly bytes: number;
}
