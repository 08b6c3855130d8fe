import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import { removeObject } from "../../src/cli/data/delete.ts";
import { fileOf, inspect } from "../../src/cli/data/files.ts";
import { readFormats } from "../../src/cli/data/formats.ts";
import { takeSnapshot } from "../../src/cli/data/snapshot.ts";
import PEOPLE from "../fixtures/people-2.json" with { type: "json" };
import { DAMAS, startServer, temporaryFolder } from "../support/server.ts";
import { createMatch, type Match, playMove, post, readMatch, type Seat } from "./api.ts";
import { alter, matchFile } from "./folder.ts";
import { damas, serve } from "./process.ts";

const UNLIMITED = { args: ["--no-rate-limit"] };
const PATIENTLY = { timeout: 30_000 };

const newPath = (): string => join(temporaryFolder(), "new one");

async function backUp(data: string): Promise<string> {
  const archive = newPath();
  const result = await damas(["backup", archive, "--data", data]);
  expect(result).toEqual({ status: 0, out: expect.stringMatching(/^Backed up .*\n$/), err: "" });
  return archive;
}

async function restored(archive: string): Promise<string> {
  const data = newPath();
  expect(await damas(["restore", archive, "--data", data])).toMatchObject({ status: 0, err: "" });
  return data;
}

async function twoPlayers(url: string): Promise<{ id: string; keys: string[] }> {
  const { match, key } = await post<Seat>(url, "", "", { daysPerMove: 1 });
  return { id: match.id, keys: [key, (await post<Seat>(url, `/${match.id}/seats`)).key] };
}

async function rematch(url: string, { id, keys }: { id: string; keys: string[] }): Promise<string> {
  await post(url, `/${id}/resign`, keys[0], { version: 0 });
  for (const key of keys) await post(url, `/${id}/offers/rematch`, key, { version: 0 });
  return (await readMatch(url, id)).rematchId ?? "";
}

describe("while the server runs", () => {
  test("a backup holds every move acknowledged before it, and fails no request", async () => {
    const server = await serve(UNLIMITED);
    const acknowledged = new Map<string, Match>();
    let playing = true;
    const play = async (): Promise<void> => {
      for (let seat = await createMatch(server.url); playing; await sleep(20)) {
        acknowledged.set(seat.match.id, seat.match);
        seat = await (seat.match.status === "over" ? createMatch(server.url) : playMove(server.url, seat));
      }
    };
    const players = Promise.all([play(), play(), play()]);
    await expect.poll(() => acknowledged.size, PATIENTLY).toBe(3);
    await sleep(200);
    const before = [...acknowledged.values()];
    const archive = await backUp(server.data).finally(() => {
      playing = false;
    });
    await players;
    expect(statSync(archive).mode & 0o777).toBe(0o600);

    const copy = await serve({ data: await restored(archive), ...UNLIMITED });
    for (const { id, moves } of before)
      expect((await readMatch(copy.url, id)).moves.slice(0, moves.length)).toEqual(moves);
  });

  test("a rematch is whole, whether its first match is copied before it or after", async () => {
    const server = await serve(UNLIMITED);
    const pairs = [await twoPlayers(server.url), await twoPlayers(server.url)];
    const data = temporaryFolder();
    const rematches: string[] = [];
    const { settled } = await takeSnapshot(server.data, readFormats(server.data), data, async () => {
      // One match has been copied by now, and the other has not.
      if (rematches.length === 0) for (const pair of pairs) rematches.push(await rematch(server.url, pair));
    });
    expect(settled).toBe(true);

    const copy = await serve({ data });
    for (const [index, { id }] of pairs.entries()) {
      const { rematchId } = await readMatch(copy.url, id);
      expect(rematchId).toBe(rematches[index]);
      expect((await readMatch(copy.url, rematchId ?? "")).status).toBe("playing");
    }
  });
});

