import { existsSync, mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, ok, type Result } from "../../base/result.ts";
import { causeOf, type DataFault } from "../fault.ts";
import { readArchive } from "./archive.ts";
import { isMatchFile, OBJECTS } from "./files.ts";
import { type Formats, laterFormat, writeFormats } from "./formats.ts";
import { withScratch } from "./scratch.ts";

/** Gives the number of matches. Nothing is written until the whole archive has been checked. */
export async function restore(
  data: string,
  known: Formats,
  file: string,
): Promise<Result<number, DataFault>> {
  let matches = 0;
  let formats: Formats;
  if (!existsSync(file) || !statSync(file).isFile()) return fail({ code: "not_a_file", file });
  try {
    formats = await readArchive(file, (name) => {
      if (isMatchFile(name)) matches++;
    });
  } catch (error) {
    return fail({ code: "bad_archive", file, cause: causeOf(error) });
  }
  const later = laterFormat(file, formats, known);
  if (later) return fail(later);

  try {
    mkdirSync(data, { recursive: true, mode: 0o700 });
    // A disk of its own is empty with this one folder on it.
    if (readdirSync(data).some((name) => name !== "lost+found"))
      return fail({ code: "data_not_empty", data });
    await withScratch(data, (scratch) => unpack(file, scratch, data));
  } catch (error) {
    return fail({ code: "data_unwritable", data, cause: causeOf(error) });
  }
  const marked = writeFormats(data, formats);
  return marked.ok ? ok(matches) : marked;
}

/** The objects appear all at once, by a rename, which fails if a server has put its own there meanwhile. */
async function unpack(archive: string, scratch: string, data: string): Promise<void> {
  mkdirSync(join(scratch, OBJECTS), { mode: 0o700 });
  await readArchive(archive, (name, bytes) => {
    mkdirSync(dirname(join(scratch, name)), { recursive: true });
    writeFileSync(join(scratch, name), bytes, { flush: true });
  });
  renameSync(join(scratch, OBJECTS), join(data, OBJECTS));
}
