import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, onTestFinished, test } from "vitest";
import { unstable_startWorker } from "wrangler";
import { fileOf } from "../../src/cli/data/files.ts";
import { DAMAS, temporaryFolder } from "../support/server.ts";
import { createMatch, playMove, readMatch } from "./api.ts";
import { descendantsOf, isWorkerd, serve } from "./process.ts";

const KEY = "a-long-key-for-the-operator";
const OPERATED = { args: ["--no-rate-limit"], env: { DAMAS_OPERATOR_KEY: KEY } };

function damas(args: string[], key = KEY): Promise<{ status: number; output: string }> {
  return new Promise((resolve) =>
    execFile(
      process.execPath,
      [DAMAS, ...args],
      { env: { ...process.env, LC_ALL: "C", DAMAS_OPERATOR_KEY: key } },
      (error, out, err) => resolve({ status: Number(error?.code ?? 0), output: out + err }),
    ),
  );
}

async function api(url: string, path: string, body?: object, key?: string) {
  const headers: Record<string, string> = key ? { Authorization: `Bearer ${key}` } : {};
  return JSON.parse(
    await (
      await fetch(`${url}/api/v1${path}`, {
        method: body ? "POST" : "GET",
        headers,
        body: JSON.stringify(body),
      })
    ).text(),
  );
}

/** A person with a match and a study, and an arena whose alarm will end it. */
async function fill(url: string) {
  const cookie = (await fetch(url)).headers.getSetCookie().join().split(";")[0] ?? "";
  const post = async (path: string, fields: object) =>
    (
      await fetch(url + path, {
        method: "POST",
        redirect: "manual",
        headers: { cookie },
        body: new URLSearchParams({ nonce: "a".repeat(24), ...fields }),
      })
    ).headers.get("location") ?? "";
  const [match, study] = [
    await post("/m", { name: "Ana" }),
    await post("/import", { text: `1. 11-15 {${"long ".repeat(30_000)}} *\n`.repeat(9) }),
  ];
  await post(`${study}/keep`, {});
  const { tournament, key } = await api(url, "/tournaments", { name: "Cup", daysPerMove: 2 });
  for (const name of "AB") await api(url, `/tournaments/${tournament.id}/entrants`, { name });
  const { games } = await api(url, `/tournaments/${tournament.id}/start`, {}, key);
  return { cookie, match, study, tournament: `/t/${tournament.id}`, game: `/m/${games[0].matchId}` };
}

async function wranglerDev(): Promise<string> {
  const worker = await unstable_startWorker({
    config: "wrangler.toml",
    build: { custom: { command: "" } },
    bindings: {
      OPERATOR_KEY: { type: "secret_text", value: KEY },
      RATE_LIMIT: { type: "plain_text", value: "off" },
    },
    dev: {
      persist: temporaryFolder(),
      server: { hostname: "127.0.0.1", port: 0 },
      inspector: false,
      watch: false,
      logLevel: "none",
    },
  });
  onTestFinished(() => worker.dispose());
  return (await worker.url).origin;
}

test("a site moves from damas to wrangler dev and back during play, and into a folder", async () => {
  const [home, edge, again] = [await serve(OPERATED), await wranglerDev(), await serve(OPERATED)];
  const held = await fill(home.url);
  let seat = await playMove(home.url, await createMatch(home.url));
  const archive = join(temporaryFolder(), "site.tar.gz");
  for (const [from, to] of [
    [home.url, edge],
    [edge, again.url],
  ] as const) {
    const [backup] = await Promise.all([
      damas(["backup", archive, "--site", from]),
      createMatch(from).then((other) => playMove(from, other)),
    ]);
    expect([backup, await damas(["restore", archive, "--site", to])]).toMatchObject([
      { status: 0 },
      { status: 0 },
    ]);
    seat = await playMove(to, seat);
    const page = await (await fetch(to, { headers: { cookie: held.cookie } })).text();
    expect([
      page.includes(held.match),
      page.includes(held.study),
      (await fetch(to + held.game)).status,
    ]).toEqual([true, true, 200]);
    expect((await api(to, `/studies/${held.study.slice(3)}/explorer`)).games).toBe(9);
  }
  expect(await damas(["restore", archive, "--site", again.url])).toMatchObject({
    status: 1,
    output: expect.stringContaining("is in use"),
  });
  expect(await damas(["check", "--site", again.url])).toMatchObject({ status: 0 });

  const data = temporaryFolder();
  expect([
    await damas(["restore", archive, "--data", data]),
    await damas(["check", "--data", data]),
  ]).toMatchObject([{ status: 0 }, { status: 0 }]);
  const alarmIn = (folder: string) =>
    new DatabaseSync(join(folder, fileOf("Match", held.match.slice(3))), { readOnly: true })
      .prepare("SELECT value / 1000000 AS at FROM _cf_METADATA")
      .get()?.at;
  expect([alarmIn(data), alarmIn(again.data)]).toEqual([alarmIn(home.data), alarmIn(home.data)]);
  expect(alarmIn(data)).toBeGreaterThan(Date.now());
  expect((await readMatch((await serve({ data })).url, seat.match.id)).moves).toHaveLength(2);
}, 120_000);

