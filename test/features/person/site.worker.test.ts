import { afterEach, describe, expect, test, vi } from "vitest";
import type { GameJson } from "../../../src/features/study/views/json.ts";
import { api, Browser, idOf, type Table } from "../../support/client.ts";
import type { Page } from "../../support/page.ts";
import { linkOf } from "../../support/people.ts";
import { reason, TEXTS } from "../../support/texts.ts";

afterEach(() => vi.restoreAllMocks());

/** Moves the clock on, for the objects too: they run in this isolate. */
function pass(minutes: number): void {
  const then = Date.now() + minutes * 60_000;
  vi.spyOn(Date, "now").mockReturnValue(then);
}

/** Seats a browser as Red in a new match, a minute after the last. */
async function seated(browser: Browser, options: object = {}): Promise<Table> {
  pass(1);
  const table = await api.table(options);
  await browser.sit(table.id, table.red);
  return table;
}

async function listed(page: Page): Promise<string[]> {
  return (await page.all('main a[href^="/m/"]')).map(
    ({ attributes }) => attributes.href?.replace("/m/", "") ?? "",
  );
}

async function gamesOf(browser: Browser): Promise<string[]> {
  return listed(await browser.get("/"));
}

async function feedOf(browser: Browser): Promise<string> {
  return (await (await browser.get("/settings")).attribute("#feed", "value")) ?? "";
}

/** What is left of XML once each well-formed element is taken out, from the inside outwards. */
function malformedPart(xml: string): string {
  const text = String.raw`(?:[^<&"\p{Cc}\uFFFE\uFFFF]|\n|&(?:amp|lt|gt|quot|#39);)*`;
  const element = new RegExp(String.raw`<(\w+)(?: [\w:]+="${text}")*(?:/>|>${text}</\1>)`, "gu");
  const rest = xml.replace(element, "");
  return rest === xml
    ? xml.replace(/^<\?xml version="1.0" encoding="utf-8"\?>/, "").trim()
    : malformedPart(rest);
}

describe("the list of my games", () => {
  test("has those that wait on me first, the most pressing on top, and the finished last", async () => {
    const browser = new Browser();
    const finished = await seated(browser);
    const theirsOld = await seated(browser, { moves: ["11-15"] });
    const mineOld = await seated(browser);
    const theirsNew = await seated(browser, { moves: ["11-15"] });
    const mineNew = await seated(browser);
    const clocked = await seated(browser, { daysPerMove: 3 });
    await api.post(finished.id, finished.black, "/resign");
    const home = await browser.get("/");
    expect(await listed(home)).toEqual(
      [clocked, mineOld, mineNew, theirsNew, theirsOld, finished].map(({ id }) => id),
    );
    expect(await home.text("title")).toContain(TEXTS.en.home.waitingTitle(3));
    expect(await home.form()).toMatchObject({ action: "/m", fields: { side: "red" } });
    expect(await gamesOf(new Browser())).toEqual([]);
  });

  test("leads from a move to the next match that waits, and then home", async () => {
    const browser = new Browser();
    const [first, second] = [await seated(browser), await seated(browser)];
    await browser.get("/");
    const next = await browser.click(
      await browser.move(await browser.get(`/m/${first.id}`), "11-15"),
      "#next",
    );
    expect(next.path).toBe(`/m/${second.id}`);
    const last = await browser.move(next, "11-15");
    expect((await last.all("#next, #tell")).map(({ attributes }) => attributes.id)).toEqual(["tell"]);
    const home = await browser.get("/next");
    expect(await home.text(".note")).toBe(TEXTS.en.home.notes.caughtUp);
  });

  test("leads past offers that are left unanswered to every match that waits, and then home", async () => {
    const browser = new Browser();
    const offered = [
      await seated(browser, { moves: ["11-15"] }),
      await seated(browser, { moves: ["11-15"] }),
    ];
    for (const { id, black } of offered) await api.post(id, black, "/offers/draw");
    const tables = [...offered, await seated(browser), await seated(browser)];

    await browser.get("/");
    const pages = [await browser.get("/next")];
    while ((await pages.at(-1).all("#next"))[0] && pages.length < 9) {
      const page = pages.at(-1);
      pages.push(await browser.click(pages.length === 3 ? await browser.move(page, "11-15") : page, "#next"));
    }
    expect(pages.map(idOf)).toEqual(tables.map(({ id }) => id));
    const home = await browser.get(`/next?after=${tables[3].id}`);
    expect([home.path, await home.text(".note")]).toEqual(["/", undefined]);
  });

  test("leads on from a draw that has been accepted", async () => {
    const browser = new Browser();
    const [drawn, other] = [await seated(browser), await seated(browser)];
    await api.post(drawn.id, drawn.black, "/offers/draw");
    await browser.get("/");
    expect(idOf(await browser.click(await browser.confirm(`/m/${drawn.id}/draw`), "#next"))).toBe(other.id);
  });

  test("gains a rematch that was agreed elsewhere", async () => {
    const browser = new Browser();
    const { id, red, black } = await seated(browser);
    await api.post(id, red, "/resign");
    await api.post(id, red, "/offers/rematch");
    const { rematchId } = (await api.post(id, black, "/offers/rematch")).body;
    expect(await gamesOf(browser)).toEqual([rematchId, id]);
  });
});

