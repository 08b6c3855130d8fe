import { existsSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { filesOf } from "./files.ts";
import type { Formats } from "./formats.ts";

/**
 * Moves each write-ahead log that a stopped workerd left into its file. Until then the log, and the file
 * too, may hold text that has been erased.
 */
export function checkpoint(data: string, formats: Formats): void {
  for (const kind of Object.keys(formats)) {
    for (const file of filesOf(data, kind)) {
      if (!existsSync(join(data, `${file}-wal`))) continue;
      try {
        const database = new DatabaseSync(join(data, file));
        database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
        database.close();
      } catch {
        // A damaged file or a full disk keeps its log, and loses nothing by that.
      }
    }
  }
}
