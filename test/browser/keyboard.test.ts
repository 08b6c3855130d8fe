import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import { TEXTS } from "../support/texts.ts";
import { holds, shows } from "./board.ts";
import { FORK, SHORT_GAME, squaresOf } from "./games.ts";
import { eventually, open, press, ready, SCRIPTS, test, unfold, useSite } from "./harness.ts";
import { hostMatch, startMatch } from "./match.ts";
import { watchExchanges } from "./network.ts";

const t = TEXTS.en;
const site = useSite();
const DESK = { viewport: { width: 1280, height: 800 }, hasTouch: false };

function hasFocus(page: Page, selector: string): Promise<boolean> {
  return page.evaluate((wanted) => document.activeElement?.matches(wanted) ?? false, selector);
}

/** Presses a key until the focus is on the element, and says whether it got there. */
async function reach(page: Page, key: string, selector: string, presses: number = 20): Promise<boolean> {
  for (let count = 0; count < presses && !(await hasFocus(page, selector)); count++)
    await page.keyboard.press(key);
  return hasFocus(page, selector);
}

async function pickUp(page: Page, square: number): Promise<void> {
  expect(await reach(page, "Tab", "[data-square] input")).toBe(true);
  expect(await reach(page, "ArrowDown", `[data-square="${square}"] input`)).toBe(true);
  await page.keyboard.press("Space");
}

async function keyMove(page: Page, move: string): Promise<void> {
  const [from = 0, next = 0] = squaresOf(move);
  await pickUp(page, from);
  const landing = `[data-square="${next}"] button`;
  // Tab goes down the screen, and Red's squares count down it.
  expect(await reach(page, next > from ? "Shift+Tab" : "Tab", landing, 4)).toBe(true);
  await page.keyboard.press("Enter");
}

describe.for(SCRIPTS)("with JavaScript $javaScript", ({ javaScriptEnabled }) => {
  test("the keyboard alone starts a match and plays it to a win", { timeout: 120_000 }, async () => {
    const page = await site.visitor({ ...DESK, javaScriptEnabled });
    await open(page, "/");
    await reach(page, "Tab", "#friend-options summary");
    await page.keyboard.press("Enter");
    await reach(page, "Tab", "#more-options summary");
    await page.keyboard.press("Enter");
    await reach(page, "Tab", '[name="opponent"]');
    await page.keyboard.press("Space");
    await page.keyboard.press("Tab");
    await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);

    for (const move of SHORT_GAME) {
      await ready(page);
      await keyMove(page, move);
      await shows(page, move);
      if (javaScriptEnabled) expect(await hasFocus(page, "#board *")).toBe(true);
    }
    await holds(page, 16, "red-king");
  });

  test("Enter on a piece plays no move", async () => {
    const { red } = await startMatch(site.server);
    const page = await red.openIn(await site.visitor({ ...DESK, javaScriptEnabled }));
    // The first square on the board is 16, and this man could go there.
    await pickUp(page, 11);
    await page.keyboard.press("Enter");
    expect(await hasFocus(page, javaScriptEnabled ? '[data-square="16"] button' : "input")).toBe(true);
    await keyMove(page, "9-13");
    await shows(page, "9-13");
  });
});

test("at a fork the focus goes to a square to choose, and stays there through a message", async () => {
  const { red, black } = await startMatch(site.server, { fen: FORK });
  const page = await red.openIn(await site.visitor(DESK));
  await keyMove(page, "1x10");
  await eventually(() => hasFocus(page, '[data-square="19"] button')).toBe(true);
  await page.keyboard.press("Tab");
  await black.say("Take your time");
  await page.locator("#chat").getByText("Take your time").waitFor();
  await page.keyboard.press("Enter");
  await shows(page, "1x10x17");
});

test("the focus stays on the board while the opponent moves", async () => {
  const { red, black } = await startMatch(site.server);
  const page = await red.openIn(await site.visitor(DESK));
  await keyMove(page, "11-15");
  await shows(page, "11-15");
  await black.move("23-19");
  await shows(page, "23-19");
  await page.keyboard.press("Tab");
  expect(await hasFocus(page, "[data-square] input")).toBe(true);
});

test("a focused button is still the same button after an update changes those around it", async () => {
  const { red } = await startMatch(site.server);
  const page = await red.openIn(await site.visitor(DESK));
  await unfold(page, "more");
  await page.getByRole("link", { name: t.board.flip }).focus();
  await red.move("11-15");
  await page.getByRole("button", { name: t.match.ask.takeback, disabled: false }).waitFor();
  expect(await page.locator(":focus").textContent()).toBe(t.board.flip);
});

test("the focus stays on a pressed button, and doesn't pass to another action if that one goes", async () => {
  const page = await (await hostMatch(site.server, { opponent: "computer" })).openIn(
    await site.visitor(DESK),
  );
  const hinted = await watchExchanges(page);
  await press(page, t.match.hint);
  await hinted();
  expect(await page.locator(":focus").textContent()).toContain(t.match.hint);

  await (await startMatch(site.server, { moves: ["11-15"] })).red.openIn(page);
  const settled = await watchExchanges(page);
  await unfold(page, "more");
  await press(page, t.match.ask.takeback);
  await settled();
  expect(await hasFocus(page, "#match :not(a, button)")).toBe(true);
  await press(page, t.match.withdraw);
  await settled();
  expect(await hasFocus(page, "#match :not(a, button)")).toBe(true);
});
