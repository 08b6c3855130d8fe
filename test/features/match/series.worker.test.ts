import { runDurableObjectAlarm } from "cloudflare:test";
import { describe, expect, test, vi } from "vitest";
import { DAY } from "../../../src/base/duration.ts";
import { RELAY_STEPS } from "../../../src/features/match/object/series.ts";
import { Match } from "../../../src/features/match/object.ts";
import { Player } from "../../../src/features/person/object.ts";
import { randomToken } from "../../../src/platform/tokens.ts";
import { api, Browser } from "../../support/client.ts";
import { holdClock, pass, START } from "../../support/clock.ts";
import { alarmOf, evict, logOf, matchAt, query } from "../../support/inside.ts";
import { TEXTS } from "../../support/texts.ts";

holdClock();

const died = (): never => {
  throw Object.assign(new Error("The object died, as the test asked"), { retryable: true });
};

test.each([
  ["before the new match is made", () => vi.spyOn(Match.prototype, "create").mockImplementationOnce(died)],
  ["before it is on both lists", (id) => failListing((listed) => listed !== id, 1)],
])("a rematch that breaks off %s is finished by the alarm", async (_, sabotage) => {
  const { id, red, black } = await api.table();
  const [ana, ben] = [new Browser(), new Browser()];
  await ana.sit(id, red);
  await ben.sit(id, black);
  await api.post(id, black, "/resign");
  await api.post(id, black, "/offers/rematch");

  vi.spyOn(console, "error").mockImplementation(() => {});
  sabotage(id);
  await api.post(id, red, "/offers/rematch/accept");
  await evict(matchAt(id));
  expect([(await api.read(id)).rematchId, await alarmOf(matchAt(id))]).toEqual([null, 10_000]);

  pass(10_000);
  await runDurableObjectAlarm(matchAt(id));
  const rematchId = (await api.read(id)).rematchId ?? "";
  expect([await logOf(rematchId), await alarmOf(matchAt(id))]).toEqual(["created", null]);
  for (const browser of [ana, ben]) expect((await browser.get("/")).html).toContain(`/m/${rematchId}`);
});

/** Makes the calls that put some matches on a list fail, so many times. */
function failListing(fails: (id: string) => boolean, times = Infinity) {
  const { submit } = Player.prototype;
  let left = times;
  return vi.spyOn(Player.prototype, "submit").mockImplementation(function (command, secret) {
    return command.holding && fails(command.holding.id) && left-- > 0
      ? died()
      : submit.call(this, command, secret);
  });
}

/** A series of finished matches and a last one under way, with the keys of whoever began as Red and as Black. */
async function series(
  length: number,
  terms: object = {},
): Promise<{ ids: string[]; red: string; black: string }> {
  const { id, red, black } = await api.table(terms);
  const ids = [id];
  for (let last = id; ids.length < length; ids.push(last)) {
    await api.post(last, black, "/messages", { message: "between us" });
    await api.post(last, black, "/resign");
    await api.post(last, black, "/offers/rematch");
    last = (await api.post(last, red, "/offers/rematch")).body.rematchId ?? "";
  }
  return { ids, red, black };
}

/** The key that a browser is shown in each match, if it holds a seat there. */
function keysOf(browser: Browser, ids: string[]): Promise<(string | undefined)[]> {
  return Promise.all(ids.map(async (id) => /\/seat\/(\w+)/.exec((await browser.get(`/m/${id}`)).html)?.[1]));
}

function statusesFor(key: string, ids: string[]): Promise<number[]> {
  return Promise.all(ids.map(async (id) => (await api.call("GET", `/matches/${id}`, { key })).status));
}

