import { expect } from "vitest";
import { TEXTS } from "../support/texts.ts";
import { eventually, follow, open, press, reads, SCRIPTS, test, unfold, useSite } from "./harness.ts";
import { hostMatch, startMatch } from "./match.ts";
import { LONG_NAME } from "./tour.ts";

const { match, people, site: words } = TEXTS.en;
const site = useSite();

test.for(SCRIPTS)(
  "someone with no link gets back in by a code, with JavaScript $javaScript",
  async ({ javaScriptEnabled }) => {
    const { red, black } = await startMatch(site.server);
    const [bo, ana] = [await black.openIn(await site.visitor()), await site.visitor({ javaScriptEnabled })];
    await open(ana, red.path);
    await unfold(ana, "lost-seat");
    await follow(ana, match.returning.iAm("Ana", "red"));
    await unfold(bo, "returns");
    expect(await bo.locator(".code").textContent()).toBe(await ana.locator(".code").textContent());
    await press(bo, words.returning.accept);
    await eventually(() => bo.locator("#returns").count()).toBe(0);
    if (!javaScriptEnabled) await follow(ana, words.reload);
    await reads(ana, "#status", "Your turn");
  },
);

test.for(SCRIPTS)(
  "a tablet switches between two people and back, with JavaScript $javaScript",
  async ({ javaScriptEnabled }) => {
    const [phone, tablet] = [await site.visitor(), await site.visitor({ javaScriptEnabled })];
    const [own, other] = [await hostMatch(site.server), await hostMatch(site.server)];
    for (const [page, seat, name] of [
      [phone, own, "Ana"],
      [tablet, other, "Leo"],
    ] as const) {
      await seat.openIn(page);
      await page.request.post("/settings", { form: { name } });
    }
    await follow(phone, match.seat.myLink);
    await open(tablet, await phone.locator("#my-link").inputValue());
    await follow(tablet, people.become.switch("Ana"));
    expect(await tablet.locator("a.game").getAttribute("href")).toBe(own.path);
    await follow(tablet, "Ana");
    await follow(tablet, people.switch);
    expect(await tablet.locator("a.game").getAttribute("href")).toBe(other.path);
  },
);

test.for([
  { javaScriptEnabled: true, end: "T09:59:59.000Z" },
  { javaScriptEnabled: false, end: "T11:59:59.000Z" },
])("a holiday in Honolulu ends at $end", async ({ javaScriptEnabled, end }) => {
  const { red } = await startMatch(site.server, { daysPerMove: 3 });
  const ana = await red.openIn(await site.visitor({ javaScriptEnabled, timezoneId: "Pacific/Honolulu" }));
  await open(ana, "/settings");
  await ana.locator("#until").fill(new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10));
  await follow(ana, TEXTS.en.holiday.start);
  await open(ana, red.path);

  expect(await (await fetch(`${site.server.url}/api/v1/matches/${red.path.slice(3)}`)).text()).toContain(end);
});

test("a holiday beside a long name leaves the time left whole, on the smallest phone", async () => {
  const { red } = await startMatch(site.server, { daysPerMove: 3, name: LONG_NAME });
  const ana = await red.openIn(await site.visitor({ viewport: { width: 320, height: 640 } }));
  await ana.request.post("/holiday", {
    form: { until: new Date(Date.now() + 86_400_000).toISOString().slice(0, 10) },
  });
  await open(ana, `${red.path}?lang=es`);
  const [bar, clock] = await Promise.all(
    [".player.near", ".player .clock"].map((part) => ana.locator(part).boundingBox()),
  );
  expect(await ana.locator(".player .clock").evaluate((time) => time.scrollWidth - time.clientWidth)).toBe(0);
  expect(clock.x + clock.width).toBeLessThan(320);
  expect(clock.y + clock.height).toBeLessThanOrEqual(bar.y + bar.height + 1);
});
