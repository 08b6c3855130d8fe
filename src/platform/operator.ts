// What the `damas` command and a running site say to each other, at `/operator/api/NAME`.

import { Buffer } from "node:buffer";

/** The classes that store something, in the order in which a backup first copies them. */
export const KINDS = ["Tournament", "Match", "Study", "Mailbox", "Player", "PushKeys", "StudyQuota"] as const;

export type Kind = (typeof KINDS)[number];

export type Named = readonly [kind: Kind, name: string];

/** A site has at most one of each, so they need no listing. */
export const SINGLETONS: readonly Named[] = [
  ["PushKeys", "keys"],
  ["StudyQuota", "site"],
];

export function isSingleton(kind: Kind): boolean {
  return SINGLETONS.some(([each]) => each === kind);
}

export const SHORTEST_OPERATOR_KEY = 24;

/** Bytes are in base64, in a list. */
export type Cell = string | number | null | readonly [base64: string];

export type Statement = readonly [sql: string, ...values: Cell[]];

/** All that an object stores: the statements that would make it again, and its alarm. */
export interface Dump {
  readonly statements: readonly Statement[];
  readonly alarm: number | null;
}

export type Copied =
  | { readonly state: "same" | "empty" | "damaged" }
  | ({ readonly state: "copied"; readonly hash: string } & Dump);

export interface Part {
  readonly object: Named;
  /** The object's first part, which replaces whatever it has. */
  readonly first: boolean;
  readonly statements: readonly Statement[];
}

/** The most objects that one request reaches. */
export const BATCH = 100;

export interface OperatorCalls {
  /** Gives the next thousand entries of the directory, each with its place. */
  list(request: { after: number }): [place: number, ...Named][];
  /** Answers for as many as fit. One whose hash is given, and still holds, is `same`. */
  copy(request: { objects: [...Named, hash: string | null][] }): Copied[];
  enrol(request: { objects: Named[] }): null;
  /** Gives the count of steps that this archive's restore has done, or null if the site is in use. */
  begin(request: { archive: string }): number | null;
  load(request: { parts: Part[]; step: number }): null;
  /** Sets alarms, once every object is there. With no `step`, the restore is over. */
  wake(request: { objects: [...Named, alarm: number | null][]; step?: number }): null;
  /** Gives the kinds that had this id. */
  remove(request: { id: string }): Kind[];
}

/** Reads a database, by whatever driver. The runtime's own tables hold nothing that must be kept. */
export function statementsOf(query: (sql: string) => Iterable<unknown[]>): Statement[] {
  const schema = [
    ...query(
      "SELECT type, name, sql FROM sqlite_master WHERE sql NOT NULL AND name NOT GLOB '_*' AND name NOT GLOB 'sqlite_*' ORDER BY type DESC, name",
    ),
  ];
  return schema.flatMap(([type, name, sql]): Statement[] => [
    [String(sql)],
    ...[...(type === "table" ? query(`SELECT * FROM ${name}`) : [])].map(
      (row): Statement => [`INSERT INTO ${name} VALUES (${row.map(() => "?")})`, ...row.map(cellOf)],
    ),
  ]);
}

function cellOf(value: unknown): Cell {
  return value instanceof ArrayBuffer || value instanceof Uint8Array
    ? [Buffer.from(new Uint8Array(value)).toString("base64")]
    : (value as Cell);
}

export function storedValue(cell: Cell): string | number | null | Uint8Array<ArrayBuffer> {
  return typeof cell === "object" && cell ? new Uint8Array(Buffer.from(cell[0], "base64")) : cell;
}

export const DIRECTORY_MIGRATIONS = [
  `CREATE TABLE objects (place INTEGER PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL, created_at INTEGER, UNIQUE (name, kind));
   CREATE TABLE doomed (name TEXT PRIMARY KEY) WITHOUT ROWID;
   CREATE TABLE restoring (archive TEXT NOT NULL, step INTEGER NOT NULL);
   CREATE TABLE errors (at INTEGER NOT NULL, place TEXT NOT NULL, text TEXT NOT NULL);
   CREATE TABLE guesses (address TEXT NOT NULL, at INTEGER NOT NULL)`,
];