describe("the feed", () => {
  test("is Atom, with an entry for each turn of mine", async () => {
    const browser = new Browser();
    const mine = await seated(browser);
    await seated(browser, { moves: ["11-15"] });
    const address = await feedOf(browser);
    const entries = async (): Promise<unknown[]> => {
      const feed = await new Browser().get(address);
      expect(feed.headers.get("Content-Type")).toBe("application/atom+xml; charset=utf-8");
      expect(malformedPart(feed.html)).toBe("");
      return [...feed.html.matchAll(/<entry>\s*<id>(.*?)<\/id>/g)].map(([, id]) => id);
    };
    expect(await entries()).toEqual([`https://damas.test/m/${mine.id}#0`]);
    await api.play(mine, "11-15");
    expect(await entries()).toEqual([]);
    await api.play(mine, "24-20");
    expect(await entries()).toEqual([`https://damas.test/m/${mine.id}#2`]);
  });

  test("has an address that can't move, as a cookie or as a key", async () => {
    const browser = new Browser();
    const { id, red } = await seated(browser);
    const address = await feedOf(browser);
    const token = new URL(address).pathname.replace("/feed/", "");
    const reader = new Browser();
    expect(address + (await reader.get(address)).html).not.toMatch(
      new RegExp(`${red}|${browser.cookies.get("__Host-damas")}`),
    );
    reader.cookies.set("damas", token);
    expect((await reader.post(`/m/${id}/moves`, { move: "11-15", version: "0" })).status).toBe(403);
    expect((await api.post(id, token, "/moves", { move: "11-15" })).status).toBe(403);
  });
});

describe("settings", () => {
  test("are remembered, and a match's own form keeps the name", async () => {
    const browser = new Browser();
    const options = { name: "Ana", theme: "green", numbers: "1" };
    const saved = await browser.submit(await browser.get("/settings"), "/settings", options);
    expect([saved.redirects, await saved.text(".note")]).toEqual([[303], TEXTS.en.settings.saved]);
    const match = await browser.submit(await browser.host(), "/settings", { confirm: "1" });
    expect(await match.all("#board .green.numbered")).toHaveLength(1);
    expect((await (await browser.get("/settings")).form()).fields).toMatchObject({
      ...options,
      confirm: "1",
    });
  });

  test("give back a name that is too long", async () => {
    const browser = new Browser();
    const refused = await browser.submit(await browser.get("/settings"), "/settings", {
      name: "n".repeat(41),
    });
    expect([refused.status, (await refused.form()).fields.name]).toEqual([400, "n".repeat(41)]);
  });

  test("erase my name and messages from every match, and leave my seats", async () => {
    const browser = new Browser();
    const hosted = idOf(await browser.host({ name: "Ana" }));
    const { id, red, black } = await seated(browser, { name: "Ana" });
    await api.post(id, red, "/messages", { message: "hola" });
    await api.post(id, red, "/resign");
    const home = await browser.confirm("/erase");
    expect([home.redirects, await listed(home)]).toEqual([[303], [hosted, id]]);
    expect((await home.form()).fields.name).toBe("");
    expect((await api.read(hosted)).players.red).toEqual({ name: null });
    expect(await api.read(id, black)).toMatchObject({ players: { red: { name: null } }, messages: [] });
  });

  test("give the key for push, and refuse a subscription at an unknown service", async () => {
    const browser = new Browser();
    expect((await browser.get("/push/key")).html).toMatch(/^B[\w-]{86}$/);
    await browser.get("/settings");
    const keys = { p256dh: `BA${"a".repeat(85)}`, auth: "a".repeat(22) };
    const endpoint = "https://damas.test/push";
    expect((await browser.post("/push/on", { ...keys, endpoint })).status).toBe(400);
    expect((await browser.post("/push/off", { endpoint })).status).toBe(204);
  });
});

