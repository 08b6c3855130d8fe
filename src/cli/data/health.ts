import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { logError } from "../../platform/log.ts";
import { folderOf } from "./files.ts";

/** About what a new match takes, with its log and index. */
const PROBE = Buffer.alloc(64 * 1024);

/** Makes a test of whether a new match could be written. Those who ask at once share one write. */
export function writeProbe(data: string): () => Promise<boolean> {
  const file = join(data, folderOf("Match"), "probe");
  let current: Promise<boolean> | undefined;
  const probe = async (): Promise<boolean> => {
    try {
      await writeFile(file, PROBE, { flush: true }).finally(() => rm(file, { force: true }));
      return true;
    } catch (error) {
      logError("healthz", error);
      return false;
    } finally {
      current = undefined;
    }
  };
  return () => (current ??= probe());
}
