import { beforeEach, describe, expect, test, vi } from "vitest";
import { MINUTE } from "../../../src/base/duration.ts";
import { mailboxName } from "../../../src/features/alerts/client.ts";
import { Match } from "../../../src/features/match/object.ts";
import { settled } from "../../support/background.ts";
import { api, Browser, idOf, ORIGIN } from "../../support/client.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { Cup } from "../../support/cup.ts";
import { bindings, query } from "../../support/inside.ts";
import { follow, Reader, turnEmailOn } from "../../support/mail.ts";
import { withOutages } from "../../support/outages.ts";
import {
  holds,
  linkOf,
  listedBy,
  mergeInto,
  objectAt,
  personAt,
  playerOf,
  secondDevice,
  storedIn,
  withEverything,
} from "../../support/people.ts";
import { reason, TEXTS } from "../../support/texts.ts";

const { people, home } = TEXTS.en;
const GAMES = TEXTS.en.alerts.mail.games.subject;

holdClock();
beforeEach(turnEmailOn);

describe("my link", () => {
  test("opens all that I have and will have, on both devices, with my name, settings and progress", async () => {
    const ana = await withEverything("Ana");
    await ana.browser.post("/settings", { theme: "green" });
    await ana.browser.get("/puzzles/1?help=solution");
    const laptop = new Browser();
    const question = await laptop.get(await linkOf(ana.browser));
    expect([await question.text("h1"), await listedBy(laptop)]).toEqual([people.become.title("Ana"), []]);

    expect(await (await laptop.submit(question)).text(".note")).toBe(home.notes.opened);
    const later = [(await laptop.host()).path, (await ana.browser.host()).path];
    for (const browser of [laptop, ana.browser]) {
      expect(await listedBy(browser)).toEqual([...ana.all, ...later].sort());
      for (const path of [...ana.all, ...later]) expect(await holds(browser, path)).toBe(true);
    }
    expect((await (await laptop.get("/settings")).form()).fields).toMatchObject({
      name: "Ana",
      theme: "green",
    });
    expect(await storedIn(personAt(laptop))).toContain("-3.0.2");
  });

  test("works before I have anything, and doesn't say that it opened games", async () => {
    const [phone, laptop] = [new Browser(), new Browser()];
    await phone.get("/");
    expect(await (await laptop.confirm(await linkOf(phone))).text(".note")).toBe(home.notes.openedNothing);
    const { path } = await laptop.host();
    expect(await listedBy(phone)).toEqual([path]);
  });

  test.each([
    [(link) => link.slice(0, -1), "link_wrong"],
    [(link) => link.replace(/me\/./, (start) => (start.endsWith("a") ? "me/b" : "me/a")), "link_wrong"],
    [() => `/link/${"a".repeat(24)}`, "link_voided"],
  ])("that is cut, mistyped or a device link says what to do (%#)", async (spoil, fault) => {
    const page = await new Browser().get(spoil(await linkOf(new Browser())));
    expect([page.status, await page.notice()]).toEqual([404, reason(fault)]);
  });

  test.each([
    ["I say so", (browser, match) => browser.submit(match, "#link-saved")],
    ["another device opens it", async (browser) => [await secondDevice(browser), await browser.get("/")]],
    ["I have an address", (browser) => Object.assign(new Reader(), { browser }).confirmed()],
  ])("is asked to be saved under every new match, until %s", async (_, save) => {
    const browser = new Browser();
    const match = await browser.host();
    expect(await match.attribute("#note a", "href")).toBe("/settings#link");
    await save(browser, match);
    expect(await (await browser.host()).all("#link-saved")).toEqual([]);
  });

  test("can be pasted into an app with no address bar, as can any link of ours", async () => {
    const { browser, all } = await withEverything("Ana");
    const app = new Browser();
    for (const path of [new URL(await linkOf(browser)).pathname, ...all])
      for (const link of [` ${ORIGIN}${path} `, `Let’s play. ${ORIGIN}${path}`, `damas.test${path}`])
        expect((await app.submit(await app.get("/settings"), "/open", { link })).path).toBe(path);
    expect(await (await app.post("/open", { link: "https://other.test/m/x" })).notice()).toBe(
      reason("not_our_link"),
    );
  });
});

