import { runInDurableObject } from "cloudflare:test";
import { describe, expect, test, vi } from "vitest";
import { HOUR } from "../../../src/base/duration.ts";
import { randomToken } from "../../../src/platform/tokens.ts";
import { api, Browser } from "../../support/client.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { bindings, evict, matchAt, query, seeded, tablesOf } from "../../support/inside.ts";
import { TEXTS } from "../../support/texts.ts";

holdClock();

/** The rows that Cloudflare would count for some work on a match. A change of the alarm is one. */
async function rowsWritten(id: string, work: () => Promise<unknown>): Promise<number> {
  const spies = await runInDurableObject(matchAt(id), (_, { storage }) => ({
    exec: vi.spyOn(storage.sql, "exec"),
    alarms: [vi.spyOn(storage, "setAlarm"), vi.spyOn(storage, "deleteAlarm")],
  }));
  await work();
  return runInDurableObject(matchAt(id), () => {
    const rows = spies.exec.mock.results.reduce((sum, { value }) => sum + value.rowsWritten, 0);
    const alarms = spies.alarms.flatMap((spy) => spy.mock.results).length;
    for (const spy of [spies.exec, ...spies.alarms]) spy.mockRestore();
    return rows + alarms;
  });
}

describe("the rows written", () => {
  test.each([
    ["one by a move", {}, 1],
    ["two by a move with a clock", { daysPerMove: 1 }, 2],
  ])("are %s", async (_, terms, rows) => {
    const table = await api.table(terms);
    pass(HOUR);
    expect(await rowsWritten(table.id, () => api.play(table, "11-15"))).toBe(rows);
  });

  test("are one by a move and its planned reply", async () => {
    const table = await api.table();
    const body = { version: 0, lines: [["11-15", "24-20"]] };
    await api.call("PUT", `/matches/${table.id}/plans`, { key: table.black, body });
    expect(await rowsWritten(table.id, () => api.play(table, "11-15"))).toBe(1);
  });

  test("are two each by a move and the computer's reply", async () => {
    const { id, key } = await seeded({ opponent: "computer" });
    expect(await rowsWritten(id, () => api.post(id, key, "/moves", { move: "11-15" }))).toBe(4);
  });

  test("are none by a read, a refusal or a repeat", async () => {
    const table = await api.table();
    await api.play(table, "11-15");
    const idle = async (): Promise<void> => {
      await new Browser().get(`/m/${table.id}`);
      await api.post(table.id, table.red, "/moves", { move: "9-13" });
      await api.post(table.id, table.red, "/moves", { move: "11-15", version: 0 });
    };
    expect(await rowsWritten(table.id, idle)).toBe(0);
  });
});

test("a call to an unknown match or player makes no table", async () => {
  const name = randomToken();
  const player = bindings.PLAYER.getByName(name);
  expect((await api.call("POST", `/matches/${name}/seats`, { body: {} })).status).toBe(404);
  expect((await player.read({ type: "open" })).value).toEqual([]);
  await player.submit({ type: "unsubscribe", endpointHash: "nowhere" });
  expect([await tablesOf(matchAt(name)), await tablesOf(player)]).toEqual([[], []]);
});

test("a match evicted after any step wakes as it was", async () => {
  const { match, key: red } = await api.create({ name: "Ana", daysPerMove: 2 });
  const { id } = match;
  const black = randomToken();
  const ana = new Browser();
  await ana.sit(id, red);
  const plans = { version: 1, lines: [["22-18", "15x22", "25x18", "8-11"]] };
  const steps: [key: string, method: string, path: string, body: object][] = [
    [red, "POST", "/moves", { move: "11-15", version: 0 }],
    [black, "POST", "/seats", { name: "Ben", key: black }],
    [red, "PUT", "/plans", plans],
    [black, "POST", "/messages", { message: "Hola" }],
    [black, "POST", "/moves", { move: "22-18", version: 1 }],
    [black, "POST", "/moves", { move: "22-18", version: 1 }],
    [red, "POST", "/extend", {}],
    [black, "POST", "/offers/takeback", { version: 3 }],
    [red, "POST", "/offers/takeback/accept", { version: 3 }],
    [red, "POST", "/messages", { message: "Again" }],
    [black, "POST", "/erase", {}],
    [red, "POST", "/offers/draw", { version: 4 }],
    [black, "POST", "/offers/draw", { version: 4 }],
    [black, "POST", "/offers/rematch", { version: 4 }],
    [red, "POST", "/offers/rematch/accept", { version: 4 }],
  ];
  const served = async (): Promise<unknown[]> => [await api.read(id, red), (await ana.get(`/m/${id}`)).html];
  for (const [key, method, path, body] of steps) {
    expect((await api.call(method, `/matches/${id}${path}`, { key, body })).body.code).toBeUndefined();
    const awake = await served();
    await evict(matchAt(id));
    expect(await served()).toEqual(awake);
  }
  expect(await api.read(id, red)).toMatchObject({
    moves: ["11-15"],
    result: { reason: "agreement" },
    messages: [{ by: "red", text: "Again" }],
  });
});

test("an erased name and message are in no table", async () => {
  const { id, red, black } = await api.table({ name: "Zenobia" });
  await api.post(id, red, "/messages", { message: "My number is 555" });
  await api.post(id, black, "/messages", { message: "Thanks" });
  const stored = async (): Promise<string[] | null> => {
    const tables = await tablesOf(matchAt(id));
    const rows = await Promise.all(tables.map((table) => query(matchAt(id), `SELECT * FROM ${table}`)));
    return JSON.stringify(rows).match(/Zenobia|My number|Thanks/g);
  };
  expect(await stored()).toEqual(["My number", "Thanks", "Zenobia"]);
  await api.post(id, red, "/erase");
  expect(await stored()).toEqual(["Thanks"]);
});

test("a review is computed once the match is over, and from then on read from storage", async () => {
  const table = await api.table();
  const match = matchAt(table.id);
  const review = (): Promise<{ status: number; html: string }> => new Browser().get(`/m/${table.id}/review`);
  await api.play(table, "11-15", "22-18", "15x22");
  expect([(await review()).status, await query(match, "SELECT id FROM review")]).toEqual([409, []]);

  await api.post(table.id, table.black, "/resign");
  vi.spyOn(bindings, "ENGINE_NODES", "get").mockReturnValue("500");
  expect(await rowsWritten(table.id, () => Promise.all([review(), review()]))).toBe(1);
  const first = await review();

  await evict(match);
  await query(
    match,
    "UPDATE review SET review = json_set(review, '$.scores', json('[0, 2000, 2000, 2000]'))",
  );
  const win = TEXTS.en.analysis.reviewed.stretch(1, 2, "red", true);
  expect([first.html.includes(win), (await review()).html.includes(win)]).toEqual([false, true]);
});
