import { describe, expect, test } from "vitest";
import { api, Browser, idOf } from "../../support/client.ts";
import type { Page } from "../../support/page.ts";
import { reason, TEXTS } from "../../support/texts.ts";

/** Only a seat's holder is shown its personal link. */
async function linkOn(page: Page): Promise<string | undefined> {
  return page.attribute("#personal-link", "value");
}

async function keyOn(page: Page): Promise<string> {
  return (await linkOn(page))?.split("/").at(-1) ?? "";
}

function langOf(page: Page): Promise<string | undefined> {
  return page.attribute("html", "lang");
}

describe("the cookie", () => {
  test("is set by the GET that shows a form, and renewed unchanged", async () => {
    const browser = new Browser();
    const first = (await browser.get("/")).headers
      .getSetCookie()
      .filter((line) => line.startsWith("__Host-damas="));
    expect(first).toEqual([
      expect.stringMatching(
        /^__Host-damas=[a-z2-7]{24}; Max-Age=34560000; Path=\/; HttpOnly; Secure; SameSite=Lax$/,
      ),
    ]);
    expect((await browser.get("/rules")).headers.getSetCookie()).toEqual(first);
  });

  test("is not Secure over plain HTTP", async () => {
    const page = await new Browser({ origin: "http://damas.test:8787" }).get("/");
    expect(page.headers.get("Set-Cookie")).toMatch(/HttpOnly; SameSite=Lax$/);
  });

  test("is never made by a POST, a file or a missing page", async () => {
    const { id } = (await api.create()).match;
    const browser = new Browser();
    for (const path of ["/m", `/m/${id}/join`, `/m/${id}/moves`, "/settings", "/import"])
      await (await browser.fetch(path, { method: "POST" })).arrayBuffer();
    for (const path of [`/m/${id}/board.png`, "/manifest.webmanifest", "/favicon.ico"])
      await browser.get(path);
    expect(browser.cookies.has("__Host-damas")).toBe(false);
  });

  test("is replaced if it is damaged", async () => {
    const browser = new Browser();
    browser.cookies.set("damas", "%%%.short");
    const page = await browser.host();
    expect(browser.cookies.get("__Host-damas")).toMatch(/^[a-z2-7]{24}$/);
    expect(page.path).toBe(`/m/${idOf(page)}`);
  });
});

describe("joining", () => {
  test.each([true, false])("a double tap takes one seat, with cookies %s", async (cookies) => {
    const { id } = (await api.create()).match;
    const browser = new Browser({ cookies });
    const invitation = await browser.get(`/m/${id}`);
    const pages = await Promise.all([1, 2].map(() => browser.submit(invitation, "/join")));
    expect(pages.map(({ redirects }) => redirects)).toEqual([[303], [303]]);
    const keys = new Set(await Promise.all(pages.map(keyOn)));
    expect(keys.size).toBe(1);
    expect((await api.read(id, [...keys][0])).you?.side).toBe("black");
  });

  test("the one who comes second is told so, and watches", async () => {
    const { id } = (await api.create()).match;
    const late = new Browser();
    const invitation = await late.get(`/m/${id}`);
    await api.join(id);
    const refused = await late.submit(invitation, "/join");
    expect([refused.status, await refused.notice()]).toEqual([409, reason("seat_taken")]);
    expect(await linkOn(refused)).toBeUndefined();
    expect(await (await late.get("/")).all("a.game")).toEqual([]);
  });

  test("the host can't take the friend's seat by accident", async () => {
    const browser = new Browser();
    const id = idOf(await browser.host());
    await browser.post(`/m/${id}/join`);
    expect((await api.read(id)).status).toBe("waiting");
  });

  test("a name too long is given back, and a good one is remembered", async () => {
    const { id } = (await api.create()).match;
    const browser = new Browser();
    const refused = await browser.join(id, { name: "n".repeat(41) });
    expect([refused.status, (await refused.form("/join")).fields.name]).toEqual([400, "n".repeat(41)]);
    await browser.submit(refused, "/join", { name: "Begoña; x=1&y" });
    expect((await api.read(idOf(await browser.host()))).players.red).toEqual({ name: "Begoña; x=1&y" });
  });

  test("the key that a first visit's form carried is no use once cookies work", async () => {
    const { id } = (await api.create()).match;
    const browser = new Browser();
    const invitation = await browser.get(`/m/${id}`);
    const { key } = (await invitation.form("/join")).fields;
    await browser.submit(invitation, "/join");
    expect((await api.call("GET", `/matches/${id}`, { key })).status).toBe(403);
  });
});