describe("a personal link", () => {
  test.each([0, 1, 2])("opened in match %i of three opens them all, and lists them", async (at) => {
    const { ids, red } = await series(3);
    const ana = new Browser();
    await ana.sit(ids[at], red);
    expect(await keysOf(ana, ids)).toEqual([red, red, red]);
    const { html } = await ana.get("/");
    expect(ids.filter((id) => !html.includes(id))).toEqual([]);
    expect((await ana.move(await ana.get(`/m/${ids[2]}`), "11-15")).status).toBe(200);
  });

  test.each([0, 1, 2])(
    "voided in match %i of three shuts an intruder out of all, and shows the new one",
    async (at) => {
      const { ids, red, black } = await series(3);
      const [ana, intruder] = [new Browser(), new Browser()];
      await ana.sit(ids[0], red);
      await intruder.sit(ids[2], red);
      const after = await ana.confirm(`/m/${ids[at]}/void`);
      const [fresh = ""] = await keysOf(ana, ids);
      expect(after.html).toContain(`/seat/${fresh}`);
      expect(await keysOf(intruder, ids)).toEqual([undefined, undefined, undefined]);
      expect(await statusesFor(red, ids)).toEqual([403, 403, 403]);
      expect([...(await statusesFor(fresh, ids)), ...(await statusesFor(black, ids))]).toEqual(
        Array(6).fill(200),
      );
    },
  );

  test("that breaks off on its way is taken on by the alarm", async () => {
    const { ids, red } = await series(3);
    const ana = new Browser();
    await ana.sit(ids[0], red);
    vi.spyOn(console, "error").mockImplementation(() => {});
    failListing((id) => id === ids[1], 1);
    await ana.confirm(`/m/${ids[0]}/void`);
    await evict(matchAt(ids[0]));
    expect([await statusesFor(red, ids), await alarmOf(matchAt(ids[0]))]).toEqual([[403, 403, 200], 10_000]);
    await runDurableObjectAlarm(matchAt(ids[0]));
    expect([await statusesFor(red, ids), await alarmOf(matchAt(ids[0]))]).toEqual([[403, 403, 403], null]);
  });

  test("voided while a later rematch is half made doesn't live on in it", async () => {
    const { ids, red, black } = await series(2);
    const ana = new Browser();
    await ana.sit(ids[0], red);
    await api.post(ids[1], black, "/resign");
    await api.post(ids[1], black, "/offers/rematch");
    vi.spyOn(console, "error").mockImplementation(() => {});
    const listing = failListing((id) => !ids.includes(id));
    await api.post(ids[1], red, "/offers/rematch/accept");
    await ana.confirm(`/m/${ids[0]}/void`);
    listing.mockRestore();
    await runDurableObjectAlarm(matchAt(ids[1]));
    ids.push((await api.read(ids[1])).rematchId ?? "");
    expect(await statusesFor(red, ids)).toEqual([403, 403, 403]);
  });

  test("is retried for a month past a damaged match, which holds up neither the clock nor the other way", async () => {
    const { ids, red, black } = await series(3, { daysPerMove: 14 });
    const [ana, ben] = [new Browser(), new Browser()];
    await ana.sit(ids[2], red);
    await ben.sit(ids[1], black);
    await query(matchAt(ids[0]), "UPDATE format SET version = 99");
    await evict(matchAt(ids[0]));
    vi.spyOn(console, "error").mockImplementation(() => {});
    await ben.confirm(`/m/${ids[1]}/void`);
    const [fresh = ""] = await keysOf(ben, [ids[2]]);
    await ben.confirm(`/m/${ids[1]}/void`);
    expect([await statusesFor(black, [ids[2]]), await statusesFor(fresh, [ids[2]])]).toEqual([[403], [403]]);

    await ana.confirm(`/m/${ids[2]}/void`);
    const last = matchAt(ids[2]);
    const rings: number[] = [];
    for (let due = await alarmOf(last); due !== null && rings.length < 60; due = await alarmOf(last)) {
      pass(START + due - Date.now());
      rings.push(due);
      await runDurableObjectAlarm(last);
    }
    expect([rings.includes(14 * DAY), Math.max(...rings) > 28 * DAY]).toEqual([true, true]);
    expect([await logOf(ids[2]), await alarmOf(last)]).toEqual([
      expect.stringMatching(/reminded ended$/),
      null,
    ]);
  });

  test("reaches a long series in bounded steps", async () => {
    const { ids, red } = await series(RELAY_STEPS + 2);
    const ana = new Browser();
    await ana.sit(ids[0], red);
    expect(await keysOf(ana, ids.slice(-2))).toEqual([red, undefined]);
    await runDurableObjectAlarm(matchAt(ids[0]));
    expect(await keysOf(ana, ids.slice(-2))).toEqual([red, red]);
  });

  test("that format 1 voided in one match doesn't get back in, and voiding again mends the series", async () => {
    const { ids, red } = await series(2);
    const [ana, intruder] = [new Browser(), new Browser()];
    await ana.sit(ids[0], red);
    const newer = randomToken();
    await query(matchAt(ids[1]), `UPDATE seats SET seats = replace(seats, '${red}', '${newer}')`);
    await evict(matchAt(ids[1]));
    await intruder.sit(ids[0], red);
    expect(await keysOf(intruder, ids)).toEqual([red, undefined]);
    await ana.confirm(`/m/${ids[1]}/void`);
    expect([await keysOf(intruder, ids), await statusesFor(red, ids)]).toEqual([
      [undefined, undefined],
      [403, 403],
    ]);
  });

  test("of the opponent says that the browser will switch to them", async () => {
    const { ids, red, black } = await series(1);
    const ana = new Browser();
    await ana.sit(ids[0], red);
    const warning = TEXTS.en.people.become.switches(null);
    expect((await ana.get(`/m/${ids[0]}/seat/${black}`)).html).toContain(warning);
    expect((await new Browser().get(`/m/${ids[0]}/seat/${black}`)).html).not.toContain(warning);
  });
});
