import { beforeEach, expect, test } from "vitest";
import { DAY } from "../../../src/base/duration.ts";
import { api, Browser } from "../../support/client.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { Cup } from "../../support/cup.ts";
import { Reader, turnEmailOn } from "../../support/mail.ts";
import { holds, linkOf, listedBy, mergeInto, objectAt, storedIn } from "../../support/people.ts";
import { reason, TEXTS } from "../../support/texts.ts";

const { returning } = TEXTS.en.match;

holdClock();
beforeEach(turnEmailOn);

/** Rosa is Black, with an address, a message, a note and a plan. Ana is to move. */
async function lostMatch() {
  const [ana, holder] = [await new Reader().confirmed(), await new Reader().confirmed()];
  const { path } = await ana.browser.host({ name: "Ana" });
  const link = await (await holder.browser.join(path.slice(3), { name: "Rosa" })).attribute(
    "#personal-link",
    "value",
  );
  await ana.next();
  await holder.browser.post(`${path}/messages`, { message: "old-message", seen: "9" });
  await holder.browser.post(`${path}/note`, { note: "old-note" });
  await holder.browser.post(`${path}/plans`, { version: "0", edit: "add", line: "9-13,22-17" });
  await ana.browser.get(path);
  return { ana, holder, path, link, secrets: new RegExp(`old-message|old-note|22-17\\.|${link.slice(-24)}`) };
}

async function ask(path: string, side = "black", browser = new Browser()) {
  const page = await browser.submit(await browser.get(path), "/return", { side });
  return { browser, page, code: await page.text("#asking .code") };
}

async function answer(browser: Browser, path: string, action = "/return/accept") {
  return browser.submit(await browser.get(path), action);
}

test("someone with no link is let back in by their opponent, and sees nothing from before", async () => {
  const { ana, holder, path, secrets } = await lostMatch();
  const rosa = await ask(path);
  expect([rosa.code, await (await ana.browser.get(path)).text("#returns .code")]).toEqual([
    expect.stringMatching(/^\d{4}$/),
    rosa.code,
  ]);
  expect(await ana.unread()).toEqual(["Someone says they’re Rosa."]);
  expect((await rosa.browser.post(`${path}/resign`, { side: "black", seen: "9" })).status).toBe(403);
  pass(2 * DAY);
  expect(await listedBy(rosa.browser)).toEqual([]);

  await answer(ana.browser, path);
  for (const page of ["", "/plans", "/void", "/erase", "/game.pdn"])
    expect((await rosa.browser.get(path + page)).html).not.toMatch(secrets);
  await ana.browser.move(await ana.browser.get(path), "11-15");
  await ana.browser.post(`${path}/messages`, { message: "new-message", seen: "99" });
  const played = await rosa.browser.move(await rosa.browser.get(path), "23-19");
  expect([(await played.pieces())[19], played.html, await listedBy(rosa.browser)]).toEqual([
    "black-man",
    expect.stringContaining("new-message"),
    [path],
  ]);
  expect((await holder.browser.get(path)).html).toContain("old-note");
});

test("whoever held the seat keeps it, is told, and shuts the guest out for good, in the rematch too", async () => {
  const { ana, holder, path, link } = await lostMatch();
  const thief = await ask(path);
  await answer(ana.browser, path);
  expect(await holder.unread()).toEqual([returning.alert]);
  expect((await thief.browser.post(`${path}/void`, { old: link.slice(-24) })).status).toBe(403);
  await thief.browser.confirm("/erase");
  await thief.browser.confirm("/sign-out");
  await ana.browser.confirm(`${path}/resign`);
  await ana.browser.submit(await ana.browser.get(path), "#rematch");
  const rematch = await thief.browser.submit(await thief.browser.get(path), "#rematch");
  expect([await rematch.all("#typed"), await holds(thief.browser, rematch.path)]).toEqual([
    [expect.anything()],
    false,
  ]);

  const told = await holder.browser.get(path);
  expect(told.html).toMatch(/old-message.*old-note/s);
  await holder.browser.submit(await holder.browser.click(told, "#guest a"));
  expect(await (await thief.browser.get(rematch.path)).all("#typed")).toEqual([]);
  expect(await (await ask(rematch.path, "red")).page.notice()).toBe(reason("returns_closed"));
});

test("a request that is declined opens nothing, and leaves the copy", async () => {
  const { ana, path } = await lostMatch();
  const { browser, code } = await ask(path);
  await answer(ana.browser, path, "/return/decline");
  expect((await ana.browser.post(`${path}/return/accept`, { code })).status).toBe(404);
  const page = await browser.get(path);
  expect([await page.text("#lost-seat summary"), await page.all('a[href$="/copy"]')]).toEqual([
    returning.declined,
    [expect.anything()],
  ]);
});

