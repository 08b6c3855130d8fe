import type { Page } from "playwright-core";
import { expect } from "vitest";
import { TEXTS } from "../support/texts.ts";
import { holds, tapMove } from "./board.ts";
import { eventually, follow, open, press, reads, SCRIPTS, test, unfold, useSite } from "./harness.ts";
import { hostMatch, startMatch } from "./match.ts";
import { STATES } from "./states.ts";

const { match: words, alerts, settings, start, site: siteWords } = TEXTS.en;
const site = useSite();

async function inSight(page: Page, selector: string): Promise<boolean> {
  return page.locator(selector).evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

test("the clock runs down on an open page", async () => {
  const page = await site.visitor();
  await page.clock.install();
  const { red, black } = await startMatch(site.server, { daysPerMove: 3 });
  await red.move("11-15");
  await black.openIn(page);
  await reads(page, ".clock", "2 days 23 h left");
  await page.clock.fastForward("48:30:00");
  await eventually(() => page.locator(".clock").textContent()).toMatch(/^23 hours 2\d min left$/);
  await page.clock.fastForward("24:00:00");
  await reads(page, ".clock", "under a minute left");
});

test("a message is marked unread until the chat has been seen", async () => {
  const page = await site.visitor();
  const { red, black } = await startMatch(site.server);
  await red.openIn(page);
  const marks = (): Promise<number> => page.locator(".unread").count();
  expect(await marks()).toBe(0);
  await black.say("Hello");
  await eventually(marks).toBe(1);
  await open(page, red.path);
  expect(await marks()).toBe(1);

  await Promise.all([page.waitForResponse(/\/read/), unfold(page, "chat")]);
  expect([await inSight(page, "#chat .bubble"), await inSight(page, "#message")]).toEqual([true, true]);
  await eventually(marks).toBe(0);
  await open(page, red.path);
  expect(await marks()).toBe(0);
});

test.for(SCRIPTS)("whoever offers a rematch gets to it, with JavaScript $javaScript", async (script) => {
  const page = await site.visitor(script);
  const { red, black } = await startMatch(site.server);
  await black.send("/resign");
  await red.openIn(page);
  await press(page, words.ask.rematch);
  await reads(page, "#next-step", words.checkRematch);
  await black.send("/offers/rematch");
  if (!script.javaScriptEnabled) {
    await follow(page, words.checkRematch);
  }
  await reads(page, ".news", "You lead 1–0");
  await eventually(() => page.url()).not.toContain(red.path);
});

test("telling and saving the link use the share sheet, and links where there is none", async () => {
  const page = await site.visitor();
  await page.addInitScript("delete Navigator.prototype.share");
  const red = await STATES["just joined"](page, site.server);
  const link = site.server.url + red.path;
  await unfold(page, "tell");
  const apps = await page
    .locator("#tell a:visible")
    .evaluateAll((all) => all.map((a) => a.getAttribute("href")));
  expect(apps.map((href) => href?.split(/[?]/)[0])).toEqual([
    "https://wa.me/",
    "https://t.me/share/url",
    "sms:",
    "mailto:",
  ]);
  for (const href of apps) expect(href).toContain(encodeURIComponent(link));
  await page.keyboard.press("Escape");
  await follow(page, words.seat.myLink);
  const personal = await page.locator("#my-link").inputValue();
  const mail = await page.getByRole("link", { name: settings.link.send }).getAttribute("href");
  expect(mail?.replace(/\?.*body=/, "")).toBe(`mailto:${encodeURIComponent(personal)}`);

  await page.addInitScript("window.shared = []; navigator.share = async ({ url }) => shared.push(url)");
  await open(page, red.path);
  await unfold(page, "tell");
  expect([await page.evaluate("shared"), await page.locator("#tell > .sheet").isVisible()]).toEqual([
    [link],
    false,
  ]);
  await follow(page, words.seat.myLink);
  await press(page, settings.link.send);
  expect(await page.evaluate("shared")).toEqual([personal]);
});

test("the host's name is saved as they move on to share, and is remembered", async () => {
  const page = await site.visitor();
  await page.addInitScript("window.shared = []; navigator.share = async ({ url }) => shared.push(url)");
  await open(page, "/");
  await follow(page, start.playFriend);
  if (!(await page.locator("#own-name").isVisible())) await unfold(page, "invite");
  await page.locator("#own-name").fill("Luis");
  await press(page, siteWords.share);
  await reads(page, ".player.near", "Luis");
  const [link = ""] = await page.evaluate<string[]>("shared");
  const guest = await site.visitor();
  await open(guest, link);
  await reads(guest, ".headline", "Luis invites you");
  await open(page, (await hostMatch(site.server)).path);
  expect(await page.locator("#name").inputValue()).toBe("Luis");
});

test("a browser that has no push, on a site with no email, is not offered alerts", async () => {
  const page = await site.visitor();
  await STATES["their turn"](page, site.server);
  await reads(page, "#alerts", alerts.push.alertMe);
  await page.addInitScript(() => Reflect.deleteProperty(window, "PushManager"));
  await open(page, page.url());
  expect(await page.locator("#alerts button").count()).toBe(0);
});

test("the button for alerts goes once they are on", async () => {
  const page = await site.visitor({ permissions: ["notifications"] });
  // The server never hears of this subscription, so it sends nothing anywhere.
  await page.route("**/push/on", (route) => route.fulfill({ status: 204 }));
  await page.addInitScript(() => {
    const subscription = { toJSON: () => ({}) };
    Object.assign(PushManager.prototype, {
      getSubscription: async () => (sessionStorage.getItem("on") ? subscription : null),
      subscribe: async () => {
        sessionStorage.setItem("on", "yes");
        return subscription;
      },
    });
  });
  const red = await STATES["their turn"](page, site.server);
  await press(page, alerts.push.alertMe);
  await reads(page, "#alerts", alerts.push.isOn);
  await open(page, red.path);
  await eventually(() => page.locator("#alerts").isVisible()).toBe(false);
});

test("after a move, the next step is another match that was waiting", async () => {
  const page = await site.visitor();
  const [first, second] = [await startMatch(site.server), await startMatch(site.server)];
  await first.red.openIn(page);
  await second.red.openIn(page);
  await open(page, "/");
  await open(page, first.red.path);
  await tapMove(page, "11-15");
  await follow(page, words.next);
  expect(page.url()).toContain(second.red.path);
  await tapMove(page, "11-15");
  await reads(page, "#next-step", words.tell("Bo"));
});

test("home remembers the computer's level", async () => {
  const page = await site.visitor();
  await open(page, "/");
  await unfold(page, "computer-options");
  await page.locator("#level").selectOption("1");
  await follow(page, start.start);
  await open(page, "/");
  await reads(page, "#computer-options > summary", start.computerOptions(start.levels[1]));
  await follow(page, start.playComputer);
  await reads(page, ".player.far", words.computer(1));
});

test.for([640, 553])("erasing and voiding show that they are done, %i px high", async (height) => {
  const page = await site.visitor({ viewport: { width: 360, height } });
  const red = await STATES["their turn"](page, site.server);
  await open(page, `${red.path}/erase`);
  await follow(page, words.confirmations.erase.yes);
  expect(await inSight(page, `text=${words.done.erased}`)).toBe(true);

  await open(page, `${red.path}/void`);
  await follow(page, words.confirmations.void.yes);
  expect(await inSight(page, "#personal-link")).toBe(true);
  const link = await page.locator("#personal-link").inputValue();
  expect(link).toContain(`${red.path}/seat/`);
  expect(link).not.toContain(red.personalLink);
});

test("on one device Undo is in sight, Resign names its side, and the score follows people", async () => {
  const page = await site.visitor();
  await STATES["one device"](page, site.server);
  await press(page, siteWords.undo);
  await holds(page, 11, "red-man");
  await tapMove(page, "11-15");
  await reads(page, "#more", words.resignAs("black"));
  await unfold(page, "more");
  await follow(page, words.resignAs("black"));
  await follow(page, words.confirmations.resign.yes);
  await press(page, words.ask.rematch);
  await reads(page, ".news", "Player 1 leads 1–0");
  await reads(page, ".player.black", "Player 1");
});

test("the page of conditional moves goes back to the match when the opponent moves", async () => {
  const { red, black } = await startMatch(site.server);
  const page = await black.openIn(await site.visitor());
  await open(page, `${black.path}/plans?line=11-15`);
  await red.move("9-13");
  await page.waitForURL(`**${black.path}`);
  await reads(page, "#status", "Ana played 9-13.");
});
