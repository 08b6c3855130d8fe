import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, ok, type Result } from "../../base/result.ts";
import { causeOf, type DataFault } from "../fault.ts";
import { filesOf, folderOf, inspect, OBJECTS } from "./files.ts";

/** The latest format of each kind of object, by its class in wrangler.toml. */
export type Formats = Readonly<Record<string, number>>;

/** The build writes this file beside the command, and a server writes it into its data folder. */
export const FORMATS_FILE = "formats.json";

/** Kinds that a folder or a backup may hold, and that are of no more use. A device link lasted ten minutes. */
const RETIRED = ["DeviceLink"];

/** How many files of a kind are opened, at most, to judge a folder. */
const SAMPLE = 50;

/** None, if the folder's file is missing or unreadable. */
export function readFormats(folder: string): Formats {
  try {
    return { ...JSON.parse(readFileSync(join(folder, FORMATS_FILE), "utf8")) };
  } catch {
    return {};
  }
}

/** Marks a folder before objects are migrated in it, so that an earlier release will refuse it. It drops the retired kinds. */
export function writeFormats(data: string, formats: Formats): Result<void, DataFault> {
  const [file, text] = [join(data, FORMATS_FILE), JSON.stringify(formats)];
  try {
    for (const kind of RETIRED) rmSync(join(data, folderOf(kind)), { recursive: true, force: true });
    if (JSON.stringify(readFormats(data)) === text) return ok(undefined);
    writeFileSync(`${file}.new`, text, { flush: true });
    return ok(renameSync(`${file}.new`, file));
  } catch (error) {
    return fail({ code: "data_unwritable", data, cause: causeOf(error) });
  }
}

/** The refusal of the folder or archive at `path`, if it has a format that this release doesn't know. */
export function laterFormat(path: string, stored: Formats, known: Formats): DataFault | undefined {
  for (const [kind, format] of Object.entries(stored)) {
    const latest = known[kind] ?? (RETIRED.includes(kind) ? Infinity : 0);
    if (format > latest) return { code: "later_format", path, kind, format, latest };
  }
  return undefined;
}

/**
 * Refuses a later release's folder: one that is marked so, or where a kind has no object that we can read.
 * A single later file among others is only damage, and must not keep the rest from being served.
 */
export function checkFormats(data: string, known: Formats): Result<void, DataFault> {
  const sampled = Object.entries(known).map(([kind, latest]) => [kind, earliestFormat(data, kind, latest)]);
  const fault =
    laterFormat(data, readFormats(data), known) ?? laterFormat(data, Object.fromEntries(sampled), known);
  return fault ? fail(fault) : ok(undefined);
}

/** It stops at the first file that we can read, which is nearly always the first of all. */
function earliestFormat(data: string, kind: string, latest: number): number {
  const found: number[] = [];
  let opened = 0;
  try {
    for (const file of filesOf(data, kind)) {
      const contents = inspect(join(data, file));
      if (contents.state === "sound" && contents.format > 0) found.push(contents.format);
      if (Math.min(...found) <= latest) return latest;
      if (++opened === SAMPLE) return found.length > 1 ? Math.min(...found) : 0;
    }
  } catch {
    // A file that can't even be opened says nothing of its release. `damas check` will name it.
    return 0;
  }
  return found.length > 0 ? Math.min(...found) : 0;
}

/** A command on a mistyped folder must not pass for one on an empty server. */
export function findDataFolder(data: string, known: Formats): Result<void, DataFault> {
  const fault = laterFormat(data, readFormats(data), known);
  if (fault) return fail(fault);
  return existsSync(join(data, OBJECTS)) ? ok(undefined) : fail({ code: "no_data", data });
}
