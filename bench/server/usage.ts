import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "undici";
import { type Host, inParallel, startHost } from "./host.ts";
import { formPost, longGame, newCookie, pageTable, playMoves, startOnPage, type Table } from "./table.ts";

const PLIES = 60;
const MATCHES = 20;
/** Enough for a cheap page's CPU to show, since Linux counts it in steps of 10 ms. */
const VISITS = 200;
const IDLE_MS = 15_000;

/** Does some work, and notes what Cloudflare would bill for it, divided by `count`. Work of one name adds up. */
type Meter = (name: string, count: number, work: () => Promise<unknown>) => Promise<void>;

export async function benchUsage(): Promise<void> {
  const host = await startHost("metered.ts");
  const usage = async (): Promise<Record<string, number>> =>
    JSON.parse((await host.call({ path: "/usage" })).text);
  const rows: Record<string, Record<string, number>> = {};
  const meter: Meter = async (name, count, work) => {
    await usage();
    const { cpuMs } = host.process();
    await work();
    const { bytes = 0, ...used } = await usage();
    const each = Object.entries({ ...used, cpuMs: host.process().cpuMs - cpuMs });
    rows[name] = {
      ...Object.fromEntries(
        each.map(([what, total]) => [what, Number(((rows[name]?.[what] ?? 0) + total / count).toFixed(2))]),
      ),
      bytes,
    };
  };
  await meterFriends(host, meter);
  await meterTurns(host, meter);
  await meterRecord(host, meter);
  await meterPages(host, meter);
  await meterComputer(host, meter);
  console.table(rows);
  await host.stop();
}

async function meterFriends(host: Host, meter: Meter): Promise<void> {
  const line = longGame(PLIES);
  const open = (terms = {}): Promise<Table[]> =>
    Promise.all(Array.from({ length: MATCHES }, () => pageTable(host, line, 0, terms)));
  const playOut = (tables: Table[]): Promise<unknown> =>
    Promise.all(tables.map((table) => playMoves(table, PLIES)));

  await playOut(await open());
  let tables: Table[] = [];
  await meter("start and join a match", MATCHES, async () => {
    tables = await open();
  });
  await meter("a move, no clock", MATCHES * PLIES, () => playOut(tables));
  const clocked = await open({ daysPerMove: "3" });
  await meter("a move, with a clock", MATCHES * PLIES, () => playOut(clocked));
  await meter(`${2 * MATCHES} matches, idle for ${IDLE_MS / 1000} s`, 1, () => sleep(IDLE_MS));
  await meter(`page and socket of a sleeping match at ply ${PLIES}`, MATCHES, () =>
    Promise.all(tables.map(async (table) => (await visit(host, table, 0)).close())),
  );
}

/** Opens a match's page and its socket, as Red (0) or Black (1). */
async function visit(host: Host, { path, cookies }: Table, side: number): Promise<WebSocket> {
  const headers = { cookie: cookies[side] ?? "" };
  await host.call({ path, headers });
  const socket = new WebSocket(`${host.origin.replace("http", "ws")}${path}/socket`, { headers });
  await once(socket, "message");
  return socket;
}

/** Long enough for what a match tells its players after it has answered. */
const SETTLE_MS = 30;
const TURNS = 10;

/** Red's turns in one of several matches, half of which wait on Red. The first two turns set the habit, and aren't counted. */
async function meterTurns(host: Host, meter: Meter): Promise<void> {
  const line = longGame(PLIES);
  for (const [name, matches] of [
    ["an alert", 5],
    ["the home page, with 5 matches", 5],
    ["the home page, with 100 matches", 100],
  ] as const) {
    const cookie = await newCookie(host);
    const table = await pageTable(host, line, 0, {}, cookie);
    for (let made = 1; made < matches; made++) await pageTable(host, line, made % 2, {}, cookie);
    const turn = async (): Promise<void> => {
      if (name !== "an alert") await host.call({ path: "/", headers: { cookie } });
      const socket = await visit(host, table, 0);
      await table.move();
      socket.send("away");
      await sleep(SETTLE_MS);
      socket.close();
      await sleep(SETTLE_MS);
    };
    for (let played = -2; played < TURNS; played++) {
      await (played < 0 ? turn() : meter(`a slow turn from ${name}`, TURNS, turn));
      await table.move();
      await sleep(SETTLE_MS);
    }
  }

  const table = await pageTable(host, line);
  for (const cookie of table.cookies) await host.call({ path: "/", headers: { cookie } });
  const sockets = [await visit(host, table, 0), await visit(host, table, 1)];
  await meter("a move while both are looking", PLIES, () => playMoves(table, PLIES));
  for (const socket of sockets) socket.close();
}

const FINISHED = 2000;

async function meterRecord(host: Host, meter: Meter): Promise<void> {
  const cookie = await newCookie(host);
  await inParallel(FINISHED, async () => {
    const path = await startOnPage(host, cookie, { opponent: "self" });
    await host.call(formPost(`${path}/resign`, cookie, { side: "red", seen: "1" }));
  });
  await sleep(SETTLE_MS);
  for (const path of ["/games", "/"])
    await meter(`${path}, with ${FINISHED} finished`, TURNS, async () => {
      for (let visit = 0; visit < TURNS; visit++) await host.call({ path, headers: { cookie } });
    });
}

/** The pages that the Worker draws itself, within its own limit on CPU. */
async function meterPages(host: Host, meter: Meter): Promise<void> {
  const cookie = await newCookie(host);
  const moves = longGame(PLIES).join();
  const start = async (count: number): Promise<string> => {
    let path = "";
    for (let made = 0; made < count; made++) path = await startOnPage(host, cookie, { moves });
    return path;
  };
  const meterVisits = async (name: string, path: string): Promise<void> => {
    await host.call({ path, headers: { cookie } });
    await meter(name, VISITS, async () => {
      for (let visit = 0; visit < VISITS; visit++) await host.call({ path, headers: { cookie } });
    });
  };

  const match = await start(5);
  await meterVisits("the home page, with 5 matches", "/");
  await start(95);
  await meterVisits("the home page, with 100 matches", "/");
  await meterVisits("a match's picture", `${match}/board.png`);
  await meterVisits("the rules", "/rules");
  await meterVisits(`the analysis board at ply ${PLIES}`, `/board?moves=${moves}`);
}

async function meterComputer(host: Host, meter: Meter): Promise<void> {
  const cookie = await newCookie(host);
  const paths: string[] = [];
  for (let made = 0; made < MATCHES; made++)
    paths.push(await startOnPage(host, cookie, { opponent: "computer", level: "5" }));
  await meter("a move, and level 5's reply", MATCHES, async () => {
    for (const path of paths)
      await host.call(formPost(`${path}/moves`, cookie, { move: "11-15", version: "0" }, true));
  });
}
