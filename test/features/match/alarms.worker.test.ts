import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../../src/base/duration.ts";
import { api } from "../../support/client.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { alarmOf, evict, logOf, matchAt, ring, tablesOf } from "../../support/inside.ts";

holdClock();

describe("the alarm", () => {
  test("reminds, then ends the match, with no request made, and then rests", async () => {
    const { id } = await api.table({ daysPerMove: 1 });
    expect(await alarmOf(matchAt(id))).toBe(18 * HOUR);
    pass(18 * HOUR);
    await runDurableObjectAlarm(matchAt(id));
    expect([await logOf(id), await alarmOf(matchAt(id))]).toEqual(["created joined reminded", DAY]);
    pass(6 * HOUR);
    await runDurableObjectAlarm(matchAt(id));
    expect([await logOf(id), await alarmOf(matchAt(id))]).toEqual(["created joined reminded ended", null]);
  });

  test("delivered early changes nothing, and is set again", async () => {
    const { id } = await api.table({ daysPerMove: 1 });
    pass(18 * HOUR - 1);
    await ring(matchAt(id));
    expect([await logOf(id), await alarmOf(matchAt(id))]).toEqual(["created joined", 18 * HOUR]);
  });

  test("delivered twice acts once", async () => {
    const { id } = await api.table({ daysPerMove: 1 });
    for (const hours of [18, 0, 6, 0]) {
      pass(hours * HOUR);
      await ring(matchAt(id));
      await evict(matchAt(id));
    }
    expect(await logOf(id)).toBe("created joined reminded ended");
  });

  test("delivered a little late gives no extra time", async () => {
    const { id, red } = await api.table({ daysPerMove: 1 });
    pass(DAY + 1000);
    expect((await api.post(id, red, "/moves", { move: "11-15", version: 0 })).body.code).toBe("match_over");
    await ring(matchAt(id));
    expect(await logOf(id)).toBe("created joined ended");
  });

  test("that the platform dropped is set again at the next visit", async () => {
    const { id } = await api.table({ daysPerMove: 1 });
    await runInDurableObject(matchAt(id), (_, { storage }) => storage.deleteAlarm());
    await evict(matchAt(id));
    await api.read(id);
    expect(await alarmOf(matchAt(id))).toBe(18 * HOUR);
  });

  test("left over from the move before doesn't touch the next", async () => {
    const table = await api.table({ daysPerMove: 1 });
    pass(17 * HOUR);
    await api.play(table, "11-15");
    pass(7 * HOUR);
    await ring(matchAt(table.id));
    expect([await logOf(table.id), await alarmOf(matchAt(table.id))]).toEqual([
      "created joined moved",
      35 * HOUR,
    ]);
  });

  test("is set only for a reminder in a match with no clock", async () => {
    const table = await api.table();
    await api.play(table, "11-15");
    await api.post(table.id, table.red, "/offers/draw");
    expect(await alarmOf(matchAt(table.id))).toBe(3 * DAY);
  });
});

test("a month of play at three days a move, asleep between moves, with a gift of time and a loss on time", async () => {
  const table = await api.table({ daysPerMove: 3 });
  const match = matchAt(table.id);
  const sleep = async (hours: number): Promise<void> => {
    await evict(match);
    pass(hours * HOUR);
    await runDurableObjectAlarm(match);
  };
  for (const move of "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24".split(" ")) {
    await sleep(60);
    await api.play(table, move);
  }
  await sleep(71);
  expect((await api.post(table.id, table.black, "/extend")).body.deadline).toBe("2100-01-30T00:00:00.000Z");
  await sleep(24);
  expect((await api.play(table, "8-11")).deadline).toBe("2100-02-01T23:00:00.000Z");
  await sleep(54);
  await sleep(18);

  expect(await logOf(table.id)).toBe(
    `created joined ${"reminded moved ".repeat(10)}reminded extended reminded moved reminded ended`,
  );
  expect((await api.read(table.id)).result).toEqual({ winner: "red", reason: "timeout" });
});

describe("after 30 days", () => {
  test("a match that no one joined or moved in is gone, and not a moment sooner", async () => {
    const { id } = (await api.create()).match;
    pass(30 * DAY - 1);
    await runDurableObjectAlarm(matchAt(id));
    expect([await logOf(id), await alarmOf(matchAt(id))]).toEqual(["created", 30 * DAY]);
    pass(1);
    await runDurableObjectAlarm(matchAt(id));
    expect((await api.call("GET", `/matches/${id}`)).status).toBe(404);
    await ring(matchAt(id));
    expect([await tablesOf(matchAt(id)), await alarmOf(matchAt(id))]).toEqual([[], null]);
  });

  test("a match that someone joined, or moved in, is kept", async () => {
    const joined = await api.table();
    const { match, key } = await api.create();
    await api.post(match.id, key, "/moves", { move: "11-15" });
    pass(3650 * DAY);
    for (const id of [joined.id, match.id]) {
      await ring(matchAt(id));
      expect(await alarmOf(matchAt(id))).toBeNull();
    }
    expect([(await api.read(joined.id)).status, (await api.read(match.id)).status]).toEqual([
      "playing",
      "waiting",
    ]);
  });
});