test("a backup that is cut off goes on, with what has changed since, and objects from before the directory are in it", async () => {
  const first = await serve({ args: OPERATED.args });
  const seat = await createMatch(first.url);
  await Promise.all(Array.from({ length: 129 }, () => createMatch(first.url)));
  await first.stop();
  for (const suffix of ["", "-wal", "-shm"])
    rmSync(join(first.data, fileOf("Directory", "site") + suffix), { force: true });
  const site = await serve({ ...OPERATED, data: first.data });
  const archive = join(temporaryFolder(), "site.tar.gz");
  const child = execFile(process.execPath, [DAMAS, "backup", archive, "--site", site.url], {
    env: { ...process.env, ...OPERATED.env },
  });
  await new Promise((resolve) =>
    child.on("close", resolve).stderr?.once("data", () => child.kill("SIGKILL")),
  );
  expect([existsSync(archive), existsSync(`${archive}.unfinished`)]).toEqual([false, true]);
  await playMove(site.url, seat);
  expect((await damas(["backup", archive, "--site", site.url])).output).toContain("Backed up 130 matches");
  const data = temporaryFolder();
  await damas(["restore", archive, "--data", data]);
  expect((await readMatch((await serve({ data })).url, seat.match.id)).moves).toHaveLength(1);
}, 120_000);

test("a bad key, a bad archive and a site with no operator are refused, and a tournament goes with its games", async () => {
  const [site, plain] = [await serve(OPERATED), await serve()];
  const bad = join(temporaryFolder(), "bad");
  writeFileSync(bad, "no archive");
  const outputs = [
    await damas(["check", "--site", site.url], `${KEY}!`),
    await damas(["check", "--site", plain.url]),
    await damas(["restore", bad, "--site", site.url]),
    await damas(["--port", "0"], "short"),
  ];
  expect(
    outputs.map(({ output }) => /refuses|no operator|not a Damas backup|24 characters/.exec(output)?.[0]),
  ).toEqual(["refuses", "no operator", "not a Damas backup", "24 characters"]);
  const { tournament, game } = await fill(site.url);
  expect((await damas(["delete", site.url + tournament, "--site", site.url])).status).toBe(0);
  expect([(await fetch(site.url + tournament)).status, (await fetch(site.url + game)).status]).toEqual([
    404, 404,
  ]);
  expect([(await damas(["check", "--site", site.url])).status, site.output().includes(KEY)]).toEqual([
    0,
    false,
  ]);
}, 60_000);

test.runIf(process.platform === "linux")("workerd's own ports don't serve the app", async () => {
  const server = await serve();
  const sockets = descendantsOf(server.pid)
    .filter(isWorkerd)
    .flatMap(({ pid }) => readdirSync(`/proc/${pid}/fd`).map((fd) => readlinkSync(`/proc/${pid}/fd/${fd}`)));
  const rows = readFileSync("/proc/net/tcp", "utf8")
    .split("\n")
    .map((line) => line.trim().split(/ +/));
  const ports = rows
    .filter((row) => row[3] === "0A" && sockets.includes(`socket:[${row[9]}]`))
    .map((row) => Number.parseInt(row[1]?.split(":")[1] ?? "", 16));
  expect(ports.length).toBeGreaterThan(1);
  for (const port of ports) expect((await fetch(`http://127.0.0.1:${port}/rules`)).status).toBe(403);
});

test("check finds a file that is emptied, one that is missing and rows that are garbled, and backup leaves those out", async () => {
  const server = await serve(OPERATED);
  const held = await fill(server.url);
  await server.stop();
  const file = (kind: string, path: string) => join(server.data, fileOf(kind, path.slice(3)));
  writeFileSync(file("Match", held.match), "");
  rmSync(file("Match", held.game));
  for (const [kind, path, table] of [
    ["Tournament", held.tournament, "record"],
    ["Study", held.study, "study"],
  ] as const) {
    const database = new DatabaseSync(file(kind, path));
    database.exec(`UPDATE ${table} SET ${table} = substr(${table}, 9)`);
    database.close();
  }
  const { status, output } = await damas(["check", "--data", server.data]);
  expect([status, output.match(/^Damaged|^Listed, but/gm)]).toEqual([
    1,
    ["Damaged", "Damaged", "Listed, but", "Listed, but"],
  ]);
  expect((await damas(["backup", join(temporaryFolder(), "a"), "--data", server.data])).status).toBe(1);
}, 60_000);