describe("a personal link", () => {
  test("opens the seat on another device, once it is confirmed", async () => {
    const [phone, laptop] = [new Browser(), new Browser()];
    const hosted = await phone.host();
    const link = (await linkOn(hosted)) ?? "";
    const question = await laptop.get(link);
    expect(question.headers.get("Cache-Control")).toBe("no-store");
    expect(await linkOn(await laptop.get(hosted.path))).toBeUndefined();
    const opened = await laptop.submit(question);
    expect([opened.redirects, opened.path, await linkOn(opened)]).toEqual([[303], hosted.path, link]);
    expect(await linkOn(await phone.get(hosted.path))).toBe(link);
    expect(await (await laptop.get("/")).attribute("a.game", "href")).toBe(hosted.path);
  });

  test("doesn't stay in the address bar of a browser with cookies", async () => {
    const { id, red } = await api.table();
    const browser = new Browser();
    await browser.sit(id, red);
    expect((await browser.get(`/m/${id}/seat/${red}`)).path).toBe(`/m/${id}`);
    expect((await browser.get(`/m/${id}/seat/${red}/play`)).path).toBe(`/m/${id}`);
  });

  test("is on no page or file that someone else can get", async () => {
    const { id, red, black } = await api.table({ moves: ["11-15"] });
    const [holder, opponent] = [new Browser(), new Browser()];
    await opponent.sit(id, black);
    expect((await holder.sit(id, red)).html).toContain(red);
    await new Browser({ cookies: false }).sit(id, red);
    for (const browser of [opponent, new Browser(), new Browser({ cookies: false })]) {
      for (const path of [`/m/${id}`, `/m/${id}/plans`, `/m/${id}/game.pdn`, "/", "/games.pdn"])
        expect((await browser.get(path)).html).not.toContain(red);
    }
  });

  test("is asked to be saved, with no cookies, until the player says it is", async () => {
    const browser = new Browser({ cookies: false });
    const saved = await browser.submit(await browser.host(), "#link-saved");
    expect(saved.redirects).toEqual([303]);
    expect(await saved.all("#link-saved")).toEqual([]);
    expect(await linkOn(saved)).toBeDefined();
  });

  test.each(["a".repeat(24), "cut"])("with the wrong key %s opens nothing", async (key) => {
    const { id } = await api.table();
    const browser = new Browser({ cookies: false });
    const link = `/m/${id}/seat/${key}`;
    for (const page of [
      await browser.get(link),
      await browser.post(link),
      await browser.get(`${link}/play`),
      await browser.post(`${link}/play/resign`),
    ])
      expect([page.status, await page.notice()]).toEqual([404, reason("no_such_seat")]);
  });

  test("once voided, stops working and drops the other browsers", async () => {
    const { id, red } = await api.table();
    const [owner, other] = [new Browser(), new Browser()];
    await other.sit(id, red);
    const voided = await owner.submit(await owner.click(await owner.sit(id, red), 'a[href$="/void"]'));
    expect([voided.redirects, voided.path]).toEqual([[303], `/m/${id}?done=voided`]);
    expect((await api.read(id, await keyOn(voided))).you?.side).toBe("red");
    expect((await api.call("GET", `/matches/${id}`, { key: red })).status).toBe(403);
    expect((await other.get(`/m/${id}/seat/${red}`)).status).toBe(404);
    expect(await linkOn(await other.get(`/m/${id}`))).toBeUndefined();
    expect(await (await other.get("/")).all("a.game")).toEqual([]);
  });
});

