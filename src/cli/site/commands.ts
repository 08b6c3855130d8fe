import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { Result } from "../../base/result.ts";
import { fail, ok } from "../../base/result.ts";
import type { Named, Part, Statement } from "../../platform/operator.ts";
import { BATCH, DIRECTORY_MIGRATIONS, isSingleton, KINDS } from "../../platform/operator.ts";
import { writeArchive } from "../data/archive.ts";
import { checkFolder } from "../data/check.ts";
import { DIRECTORY_FILE, fileOf, inspect, isMatchFile } from "../data/files.ts";
import type { Formats } from "../data/formats.ts";
import type { Report } from "../data/report.ts";
import { checkReport } from "../data/report.ts";
import { restore } from "../data/restore.ts";
import { withScratch } from "../data/scratch.ts";
import type { DataWords } from "../data/words.ts";
import type { DataFault } from "../fault.ts";
import { causeOf } from "../fault.ts";
import type { DataCommand } from "../flags.ts";
import type { Site } from "./client.ts";
import { callSite, paced, SiteError } from "./client.ts";
import { type Copy, copySite, type Progress } from "./copy.ts";
import { objectsIn, readObject, writeAlarms, writeObject } from "./objects.ts";

// The four commands, on a running site.

export async function runOnSite(
  { name, operand, site }: Pick<DataCommand, "name" | "operand"> & { site: Site },
  formats: Formats,
  words: DataWords,
): Promise<Result<Report, DataFault>> {
  const progress: Progress = (done, all) =>
    void process.stderr.write(words.progress(done, all) + (process.stderr.isTTY ? "    \r" : "\n"));
  try {
    if (name === "backup") return await backUpSite(site, operand, formats, words, progress);
    if (name === "delete") {
      const found = await callSite(site, "remove", { id: operand });
      return found.length > 0
        ? ok({ lines: [words.deleted(operand)], foundDamage: false })
        : fail({ code: "no_such_id", data: site.origin, id: operand });
    }
    return await withScratch(tmpdir(), (scratch) =>
      name === "check"
        ? checkSite(site, scratch, formats, words, progress)
        : restoreSite(site, operand, scratch, formats, words, progress),
    );
  } catch (error) {
    return fail(
      error instanceof SiteError
        ? error.fault
        : { code: "backup_failed", file: operand, cause: causeOf(error) },
    );
  }
}

/** The copy's files by how they are, each of the others by its kind and id. */
function sorted({ objects }: Copy, folder: string): Record<"sound" | "damaged" | "empty", string[]> {
  const files: ReturnType<typeof sorted> = { sound: [], damaged: [], empty: [] };
  for (const [file, { object, state }] of Object.entries(objects)) {
    const found = state === "copied" ? inspect(join(folder, file)).state : state;
    if (found !== "empty" || !isSingleton(object[0]))
      files[found].push(found === "sound" ? file : object.join(" "));
  }
  return files;
}

async function backUpSite(
  site: Site,
  file: string,
  formats: Formats,
  words: DataWords,
  progress: Progress,
): Promise<Result<Report, DataFault>> {
  if (existsSync(file) && !statSync(file).isFile()) return fail({ code: "not_a_file", file });
  const folder = `${file}.unfinished`;
  // The key is tried before anything is written.
  await callSite(site, "enrol", { objects: [] });
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const [copy, settled] = await copySite(site, folder, progress);
  const { sound, damaged } = sorted(copy, folder);
  const kept = sound.flatMap((each) => copy.objects[each] ?? []);
  const alarms = KINDS.map((kind) =>
    writeAlarms(
      folder,
      kind,
      kept.flatMap(({ object: [its, name], alarm }) =>
        its === kind && alarm !== null ? [[name, alarm] as const] : [],
      ),
    ),
  );
  // It has the names, which a restore needs.
  const listed = kept.filter(({ object }) => !isSingleton(object[0]));
  writeObject(join(folder, DIRECTORY_FILE), {
    alarm: null,
    statements: [
      ...directoryTables(),
      ...listed.map(({ object }): Statement => ["INSERT INTO objects VALUES (NULL, ?, ?, NULL)", ...object]),
    ],
  });
  await writeArchive(join(folder, "archive"), folder, [...sound, ...alarms, DIRECTORY_FILE], formats);
  renameSync(join(folder, "archive"), file);
  rmSync(folder, { recursive: true });
  const notes = [...damaged.map(words.leftOut), ...(settled ? [] : [words.unsettled])];
  return ok({
    lines: [words.backedUp(sound.filter(isMatchFile).length, file), ...notes],
    foundDamage: damaged.length > 0,
  });
}

