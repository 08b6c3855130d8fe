import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/server.ts";
import { createMatch, type Match, playMove, readMatch } from "./api.ts";
import { serve } from "./process.ts";

test("a match and its key outlive a restart, in the folder that every version uses", async () => {
  const first = await serve();
  const seat = await playMove(first.url, await createMatch(first.url));
  await first.stop();
  expect(readdirSync(join(first.data, "do", "damas-Match")).join()).toMatch(/[0-9a-f]{64}\.sqlite/);

  const second = await serve({ data: first.data });
  expect((await readMatch(second.url, seat.match.id)).moves).toEqual(seat.match.moves);
  expect((await playMove(second.url, seat)).match.moves).toHaveLength(2);
});

test("no acknowledged move is lost to kill -9 under load", async () => {
  const PLAYERS = 12;
  const MOVES_BEFORE_KILL = 150;
  const data = temporaryFolder();
  const acknowledged = new Map<string, Match>();

  for (let round = 0; round < 3; round++) {
    const server = await serve({ data, args: ["--no-rate-limit"] });
    let moves = 0;
    const play = async (): Promise<never> => {
      for (let seat = await createMatch(server.url); ; ) {
        acknowledged.set(seat.match.id, seat.match);
        if (++moves === MOVES_BEFORE_KILL) void server.kill();
        seat = await (seat.match.status === "over" ? createMatch(server.url) : playMove(server.url, seat));
      }
    };
    await Promise.allSettled(Array.from({ length: PLAYERS }, play));
    expect(moves).toBeGreaterThanOrEqual(MOVES_BEFORE_KILL);
  }

  const server = await serve({ data, args: ["--no-rate-limit"] });
  for (const { id, moves } of acknowledged.values()) {
    // A move that was under way may have been stored as well.
    expect((await readMatch(server.url, id)).moves.slice(0, moves.length)).toEqual(moves);
  }
});

type Game = Record<"matchId" | "black" | "red", string> & { result: unknown };

test.each(["round-robin", "swiss", "arena"])(
  "after kill -9 a %s has the table that its games add up to",
  async (format) => {
    const options = { data: temporaryFolder(), args: ["--no-rate-limit"] };
    let server = await serve(options);
    const call = async (path: string, key = "", body?: object) => {
      const headers: Record<string, string> = key ? { Authorization: `Bearer ${key}` } : {};
      const method = body ? "POST" : "GET";
      const response = await fetch(`${server.url}/api/v1${path}`, {
        method,
        headers,
        body: JSON.stringify(body),
      });
      return JSON.parse(await response.text());
    };
    const { tournament, key } = await call("/tournaments", "", { name: "Cup", format, rounds: 6 });
    const path = `/tournaments/${tournament.id}`;
    const gamesNow = async (): Promise<Game[]> => (await call(path)).games;
    const keys: Record<string, string> = {};
    for (const name of "ABCDEFGHIJKL") {
      const entry = await call(`${path}/entrants`, "", { name });
      keys[entry.entrant] = entry.key;
      await call(path, entry.key);
    }
    await call(`${path}/start`, key, {});
    for (const answers of [1, 4, 5]) {
      let answered = 0;
      const resign = async ({ matchId, red }: Game) => {
        await call(`/matches/${matchId}/resign`, keys[red], {});
        if (++answered === answers) await server.kill();
      };
      while (answered < answers)
        await Promise.allSettled((await gamesNow()).filter(({ result }) => !result).map(resign));
      await server.exited;
      server = await serve(options);
    }
    const [games, { entrants }] = [await gamesNow(), await call(path)];
    const results = await Promise.all(
      games.map(async ({ matchId }) => (await call(`/matches/${matchId}`)).result),
    );
    expect(games.map(({ result }) => result)).toEqual(results);
    expect(results.filter(Boolean).length).toBeGreaterThanOrEqual(10);
    for (const { id, points } of entrants)
      expect(points).toBe(2 * games.filter(({ black, result }) => result && black === id).length);
  },
);

test("a plain tar of a stopped server's folder opens in another folder", async () => {
  const archive = join(temporaryFolder(), "damas.tar.gz");
  const original = await serve();
  const seat = await playMove(original.url, await createMatch(original.url));
  await original.stop();
  execFileSync("tar", ["-czf", archive, "-C", original.data, "."]);

  const resumed = await serve({ data: original.data });
  await playMove(resumed.url, seat);

  const data = temporaryFolder();
  execFileSync("tar", ["-xzf", archive, "-C", data]);
  const restored = await serve({ data });
  expect((await readMatch(restored.url, seat.match.id)).moves).toEqual(seat.match.moves);
  expect((await playMove(restored.url, seat)).match.moves).toHaveLength(2);
});
