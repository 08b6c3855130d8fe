// Between an object's file, which is named by a hash, and the object as a site knows it, by its name.

import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { logError } from "../../platform/log.ts";
import type { Dump, Kind, Named } from "../../platform/operator.ts";
import { BATCH, isSingleton, KINDS, SINGLETONS, statementsOf, storedValue } from "../../platform/operator.ts";
import { hashToken, TOKEN } from "../../platform/tokens.ts";
import { ALARMS, DIRECTORY_FILE, fileOf, filesOf, folderOf, inspect } from "../data/files.ts";
import type { Site } from "./client.ts";
import { callSite } from "./client.ts";

const NANOSECONDS = 1_000_000n;
const TOKENS = new RegExp(`\\b${TOKEN}\\b`, "g");

/** Whatever in it could be another object's name. */
export function namesIn({ statements }: Pick<Dump, "statements">): Set<string> {
  return new Set(
    statements.flatMap(([, ...cells]) =>
      cells.flatMap((cell) => (typeof cell === "string" && cell.match(TOKENS)) || []),
    ),
  );
}

/** Null unless the file is sound, and has something. */
export function readObject(path: string): Dump | null {
  let dump: Dump | null = null;
  inspect(path, (database) => {
    const statements = statementsOf((sql) => database.prepare(sql).all().map(Object.values));
    const timed = database.prepare("SELECT 1 FROM sqlite_master WHERE name = '_cf_METADATA'").get();
    const alarm =
      timed &&
      database.prepare("SELECT value / 1000000 AS alarm FROM _cf_METADATA WHERE key = 1").get()?.alarm;
    if (statements.length > 0) dump = { statements, alarm: typeof alarm === "number" ? alarm : null };
  });
  return dump;
}

/** Makes the file as workerd would have it. */
export function writeObject(path: string, { statements, alarm }: Dump): void {
  fill(path, (database) => {
    for (const [sql, ...cells] of statements) database.prepare(sql).run(...cells.map(storedValue));
    database.exec("CREATE TABLE _cf_METADATA (key INTEGER PRIMARY KEY, value BLOB)");
    if (alarm !== null)
      database.prepare("INSERT INTO _cf_METADATA VALUES (1, ?)").run(BigInt(alarm) * NANOSECONDS);
  });
}

/** The file from which workerd learns which of a kind's objects to wake, and when. */
export function writeAlarms(
  folder: string,
  kind: Kind,
  alarms: readonly (readonly [name: string, time: number])[],
): string {
  const file = `${folderOf(kind)}/${ALARMS}`;
  fill(join(folder, file), (database) => {
    database.exec(
      "CREATE TABLE _cf_ALARM (actor_id TEXT PRIMARY KEY, scheduled_time INTEGER, actor_name TEXT) WITHOUT ROWID",
    );
    for (const [name, time] of alarms)
      database
        .prepare("INSERT INTO _cf_ALARM VALUES (?, ?, ?)")
        .run(basename(fileOf(kind, name), ".sqlite"), BigInt(time) * NANOSECONDS, name);
  });
  return file;
}

function fill(path: string, write: (database: DatabaseSync) => void): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  rmSync(path, { force: true });
  const database = new DatabaseSync(path);
  try {
    database.exec("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY; BEGIN");
    write(database);
    database.exec("COMMIT");
  } finally {
    database.close();
  }
}

/** A hash can't be undone, so every name that any file holds is tried. `unnamed` counts the files that none fits. */
export function objectsIn(folder: string): { objects: Named[]; unnamed: number } {
  const names = new Set(SINGLETONS.map(([, name]) => name));
  const files = new Set<string>();
  for (const file of [...KINDS, "Directory"].flatMap((kind) => [...filesOf(folder, kind)])) {
    const dump = readObject(join(folder, file));
    if (dump && file !== DIRECTORY_FILE) files.add(file);
    // A person's name is the hash of their secret.
    for (const name of dump ? namesIn(dump) : [])
      names.add(name).add(file.startsWith(folderOf("Player")) ? hashToken(name) : name);
  }
  inspect(join(folder, folderOf("Mailbox"), ALARMS), (database) => {
    for (const row of database.prepare("SELECT * FROM _cf_ALARM").all()) names.add(String(row.actor_name));
  });
  const objects = KINDS.flatMap((kind) =>
    [...names].flatMap((name): Named[] => (files.has(fileOf(kind, name)) ? [[kind, name]] : [])),
  );
  return { objects, unnamed: files.size - objects.length };
}

/** Says that a folder's objects from before the directory are all in it. */
const ENROLLED = "enrolled";

export async function enrolFolder(data: string, site: Site): Promise<void> {
  if (existsSync(join(data, ENROLLED))) return;
  try {
    const objects = objectsIn(data).objects.filter(([kind]) => !isSingleton(kind));
    while (objects.length > 0) await callSite(site, "enrol", { objects: objects.splice(0, 10 * BATCH) });
    writeFileSync(join(data, ENROLLED), "");
  } catch (error) {
    logError("directory", error);
  }
}
