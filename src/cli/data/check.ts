import { join } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { fail, ok, type Result } from "../../base/result.ts";
import { causeOf, type DataFault } from "../fault.ts";
import { filesOf, inspect } from "./files.ts";
import type { Formats } from "./formats.ts";

export interface Findings {
  /** How many sound objects there are of each kind. */
  readonly counts: Readonly<Record<string, number>>;
  readonly damaged: readonly string[];
  /** Files in a format that this release can't read. */
  readonly later: readonly string[];
}

/** Reads every page of every file, and changes none. */
export function checkFolder(data: string, formats: Formats): Result<Findings, DataFault> {
  const counts: Record<string, number> = {};
  const damaged: string[] = [];
  const later: string[] = [];
  try {
    for (const [kind, latest] of Object.entries(formats)) {
      for (const file of filesOf(data, kind)) {
        const path = join(data, file);
        const contents = inspect(path);
        if (contents.state === "damaged") damaged.push(path);
        if (contents.state !== "sound" || contents.format === 0) continue;
        if (contents.format > latest) later.push(path);
        else if (kind === "Match" && inspect(path, readMatch).state === "damaged") damaged.push(path);
        else counts[kind] = (counts[kind] ?? 0) + 1;
      }
    }
  } catch (error) {
    return fail({ code: "data_unreadable", data, cause: causeOf(error) });
  }
  return ok({ counts, damaged, later });
}

/** SQLite has no checksum on a row's text. `json` fails on a row that was garbled, and on an empty table. */
function readMatch(database: DatabaseSync): void {
  database.exec(`SELECT json(coalesce(max(json(events)), '')) FROM log;
    SELECT json(coalesce(max(json(seats)), '')) FROM seats`);
}
