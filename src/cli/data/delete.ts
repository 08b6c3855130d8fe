import { existsSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { fail, ok, type Result } from "../../base/result.ts";
import { causeOf, type DataFault } from "../fault.ts";
import { DIRECTORY_FILE, fileOf, inspect } from "./files.ts";
import type { Formats } from "./formats.ts";
import { lockDataFolder } from "./lock.ts";

/** With an id after it, the file that asks a running server to delete that object. */
export const DELETE_REQUEST = "delete-";

const PATIENCE_MS = 20_000;

/** Deletes the match, or any other object, with this id. If a server has the folder, it is asked to. */
export async function deleteObject(
  data: string,
  formats: Formats,
  id: string,
): Promise<Result<void, DataFault>> {
  try {
    let listed = false;
    inspect(join(data, DIRECTORY_FILE), (database) => {
      listed = database.prepare("SELECT 1 FROM objects WHERE name = ?").get(id) !== undefined;
    });
    if (!listed && pathsOf(data, formats, id).every((path) => inspect(path).state === "empty"))
      return fail({ code: "no_such_id", data, id });
    const lock = lockDataFolder(data, 0);
    if (!lock.ok) return lock.fault.code === "data_in_use" ? await askServer(data, id) : lock;
    removeObject(data, formats, id);
    return ok(lock.value.release());
  } catch (error) {
    return fail({ code: "data_unwritable", data, cause: causeOf(error) });
  }
}

/** With a tournament's games. Only while no workerd runs on the folder. An alarm that is left finds no object, and does nothing. */
export function removeObject(data: string, formats: Formats, id: string): void {
  const ids = [id];
  inspect(join(data, fileOf("Tournament", id)), (database) => {
    for (const { game } of database
      .prepare("SELECT value ->> 'matchId' AS game FROM record, json_each(record, '$.games')")
      .all())
      ids.push(String(game));
  });
  const forget = (file: string, sql: string, names: readonly string[]): void => {
    if (inspect(join(data, file)).state !== "sound") return;
    const database = new DatabaseSync(join(data, file));
    database.prepare(`${sql} IN (SELECT value FROM json_each(?))`).run(JSON.stringify(names));
    database.close();
  };
  for (const path of ids.reverse().flatMap((each) => pathsOf(data, formats, each)))
    for (const suffix of ["-wal", "-shm", ""]) rmSync(path + suffix, { force: true });
  forget(DIRECTORY_FILE, "DELETE FROM objects WHERE name", ids);
  forget(fileOf("StudyQuota", "site"), "DELETE FROM studies WHERE id", [
    id,
    basename(fileOf("Study", id), ".sqlite"),
  ]);
}

function pathsOf(data: string, formats: Formats, id: string): string[] {
  return Object.keys(formats).map((kind) => join(data, fileOf(kind, id)));
}

async function askServer(data: string, id: string): Promise<Result<void, DataFault>> {
  const request = join(data, DELETE_REQUEST + id);
  writeFileSync(request, "");
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50))
    if (!existsSync(request)) return ok(undefined);
  rmSync(request, { force: true });
  return fail({ code: "server_silent", data });
}
