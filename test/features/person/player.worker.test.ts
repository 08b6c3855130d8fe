import { runInDurableObject } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { hashToken, randomToken } from "../../../src/platform/tokens.ts";
import { holdClock, pass, START } from "../../support/clock.ts";
import { bindings, evict, query } from "../../support/inside.ts";

holdClock();

function newPlayer() {
  return bindings.PLAYER.getByName(randomToken());
}

async function add(player, id, limited = true) {
  return (await player.submit({ type: "list", holding: { kind: "match", id }, limited })).ok;
}

async function open(player) {
  return (await player.read({ type: "open" })).value;
}

describe("a person's list", () => {
  test("holds each match once, and notes when it ended", async () => {
    const player = newPlayer();
    for (const id of ["a", "b", "a"]) await add(player, id);
    await player.submit({ type: "list", endings: [["b", 7]] });
    await evict(player);
    expect([
      await open(player),
      await query(player, "SELECT id, added_at AS addedAt, ended_at AS endedAt FROM holdings WHERE ended_at"),
    ]).toMatchObject([
      [{ id: "a", addedAt: START, endedAt: null }],
      [{ id: "b", addedAt: START, endedAt: 7 }],
    ]);
  });

  test("drops an entry that led to no seat, unless it has been added again since", async () => {
    const player = newPlayer();
    for (const id of ["a", "b"]) await add(player, id);
    const dropped = await open(player);
    pass(1);
    await add(player, "b");
    await player.submit({ type: "list", dropped });
    expect(await open(player)).toMatchObject([{ id: "b", addedAt: START + 1, endedAt: null }]);
  });

  test("has room for 100 open matches, and always for a rematch", async () => {
    await runInDurableObject(newPlayer(), async (player) => {
      for (let count = 0; count < 100; count++) await add(player, String(count));
      expect([await add(player, "more"), await add(player, "99")]).toEqual([false, true]);
      await player.submit({ type: "list", endings: [["0", 7]] });
      expect([await add(player, "more"), await add(player, "rematch", false)]).toEqual([true, true]);
      expect(await open(player)).toHaveLength(101);
    });
  });
});

test("a person has room for ten subscriptions, and can renew or give up any", async () => {
  const player = newPlayer();
  const subscribe = async (endpoint: string): Promise<boolean> => {
    const subscriber = { subscription: { endpoint, p256dh: "", auth: "" }, lang: "en", origin: "" };
    return (await player.submit({ type: "subscribe", subscriber })).ok;
  };
  for (let count = 0; count < 10; count++) await subscribe(String(count));
  expect([await subscribe("more"), await subscribe("9")]).toEqual([false, true]);
  await player.submit({ type: "unsubscribe", endpointHash: hashToken("0") });
  expect(await subscribe("more")).toBe(true);
});
