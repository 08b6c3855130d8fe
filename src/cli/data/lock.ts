import { accessSync, constants, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { fail, ok, type Result } from "../../base/result.ts";
import { causeOf, type DataFault } from "../fault.ts";
import { hasSqliteCode } from "./files.ts";

export interface Lock {
  release(): void;
}

/** Long enough for a server that was just told to stop. */
const PATIENCE_MS = 3000;
const SQLITE_BUSY = 5;

/**
 * Makes the data folder and claims it. SQLite is Node's only way to a lock of the operating system's,
 * which ends with its process: there is no stale lock to detect, and a copy of the file locks nothing.
 */
export function lockDataFolder(data: string, patienceMs = PATIENCE_MS): Result<Lock, DataFault> {
  const file = join(data, "lock");
  try {
    // The folder holds every seat's key.
    mkdirSync(data, { recursive: true, mode: 0o700 });
    accessSync(data, constants.W_OK);
    // SQLite would open a file that it can't write as read-only, and say nothing.
    writeFileSync(file, "");
    const database = new DatabaseSync(file, { timeout: patienceMs });
    database.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return ok({ release: () => database.close() });
  } catch (error) {
    const busy = hasSqliteCode(error, SQLITE_BUSY);
    return fail(
      busy ? { code: "data_in_use", data } : { code: "data_unwritable", data, cause: causeOf(error) },
    );
  }
}
