import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";

/** Lends a private folder inside `parent`, from which finished work can be renamed into place. */
export async function withScratch<Value>(
  parent: string,
  use: (scratch: string) => Promise<Value>,
): Promise<Value> {
  const scratch = mkdtempSync(join(parent, "damas-unfinished-"));
  const remove = (): void => rmSync(scratch, { recursive: true, force: true });
  process.once("exit", remove);
  try {
    return await use(scratch);
  } finally {
    process.off("exit", remove);
    remove();
  }
}
