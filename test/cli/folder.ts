import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { fileOf } from "../../src/cli/data/files.ts";

export function matchFile(data: string, id: string): string {
  return join(data, fileOf("Match", id));
}

/** Changes a stopped server's file. Closing it also folds its write-ahead log in. */
export function alter(file: string, sql = "SELECT 1 FROM sqlite_master"): void {
  const database = new DatabaseSync(file);
  database.exec(sql);
  database.close();
}
