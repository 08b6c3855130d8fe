// Where workerd keeps objects in a data folder, and how to read one while it may be writing.
import { createHash, createHmac } from "node:crypto";
import { existsSync, opendirSync } from "node:fs";
import { basename, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { pathToFileURL } from "node:url";
import { causeOf } from "../fault.ts";

/** The folder of all objects, in a data folder. */
export const OBJECTS = "do";

/** Beside the objects of each class, it schedules their alarms. */
export const ALARMS = "metadata.sqlite";

const SQLITE_ERROR = 1;
const SQLITE_CORRUPT = 11;
const SQLITE_NOTADB = 26;
const PATIENCE_MS = 5000;

/** The key decides an object's folder and file name. Were it left to Miniflare, an upgrade could lose them. */
export function uniqueKey(kind: string): string {
  return `damas-${kind}`;
}

export function folderOf(kind: string): string {
  return `${OBJECTS}/${uniqueKey(kind)}`;
}

/** The file that workerd gives to `getByName(name)`. */
export function fileOf(kind: string, name: string): string {
  const key = createHash("sha256").update(uniqueKey(kind)).digest();
  const sign = (text: string | Buffer): Buffer =>
    createHmac("sha256", key).update(text).digest().subarray(0, 16);
  const id = sign(name);
  return `${folderOf(kind)}/${id.toString("hex")}${sign(id).toString("hex")}.sqlite`;
}

export const DIRECTORY_FILE = fileOf("Directory", "site");

export function isStoredFile(file: string): boolean {
  return /^do\/damas-\w+\/([0-9a-f]{64}|metadata)\.sqlite$/.test(file);
}

export function isMatchFile(file: string): boolean {
  return file.startsWith(`${folderOf("Match")}/`) && !file.endsWith(ALARMS);
}

/** A kind's files, from the data folder. The alarms come last, so that a copy of them is no older than the rest. */
export function* filesOf(data: string, kind: string): Generator<string> {
  if (!existsSync(join(data, folderOf(kind)))) return;
  const folder = opendirSync(join(data, folderOf(kind)));
  try {
    for (let entry = folder.readSync(); entry; entry = folder.readSync()) {
      const file = `${folderOf(kind)}/${entry.name}`;
      if (entry.name !== ALARMS && isStoredFile(file)) yield file;
    }
  } finally {
    folder.closeSync();
  }
  yield `${folderOf(kind)}/${ALARMS}`;
}

/** Any call to an unknown id leaves an empty file. An object's format is 0 if it has no table to say it. */
export type Contents =
  { readonly state: "empty" | "damaged" } | { readonly state: "sound"; readonly format: number };

/** Checks a file, and gives it to `use` if it is sound. A failure that is not the file's own is thrown. */
export function inspect(path: string, use?: (database: DatabaseSync) => void): Contents {
  try {
    const database = openToRead(path);
    try {
      const contents = contentsOf(database);
      if (contents.state === "sound") use?.(database);
      return contents;
    } finally {
      database.close();
    }
  } catch (error) {
    if (!existsSync(path)) return { state: "empty" };
    if (hasSqliteCode(error, SQLITE_ERROR, SQLITE_CORRUPT, SQLITE_NOTADB)) return { state: "damaged" };
    throw new Error(`${basename(path)}: ${causeOf(error)}`);
  }
}

export function hasSqliteCode(error: unknown, ...codes: number[]): boolean {
  return error instanceof Error && "errcode" in error && codes.includes(Number(error.errcode) & 0xff);
}

function openToRead(path: string): DatabaseSync {
  // A file with no write-ahead log is closed. Opening it in the usual way would leave two more beside it.
  const location = existsSync(`${path}-wal`) ? path : `${pathToFileURL(path)}?immutable=1`;
  return new DatabaseSync(location, { readOnly: true, timeout: PATIENCE_MS });
}

function contentsOf(database: DatabaseSync): Contents {
  if (database.prepare("PRAGMA integrity_check(1)").get()?.integrity_check !== "ok")
    return { state: "damaged" };
  const tables = database.prepare("SELECT name FROM sqlite_master WHERE name <> '_cf_METADATA'").all();
  if (tables.length === 0) return { state: "empty" };
  if (!tables.some(({ name }) => name === "format")) return { state: "sound", format: 0 };
  const format = database.prepare("SELECT version FROM format").get()?.version;
  return typeof format === "number" && rowsAreSound(database)
    ? { state: "sound", format }
    : { state: "damaged" };
}

/** By table, the columns that hold JSON. SQLite has no checksum on a row's text. */
const JSON_COLUMNS: Readonly<Record<string, readonly string[]>> = {
  log: ["events"],
  seats: ["seats"],
  review: ["review"],
  record: ["record"],
  moves: ["moves"],
  boards: ["board"],
  study: ["study"],
  games: ["entries", "games"],
  mailbox: ["state"],
  keys: ["keys"],
  person: ["person"],
  subscribers: ["subscriber"],
  listings: ["listing"],
};

/** An object that has one of these has a row in it. */
const NEVER_EMPTY = ["log", "seats", "record", "study", "keys"];

function rowsAreSound(database: DatabaseSync): boolean {
  return database
    .prepare("SELECT name FROM sqlite_master WHERE type = 'table'")
    .all()
    .every(({ name }) => {
      const valid = JSON_COLUMNS[String(name)]?.map((column) => `json_valid(${column})`).join(" AND ");
      const all = valid ? database.prepare(`SELECT min(${valid}) AS valid FROM ${name}`).get()?.valid : 1;
      return all === null ? !NEVER_EMPTY.includes(String(name)) : all === 1;
    });
}
