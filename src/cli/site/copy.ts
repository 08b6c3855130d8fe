import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Named } from "../../platform/operator.ts";
import { BATCH, KINDS, SINGLETONS } from "../../platform/operator.ts";
import { fileOf } from "../data/files.ts";
import type { Site } from "./client.ts";
import { callSite, paced } from "./client.ts";
import { namesIn, writeObject } from "./objects.ts";

/** How far a copy has got. It is saved in the copy's folder after each request. */
export interface Copy {
  readonly origin: string;
  pass: number;
  /** What this pass has yet to copy, and the names of what the next must. */
  queue: Named[];
  again: string[];
  readonly objects: Record<
    string,
    { object: Named; state: "copied" | "empty" | "damaged"; hash: string | null; alarm: number | null }
  >;
}

const STATE = "progress.json";
const PASSES = 20;

export type Progress = (done: number, all: number) => void;

/**
 * Copies a running site into a folder, and goes on from wherever an earlier try stopped. The first pass takes every
 * object, and the second asks each whether it has changed. Later ones ask those that changed, and those that they name,
 * until none has. Gives false if that never came.
 */
export async function copySite(
  site: Site,
  folder: string,
  progress: Progress,
  passes = PASSES,
): Promise<[Copy, settled: boolean]> {
  const path = join(folder, STATE);
  const saved: Copy | null = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : null;
  const resumed = saved?.origin === site.origin;
  const copy: Copy = resumed ? saved : { origin: site.origin, pass: 0, queue: [], again: [], objects: {} };
  // Whatever was copied before a pause may have changed since.
  let stale = resumed;
  for (;;) {
    if (copy.queue.length === 0) {
      if (copy.pass >= passes && !stale) return [copy, false];
      copy.queue = await nextPass(site, copy, copy.pass === 1 || (stale && copy.pass > 0));
      if (copy.queue.length === 0) return [copy, true];
      [copy.pass, copy.again, stale] = [copy.pass + 1, [], false];
    }
    await copyBatch(site, folder, copy);
    writeFileSync(`${path}.new`, JSON.stringify(copy));
    renameSync(`${path}.new`, path);
    const all = Object.keys(copy.objects).length + (copy.pass === 1 ? copy.queue.length : 0);
    progress(Math.max(0, all - copy.queue.length), all);
  }
}

async function nextPass(site: Site, copy: Copy, whole: boolean): Promise<Named[]> {
  const again = new Set(copy.again);
  const queue = Object.values(copy.objects).flatMap(({ object }) =>
    whole || again.has(object[1]) ? [object] : [],
  );
  if (copy.pass === 0) queue.push(...SINGLETONS);
  // A place that was freed may be taken again, so the whole directory is read for each pass.
  for (
    let place = 0, page = await callSite(site, "list", { after: 0 });
    page.length > 0;
    page = await callSite(site, "list", { after: place })
  ) {
    for (const [each, ...object] of page) {
      if (!(fileOf(...object) in copy.objects)) queue.push(object);
      place = each;
    }
  }
  return queue.sort(([a], [b]) => KINDS.indexOf(a) - KINDS.indexOf(b));
}

async function copyBatch(site: Site, folder: string, copy: Copy): Promise<void> {
  const objects = copy.queue
    .slice(0, BATCH)
    .map((object): [...Named, string | null] => [...object, copy.objects[fileOf(...object)]?.hash ?? null]);
  const answers = await paced(objects.length, callSite(site, "copy", { objects }));
  for (const [at, object] of copy.queue.splice(0, answers.length).entries()) {
    const [answer, file] = [answers[at], fileOf(...object)];
    if (answer?.state === "copied") {
      writeObject(join(folder, file), answer);
      if (copy.pass > 1) copy.again.push(object[1], ...namesIn(answer));
      copy.objects[file] = { object, state: "copied", hash: answer.hash, alarm: answer.alarm };
    } else if (answer?.state === "empty" || answer?.state === "damaged") {
      rmSync(join(folder, file), { force: true });
      copy.objects[file] = { object, state: answer.state, hash: null, alarm: null };
    }
  }
}
