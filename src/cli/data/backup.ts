import { existsSync, realpathSync, renameSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, ok, type Result } from "../../base/result.ts";
import { causeOf, type DataFault } from "../fault.ts";
import { writeArchive } from "./archive.ts";
import { isMatchFile } from "./files.ts";
import type { Formats } from "./formats.ts";
import { withScratch } from "./scratch.ts";
import { takeSnapshot } from "./snapshot.ts";

export interface Backup {
  readonly matches: number;
  /** Left out: a copy of their raw bytes could hold erased text. */
  readonly damaged: readonly string[];
  readonly settled: boolean;
}

/** An earlier archive of the same name is replaced only by a whole new one. */
export async function backUp(
  data: string,
  formats: Formats,
  file: string,
): Promise<Result<Backup, DataFault>> {
  try {
    if (existsSync(file) && !statSync(file).isFile()) return fail({ code: "not_a_file", file });
    const archive = existsSync(file) ? realpathSync(file) : file;
    return await withScratch(dirname(archive), async (scratch) => {
      const { files, settled } = await takeSnapshot(data, formats, scratch);
      const those = (state: string): string[] =>
        [...files.keys()].filter((each) => files.get(each)?.state === state);
      const draft = join(scratch, "archive");
      await writeArchive(draft, scratch, those("sound"), formats);
      renameSync(draft, archive);
      const damaged = those("damaged").map((each) => join(data, each));
      return ok({ matches: those("sound").filter(isMatchFile).length, damaged, settled });
    });
  } catch (error) {
    return fail({ code: "backup_failed", file, cause: causeOf(error) });
  }
}
