import { By, Key, type WebDriver } from "selenium-webdriver";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type Server, startServer } from "../support/server.ts";
import { SHORT_GAME, squaresOf } from "./games.ts";
import { eventually, PHONE } from "./harness.ts";
import { hostMatch } from "./match.ts";
import { findFirefox, findWebKit, type Session } from "./webdriver.ts";

describe.for([
  { browser: "WebKit", launch: findWebKit() },
  { browser: "Firefox", launch: findFirefox() },
])("$browser", ({ launch }) => {
  if (!launch) return test.skip("is not installed");
  let server: Server;
  let session: Session;
  let driver: WebDriver;

  beforeAll(async () => {
    server = await startServer({ args: ["--no-rate-limit"] });
    session = await launch(PHONE.viewport);
    driver = session.driver;
  });
  afterAll(() => Promise.all([session?.close(), server?.stop()]));

  const read = (expression) => driver.executeScript(`return ${expression}`);
  const has = (selector) => read(`document.querySelector(${JSON.stringify(selector)}) !== null`);

  /** The driver sends no click while the element is covered, as it may be just after a page loads. */
  async function click(selector) {
    const clicked = () =>
      driver
        .findElement(By.css(selector))
        .click()
        .then(() => true);
    await eventually(clicked).toBe(true);
  }

  /** Waits until the move's piece has landed, and nothing on the page is still sliding. */
  async function shows(move, side) {
    const squares = squaresOf(move);
    await eventually(() => has(`[data-square="${squares.at(-1)}"] [data-piece^="${side}"]`)).toBe(true);
    await eventually(() => has(`[data-square="${squares[0]}"] [data-piece]`)).toBe(false);
    const sliding = `(each) => each.playState === "running" && each.effect.getComputedTiming().endTime < Infinity`;
    await eventually(() => read(`document.getAnimations().some(${sliding})`)).toBe(false);
  }

  /** Clicks the piece and the first square that it lands on, and waits until the server has the move. */
  async function tap(move, opponent) {
    const { moves } = await opponent.match();
    for (const square of squaresOf(move).slice(0, 2)) await click(`[data-square="${square}"]`);
    await eventually(async () => (await opponent.match()).moves).toEqual([...moves, move]);
    await shows(move, "red");
  }

  /** Plays pairs of moves: Red's in the browser, and Black's through the API. */
  async function play(moves, black) {
    for (const [ply, move] of moves.entries()) {
      if (ply % 2 === 0) await tap(move, black);
      else await black.move(move).then(() => shows(move, "black"));
    }
  }

  /** Takes Red's seat in the browser, and gives the host's. */
  async function join() {
    const black = await hostMatch(server, { side: "black" });
    await driver.get(server.url + black.path);
    await click('form[action$="/join"] [type="submit"]');
    await eventually(() => has('form[action$="/join"]')).toBe(false);
    await eventually(() => read("document.readyState")).toBe("complete");
    return black;
  }

  async function fitsThePhone() {
    const widths = "innerWidth, document.documentElement.scrollWidth - document.documentElement.clientWidth";
    const [width, overflow] = await read(`[${widths}]`);
    expect({ width, overflow }).toEqual({ width: PHONE.viewport.width, overflow: 0 });
  }

  test("a guest wins a game by tapping, and the host's moves arrive with no page load", async () => {
    const black = await join();
    await read("window.samePage = true");
    await play(SHORT_GAME, black);
    expect((await black.match()).result).toEqual({ winner: "red", reason: "captured" });
    expect(await read("window.samePage")).toBe(true);
    await fitsThePhone();
  }, 120_000);

  test.for([
    { after: "a reload", leave: () => driver.navigate().refresh() },
    { after: "Back", leave: () => driver.get(`${server.url}/rules`).then(() => driver.navigate().back()) },
  ])("play goes on after $after", async ({ leave }) => {
    const black = await join();
    await play(SHORT_GAME.slice(0, 2), black);
    await leave();
    await shows(SHORT_GAME[1], "black");
    await play(SHORT_GAME.slice(2, 4), black);
  });

  test("the squares are square, and a piece can be dragged", async () => {
    const black = await join();
    const [from, to] = await Promise.all(
      [11, 15].map((square) => driver.findElement(By.css(`[data-square="${square}"]`))),
    );
    const { width, height } = await from.getRect();
    expect(Math.abs(width - height)).toBeLessThanOrEqual(1);
    await driver.actions().move({ origin: from }).press().move({ origin: to }).release().perform();
    await eventually(async () => (await black.match()).moves).toEqual(["11-15"]);
  });

  test("the focus ring follows the arrow keys from piece to piece", async () => {
    await join();
    await click('[data-square="11"]');
    await read(`document.querySelector('[data-square="11"] input').focus()`);
    await driver.actions().sendKeys(Key.ARROW_DOWN).perform();
    const ring = `getComputedStyle(document.querySelector('[data-square="10"]'), "::before").borderTopWidth`;
    await eventually(() => read(ring)).toBe("3px");
  });

  test("nothing scrolls sideways, from the home page to a match under way", async () => {
    await driver.get(server.url);
    await fitsThePhone();
    await click('main form [type="submit"]');
    await eventually(() => read("location.pathname")).toMatch(/^\/m\//);
    await eventually(() => read("document.readyState")).toBe("complete");
    await fitsThePhone();

    await driver.get(server.url + (await hostMatch(server)).path);
    await fitsThePhone();
    const black = await join();
    await fitsThePhone();
    await play(SHORT_GAME.slice(0, 2), black);
    await fitsThePhone();
  });
});
