import { runDurableObjectAlarm } from "cloudflare:test";
import { describe, expect, test, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/base/duration.ts";
import { Match } from "../../../src/features/match/object.ts";
import { Player } from "../../../src/features/person/object.ts";
import { api, Browser, idOf } from "../../support/client.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { Cup } from "../../support/cup.ts";
import { alarmOf, logOf, matchAt } from "../../support/inside.ts";
import { linkOf, mergeInto } from "../../support/people.ts";
import { until } from "../../support/tab.ts";
import { TEXTS } from "../../support/texts.ts";

holdClock();
const t = TEXTS.en;

async function seatedAsRed(browser: Browser, options: object = {}) {
  const table = await api.table(options);
  await browser.sit(table.id, table.red);
  return table;
}

async function feedOf(browser: Browser): Promise<string> {
  return (await (await browser.get("/settings")).attribute("#feed", "value")) ?? "";
}

async function entriesAt(feed: string): Promise<string[]> {
  return [...(await new Browser().get(feed)).html.matchAll(/<entry>\s*<id>(.*?)</g)].map(([, id]) => id);
}

/** Whether a match waits, by the list's title, the match's own title, `/next` and the feed. */
async function waits(browser: Browser, id: string): Promise<boolean[]> {
  const marked = async (path: string) =>
    (await (await browser.get(path)).text("title"))?.startsWith("●") ?? false;
  return [
    await marked("/"),
    await marked(`/m/${id}`),
    (await browser.get("/next")).path === `/m/${id}`,
    (await entriesAt(await feedOf(browser))).length > 0,
  ];
}

const [EVERYWHERE, NOWHERE] = [Array(4).fill(true), Array(4).fill(false)];

describe("what waits on me", () => {
  test("is a rematch offer, even in a match that the list had put away", async () => {
    const ana = new Browser();
    const { id, red, black } = await seatedAsRed(ana);
    await api.post(id, red, "/resign");
    expect(await waits(ana, id)).toEqual(NOWHERE);
    await api.post(id, black, "/offers/rematch");
    await until(async () => (await ana.get("/next")).path === `/m/${id}`);
    expect([await waits(ana, id), (await (await ana.get("/")).all("a.game")).length]).toEqual([
      EVERYWHERE,
      1,
    ]);
    await api.call("DELETE", `/matches/${id}/offers/rematch`, { key: red });
    expect(await waits(ana, id)).toEqual(NOWHERE);
  });

  test("is a message, until it is read", async () => {
    const ana = new Browser();
    const { id, black } = await seatedAsRed(ana, { moves: ["11-15"] });
    await api.post(id, black, "/messages", { message: "Hola" });
    expect([await waits(ana, id), await (await ana.get("/")).text("a.game")]).toEqual([
      EVERYWHERE,
      expect.stringContaining(t.match.messageWaits),
    ]);
    await ana.post(`/m/${id}/read`, { count: "1" });
    expect(await waits(ana, id)).toEqual(NOWHERE);
  });

  test.each(["friend", "computer", "self"])(
    "is not a match with no one else in it, against %s",
    async (opponent) => {
      const ana = new Browser();
      await ana.get("/");
      const id = idOf(await ana.post("/m", { opponent }));
      expect([await waits(ana, id), (await ana.get("/")).html.includes(id)]).toEqual([NOWHERE, true]);
    },
  );

  test("leads on from a match with an offer, and not back into it", async () => {
    const ana = new Browser();
    const first = await seatedAsRed(ana, { moves: ["11-15"] });
    await api.post(first.id, first.black, "/offers/draw");
    pass(MINUTE);
    const second = await seatedAsRed(ana);
    expect(idOf(await ana.click(await ana.get("/next"), "#next"))).toBe(second.id);
  });
});

describe("the feed", () => {
  test("has an entry of its own for each offer on one version", async () => {
    const ana = new Browser();
    const { id, red, black } = await seatedAsRed(ana, { moves: ["11-15", "24-20"] });
    const feed = await feedOf(ana);
    await api.post(id, black, "/offers/draw");
    const first = await entriesAt(feed);
    await api.call("DELETE", `/matches/${id}/offers/draw`, { key: red });
    for (const kind of ["draw", "takeback"]) await api.post(id, black, `/offers/${kind}`);
    expect(new Set([...first, ...(await entriesAt(feed))]).size).toBe(4);
  });

  test("has its address on a first visit, and a new one voids it", async () => {
    const ana = new Browser();
    const first = await feedOf(ana);
    await seatedAsRed(ana);
    expect(await entriesAt(first)).toHaveLength(1);
    await ana.confirm("/feed/replace");
    expect([(await new Browser().get(first)).status, (await entriesAt(await feedOf(ana))).length]).toEqual([
      404, 1,
    ]);
  });
});

test("a holiday from Settings stops every clock that it can, says so, and ends in all", async () => {
  const [ana, ben] = [new Browser(), new Browser()];
  const [fresh, spent] = [
    await seatedAsRed(ana, { daysPerMove: 1, name: "Ana" }),
    await seatedAsRed(ana, { daysPerMove: 1 }),
  ];
  await ben.sit(fresh.id, fresh.black);
  await api.call("PUT", `/matches/${spent.id}/holiday`, { key: spent.red, body: { until: "2100-01-15" } });
  await ana.submit(await ana.get(`/m/${fresh.id}/holiday`), "#holiday", { until: "2100-01-02" });
  pass(DAY);
  const said = await ana.submit(await ana.get("/settings"), "#holiday", { until: "2100-01-20" });
  expect(await said.text(".note")).toBe(t.holiday.youAre("20 Jan"));
  const longer = await ana.post("/holiday", { until: "2100-01-30" });
  expect(await longer.text(".note")).toContain(t.away.short(2));
  for (const path of ["/", `/m/${fresh.id}`])
    expect(await (await ben.get(path)).text()).toContain("away until 21 Jan");
  pass(10 * DAY);
  await ana.post("/holiday/end");
  for (const { id } of [fresh, spent])
    expect(await api.read(id)).toMatchObject({
      deadline: "2100-01-13T00:00:00.000Z",
      holidays: { red: null },
    });
});

test("a holiday covers the matches that I start, join or am given while it lasts", async () => {
  const [ana, ben] = [new Browser(), new Browser()];
  const [old, cup] = [
    await seatedAsRed(ana, { daysPerMove: 1 }),
    await Cup.open(["Ana", "Ben"], { daysPerMove: 1 }),
  ];
  await ana.post(`${cup.path}/seat/${cup.keys.Ana}`, { merge: "1" });
  expect(await (await ana.post("/holiday", { until: "2100-01-05" })).text("#away")).toBe(
    t.holiday.youAre("5 Jan"),
  );

  await api.post(old.id, old.black, "/resign");
  for (const key of [old.black, old.red])
    await api.post(old.id, key, key === old.red ? "/offers/rematch/accept" : "/offers/rematch");
  await cup.call("POST", "/start", cup.key);
  const [late, claimed, laptop] = [await Cup.started(["Ana", "Eva"]), await api.table(), new Browser()];
  await ana.post(`${late.path}/seat/${late.keys.Ana}`, { merge: "1" });
  await ana.post(`/m/${claimed.id}/seat/${claimed.red}`, { merge: "1" });
  const merged = idOf(await laptop.host());
  await mergeInto(await linkOf(ana), laptop);
  const joined = idOf(await ben.host());
  await ana.join(joined);
  const ids = [
    idOf(await ana.get(`/m/${old.id}/rematch`)),
    (await cup.going())[0].matchId,
    joined,
    idOf(await ana.host()),
    (await late.going())[0].matchId,
    claimed.id,
    merged,
  ];
  for (const id of ids)
    expect(Object.values((await api.read(id)).holidays).filter(Boolean)).toEqual([
      "2100-01-06T11:59:59.000Z",
    ]);

  await ana.post("/holiday/end");
  expect((await api.read(idOf(await ana.host()))).holidays).toEqual({ red: null, black: null });
});

test.each([
  ["Los Angeles", "480", "2100-01-02T07:59:59.000Z"],
  ["a place that isn't known", undefined, "2100-01-02T11:59:59.000Z"],
])("in the evening in %s, a holiday may end today", async (_, offset, end) => {
  const ana = new Browser();
  const { id } = await seatedAsRed(ana, { daysPerMove: 2 });
  pass(DAY + 4 * HOUR);
  expect(await (await ana.get("/settings")).attribute("#until", "min")).toBe("2100-01-01");
  await ana.post("/holiday", { until: "2100-01-01", ...(offset && { offset }) });
  const page = await ana.get(`/m/${id}`);
  expect([
    (await api.read(id)).holidays.red,
    await page.text(".away time:first-child"),
    await page.all(".clock"),
  ]).toEqual([end, "away until 1 Jan", [expect.anything()]]);
});

test("when the day's quota is spent, pages and the API say so, and when the site is back", async () => {
  const ana = new Browser();
  const { id } = await seatedAsRed(ana);
  pass(21 * HOUR);
  vi.spyOn(console, "error").mockImplementation(() => {});
  const spent = new Error("Exceeded allowed volume of requests in Durable Objects free tier.");
  vi.spyOn(Match.prototype, "read").mockRejectedValue(spent);
  vi.spyOn(Player.prototype, "submit").mockRejectedValue(spent);
  for (const path of ["/", `/m/${id}`, `/api/v1/matches/${id}`]) {
    const { status, headers, html } = await ana.get(path);
    expect([status, headers.get("Retry-After"), html]).toEqual([
      503,
      "10800",
      expect.stringContaining("midnight UTC (3 hours left)"),
    ]);
  }
});

test("with no clock the alarm reminds after three days and ten, and a move doesn't write it again", async () => {
  const table = await api.table();
  const match = matchAt(table.id);
  pass(DAY);
  await api.play(table, "11-15");
  const alarms = [await alarmOf(match)];
  for (const days of [2, 1, 7]) {
    pass(days * DAY);
    await runDurableObjectAlarm(match);
    alarms.push(await alarmOf(match));
  }
  expect([alarms, await logOf(table.id)]).toEqual([
    [3 * DAY, 4 * DAY, 11 * DAY, null],
    "created joined moved reminded reminded",
  ]);
});

test("a name erased on one device doesn't come back from a linked one, but can be given anew", async () => {
  const [phone, laptop] = [new Browser(), new Browser()];
  await phone.host({ name: "Ana" });
  await laptop.sit(...(await api.create().then(({ match, key }) => [match.id, key] as const)));
  await mergeInto(await linkOf(phone), laptop);
  const stale = await laptop.get("/");
  pass(MINUTE);
  await phone.post("/erase");
  pass(MINUTE);
  const nameIn = async (page) => (await api.read(idOf(page))).players.red?.name;
  expect([await nameIn(await laptop.submit(stale)), await nameIn(await laptop.host())]).toEqual([null, null]);
  expect([await nameIn(await laptop.host({ name: "Ana" })), await nameIn(await laptop.host())]).toEqual([
    "Ana",
    "Ana",
  ]);
});

test("a private note is shown to its writer alone, and leaves the opponent's page as it was", async () => {
  const [ana, ben] = [new Browser(), new Browser()];
  const { id, black } = await seatedAsRed(ana);
  const before = (await ben.sit(id, black)).html;
  const saved = await ana.submit(await ana.get(`/m/${id}`), "/note", { note: "<b>11-15\r\nfirst" });
  expect([await saved.text("#note-text"), await saved.text("#note")]).toEqual([
    "<b>11-15\nfirst",
    expect.stringContaining("<b>11-15"),
  ]);
  expect((await ben.get(`/m/${id}`)).html).toBe(before);
  const refused = await ana.submit(saved, "/note", { note: "n".repeat(1001) });
  expect([refused.status, await refused.text("#note-text")]).toEqual([400, "n".repeat(1001)]);
});

test("the address that a refused paste leaves in the bar leads back to Settings", async () => {
  expect((await new Browser().get("/open")).path).toBe("/settings");
});
