import type { BrowserContextOptions, Page } from "playwright-core";
import { describe, expect } from "vitest";
import { TEXTS } from "../support/texts.ts";
import { centreOf, holds, landings, landOn, pickUp, square, tapMove, tips } from "./board.ts";
import { FORK } from "./games.ts";
import { eventually, open, test, useSite } from "./harness.ts";
import { hostMatch, type Seat, startMatch } from "./match.ts";
import { deafen, holdAnswers, recordRequests, watchExchanges } from "./network.ts";

const t = TEXTS.en;
const site = useSite();
const MOVING = { reducedMotion: "no-preference" } as const;
/** 15x22x31 takes two men and crowns. */
const CROWNING = "B:W18,26,29:B15";

/** Red's page. Its socket is deaf, so that only an answer can change the board. */
async function redIn(
  terms: object,
  options?: BrowserContextOptions,
): Promise<{ page: Page; red: Seat; black: Seat }> {
  const seats = await startMatch(site.server, terms);
  const page = await site.visitor(options);
  await deafen(page);
  return { ...seats, page: await seats.red.openIn(page) };
}

function played(seat: Seat, ...moves: string[]): Promise<void> {
  return eventually(async () => (await seat.match()).moves).toEqual(moves);
}

/** What is sliding on the board. */
function slides(page: Page): Promise<number> {
  return page.locator("table").evaluate((table) => table.getAnimations({ subtree: true }).length);
}

