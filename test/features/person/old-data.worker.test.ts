import { beforeEach, expect, test } from "vitest";
import PEOPLE from "../../fixtures/people-2.json";
import { api, Browser } from "../../support/client.ts";
import { holdClock } from "../../support/clock.ts";
import { thaw } from "../../support/frozen.ts";
import { bindings } from "../../support/inside.ts";
import { follow, Reader, turnEmailOn } from "../../support/mail.ts";
import { holds, linkOf, listedBy, personAt, storedIn } from "../../support/people.ts";

// Browsers and objects as release 3324b45 left them, after a device link, a recovery and a shared tablet.

const { matches, studies, feeds } = PEOPLE;
const tournament = `/t/${PEOPLE.tournament}`;

holdClock();
beforeEach(async () => {
  turnEmailOn();

  await Promise.all(PEOPLE.objects.map(thaw));
});

function browserOf(name: string): Browser {
  const browser = new Browser();
  for (const [cookie, value] of Object.entries(PEOPLE.cookies[name])) browser.cookies.set(cookie, value);
  return browser;
}

function inbox(address: string): Reader {
  return Object.assign(new Reader(), { address });
}

function everything(): Promise<string> {
  return storedIn(...PEOPLE.objects.map(({ binding, name }) => bindings[binding].getByName(name)));
}

test("a cookie with two secrets is one person, and so is the device that has only one of them", async () => {
  const [laptop, phone] = [browserOf("laptop"), browserOf("phone")];
  const all = [
    `/m/${matches.phone}`,
    `/m/${matches.laptop}`,
    `/m/${matches.both}`,
    `/s/${studies.laptop}`,
    tournament,
  ].sort();
  expect(await holds(laptop, `/m/${matches.laptop}`)).toBe(true);
  for (const browser of [laptop, phone]) {
    expect(await listedBy(browser)).toEqual(all);
    for (const path of all) expect(await holds(browser, path)).toBe(true);
  }
  expect([await linkOf(laptop), laptop.cookies.get("__Host-damas")]).toEqual([
    await linkOf(phone),
    phone.cookies.get("__Host-damas"),
  ]);
  expect(await storedIn(personAt(phone))).toMatch(/send\/laptop/);
});

test("every feed's address works, before and after that, until it is replaced", async () => {
  const statuses = () =>
    Promise.all(
      Object.values(feeds).map(async (feed) => (await new Browser().get(feed)).html.includes(matches.both)),
    );
  expect(await statuses()).toEqual([true, true, true]);
  const laptop = browserOf("laptop");
  await laptop.get("/");
  expect(await statuses()).toEqual([true, true, true]);
  await laptop.confirm("/feed/replace");
  expect(await statuses()).toEqual([false, false, false]);
});

test.each(["/alerts/email/remove", "/erase"])(
  "%s in a recovered browser reaches the one that was lost",
  async (path) => {
    await browserOf("found").post(path);
    await browserOf("bea").post(`/m/${matches.lost}/messages`, { message: "Hola", seen: "9" });
    expect([await everything(), await inbox("rosa@example.org").unread()]).toEqual([
      expect.not.stringContaining("rosa@example.org"),
      [],
    ]);
    if (path === "/erase") expect(await everything()).not.toContain("Rosa");
  },
);

test("Send me my games gives one link, to what the lost and the recovered browser both held", async () => {
  const phone = new Browser();
  await phone.post("/recover", { email: "rosa@example.org" });
  const { links } = await inbox("rosa@example.org").next();
  await follow(links[0], phone);
  const all = [`/m/${matches.lost}`, `/m/${matches.found}`, `/s/${studies.lost}`, tournament].sort();
  expect(links).toHaveLength(1);
  for (const browser of [phone, browserOf("found"), browserOf("lost")]) {
    expect(await listedBy(browser)).toEqual(all);
    for (const path of all) expect(await holds(browser, path)).toBe(true);
  }
});

test("two children with one address stay two, and are named by their seats", async () => {
  await new Browser().post("/recover", { email: "parent@example.org" });
  expect((await inbox("parent@example.org").next()).text).toMatch(/of Leo.*of Mia/s);
  await browserOf("leo").post("/alerts/email/remove");
  expect((await browserOf("mia").get("/settings")).html).toContain("parent@example.org");
});

test("Erase in a browser that holds both seats, and shares a study, takes only its own person's words", async () => {
  await browserOf("eva").post("/erase");
  const { html } = await browserOf("sol").get(`/m/${matches.tablet}`);
  expect([html.includes("De Sol"), html.includes("Eva"), (await api.read(matches.tablet)).players]).toEqual([
    true,
    false,
    { red: { name: null }, black: { name: "Sol" } },
  ]);
  const pdn = (await new Browser().get(`/s/${studies.shared}/games.pdn`)).html;
  expect(pdn.match(/"(Eva|Sol)"/g)).toEqual(['"Sol"', '"Sol"', '"Eva"']);
});

test("a browser with both seats resigns for the side that its question named", async () => {
  const eva = browserOf("eva");
  const question = await eva.get(`/m/${matches.tablet}/resign`);
  expect(await question.text("#actor")).toContain("Sol (Black)");
  await browserOf("sol").post(`/m/${matches.tablet}/moves`, { version: "1", move: "23-19" });
  await eva.submit(question);
  expect((await api.read(matches.tablet)).result.winner).toBe("red");
});

test("a cookie's name and progress become the person's", async () => {
  const bea = browserOf("bea");
  await bea.get("/puzzles/2");
  expect([bea.cookies.has("damas-puzzles"), await storedIn(personAt(bea))]).toEqual([
    false,
    expect.stringMatching(/Bea.*0\.0\.2/),
  ]);
});

test("signing out in a recovered browser shuts out the one that was lost", async () => {
  const found = browserOf("found");
  await found.confirm("/sign-out");
  const path = `/m/${matches.lost}`;
  expect([await holds(found, path), await holds(browserOf("lost"), path)]).toEqual([true, false]);
});

test("a child who has opened the other's seat stays another person", async () => {
  const [leo, mia] = [browserOf("leo"), browserOf("mia")];
  const [path] = await listedBy(leo);
  await mia.post(await (await leo.get(path)).attribute("#personal-link", "value"), { merge: "1" });
  expect(await holds(mia, path)).toBe(true);
  await new Browser().post("/recover", { email: "parent@example.org" });
  expect((await inbox("parent@example.org").next()).links).toHaveLength(2);
});
