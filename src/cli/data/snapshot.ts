import { mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { type Contents, filesOf, inspect } from "./files.ts";
import type { Formats } from "./formats.ts";

/** The file that asks a running server to keep new requests waiting. */
export const PAUSE_REQUEST = "pause";

/** Passes before the server is asked to pause, and in all. */
const FREE_PASSES = 3;
const PASSES = 20;
/** A write is dated a little before a reader can see it, so a copy this soon after one may lack it. */
const SETTLING_MS = 100;

export interface Snapshot {
  /** What each file held. The sound ones are in the copy. */
  readonly files: ReadonlyMap<string, Contents>;
  /** False if the folder never stood still, so that its files are from slightly different moments. */
  readonly settled: boolean;
}

/**
 * Copies the objects of a data folder as they all were at one moment. One pass wouldn't do: a match that is
 * copied late could name a rematch that was not there when the pass began, or a player's list that is copied
 * early could lack it. So whatever has changed is copied again, until a pass finds that nothing has.
 * `afterCopy` is awaited after each file.
 */
export async function takeSnapshot(
  data: string,
  formats: Formats,
  target: string,
  afterCopy: (file: string) => Promise<unknown> = setImmediate,
): Promise<Snapshot> {
  const files = new Map<string, Contents>();
  const copiedAt = new Map<string, number>();
  const pause = join(data, PAUSE_REQUEST);
  for (let pass = 1; ; pass++) {
    let settled = true;
    const listed = Object.keys(formats).flatMap((kind) => [...filesOf(data, kind)]);
    const held = [...files.keys()].filter((file) => files.get(file)?.state !== "empty");
    for (const file of new Set([...listed, ...held])) {
      const changedAt = lastChange(join(data, file));
      const gone = changedAt === null && (files.get(file)?.state ?? "empty") === "empty";
      if (gone || (changedAt ?? Infinity) < (copiedAt.get(file) ?? -Infinity) - SETTLING_MS) continue;
      settled = false;
      copiedAt.set(file, Date.now());
      files.set(file, copy(join(data, file), join(target, file)));
      await afterCopy(file);
    }
    if (settled || pass === PASSES) {
      if (pass > FREE_PASSES) withoutFail(() => rmSync(pause, { force: true }));
      return { files, settled };
    }
    if (pass === FREE_PASSES) withoutFail(() => writeFileSync(pause, ""));
    await sleep(SETTLING_MS);
  }
}

/** A folder that is full or read-only needs its backup most of all. */
function withoutFail(change: () => void): void {
  try {
    change();
  } catch {}
}

/** Null if the file is gone. */
function lastChange(path: string): number | null {
  const [main, log] = [path, `${path}-wal`].map((each) => statSync(each, { throwIfNoEntry: false }));
  if (!main) return null;
  // A date in the future came with the file from another machine.
  const dates = [main.mtimeMs, log?.size ? log.mtimeMs : 0].filter((date) => date < Date.now() + 1000);
  return Math.max(0, ...dates);
}

/** VACUUM reads in one transaction, and writes only live rows, so erased text stays behind. */
function copy(from: string, to: string): Contents {
  mkdirSync(dirname(to), { recursive: true });
  rmSync(to, { force: true });
  return inspect(from, (database) => {
    database.exec("PRAGMA synchronous = OFF");
    database.prepare("VACUUM INTO ?").run(to);
  });
}