async function dragByMouse(page: Page, from: number, to: number): Promise<void> {
  const [start, end] = [await centreOf(page, from), await centreOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

async function dragByFinger(page: Page, from: number, to: number): Promise<void> {
  const [start, end] = [await centreOf(page, from), await centreOf(page, to)];
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  for (const part of [0.25, 0.5, 0.75, 1]) {
    const point = { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part };
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

describe.for([
  { by: "mouse", drag: dragByMouse },
  { by: "finger", drag: dragByFinger },
])("by $by", ({ drag }) => {
  test("a piece goes back from a wrong square, and is played on a right one, with one request", async () => {
    const { page, red } = await redIn({}, MOVING);
    const requests = recordRequests(page);
    await drag(page, 11, 19);
    expect(await square(page, 11).locator("[data-piece]").boundingBox()).toEqual(
      await square(page, 11).boundingBox(),
    );
    await drag(page, 11, 15);
    expect(await slides(page)).toBe(0);
    await played(red, "11-15");
    expect(requests).toEqual([`POST ${red.path}/moves`]);
  });

  test("a jump is dragged to its fork, and on from there", async () => {
    const { page, red } = await redIn({ fen: FORK });
    await drag(page, 1, 10);
    await eventually(() => landings(page)).toEqual([17, 19]);
    await drag(page, 10, 19);
    await played(red, "1x10x19");
  });
});

test("a finger scrolls the page from any square but a movable piece's", async () => {
  const page = await site.visitor();
  await open(page, "/rules");
  const lesson = page.locator("table").first();
  await lesson.scrollIntoViewIfNeeded();
  const scrolled = (): Promise<number> => page.evaluate(() => scrollY);
  const before = await scrolled();
  await dragByFinger(page, 11, 27);
  expect(await scrolled()).toBe(before);
  await dragByFinger(page, 3, 27);
  await eventually(scrolled).toBeGreaterThan(before);
});

test("a move shows before its answer, with captures and crown, and doesn't slide again", async () => {
  const { page } = await redIn({ fen: CROWNING }, MOVING);
  const settled = await watchExchanges(page);
  const held = await holdAnswers(page);
  await tapMove(page, "15x22");
  await holds(page, 31, "red-king");
  for (const number of [15, 18, 26]) await holds(page, number, null);
  await eventually(() => slides(page)).toBe(0);
  await page.locator("table").evaluate((table) =>
    document.addEventListener("htmx:after:swap", () => {
      table.dataset.slid = String(table.getAnimations({ subtree: true }).length);
    }),
  );
  held.release();
  await settled();
  expect(await page.locator("table").getAttribute("data-slid")).toBe("0");
  await holds(page, 31, "red-king");
});

test("a move that fails to send goes back, with what it took", async () => {
  const { page, red } = await redIn({ fen: CROWNING });
  const { promise: failing, resolve: fail } = Promise.withResolvers<void>();
  await page.route("**/moves", (route) => failing.then(() => route.abort()), { times: 1 });
  await tapMove(page, "15x22");
  await holds(page, 18, null);
  fail();
  await holds(page, 18, "black-man");
  await holds(page, 31, null);
  await tapMove(page, "15x22");
  await played(red, "15x22x31");
});

test("a move that is refused goes back", async () => {
  const { page, black } = await redIn({});
  await black.send("/resign");
  await tapMove(page, "11-15");
  await page.getByRole("alert").waitFor();
  await holds(page, 11, "red-man");
  await holds(page, 15, null);
});

test("a move on its way stays where it was put when a message comes", async () => {
  const { red, black } = await startMatch(site.server);
  const page = await red.openIn(await site.visitor());
  await page.route("**/moves", () => undefined);
  await tapMove(page, "11-15");
  await black.say("Hello");
  await page.getByText("Hello").first().waitFor({ state: "attached" });
  await holds(page, 15, "red-man");
  await holds(page, 11, null);
});

test("on one device, a piece that is tapped before the last move's answer is picked", async () => {
  const page = await site.visitor();
  await deafen(page);
  await (await hostMatch(site.server, { opponent: "self" })).openIn(page);
  const held = await holdAnswers(page);
  await tapMove(page, "11-15");
  await square(page, 22).tap();
  expect(await tips(page)).toEqual([]);
  held.release();
  await eventually(() => landings(page)).toEqual([17, 18]);
});

test.for([true, false])("a sliding piece takes no tap (JavaScript: %s)", async (javaScriptEnabled) => {
  const { red } = await startMatch(site.server, { moves: ["11-15", "22-18"] });
  const page = await site.visitor({ ...MOVING, javaScriptEnabled });
  const browser = await page.context().newCDPSession(page);
  await browser.send("Animation.enable");
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await red.openIn(page);
  const [sliding, landing] = [
    await square(page, 18).locator("[data-piece]").boundingBox(),
    await centreOf(page, 22),
  ];
  expect(sliding?.y).toBeLessThan(landing.y);
  await pickUp(page, 15);
  await page.touchscreen.tap(landing.x, landing.y);
  await played(red, "11-15", "22-18", "15x22");
});

test("Escape puts back a picked piece, a jump at its fork and a move that waits to be confirmed", async () => {
  const { page, red } = await redIn({ fen: FORK });
  const putsBack = async (): Promise<void> => {
    await page.getByRole("link", { name: t.board.putBack }).waitFor();
    await page.keyboard.press("Escape");
    await holds(page, 1, "red-man");
  };
  await pickUp(page, 1);
  await page.keyboard.press("Escape");
  expect(await landings(page)).toEqual([]);
  await tapMove(page, "1x10");
  await putsBack();

  await page.request.post("/settings", { form: { confirm: "1" } });
  await open(page, red.path);
  await pickUp(page, 1);
  await landOn(page, 19);
  await page.getByRole("button", { name: t.board.confirm }).waitFor();
  await putsBack();
  await played(red);
});

test("a tip lies over the board for a moment, and takes no room and no tap", async () => {
  const { page } = await redIn({});
  const board = page.locator("form:has(table)");
  const { width, height } = (await board.boundingBox()) ?? {};
  expect(height).toBe(width);
  await square(page, 1).tap();
  await eventually(() => tips(page)).toEqual([t.board.tips.blocked]);
  expect(await board.boundingBox()).toMatchObject({ width, height });
  const { x, y } = await centreOf(page, 15);
  expect(await page.evaluate((at) => document.elementFromPoint(at.x, at.y - 20)?.tagName, { x, y })).toBe(
    "TD",
  );
  await eventually(() => tips(page)).toEqual([]);
});