test("no one but the opponent can answer, and a player can't ask for the other seat", async () => {
  const { ana, holder, path } = await lostMatch();
  const { browser, code } = await ask(path);
  for (const other of [browser, holder.browser])
    expect((await other.post(`${path}/return/accept`, { code })).status).toBeGreaterThan(400);
  expect(await (await ana.browser.post(`${path}/return`, { side: "black" })).notice()).toBe(
    reason("already_seated"),
  );
});

test("strangers get three requests a day, which make one alert, and twenty in all", async () => {
  const { ana, path } = await lostMatch();
  const statuses = [];
  for (let count = 0; count < 4; count++) statuses.push((await ask(path)).page.status);
  expect([statuses, (await ana.unread()).length]).toEqual([[200, 200, 200, 409], 1]);
  for (let count = 3; count < 20; count++) {
    pass(DAY);
    expect((await ask(path)).page.status).toBe(200);
  }
  pass(DAY);
  expect(await (await ask(path)).page.notice()).toBe(reason("returns_closed"));
});

test("in a tournament the organiser is asked, and a yes opens all the entrant's games but not their link", async () => {
  const cup = await Cup.started(["Ana", "Bea", "Rosa"]);
  const [organiser, opponent] = [await new Reader().confirmed(), new Browser()];
  await cup.openIn(organiser.browser, cup.key);
  const games = (await cup.going()).filter(({ red, black }) => [red, black].includes(cup.ids.Rosa));
  const [{ matchId, red, black }] = games;
  await cup.openIn(opponent, cup.keyOf(red === cup.ids.Rosa ? black : red));
  await api.post(matchId, cup.keys.Rosa, "/messages", { message: "old-message" });
  const rosa = await ask(`/m/${matchId}`, red === cup.ids.Rosa ? "red" : "black");
  expect((await opponent.post(`/m/${matchId}/return/accept`, { code: rosa.code })).status).toBe(403);

  const asked = await organiser.browser.get((await organiser.next()).link);
  expect(await asked.text(".code")).toBe(rosa.code);
  await organiser.browser.submit(asked, "/return/accept");
  const paths = [...games.map((game) => `/m/${game.matchId}`), cup.path];
  expect(await listedBy(rosa.browser)).toEqual(paths.toSorted());
  for (const path of paths)
    expect((await rosa.browser.get(path)).html).not.toMatch(new RegExp(`old-message|${cup.keys.Rosa}`));
  await rosa.browser.confirm(`/m/${matchId}/resign`);
  expect((await api.read(matchId)).result.reason).toBe("resigned");
});

test("against the computer there is no one to ask, and the copy is offered", async () => {
  const { match } = await api.create({ opponent: "computer" });
  const page = await new Browser().get(`/m/${match.id}/return`);
  expect([await page.all("#return"), await page.all('a[href$="/copy"]')]).toEqual([[], [expect.anything()]]);
});

test("a guest is told of a later one and shuts them out, with their plans, but not the other way round", async () => {
  const { ana, path } = await lostMatch();
  const thief = await ask(path);
  const rosa = await ask(path);
  for (const { code } of [rosa, thief]) await ana.browser.post(`${path}/return/accept`, { code });
  await thief.browser.confirm("/sign-out");
  await thief.browser.post(`${path}/plans`, { version: "0", edit: "add", line: "11-15,23-19" });
  expect(await (await thief.browser.get(path)).all("#guest")).toEqual([]);

  await rosa.browser.submit(await rosa.browser.click(await rosa.browser.get(path), "#guest a"));
  await ana.browser.move(await ana.browser.get(path), "11-15");
  const boards = [thief, rosa].map(
    async ({ browser }) => (await (await browser.get(path)).all("#typed")).length,
  );
  expect([await Promise.all(boards), (await api.read(path.slice(3))).version]).toEqual([[0, 1], 1]);
});

test("a guest who has found their link since erases the note that they wrote as a guest", async () => {
  const { ana, holder, path } = await lostMatch();
  const { browser } = await ask(path);
  await answer(ana.browser, path);
  await browser.post(`${path}/note`, { note: "guest-note" });
  await mergeInto(await linkOf(holder.browser), browser);
  expect(await storedIn(objectAt(path))).toContain("guest-note");
  await browser.confirm("/erase");
  expect(await storedIn(objectAt(path))).not.toMatch(/guest-note|old-note/);
});
