import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { LANGS } from "../../src/ui/texts.ts";
import { THEMES } from "../../src/ui/viewer.ts";
import { TEXTS } from "../support/texts.ts";
import { landOn, pickUp, shows, square, tapMove } from "./board.ts";
import { JUMPS } from "./games.ts";
import { follow, open, PHONE, test, useSite } from "./harness.ts";
import { hostMatch, startMatch } from "./match.ts";
import { LONG_NAME } from "./tour.ts";

const site = useSite();

/** Black takes three men and is crowned, and then Red must jump with one of three men or a king. */
const WORDY = { fen: "W:W17,18,25,27:B7,13,14,15,16,K21,24", move: "27x20x11x2" };

test.for(LANGS)("in %s, the turn and the whole board fit on a phone's first screen", async (lang) => {
  const page = await site.visitor({ locale: lang });
  const expectFit = async (state: string): Promise<void> => {
    for (const part of ["#status", "#board table"]) {
      const { x = -1, y = -1, width = 0, height = 0 } = (await page.locator(part).boundingBox()) ?? {};
      expect.soft(Math.min(x, y), `${state}: ${part}`).toBeGreaterThanOrEqual(0);
      expect.soft(x + width, `${state}: ${part}`).toBeLessThanOrEqual(PHONE.viewport.width);
      expect.soft(y + height, `${state}: ${part}`).toBeLessThanOrEqual(PHONE.viewport.height);
    }
    const { width = 0, height = 0 } = (await square(page, 1).boundingBox()) ?? {};
    // An invitation's board is only looked at, and gives way to the terms.
    expect.soft(Math.min(width, height), state).toBeGreaterThanOrEqual(state === "invited" ? 30 : 40);
  };

  const red = await hostMatch(site.server, { name: LONG_NAME, fen: WORDY.fen, daysPerMove: 14 });
  await open(page, red.path);
  await expectFit("invited");
  await red.openIn(page);
  await expectFit("inviting");
  const black = await red.invite(LONG_NAME);
  await black.move(WORDY.move);
  await shows(page, WORDY.move);
  await expectFit("the longest status");
  await open(page, `${red.path}?ply=0`);
  await expectFit("looking back");
  await black.send("/resign");
  await open(page, red.path);
  await expectFit("over");
});

test.for(LANGS)("in %s, a friend who joins on a phone sees the prompt to save their link", async (lang) => {
  const page = await site.visitor({ locale: lang });
  await open(page, (await hostMatch(site.server, { moves: ["11-15"] })).path);
  await follow(page, TEXTS[lang].match.join);
  const { y = Number.NaN, height = 0 } =
    (await page.locator("#note").getByText(TEXTS[lang].match.seat.save).boundingBox()) ?? {};
  expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height);
});

test("on a wide screen, the squares show their numbers while the list of moves is pointed at", async () => {
  const page = await site.visitor({ viewport: { width: 1280, height: 800 }, hasTouch: false });
  const red = await hostMatch(site.server, { moves: ["11-15"] });
  await red.invite("Ben");
  await red.openIn(page);
  const number = () => square(page, 9).evaluate((cell) => getComputedStyle(cell, "::after").content);
  await page.mouse.move(0, 0);
  expect(await number()).toBe("none");
  await page.locator("#moves").hover();
  expect(await number()).toContain('"9"');
});

/** The luminance of each pixel across the middle of a square, as Chromium paints it. */
async function across(page: Page, cell: Locator): Promise<number[]> {
  const png = [...(await cell.screenshot())];
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas?.drawImage(image, 0, 0);
    const row = canvas?.getImageData(0, Math.round(image.height * 0.48), image.width, 1).data ?? [];
    const linear = (at: number): number => {
      const value = (row[at] ?? 0) / 255;
      return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
    };
    return Array.from(
      { length: image.width },
      (_, x) => 0.2126 * linear(4 * x) + 0.7152 * linear(4 * x + 1) + 0.0722 * linear(4 * x + 2),
    );
  }, png);
}

function contrast(a: number, b: number): number {
  return (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
}

const LOOKS = [
  ...THEMES.map((theme) => ({ theme, forcedColors: "none" as const })),
  { theme: "classic", forcedColors: "active" as const },
];

/** As Chromium simulates them. The last is greyscale. */
const SIGHTS = ["none", "protanopia", "deuteranopia", "tritanopia", "achromatopsia"] as const;

test.for(LOOKS)(
  "on the $theme board with forced colours $forcedColors, pieces and marks stand out to every kind of sight",
  { timeout: 120_000 },
  async ({ theme, forcedColors }) => {
    const page = await site.visitor({ forcedColors, deviceScaleFactor: 2 });
    await open(page, "/settings");
    await page.request.post("/settings", { form: { theme } });
    await open(page, "/board?fen=B:W22,K23:B1,5,9");
    await page.locator(`#board .${theme}`).waitFor();
    await pickUp(page, 9);
    const look = (number: number): Promise<number[]> => across(page, square(page, number));
    const at = (row: readonly number[], part: number): number => row[Math.round(row.length * part)] ?? 0;
    const browser = await page.context().newCDPSession(page);
    for (const type of SIGHTS) {
      await browser.send("Emulation.setEmulatedVisionDeficiency", { type });
      const [ground, red, black, king] = [
        at(await look(19), 0.5),
        await look(1),
        await look(22),
        await look(23),
      ];
      const rimOf = (row: readonly number[]): number =>
        Math.max(...row.slice(row.length * 0.06, row.length * 0.2));
      const standsOut = (what: string, a: number, b: number, least: number): void =>
        expect.soft(contrast(a, b), `${what}, with ${type}`).toBeGreaterThanOrEqual(least);
      standsOut("a black man", at(black, 0.5), ground, 2.2);
      standsOut("a black man's rim", rimOf(black), ground, 3);
      standsOut("a red man's rim", rimOf(red), ground, 3);
      standsOut("red from black", at(red, 0.5), at(black, 0.5), 3);
      standsOut("a crown", at(king, 0.5), at(black, 0.5), 3);
      const redSquare = at(await across(page, page.locator("#board td:not([data-square])").first()), 0.5);
      if (theme === "classic")
        expect
          .soft(at(red, 0.5), `a red man on the red squares, with ${type}`)
          .toBeGreaterThan(1.8 * redSquare);
      standsOut("a landing", at(await look(14), 0.5), ground, 3);
    }
    await landOn(page, 14);
    await shows(page, "9-14");
  },
);

test.for([
  { reducedMotion: "no-preference", hops: 2 },
  { reducedMotion: "reduce", hops: 0 },
] as const)("with motion set to $reducedMotion, a double jump animates $hops hops", async (wish) => {
  const { red } = await startMatch(site.server, { fen: JUMPS });
  const page = await red.openIn(await site.visitor({ reducedMotion: wish.reducedMotion }));
  await tapMove(page, "10x19");
  await shows(page, "10x19x26");
  const animated = await page
    .locator("#board *")
    .evaluateAll((all) => all.filter((each) => getComputedStyle(each).animationName !== "none").length);
  expect(animated).toBe(wish.hops);
});
