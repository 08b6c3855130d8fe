import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { describe, expect, test, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/base/duration.ts";
import type { PushNote } from "../../../src/features/alerts/channels/push.ts";
import { hashToken, randomToken } from "../../../src/platform/tokens.ts";
import { api, Browser, ORIGIN, type Table } from "../../support/client.ts";
import { holdClock, pass, START } from "../../support/clock.ts";
import { alarmOf, bindings, evict, matchAt, query, ring } from "../../support/inside.ts";
import { linkOf, mergeInto } from "../../support/people.ts";
import { Tab, until } from "../../support/tab.ts";
import { TEXTS } from "../../support/texts.ts";
import { makeReceiver, type Receiver } from "./channels/receiver.ts";

holdClock();

/** A browser with a subscription, and its push service. */
class Device {
  readonly browser: Browser;
  readonly receiver: Receiver;
  readonly notes: PushNote[] = [];
  readonly signers = new Set<string>();
  answer: number | "hang" | "drop" = 201;
  headers: Record<string, string> = {};

  constructor(browser: Browser, receiver: Receiver) {
    this.browser = browser;
    this.receiver = receiver;
  }

  async take(request: Request): Promise<Response> {
    const { note, publicKey } = await this.receiver.open(request);
    this.notes.push(note);
    this.signers.add(publicKey);
    while (this.answer === "hang") await scheduler.wait(2);
    if (this.answer === "drop") throw new Error("The connection was lost");
    return new Response(null, { status: this.answer, headers: this.headers });
  }

  /** The texts of all its notes, once it has been sent at least so many. */
  async heard(count: number): Promise<string[]> {
    await until(() => this.notes.length >= count);
    return this.notes.map(({ body }) => body);
  }

  async player(): Promise<DurableObjectStub> {
    return bindings.PLAYER.getByName(hashToken(this.browser.cookies.get("__Host-damas") ?? ""));
  }
}

const devices = new Map<string, Device>();

// It stays in place between tests too, so that no request ever reaches a real service.
vi.stubGlobal("fetch", async (url: string, init: RequestInit): Promise<Response> => {
  const device = devices.get(url);
  if (!device) throw new Error("No such service");
  return device.take(new Request(url, init));
});

async function subscribe(browser: Browser, fields = {}): Promise<Device> {
  // A host of its own, since a signed token is kept for each host and the clock goes back between tests.
  const device = new Device(browser, await makeReceiver(`https://${randomToken()}.push.apple.com/device`));
  const { subscription } = device.receiver;
  devices.set(subscription.endpoint, device);
  expect((await browser.post("/push/on", { ...subscription, ...fields })).status).toBe(204);
  return device;
}

async function subscribed(id: string, key: string, lang = "en"): Promise<Device> {
  const browser = new Browser({ headers: { "Accept-Language": lang } });
  await browser.sit(id, key);
  return subscribe(browser);
}

/** Ana is Red, and Ben is Black and subscribed. */
async function withBen(terms: object = {}): Promise<Table & { ben: Device }> {
  const table = await api.table({ name: "Ana", ...terms });
  return { ...table, ben: await subscribed(table.id, table.black) };
}

const MOVED = "Ana played 11-15. Your turn.";
const OFFERED = "Ana offered a draw. Your turn.";

describe("a push is sent", () => {
  test("for my turn, encrypted, and signed with the key that the site gives out", async () => {
    const { ben, ...table } = await withBen();
    await api.play(table, "11-15");
    await ben.heard(1);
    expect(ben.notes).toEqual([
      { title: "Ana", body: MOVED, url: `${ORIGIN}/m/${table.id}`, tag: table.id, lang: "en" },
    ]);
    expect([...ben.signers]).toEqual([await (await ben.browser.fetch("/push/key")).text()]);
  });

  test("for a join, in the subscriber's language", async () => {
    const { match, key } = await api.create();
    const ana = await subscribed(match.id, key, "es");
    await api.join(match.id, { name: "Ben" });
    expect(await ana.heard(1)).toEqual(["Ben aceptó la invitación. Te toca."]);
  });

  test("for an offer, the end and a rematch, and not for what I did myself", async () => {
    const { ben, id, red, black } = await withBen();
    await api.post(id, red, "/offers/draw");
    await ben.heard(1);
    await api.call("DELETE", `/matches/${id}/offers/draw`, { key: black });
    await api.post(id, red, "/resign");
    await ben.heard(2);
    await api.post(id, black, "/offers/rematch");
    const { rematchId } = (await api.post(id, red, "/offers/rematch/accept")).body;
    expect(await ben.heard(3)).toEqual([
      "Ana offered a draw. Ana’s turn.",
      "You won! Ana resigned.",
      "The rematch has begun.",
    ]);
    expect(ben.notes[2]?.url).toBe(`${ORIGIN}/m/${rematchId}`);
  });

  test("for a near deadline, once, and for the loss on time", async () => {
    const { ben, id } = await withBen({ daysPerMove: 1, moves: ["11-15"] });
    pass(18 * HOUR);
    await ring(matchAt(id));
    await ben.heard(1);
    await ring(matchAt(id));
    pass(6 * HOUR);
    await ring(matchAt(id));
    expect(await ben.heard(2)).toEqual([
      "It’s your turn, with 6 hours left.",
      "Ana won. You ran out of time.",
    ]);
  });

  test("for a message, and for a test from Settings", async () => {
    const { ben, id, red } = await withBen();
    await api.post(id, red, "/messages", { message: "Hola" });
    await ben.heard(1);
    const { notes, test } = TEXTS.en.alerts;
    const tested = async (browser: Browser): Promise<string | undefined> =>
      (await browser.submit(await browser.get("/settings"), "/alerts/test")).text("[role=status]");
    expect([await tested(ben.browser), await tested(new Browser())]).toEqual([notes.tested, notes.noAlerts]);
    expect(await ben.heard(2)).toEqual(["Ana wrote: “Hola”", test.text]);
  });

  test("to a renewed subscription, in place of the old one", async () => {
    const { ben, ...table } = await withBen();
    const renewed = await subscribe(ben.browser, { old: ben.receiver.subscription.endpoint });
    await api.play(table, "11-15");
    expect([await renewed.heard(1), ben.notes]).toEqual([[MOVED], []]);
  });

  test("once to someone who was two people, though the seat has both players", async () => {
    const table = await api.table({ name: "Ana" });
    const [laptop, phone] = [new Browser(), new Browser()];
    await laptop.host();
    await phone.host();
    await phone.sit(table.id, table.black);
    const ben = await subscribe(phone);
    await mergeInto(await linkOf(laptop), phone);
    await api.play(table, "11-15");
    await ben.heard(1);
    await api.post(table.id, table.red, "/offers/draw");
    expect(await ben.heard(2)).toEqual([MOVED, OFFERED]);
  });
});

describe("a push is held back", () => {
  test("while I look at the match, even through its hibernation, and not after I leave", async () => {
    const { ben, ...table } = await withBen();
    const tab = await Tab.open(ben.browser, `/m/${table.id}/socket`);
    await evict(matchAt(table.id));
    await api.play(table, "11-15");
    tab.close();
    await until(() =>
      runInDurableObject(matchAt(table.id), (_, state) => state.getWebSockets().length === 0),
    );
    await api.post(table.id, table.red, "/offers/draw");
    expect(await ben.heard(1)).toEqual([OFFERED]);
  });

  test("not by a hidden tab, a tab that has gone silent, or someone else's", async () => {
    const { ben, ...table } = await withBen();
    const path = `/m/${table.id}/socket`;
    await Tab.open(ben.browser, path);
    pass(70_000);
    await Tab.open(ben.browser, `${path}?away=1`);
    const hidden = await Tab.open(ben.browser, path);
    hidden.send("away");
    await hidden.boards();
    await Tab.open(new Browser(), path);
    await api.play(table, "11-15");
    expect(await ben.heard(1)).toEqual([MOVED]);
  });

  test("by an old tab that still pings", async () => {
    const { ben, ...table } = await withBen();
    // The runtime times pings by the real clock, so the tab is opened in the real past.
    pass(Date.UTC(2020, 0, 1) - START);
    const tab = await Tab.open(ben.browser, `/m/${table.id}/socket`);
    await tab.boards();
    pass(HOUR);
    // A move made then would set a reminder in the real past, which the runtime delivers at once.
    await api.post(table.id, table.red, "/offers/draw");
    pass(START - Date.now());
    await api.play(table, "11-15");
    expect(await ben.heard(1)).toEqual([MOVED]);
  });

  test("from a device that has lost the seat", async () => {
    const { ben, ...table } = await withBen();
    const owner = await subscribed(table.id, table.black);
    await owner.browser.confirm(`/m/${table.id}/void`);
    await api.post(table.id, table.red, "/moves", { move: "11-15" });
    expect([await owner.heard(1), ben.notes]).toEqual([[MOVED], []]);
  });
});

describe("when the push service", () => {
  const retriesOf = (player: DurableObjectStub): Promise<unknown[]> =>
    query(player, "SELECT tries FROM retries");

  test("hangs, the move is answered all the same, and the match can sleep", async () => {
    const { ben, ...table } = await withBen();
    ben.answer = "hang";
    expect((await api.play(table, "11-15")).moves).toEqual(["11-15"]);
    await ben.heard(1);
    await evict(matchAt(table.id));
    expect((await api.play(table, "24-20")).version).toBe(2);
    ben.answer = 201;
  });

  test.each([404, 410])("answers %i, the subscription is dropped", async (status) => {
    const { ben, ...table } = await withBen();
    const player = await ben.player();
    ben.answer = status;
    await api.play(table, "11-15");
    await until(async () => (await query(player, "SELECT 1 FROM subscribers")).length === 0);
    expect([ben.notes.length, await retriesOf(player)]).toEqual([1, []]);
  });

  test.each([503, "drop"] as const)("keeps failing (%s), it is tried for days", async (answer) => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const { ben, ...table } = await withBen();
    const player = await ben.player();
    ben.answer = answer;
    await api.play(table, "11-15");
    await until(async () => (await query(player, "SELECT 1 FROM retries WHERE tries = 1")).length > 0);
    await ring(player);

    for (const wait of [10_000, MINUTE, 5 * MINUTE, 30 * MINUTE, 120 * MINUTE, 360 * MINUTE, DAY, DAY, DAY]) {
      await ring(player);
      expect(await alarmOf(player)).toBe(Date.now() - START + wait);
      await evict(player);
      pass(wait);
      await runDurableObjectAlarm(player);
    }
    expect([await ben.heard(10), await retriesOf(player)]).toEqual([Array(10).fill(MOVED), []]);
    expect(logged).toHaveBeenCalledOnce();
    expect(String(logged.mock.calls)).not.toContain("/device");
  });

  test.each(["600", new Date(START + 10 * MINUTE).toUTCString()])(
    "answers Retry-After: %s, nothing goes before then",
    async (after) => {
      const { ben, ...table } = await withBen();
      const player = await ben.player();
      [ben.answer, ben.headers] = [429, { "Retry-After": after }];
      await api.play(table, "11-15");
      await until(async () => (await query(player, "SELECT 1 FROM retries WHERE tries = 1")).length > 0);
      ben.answer = 201;
      await api.post(table.id, table.red, "/offers/draw");
      await until(async () => (await query(player, "SELECT 1 FROM retries WHERE tries = 0")).length === 1);
      expect(ben.notes).toHaveLength(1);
      pass(10 * MINUTE);
      await runDurableObjectAlarm(player);
      expect(await ben.heard(2)).toEqual([MOVED, OFFERED]);
    },
  );

  test("recovers, a newer note takes the place of the one that waits", async () => {
    const { ben, ...table } = await withBen();
    const player = await ben.player();
    ben.answer = 503;
    await api.play(table, "11-15");
    await until(async () => (await retriesOf(player)).length === 1);
    ben.answer = 201;
    await api.post(table.id, table.red, "/offers/draw");
    await ben.heard(2);
    pass(MINUTE);
    await runDurableObjectAlarm(player);
    expect([await ben.heard(2), await alarmOf(player)]).toEqual([[MOVED, OFFERED], null]);
  });
});

test("the push keys are made once, by racing first uses too, and outlive their object", async () => {
  const keeper = bindings.PUSH_KEYS.getByName(randomToken());
  const racing = await Promise.all([keeper.keys(), keeper.keys()]);
  await evict(keeper);
  expect(new Set([...racing, await keeper.keys()].map(({ privateKey }) => privateKey)).size).toBe(1);
});
