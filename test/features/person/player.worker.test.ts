import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { MINUTE } from "../../../src/base/duration.ts";
import type { DeviceLink, DeviceLinkData } from "../../../src/features/person/object/device-link.ts";
import type { Player } from "../../../src/features/person/object.ts";
import { randomToken } from "../../../src/platform/tokens.ts";
import { holdClock, pass, START } from "../../support/clock.ts";
import { alarmOf, bindings, evict } from "../../support/inside.ts";

holdClock();

function newPlayer(): DurableObjectStub<Player> {
  return bindings.PLAYER.getByName(randomToken());
}

describe("a player's list", () => {
  test("holds each match once, and notes when it ended", async () => {
    const player = newPlayer();
    for (const id of ["a", "b", "a"]) await player.add(id);
    await player.tidy([["b", 7]], []);
    await evict(player);
    expect(await player.matches()).toEqual([
      { id: "a", addedAt: START, endedAt: null },
      { id: "b", addedAt: START, endedAt: 7 },
    ]);
  });

  test("drops an entry that led to no seat, unless it has been added again since", async () => {
    const player = newPlayer();
    for (const id of ["a", "b"]) await player.add(id);
    const lost = (await player.matches()) ?? [];
    pass(1);
    await player.add("b");
    await player.tidy([], lost);
    expect(await player.matches()).toEqual([{ id: "b", addedAt: START + 1, endedAt: null }]);
  });

  test("has room for 100 open matches, and always for a rematch", async () => {
    await runInDurableObject(newPlayer(), (player) => {
      for (let count = 0; count < 100; count++) player.add(String(count));
      expect([player.add("more"), player.add("99")]).toEqual([false, true]);
      player.tidy([["0", 7]], []);
      expect(player.add("more")).toBe(true);
      player.addFromSeries("rematch", null);
      expect(player.matches()).toHaveLength(102);
    });
  });
});

test("a player has room for ten subscriptions, and can renew or give up any", async () => {
  const player = newPlayer();
  const subscribe = async (endpoint: string): Promise<boolean> =>
    player.subscribe({ subscription: { endpoint, p256dh: "", auth: "" }, lang: "en", origin: "" });
  for (let count = 0; count < 10; count++) await subscribe(String(count));
  expect([await subscribe("more"), await subscribe("9")]).toEqual([false, true]);
  await player.unsubscribe("0");
  expect(await subscribe("more")).toBe(true);
});

describe("a device link", () => {
  const PARCEL: DeviceLinkData = {
    secrets: ["secret"],
    settings: { name: "Ana", theme: "green", numbers: true, confirm: false },
    matches: 3,
  };

  async function offered(): Promise<DurableObjectStub<DeviceLink>> {
    const link = bindings.DEVICE_LINK.getByName(randomToken());
    await link.offer(PARCEL);
    await evict(link);
    return link;
  }

  test("can be looked at many times, and taken by one browser, as often as that one asks", async () => {
    const link = await offered();
    expect([await link.peek([]), await link.peek([])]).toEqual([PARCEL, PARCEL]);
    const takers = ["first", "second", "first", "linked"];
    const taken = [];
    for (const taker of takers) taken.push(await link.take([taker], ["linked"]));
    expect(taken).toEqual([true, false, true, true]);
    expect([await link.peek([]), await link.peek(["second"])]).toEqual([null, null]);
  });

  test("lasts ten minutes, even if its alarm is late", async () => {
    const link = await offered();
    pass(10 * MINUTE - 1);
    expect(await link.peek([])).toEqual(PARCEL);
    pass(1);
    expect([await link.peek([]), await link.take(["late"], [])]).toEqual([null, false]);
  });

  test("keeps no secret after its alarm", async () => {
    const link = await offered();
    expect(await alarmOf(link)).toBe(10 * MINUTE);
    pass(10 * MINUTE);
    await runDurableObjectAlarm(link);
    expect(await runInDurableObject(link, (_, { storage }) => [...storage.kv.list()])).toEqual([]);
  });
});