describe("files", () => {
  const imported = async (pdn: string): Promise<GameJson[]> =>
    (await api.call<{ games: GameJson[] }>("POST", "/pdn", { body: pdn })).body.games;

  test("a match's PDN reads back as the same game", async () => {
    const { id, black } = await api.table({ name: "Peña", fen: "B:W6,14,32:B2", moves: ["2x18"] });
    await api.post(id, black, "/resign");
    const file = await new Browser().get(`/m/${id}/game.pdn`);
    expect(file.headers.get("Content-Disposition")).toBe(
      `attachment; filename="damas-${id.slice(0, 8)}.pdn"`,
    );
    expect(await imported(file.html)).toMatchObject([
      { tags: { Black: "Peña", GameType: "21" }, fen: "B:W6,14,32:B2", moves: ["2x9x18"], result: "1-0" },
    ]);
  });

  test("all my games come in one file, the oldest first", async () => {
    const browser = new Browser();
    expect(await (await browser.get("/games.pdn")).notice()).toBe(reason("no_games"));
    await seated(browser, { moves: ["11-15"] });
    await seated(browser, { moves: ["9-13"] });
    const games = await imported((await browser.get("/games.pdn")).html);
    expect(games.map(({ moves }) => moves)).toEqual([["11-15"], ["9-13"]]);
  });

  test("a link unfolds with the players and a picture of the present board, in the sender's language", async () => {
    const spanish = new Browser({ headers: { "Accept-Language": "es" } });
    const hosted = await spanish.host({ name: "Ana" });
    const chatApp = new Browser({ cookies: false });
    const picture = async (): Promise<[string | undefined, Uint8Array]> => {
      const address = await (await chatApp.get(hosted.path)).attribute('[property="og:image"]', "content");
      const response = await chatApp.fetch(address ?? "");
      expect(response.headers.get("Content-Type")).toBe("image/png");
      return [address, await response.bytes()];
    };
    const title = await (await chatApp.get(hosted.path)).attribute('[property="og:title"]', "content");
    expect(title).toBe("Damas inglesas: Ana contra las negras");
    const before = await picture();
    await spanish.move(hosted, "11-15");
    const after = await picture();
    expect([before[0], after[0]]).toEqual([0, 1].map((version) => `${hosted.url}/board.png?v=${version}`));
    expect([...after[1].subarray(0, 4)]).toEqual([0x89, 0x50, 0x4e, 0x47]);
    expect(after[1].join()).not.toBe(before[1].join());
  });

  test("only the pages that are the same for everyone are for search engines", async () => {
    const { id, red } = await api.table();
    const indexed: string[] = [];
    const match = ["", "/game.pdn", "/board.png", `/seat/${red}`].map((path) => `/m/${id}${path}`);
    for (const path of ["/", "/rules", "/import", "/settings", "/nothing", ...match]) {
      const page = await new Browser().get(path);
      const robots = page.headers.get("X-Robots-Tag") ?? (await page.attribute('[name="robots"]', "content"));
      if (robots !== "noindex") indexed.push(path);
    }
    expect(indexed).toEqual(["/", "/rules", "/import"]);
  });

  test("the manifest makes the app installable, and /healthz answers", async () => {
    const browser = new Browser();
    const manifest = await browser.click(await browser.get("/?lang=es"), 'link[rel="manifest"]');
    expect(JSON.parse(manifest.html)).toMatchObject({
      lang: "es",
      start_url: "/",
      display: "standalone",
      icons: [{ sizes: "192x192" }, { sizes: "512x512" }],
    });
    expect((await browser.get("/healthz")).status).toBe(200);
  });
});

test("what users write stays text in every page, feed and file", async () => {
  const text = `"'></title><xss a>]]>&x;\\`;
  const typed = `${text}\r\n\u202e\u0000\uffff`;
  const [host, guest] = [new Browser(), new Browser()];
  const hosted = await host.host({ name: typed });
  const id = idOf(hosted);
  const invitation = await guest.get(hosted.path);
  const said = await guest.submit(await guest.join(id, { name: typed }), "/messages", { message: typed });
  const link = await linkOf(host);
  const query = encodeURIComponent(typed);
  const pages = [
    invitation,
    said,
    await host.get("/"),
    await host.get("/settings"),
    await host.get(hosted.path),
    await host.move(hosted, typed),
    await guest.get(link),
    await new Browser().get((await hosted.attribute("#personal-link", "value")) ?? ""),
    await host.get(`/board?fen=${query}`),
    await host.get(`/board?title=${query}`),
    await host.get(`/board?moves=${encodeURIComponent("<xss>")}`),
    await host.post("/import", { text: `[Event "<xss>"]\n[Date "<xss>"]\n1. 11-15 {</textarea><xss>} *` }),
  ];
  for (const page of pages) {
    expect(page.html, page.path).toContain("&lt;xss");
    expect(page.html, page.path).not.toContain("<xss");
  }
  expect((await host.get(`/${query}?lang=${query}`)).html).not.toContain("<xss");
  expect((await api.read(id)).players).toEqual({ red: { name: text }, black: { name: text } });

  const feed = await host.get(await feedOf(host));
  expect(feed.html).toContain("&lt;xss");
  expect(malformedPart(feed.html)).toBe("");
  const pdn = await api.call<{ games: GameJson[] }>("POST", "/pdn", {
    body: (await host.get(`${hosted.path}/game.pdn`)).html,
  });
  const respelt = text.replace('"', "''");
  expect(pdn.body.games).toMatchObject([{ tags: { Black: respelt, White: respelt }, error: null }]);
  expect(host.cookies.get("damas-settings")).toMatch(/^[\w%.*+-]+$/);
});