describe("with cookies refused", () => {
  test("a whole match is played under the personal links, in the language that was chosen", async () => {
    const [ana, bea] = [new Browser({ cookies: false }), new Browser({ cookies: false })];
    const hosted = await ana.confirm("/?lang=es");
    const id = idOf(hosted);
    const own = `/m/${id}/seat/${await keyOn(hosted)}/play?lang=es`;
    expect(hosted.path).toBe(own);
    expect(await hosted.attribute("#invitation", "value")).toBe(`https://damas.test/m/${id}`);
    expect(await hosted.attribute('meta[property="og:url"]', "content")).toBe(`https://damas.test/m/${id}`);
    expect((await ana.move(hosted, "11-15")).path).toBe(own);

    const replied = await bea.move(await bea.join(id), "22-18");
    const refused = await ana.move(await ana.get(own), "9-13");
    expect([refused.status, await langOf(refused)]).toEqual([422, "es"]);
    const resigned = await ana.submit(await ana.click(refused, 'a[href*="/resign"]'));
    expect(resigned.path).toBe(own);

    await ana.submit(resigned, "/offers/rematch");
    const rematch = await bea.submit(await bea.get(replied.path), "/offers/rematch");
    await bea.move(rematch, "9-13");
    const followed = await ana.click(await ana.get(own), "#to-rematch");
    expect([idOf(followed), await langOf(followed)]).toEqual([idOf(rematch), "es"]);
    expect((await (await ana.move(followed, "22-18")).pieces())[18]).toBe("black-man");
  });

  test("a double tap on voiding the link doesn't lose the seat", async () => {
    const { id, red } = await api.table();
    const browser = new Browser({ cookies: false });
    const question = await browser.click(await browser.sit(id, red), 'a[href$="/void"]');
    const [first, second] = [await browser.submit(question), await browser.submit(question)];
    expect([second.status, second.path]).toEqual([200, first.path]);
    expect((await api.read(id, await keyOn(second))).you?.side).toBe("red");
    const stranger = await browser.post(`/m/${id}/seat/${red}/play/void`, { fresh: "b".repeat(24) });
    expect(stranger.status).toBe(404);
  });

  test.each(["/settings", "/sign-out", "/erase"])("%s says that it needs them", async (path) => {
    const page = await new Browser({ cookies: false }).post(path);
    expect([page.status, await page.notice()]).toEqual([400, reason("needs_cookies")]);
  });
});

describe("the language", () => {
  test.each([
    ["es-419,es;q=0.9", "/", "es"],
    ["de, en;q=0.3, ES;q=0.7", "/", "es"],
    ["es;q=0, en;q=0.1", "/", "en"],
    ["est, *", "/", "en"],
    ["es", "/?lang=en", "en"],
    ["en", "/nothing?lang=es", "es"],
    ["es", "/?lang=fr", "es"],
  ])("for %j at %s is %s", async (accepted, path, lang) => {
    expect(await langOf(await new Browser({ headers: { "Accept-Language": accepted } }).get(path))).toBe(
      lang,
    );
  });

  test("is switched for one viewer, and remembered", async () => {
    const english = { headers: { "Accept-Language": "en" } };
    const [ana, bea] = [new Browser(english), new Browser(english)];
    const hosted = await ana.host();
    const switched = await ana.click(hosted, "#language");
    expect([switched.url.pathname, await langOf(switched)]).toEqual([hosted.path, "es"]);
    expect(await langOf(await bea.get(hosted.path))).toBe("en");
    expect(await (await ana.get("/")).text("h1")).toBe(TEXTS.es.site.myGames);
  });

  test("that an address asks for outlasts a redirect", async () => {
    const browser = new Browser();
    await browser.get("/");
    expect(await langOf(await browser.get("/next?lang=es"))).toBe("es");
  });
});

test("someone who lost their seat goes on in a copy, and the first match is untouched", async () => {
  const { id } = await api.table({ name: "Ana", moves: ["11-15", "22-18"], draws: "tournament" });
  const before = await api.read(id);
  const browser = new Browser();
  const copy = await browser.submit(
    await browser.click(await browser.get(`/m/${id}/return`), 'a[href$="/copy"]'),
    "/copy",
    { side: "black" },
  );
  expect(copy.redirects).toEqual([303]);
  expect(await api.read(idOf(copy), await keyOn(copy))).toMatchObject({
    status: "waiting",
    moves: ["11-15", "22-18"],
    draws: "tournament",
    players: { red: null, black: { name: null } },
    you: { side: "black" },
  });
  expect(await api.read(id)).toEqual(before);
});

test.each(["resign", "void", "erase", "copy"])(
  "/%s of a well-formed id with no match is 404",
  async (page) => {
    expect((await new Browser().get(`/m/${"a".repeat(24)}/${page}`)).status).toBe(404);
  },
);