describe("a shared device", () => {
  test("switches to the link's person, mixes nothing, switches back and forgets", async () => {
    const [ana, bea] = [await withEverything("Ana"), await withEverything("Bea")];
    const tablet = await secondDevice(ana.browser);
    expect(await (await tablet.get("/")).all("#who")).toEqual([]);
    await tablet.confirm(await linkOf(bea.browser));
    expect([await listedBy(tablet), await listedBy(bea.browser), await holds(tablet, ana.match)]).toEqual([
      bea.all,
      bea.all,
      false,
    ]);
    const question = await tablet.get(`${bea.match}/resign`);
    expect([await question.text("#who"), await question.text("#actor")]).toEqual([
      "Bea",
      TEXTS.en.site.actingAs("Bea (Red)"),
    ]);

    const back = await tablet.submit(await tablet.click(question, "#who"));
    expect([await back.text("#who"), await listedBy(tablet)]).toEqual(["Ana", ana.all]);
    await tablet.confirm(`/people/${playerOf(bea.browser).slice(0, 8)}/forget`);
    expect([...tablet.cookies.values()].join()).not.toContain(bea.browser.cookies.get("__Host-damas"));
    expect([await (await tablet.get("/")).all("#who"), await listedBy(bea.browser)]).toEqual([[], bea.all]);
  });

  test("keeps two pupils apart, though they play each other", async () => {
    const cup = await Cup.started(["Leo", "Mia", "Sol"]);
    const tablet = new Browser();
    await cup.openIn(tablet, cup.keys.Leo);
    expect(await (await cup.openIn(tablet, cup.keys.Mia)).text("#who")).toBe("Mia");
    const { matchId } = (await cup.going()).find(({ red, black }) => ![red, black].includes(cup.ids.Sol));
    for (const name of ["Leo", "Mia"]) {
      await cup.openIn(tablet, cup.keys[name]);
      expect((await tablet.get(`${cup.path}/next`)).html).toContain(cup.keys[name]);
      expect(await (await tablet.get("/people")).all(".card")).toHaveLength(2);
    }
    await tablet.confirm(`/m/${matchId}/resign`);
    expect((await cup.table())[0]).toBe("1 Leo 2");
  });

  test("that opens the opponent's seat switches, and Erase then takes only its person's words", async () => {
    const [tablet, bea] = [new Browser(), new Browser()];
    const { path } = await tablet.host({ name: "Ana" });
    const link = await (await bea.join(path.slice(3), { name: "Bea" })).attribute("#personal-link", "value");
    expect(await (await tablet.get(link)).all("#merge")).toEqual([]);
    await tablet.confirm(link);
    await tablet.submit(await tablet.get("/people"));
    await tablet.confirm("/erase");
    expect((await api.read(path.slice(3))).players).toEqual({ red: { name: null }, black: { name: "Bea" } });
  });

  test("brings two people together only on a plain choice, and all their devices follow", async () => {
    const [ana, anita] = [await withEverything("Ana"), await withEverything("Anita")];
    const [oldPhone, oldLink] = [await secondDevice(anita.browser), await linkOf(anita.browser)];
    const link = await linkOf(ana.browser);
    expect(await (await anita.browser.get(link)).text("#merge")).toContain(
      "Whoever has this link will get your games",
    );
    await mergeInto(link, anita.browser);
    expect(await holds(oldPhone, anita.match)).toBe(true);
    const newcomer = new Browser();
    await newcomer.confirm(oldLink);
    const all = [...ana.all, ...anita.all].sort();
    for (const browser of [ana.browser, anita.browser, oldPhone, newcomer]) {
      expect(await listedBy(browser)).toEqual(all);
      for (const path of all) expect(await holds(browser, path)).toBe(true);
    }
    await ana.browser.confirm("/erase");
    expect(await storedIn(...all.map(objectAt), personAt(ana.browser))).not.toMatch(/"An(it)?a\b/);
  });

  test("loses nothing when two people merge into each other at once", async () => {
    const [a, b] = [await withEverything("Ana"), await withEverything("Bea")];
    const links = [await linkOf(a.browser), await linkOf(b.browser)];
    await Promise.all([a.browser.post(links[1], { merge: "1" }), b.browser.post(links[0], { merge: "1" })]);
    for (const { browser, all } of [a, b])
      expect(await listedBy(browser)).toEqual(expect.arrayContaining(all));
  });
});

describe("signing out everywhere else", () => {
  test("shuts an intruder out of all that I hold, by cookie, link, key and feed, and keeps my address", async () => {
    const reader = await new Reader().confirmed();
    const { browser, all } = await withEverything("Ana", reader.browser);
    const [link, intruder] = [await linkOf(browser), await secondDevice(browser)];
    const seen = (await Promise.all(all.map((path) => intruder.get(path)))).flatMap(({ html }) =>
      html.match(/\/[mts]\/\w+\/(seat|key)\/\w{24}/g),
    );
    const feed = await (await intruder.get("/settings")).attribute("#feed", "value");
    await new Browser().post("/recover", { email: reader.address });
    const mailed = (await reader.next(GAMES)).link;

    expect(await (await browser.confirm("/sign-out")).text(".note")).toBe(people.signOut.signedOut);
    for (const path of all)
      expect([await holds(intruder, path), await holds(browser, path)]).toEqual([false, true]);
    for (const address of [link, feed, mailed, ...seen])
      expect((await new Browser().get(address)).status, address).toBe(404);
    expect(await (await intruder.get("/")).text(".note")).toBe(home.notes.signedOut);
    expect([await listedBy(intruder), await listedBy(await secondDevice(browser))]).toEqual([[], all]);

    await browser.post("/alerts/test");
    expect(await reader.unread()).toContain(TEXTS.en.alerts.mail.test.subject);
  });

  test("leaves a study and a tournament to those whom I share them with", async () => {
    const { browser, study, tournament } = await withEverything("Ana");
    const bea = new Browser();
    await bea.confirm(await (await browser.get(study)).attribute("#personal-link", "value"));
    await bea.confirm(await (await browser.get(tournament)).attribute("#organiser-link", "value"));
    await bea.confirm("/sign-out");
    await browser.confirm("/sign-out");
    for (const path of [study, tournament])
      expect([await holds(bea, path), await holds(browser, path)]).toEqual([true, true]);
    for (const path of [study, tournament]) {
      await browser.confirm(`${path}/void`);
      expect([await holds(bea, path), await holds(browser, path)]).toEqual([false, true]);
    }
  });

  test.each([
    ["signing out", () => "/sign-out"],
    ["voiding the seat's link", (id) => `/m/${id}/void`],
  ])("%s clears the conditional moves that I didn't set here, and tells me", async (_, question) => {
    for (const inTournament of [false, true]) {
      const ana = new Browser();
      const cup = inTournament && (await Cup.started("AB"));
      const [game] = cup ? await cup.going() : [];
      const table = cup
        ? { id: game.matchId, red: cup.keyOf(game.red), black: cup.keyOf(game.black) }
        : await api.table();
      await (cup ? cup.openIn(ana, table.black) : ana.sit(table.id, table.black));
      const plan = (browser, line) =>
        browser.post(`/m/${table.id}/plans`, { version: "0", edit: "add", line });
      await plan(ana, "11-15,23-19");
      await plan(await secondDevice(ana), "9-13,22-17");
      await ana.confirm(question(table.id));
      expect(await (await ana.get(`/m/${table.id}`)).text("#note")).toBe(TEXTS.en.match.plansLost.voided);
      expect(await (await ana.get(`/m/${table.id}/plans`)).all(".card.line")).toMatchObject([
        { attributes: { id: "line-11-15_23-19" } },
      ]);
      expect((await api.post(table.id, table.red, "/moves", { move: "9-13" })).body.moves).toEqual(["9-13"]);
    }
  });

  test("keeps this browser's push, and drops the others'", async () => {
    const ana = (await withEverything("Ana")).browser;
    const keys = { p256dh: `BA${"a".repeat(85)}`, auth: "a".repeat(22) };
    const service = "https://fcm.googleapis.com/fcm/send";
    await ana.post("/push/on", { ...keys, endpoint: `${service}/mine` });
    await (await secondDevice(ana)).post("/push/on", { ...keys, endpoint: `${service}/theirs` });
    await ana.confirm("/sign-out");
    expect(await query(personAt(ana), "SELECT endpoint FROM subscribers")).toEqual([
      { endpoint: `${service}/mine` },
    ]);
  });

  test("from two devices at once leaves one of them with everything, and the other with nothing", async () => {
    const { browser, all } = await withEverything("Ana");
    const devices = [browser, await secondDevice(browser)];
    const questions = await Promise.all(devices.map((device) => device.get("/sign-out")));
    await Promise.all(devices.map((device, at) => device.submit(questions[at])));
    const held = await Promise.all(
      devices.map((device) => Promise.all(all.map((path) => holds(device, path)))),
    );
    expect(held.map(String).sort()).toEqual(["false,false,false", "true,true,true"]);
  });

  test("whose answer is lost doesn't lock me out", async () => {
    const { browser, all } = await withEverything("Ana");
    const question = await browser.get("/sign-out");
    const before = new Map(browser.cookies);
    await browser.submit(question);
    for (const [name, value] of before) browser.cookies.set(name, value);
    expect(await listedBy(browser)).toEqual(all);
  });

  test("leaves a series with one key", async () => {
    const { id, red, black } = await api.table();
    const ana = new Browser();
    await ana.sit(id, red);
    await api.post(id, red, "/resign");
    await api.post(id, red, "/offers/rematch");
    const { rematchId } = (await api.post(id, black, "/offers/rematch")).body;
    await ana.confirm("/sign-out");
    const key = (await (await ana.get(`/m/${id}`)).attribute("#personal-link", "value")).split("/").at(-1);
    expect([key === red, (await api.read(rematchId, key)).you.side]).toEqual([false, "black"]);
  });
});

describe("Send me my games", () => {
  async function recovered(reader: Reader): Promise<Browser> {
    const browser = new Browser();
    await browser.post("/recover", { email: reader.address });
    await follow((await reader.next(GAMES)).link, browser);
    return browser;
  }

  test("brings a study, an organiser's role and an entry before the start", async () => {
    const reader = await new Reader().confirmed();
    const { all, tournament } = await withEverything("Ana", reader.browser);
    const phone = await recovered(reader);
    expect([await listedBy(phone), await linkOf(phone)]).toEqual([all, await linkOf(reader.browser)]);
    expect(await (await phone.get(tournament)).all("#organiser-link, #personal-link")).toHaveLength(2);
  });

  test("names each of two children who share an address, and keeps them apart", async () => {
    const parent = new Reader();
    const children = [];
    for (const name of ["Leo", "Mia"]) {
      children.push(await withEverything(name));
      await Object.assign(parent, { browser: children.at(-1).browser }).confirmed();
    }
    await new Browser().post("/recover", { email: parent.address });
    const { text, links } = await parent.next(GAMES);
    expect(text).toMatch(/games of Leo:\n\S+\n\nOpen the games of Mia:/);
    const tablet = new Browser();
    for (const [at, { all }] of children.entries()) {
      await follow(links[at], tablet);
      expect(await listedBy(tablet)).toEqual(all);
    }
  });

  test.each([
    ["Remove", (browser) => browser.post("/alerts/email/remove")],
    ["Erase", (browser) => browser.post("/erase")],
    ["another address", (browser) => Object.assign(new Reader(), { browser }).confirmed()],
  ])("is followed by %s, which then leaves the address nowhere", async (_, remove) => {
    const reader = await new Reader().confirmed();
    const { id, red, black } = await api.table();
    await reader.browser.sit(id, black);
    await remove(await recovered(reader));
    await api.post(id, red, "/moves", { move: "11-15" });
    expect(await reader.unread()).toEqual([]);
    expect(
      await storedIn(await reader.player(), bindings.MAILBOX.getByName(mailboxName(reader.address))),
    ).not.toContain(reader.address);
  });

  test("still works, as does a match's mail, after a second browser has voided the seat's link", async () => {
    const reader = await new Reader().confirmed();
    const hosted = await reader.browser.host({ side: "black" });
    const { key } = await api.join(idOf(hosted));
    await reader.next();
    const second = new Browser();
    await second.confirm(await hosted.attribute("#personal-link", "value"));
    await second.confirm(`${hosted.path}/void`);
    await second.get(hosted.path);
    await api.post(idOf(hosted), key, "/moves", { move: "11-15" });
    expect((await reader.next()).subject).toContain("11-15");
    expect(await holds(await recovered(reader), hosted.path)).toBe(true);
  });
});

describe("Erase", () => {
  test("on one device keeps another from offering or publishing the name", async () => {
    const { browser } = await withEverything("Anastasia");
    const [laptop, tablet, cup] = [
      await secondDevice(browser),
      await secondDevice(browser),
      await Cup.open([]),
    ];
    const stale = await tablet.get(cup.path);
    await browser.confirm("/erase");
    expect((await laptop.get(cup.path)).html).not.toContain("Anastasia");
    expect(await (await tablet.submit(stale, "#enter")).notice()).toBe(reason("name_empty"));
  });

  test("takes only its own person's name from a study that two share", async () => {
    const [ana, bea] = [new Browser(), new Browser()];
    const { path } = await ana.host({ name: "Ana" });
    await bea.join(path.slice(3), { name: "Bea" });
    await bea.confirm(`${path}/resign`);
    const study = (await ana.post("/s", { match: path.slice(3) })).url.pathname.replace(/\/1$/, "");
    await bea.confirm(await (await ana.get(study)).attribute("#personal-link", "value"));
    await bea.post("/s", { match: path.slice(3), to: study.slice(3) });
    await bea.confirm("/erase");
    const names = (await ana.get(`${study}/games.pdn`)).html.match(/"(Ana|Bea)"/g);
    expect(names).toEqual(['"Ana"', '"Bea"', '"Ana"']);
  });

  test("says that it deletes private notes, on both of its questions", async () => {
    const { browser, match } = await withEverything("Ana");
    for (const path of ["/erase", `${match}/erase`])
      expect(await (await browser.get(path)).text()).toContain("private note");
  });

  test("reaches a match whose file was empty for a visit, and the list gets it back", async () => {
    const { browser, match, all } = await withEverything("Ana");
    pass(2 * MINUTE);
    const empty = vi
      .spyOn(Match.prototype, "read")
      .mockResolvedValue({ ok: false, fault: { reason: "no_such_match" } });
    expect(await listedBy(browser)).not.toContain(match);
    empty.mockRestore();
    await browser.confirm("/erase");
    expect([(await api.read(match.slice(3))).players.red, await listedBy(browser)]).toEqual([
      { name: null },
      all,
    ]);
  });
});

test("a move and a match's page call the match alone", async () => {
  const { browser, match } = await withEverything("Ana");
  const calls = [];
  await withOutages(
    ({ binding, method }) => void calls.push(`${binding}.${method}`),
    async () => {
      await browser.get(match);
      await browser.post(`${match}/moves`, { version: "0", move: "11-15" }, { "HX-Request": "true" });
      await settled();
    },
  );
  expect(calls).toEqual(["MATCH.read", "MATCH.submit", "PLAYER.notify"]);
});

test("erasing twice spares a seat that I hold for someone else", async () => {
  const [ana, bea] = [new Browser(), new Browser()];
  await ana.host({ name: "Ana" });
  const match = await bea.host({ name: "Bea" });
  await new Browser().join(match.path.slice(3), { name: "Carlos" });
  await ana.post(await match.attribute("#personal-link", "value"), { merge: "1" });
  for (const _ of [1, 2]) await ana.confirm("/erase");
  expect([await holds(ana, match.path), await storedIn(objectAt(match.path))]).toEqual([
    true,
    expect.stringContaining("Bea"),
  ]);
});

test("whoever opened a slip first is shut out when its pupil signs out", async () => {
  const cup = await Cup.started(["Ana", "Bea"]);
  const [wrong, right] = [new Browser(), new Browser()];
  for (const browser of [wrong, right]) await cup.openIn(browser, cup.keys.Ana);
  await right.confirm("/sign-out");
  const [{ matchId }] = await cup.going();
  for (const path of [cup.path, `/m/${matchId}`])
    expect([await holds(wrong, path), await holds(right, path)]).toEqual([false, true]);
});
