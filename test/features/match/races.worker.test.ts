import { runDurableObjectAlarm } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { DAY } from "../../../src/base/duration.ts";
import { api, type Reply } from "../../support/client.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { logOf, matchAt } from "../../support/inside.ts";

holdClock();

function outcomes(replies: readonly Reply<unknown>[]): string[] {
  return replies.map(({ status, body }) => body.code ?? String(status)).sort();
}

/** Starts two requests together, in the given order. */
async function race<Value>(
  swap: boolean,
  a: () => Promise<Value>,
  b: () => Promise<Value>,
): Promise<[Value, Value]> {
  if (!swap) return Promise.all([a(), b()]);
  const [second, first] = await Promise.all([b(), a()]);
  return [first, second];
}

test("of racing moves exactly one wins", async () => {
  const { id, red } = await api.table();
  const moves = ["9-13", "9-14", "10-14", "11-15"];
  const replies = await Promise.all(moves.map((move) => api.post(id, red, "/moves", { move, version: 0 })));
  expect(outcomes(replies)).toEqual(["200", "stale_version", "stale_version", "stale_version"]);
  expect((await api.read(id)).moves).toEqual(moves.filter((_, index) => replies[index]?.status === 200));
});

test("racing copies of one move all succeed, and it is played once", async () => {
  const { id, red } = await api.table();
  const send = (): Promise<Reply<unknown>> => api.post(id, red, "/moves", { move: "11-15", version: 0 });
  expect(outcomes(await Promise.all([send(), send(), send()]))).toEqual(["200", "200", "200"]);
  expect(await logOf(id)).toBe("created joined moved");
});

test("of racing joins exactly one wins", async () => {
  const { id } = (await api.create()).match;
  const names = ["Ben", "Cy", "Di"];
  const replies = await Promise.all(
    names.map((name) => api.call("POST", `/matches/${id}/seats`, { body: { name } })),
  );
  expect(outcomes(replies)).toEqual(["201", "seat_taken", "seat_taken"]);
  expect((await api.read(id)).players.black?.name).toBe(
    names.find((_, index) => replies[index]?.status === 201),
  );
});

describe.each([false, true])("with the order swapped: %s", (swap) => {
  test("a join and a cancellation don't both succeed", async () => {
    const { match, key } = await api.create();
    const [join, cancel] = await race(
      swap,
      () => api.call("POST", `/matches/${match.id}/seats`, { body: {} }),
      () => api.post(match.id, key, "/cancel", { version: 0 }),
    );
    expect([
      [201, 409, "created joined"],
      [409, 200, "created ended"],
    ]).toContainEqual([join.status, cancel.status, await logOf(match.id)]);
  });

  test("a granted takeback and a move don't both succeed", async () => {
    const table = await api.table();
    await api.play(table, "11-15", "24-20");
    await api.post(table.id, table.red, "/offers/takeback");
    const [grant, move] = await race(
      swap,
      () => api.post(table.id, table.black, "/offers/takeback/accept", { version: 2 }),
      () => api.post(table.id, table.red, "/moves", { move: "8-11", version: 2 }),
    );
    const { moves, offers, version } = await api.read(table.id);
    expect([offers, version]).toEqual([[], 3]);
    expect([
      [undefined, "stale_version", []],
      ["stale_version", undefined, ["11-15", "24-20", "8-11"]],
    ]).toContainEqual([grant.body.code, move.body.code, moves]);
  });

  test.each([
    ["a moment before the deadline stands", DAY - 1, 200, null],
    ["at the deadline is too late", DAY, 409, { winner: "black", reason: "timeout" }],
  ])("against the alarm, a move %s", async (_, time, status, result) => {
    const { id, red } = await api.table({ daysPerMove: 1 });
    pass(time);
    const [moved] = await race(
      swap,
      async () => (await api.post(id, red, "/moves", { move: "11-15", version: 0 })).status,
      async () => Number(await runDurableObjectAlarm(matchAt(id))),
    );
    expect([moved, (await api.read(id)).result]).toEqual([status, result]);
  });
});

test("racing requests for a rematch make one match, in which both keys work", async () => {
  const { id, red, black } = await api.table();
  await api.post(id, black, "/resign");
  const replies = await Promise.all(
    [red, black, red, black].map((key) => api.post(id, key, "/offers/rematch", { version: 0 })),
  );
  expect(outcomes(replies)).toEqual(["200", "200", "200", "200"]);
  expect(await logOf(id)).toBe("created joined ended offered rematch_agreed rematch_opened");

  const rematchId = (await api.read(id)).rematchId ?? "";
  expect(new Set(replies.flatMap(({ body }) => body.rematchId ?? []))).toEqual(new Set([rematchId]));
  expect(await logOf(rematchId)).toBe("created");
  expect((await api.read(rematchId, black)).you?.side).toBe("red");
  expect(await api.read(rematchId, red)).toMatchObject({
    status: "playing",
    you: { side: "black" },
    previousId: id,
    score: { red: 0, black: 1, draws: 0 },
  });
});

test("with crossing takebacks, a dismissal that is sent twice declines theirs and leaves mine", async () => {
  const table = await api.table({ moves: ["11-15", "24-20"] });
  for (const key of [table.red, table.black]) await api.post(table.id, key, "/offers/takeback");
  const path = `/matches/${table.id}/offers/takeback?seen=${(await api.read(table.id)).eventCount}`;
  for (const _ of ["once", "twice"])
    expect((await api.call("DELETE", path, { key: table.red })).body.offers).toEqual([
      { kind: "takeback", by: "red" },
    ]);
});
