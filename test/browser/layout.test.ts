import type { Page } from "playwright-core";
import { expect } from "vitest";
import { TEXTS } from "../support/texts.ts";
import { holds, tapMove } from "./board.ts";
import { FORK } from "./games.ts";
import { open, press, reads, test, unfold, useSite } from "./harness.ts";
import { hostMatch } from "./match.ts";
import { STATES } from "./states.ts";
import { LONG_NAME } from "./tour.ts";

const site = useSite();

const SCREENS = [
  { width: 360, height: 640, tallest: 800, inSight: ".status, #board, #next-step, .answers" },
  { width: 375, height: 553, tallest: 800, inSight: ".status, .answers, :not(.invited) > #note" },
  { width: 320, height: 568, tallest: 800, inSight: ".status, .answers, :not(.invited) > #note" },
  {
    width: 1280,
    height: 800,
    tallest: 800,
    inSight: ".status, #board, #next-step, .answers, #toolbar, #typed button",
  },
];

/** What is wrong with the page on a screen. A long name may give way, and with `whole` no other word may be cut off. */
async function flawsOn(page: Page, screen: (typeof SCREENS)[number], whole: boolean): Promise<string[]> {
  await page.setViewportSize(screen);
  return page.evaluate(
    ({ width, height, tallest, inSight, whole }) => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      const flaws = [];
      if (scrollWidth > width) flaws.push(`${scrollWidth} px wide`);
      if (scrollHeight > tallest) flaws.push(`${scrollHeight} px tall`);
      for (const part of document.querySelectorAll(inSight)) {
        const { top, right, bottom } = part.getBoundingClientRect();
        if (top < 0 || right > width + 0.5 || bottom > height + 0.5)
          flaws.push(`${part.className} is out of sight`);
      }
      const texts = whole
        ? ".headline, .news, #note, #next-step :is(button, .button)"
        : ".headline, .lead:has(.answers) .news";
      for (const text of width >= 360 ? document.querySelectorAll<HTMLElement>(texts) : []) {
        // A line's letters may reach a little beyond its box.
        if (text.scrollWidth > text.clientWidth + 1 || text.scrollHeight > text.clientHeight + 4)
          flaws.push(`"${text.textContent}" is cut off`);
      }
      return flaws.map((flaw) => `${width}×${height}: ${flaw}`);
    },
    { ...screen, whole },
  );
}

test.for([
  { locale: "en", names: "ordinary" },
  { locale: "es", names: "ordinary" },
  { locale: "en", names: "the longest" },
  { locale: "es", names: "the longest" },
])(
  "every state fits every screen, in $locale with $names names",
  { timeout: 180_000 },
  async ({ locale, names }) => {
    const page = await site.visitor({ locale });
    const ordinary = names === "ordinary";
    const flaws: string[] = [];
    for (const [state, arrange] of Object.entries(STATES)) {
      await arrange(page, site.server, ordinary ? undefined : LONG_NAME);
      for (const screen of SCREENS) {
        const found = await flawsOn(page, screen, ordinary);
        flaws.push(...found.map((flaw) => `${state}, ${flaw}`));
      }
    }
    expect(flaws).toEqual([]);
  },
);

test.for([
  ["offered a draw, with a jump to make", "You must jump. Guadalupe offered a draw."],
  ["offered a rematch", "You resigned. Guadalupe offered a rematch."],
])("when %s, both things are in sight", async ([state, words]) => {
  const page = await site.visitor();
  await STATES[state](page, site.server);
  expect((await page.locator(".news > :not(.unseen)").allTextContents()).join(" ")).toBe(words);
});

test("the options for a new game open in sight, with their button", async () => {
  const page = await site.visitor({ viewport: { width: 375, height: 553 }, locale: "es" });
  for (const id of ["friend-options", "computer-options"]) {
    await open(page, "/");
    await unfold(page, id);
    for (const part of [".sheet", "button"]) {
      const { y, height } = await page.locator(`#${id} ${part}`).boundingBox();
      expect([y >= 0, y + height <= 553], `${id} ${part}`).toEqual([true, true]);
    }
  }
});

test.for(SCREENS)("the board keeps its place through a match, at $width×$height", async (viewport) => {
  const { match: words, board } = TEXTS.es;
  const page = await site.visitor({ viewport, locale: "es" });
  const red = await hostMatch(site.server, { fen: FORK, daysPerMove: 3 });
  await red.openIn(page);
  const place = (): Promise<number[]> =>
    page.locator("#board").evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + scrollX, y + scrollY, width, height];
    });
  const first = await place();
  const staysAfter = async (step: string, selector: string): Promise<void> => {
    await page.locator(selector).waitFor({ state: "attached" });
    expect(await place(), step).toEqual(first);
  };

  const black = await red.invite(LONG_NAME);
  await staysAfter("a join", "#chat");
  await black.say("Hola");
  await staysAfter("a message", "#latest a");
  await black.send("/offers/draw");
  await staysAfter("an offer", ".answers");
  await page.getByLabel(board.typeMove).fill("1-5");
  await page.keyboard.press("Enter");
  await staysAfter("a refusal", "#lead .notice");
  await tapMove(page, "1x10");
  await holds(page, 10, "red-man");
  await staysAfter("a fork", ".in-hand");
  await black.send("/resign");
  await staysAfter("the end", "#rematch");

  await (await hostMatch(site.server, { opponent: "computer", level: 1 })).openIn(page);
  await press(page, words.hint);
  await reads(page, ".news", words.hintIs(null));
  expect(await place(), "a hint").toEqual(first);
});
