import { existsSync } from "node:fs";
import { join } from "node:path";
import { fail, ok, type Result } from "../../base/result.ts";
import { causeOf, type DataFault } from "../fault.ts";
import { DIRECTORY_FILE, fileOf, filesOf, inspect } from "./files.ts";
import type { Formats } from "./formats.ts";

export interface Findings {
  /** How many sound objects there are of each kind. */
  readonly counts: Readonly<Record<string, number>>;
  readonly damaged: readonly string[];
  /** Those that the directory lists, and that have nothing. */
  readonly missing: readonly string[];
  /** Files in a format that this release can't read. */
  readonly later: readonly string[];
}

/** Reads every page of every file, and changes none. */
export function checkFolder(data: string, formats: Formats): Result<Findings, DataFault> {
  const counts: Record<string, number> = {};
  const damaged: string[] = [];
  const later: string[] = [];
  const missing: string[] = [];
  try {
    for (const [kind, latest] of Object.entries(formats)) {
      for (const file of filesOf(data, kind)) {
        const path = join(data, file);
        const contents = inspect(path);
        if (contents.state === "damaged") damaged.push(path);
        if (contents.state !== "sound" || contents.format === 0) continue;
        if (contents.format > latest) later.push(path);
        else if (kind !== "Directory") counts[kind] = (counts[kind] ?? 0) + 1;
      }
    }
    missing.push(...missingIn(data));
  } catch (error) {
    return fail({ code: "data_unreadable", data, cause: causeOf(error) });
  }
  return ok({ counts, damaged, missing, later });
}

/** A running server lists an object a moment before it stores it. */
const JUST_LISTED = 5000;

function missingIn(data: string): string[] {
  const listed: string[] = [];
  inspect(join(data, DIRECTORY_FILE), (database) => {
    const rows = database.prepare("SELECT kind, name, created_at AS at FROM objects").all();
    for (const { kind, name, at } of rows)
      if (!existsSync(join(data, `${DIRECTORY_FILE}-wal`)) || Number(at) < Date.now() - JUST_LISTED)
        listed.push(join(data, fileOf(String(kind), String(name))));
  });
  return listed.filter((path) => inspect(path).state === "empty");
}