function directoryTables(): Statement[] {
  const made = [
    "CREATE TABLE format (version INTEGER NOT NULL)",
    `INSERT INTO format VALUES (${DIRECTORY_MIGRATIONS.length})`,
  ];
  return [...made, ...DIRECTORY_MIGRATIONS.join(";").split(";")].map((sql) => [sql]);
}

async function checkSite(
  site: Site,
  scratch: string,
  formats: Formats,
  words: DataWords,
  progress: Progress,
): Promise<Result<Report, DataFault>> {
  const [copy] = await copySite(site, scratch, progress, 1);
  const [findings, { damaged, empty }] = [checkFolder(scratch, formats), sorted(copy, scratch)];
  return findings.ok
    ? ok(checkReport({ ...findings.value, damaged, missing: empty }, site.origin, words))
    : findings;
}

/** A request holds about so much, or one row. */
const REQUEST_BYTES = 1_000_000;

async function restoreSite(
  site: Site,
  file: string,
  scratch: string,
  formats: Formats,
  words: DataWords,
  progress: Progress,
): Promise<Result<Report, DataFault>> {
  const unpacked = await restore(scratch, formats, file);
  if (!unpacked.ok) return unpacked;
  const { objects, unnamed } = objectsIn(scratch);
  const done = await callSite(site, "begin", { archive: hash("sha256", readFileSync(file)) });
  if (done === null) return fail({ code: "site_in_use", site: site.origin });

  // A step is one object loaded, and then one woken. No alarm is set until all are there.
  let [parts, bytes]: [Part[], number] = [[], 0];
  const send = async (step: number): Promise<void> => {
    await paced(parts.length, callSite(site, "load", { parts, step }));
    [parts, bytes] = [[], 0];
    progress(step, 2 * objects.length);
  };
  for (const [at, object] of [...objects.entries()].slice(done)) {
    let statements: Statement[] = [];
    parts.push({ object, first: true, statements });
    for (const statement of [
      ...(readObject(join(scratch, fileOf(...object)))?.statements ?? []),
      ...renamings(object, objects),
    ]) {
      if (bytes > REQUEST_BYTES && statements.length > 0) {
        await send(at);
        statements = [];
        parts.push({ object, first: false, statements });
      }
      statements.push(statement);
      bytes += JSON.stringify(statement).length;
    }
    if (parts.length >= BATCH || at === objects.length - 1) await send(at + 1);
  }
  for (let at = Math.max(0, done - objects.length); at < objects.length; at += BATCH) {
    const batch = objects.slice(at, at + BATCH);
    const step = objects.length + at + batch.length;
    const alarms = batch.map((object): [...Named, number | null] => [
      ...object,
      readObject(join(scratch, fileOf(...object)))?.alarm ?? null,
    ]);
    await paced(batch.length, callSite(site, "wake", { objects: alarms, step }));
    progress(step, 2 * objects.length);
  }
  await callSite(site, "wake", { objects: [] });
  return ok({
    lines: [words.restored(unpacked.value, site.origin), ...(unnamed > 0 ? [words.unnamed(unnamed)] : [])],
    foundDamage: false,
  });
}

/** An earlier release counted a study's room under the id that its host gave it. */
function renamings([kind]: Named, objects: readonly Named[]): Statement[] {
  const studies = kind === "StudyQuota" ? objects.filter(([each]) => each === "Study") : [];
  return studies.map(([, name]) => [
    "UPDATE OR REPLACE studies SET id = ? WHERE id = ?",
    name,
    basename(fileOf("Study", name), ".sqlite"),
  ]);
}