describe("from a stopped server", () => {
  let original: string;
  let archive: string;
  let ids: { timed: string; first: string; second: string };

  beforeAll(async () => {
    const server = await startServer(UNLIMITED);
    const [timed, first] = [await twoPlayers(server.url), await twoPlayers(server.url)];
    ids = { timed: timed.id, first: first.id, second: await rematch(server.url, first) };
    await server.stop();
    original = server.data;
    archive = await backUp(original);
  });

  function copyOfFolder(): string {
    const data = newPath();
    cpSync(original, data, { recursive: true });
    return data;
  }

  test("alarms end a match and finish a rematch that was caught half-way, with no request", async () => {
    const data = copyOfFolder();
    const due = `${Date.now()}000000`;
    const alarm = `INSERT OR REPLACE INTO _cf_METADATA VALUES (1, ${due})`;
    alter(matchFile(data, ids.timed), `UPDATE log SET at = at - 3 * 86400000; ${alarm}`);
    alter(matchFile(data, ids.first), `DELETE FROM log WHERE events LIKE '%rematch_opened%'; ${alarm}`);
    removeObject(data, { Match: 1 }, ids.second);
    const row = (id: string): string => `('${/\w{64}/.exec(fileOf("Match", id))}', ${due}, '${id}')`;
    alter(
      join(data, "do/damas-Match/metadata.sqlite"),
      `INSERT OR REPLACE INTO _cf_ALARM VALUES ${row(ids.timed)}, ${row(ids.first)}`,
    );

    const copy = await serve({ data: await restored(await backUp(data)) });
    const logOf = (id: string): string => {
      let log = "";
      inspect(matchFile(copy.data, id), (file) => {
        log = JSON.stringify(file.prepare("SELECT events FROM log").all());
      });
      return log;
    };
    await expect.poll(() => logOf(ids.timed), PATIENTLY).toContain("ended");
    await expect.poll(() => logOf(ids.first), PATIENTLY).toContain("rematch_opened");
    expect((await readMatch(copy.url, ids.second)).status).toBe("playing");
  });

  test("text that was deleted from a file, and clients' addresses, stay out", async () => {
    const data = copyOfFolder();
    const file = matchFile(data, ids.timed);
    const said = "INSERT INTO messages VALUES (1, 'a regret'), (2, 'a keepsake')";
    alter(file, `PRAGMA secure_delete = OFF; ${said}; DELETE FROM messages WHERE id = 1`);
    expect(readFileSync(file, "latin1")).toContain("regret");
    const packed = gunzipSync(readFileSync(await backUp(data))).toString("latin1");
    expect(packed.match(/regret|keepsake|ratelimit/g)).toEqual(["keepsake"]);
    expect(existsSync(`${file}-shm`)).toBe(false);
  });

  test("a damaged file is named and left out, and the rest is saved", async () => {
    const [data, partial] = [copyOfFolder(), newPath()];
    const file = matchFile(data, ids.timed);
    alter(file);
    writeFileSync(file, "not a database".repeat(500));
    expect(await damas(["backup", partial, "--data", data])).toMatchObject({
      status: 1,
      out: `Backed up 2 matches to ${partial}\nDamaged, and left out of the backup: ${file}\n`,
    });
    expect((await damas(["check", "--data", await restored(partial)])).out).toMatch(
      /^2 matches.*Listed, but empty or missing/s,
    );
  });

  const repacked = (from: string, to: string) => (bytes: Buffer) =>
    gzipSync(Buffer.from(gunzipSync(bytes).toString("latin1").replace(from, to), "latin1"));

  test.each([
    ["cut in half", (bytes: Buffer) => bytes.subarray(0, bytes.length / 2), "cut off"],
    ["short of its last byte", (bytes: Buffer) => bytes.subarray(0, -1), "cut off"],
    ["cut and zipped again", (bytes: Buffer) => gzipSync(gunzipSync(bytes).subarray(0, -13_824)), "cut off"],
    ["with one letter changed", repacked("rematch_opened", "rematch_opener"), "damaged"],
    ["of something else", () => execFileSync("tar", ["-cz", "-C", original, "lock"]), "not a Damas backup"],
    ["of a later release", repacked('"PushKeys":1', '"PushKeys":9'), "PushKeys in format 9"],
  ])("an archive %s is refused, and nothing is written", async (_, spoil, message) => {
    const [file, data] = [newPath(), newPath()];
    writeFileSync(file, spoil(readFileSync(archive)));
    const { status, err } = await damas(["restore", file, "--data", data]);
    expect([status, err, existsSync(data)]).toEqual([1, expect.stringContaining(message), false]);
  });

  test("a restore never overwrites, and a backup needs a data folder", async () => {
    const data = temporaryFolder();
    writeFileSync(join(data, "mine"), "");
    const restore = await damas(["restore", archive, "--data", data], { LC_ALL: "es_ES" });
    expect([restore.status, restore.err]).toEqual([1, expect.stringContaining("no está vacía")]);
    const backup = await damas(["backup", join(data, "archive"), "--data", data]);
    expect([backup.status, backup.err]).toEqual([1, expect.stringContaining("no Damas data")]);
    expect(readdirSync(data)).toEqual(["mine"]);
  });

  const canMount = Boolean(process.env.CI) || spawnSync("unshare", ["-rm", "true"]).status === 0;

  test.runIf(canMount)("a full disk leaves the last backup as it was, and no half of a restore", () => {
    const script = `mount -t tmpfs -o size=40k full "$1" && cd "$1" || exit
      echo earlier > archive
      "$2" "$3" backup archive --data "$4"; echo $?; cat archive
      "$2" "$3" restore "$5" --data folder; echo $?; find . | sort`;
    const args = [temporaryFolder(), process.execPath, DAMAS, original, archive];
    const { stdout, stderr } = spawnSync("unshare", ["-rm", "sh", "-c", script, "sh", ...args], {
      env: { ...process.env, LC_ALL: "C" },
      encoding: "utf8",
    });
    expect(stderr).toMatch(/^damas: No backup was written .*full.*\ndamas: Can't write .*ENOSPC.*\n$/);
    expect(stdout).toBe("1\nearlier\n1\n.\n./archive\n./folder\n");
  });
});

test("a backup of release 3324b45 opens, with its people, and without its device link", async () => {
  const data = await restored(join(import.meta.dirname, "../fixtures/backup-1.tar.gz"));
  const server = await serve({ data });
  const home = await (
    await fetch(server.url, { headers: { cookie: `damas=${PEOPLE.cookies.laptop.damas}` } })
  ).text();
  const held = [PEOPLE.matches.phone, PEOPLE.matches.laptop, PEOPLE.tournament, PEOPLE.studies.laptop];
  expect([held.filter((id) => !home.includes(id)), existsSync(join(data, "do/damas-DeviceLink"))]).toEqual([
    [],
    false,
  ]);
  await server.stop();
  expect(await damas(["check", "--data", data])).toMatchObject({ status: 0 });
});
