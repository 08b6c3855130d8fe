import type { Page } from "playwright-core";
import { expect } from "vitest";
import { explain } from "../../src/ui/faults.ts";
import { startServer } from "../support/server.ts";
import { TEXTS } from "../support/texts.ts";
import { holds, landings, landOn, pickUp, shows, tapMove } from "./board.ts";
import { FORK, OPENING } from "./games.ts";
import { eventually, follow, open, press, reads, test, unfold, useSite } from "./harness.ts";
import { type Seat, startMatch } from "./match.ts";
import { deafen, holdAnswers, watchExchanges } from "./network.ts";

const t = TEXTS.en;
const site = useSite({ ownServer: {} });

async function playingRed(terms: object = {}): Promise<{ page: Page; red: Seat; black: Seat }> {
  const seats = await startMatch(site.server, terms);
  return { ...seats, page: await seats.red.openIn(await site.visitor()) };
}

test("a move that fails to send says so, and can be sent again", async () => {
  const { page, red } = await playingRed();
  await page.route("**/moves", (route) => route.abort(), { times: 1 });
  await tapMove(page, "11-15");
  await reads(page, "[role=alert]", t.site.unsent);
  expect((await red.match()).moves).toEqual([]);
  await press(page, t.site.sendAgain);
  await shows(page, "11-15");
  await eventually(() => page.getByRole("alert").count()).toBe(0);
  expect(await page.locator("#board :focus").count()).toBe(1);
});

test("a proxy's error page doesn't replace the board, and the message can be sent again", async () => {
  const { page } = await playingRed();
  await unfold(page, "chat");
  const field = page.getByLabel(t.match.message("Bo"));
  await page.route("**/messages", (route) => route.fulfill({ status: 502, body: "<h1>Bad gateway</h1>" }), {
    times: 1,
  });
  await field.fill("Hello");
  await field.press("Enter");
  await reads(page, "[role=alert]", t.site.unsent);
  expect(await field.inputValue()).toBe("Hello");
  await press(page, t.site.sendAgain);
  await reads(page, "#chat", "Hello");
  await eventually(() => field.inputValue()).toBe("");
});

test("an update keeps what is being typed, its caret and an open fold", async () => {
  const { page, black } = await playingRed({ moves: ["11-15"] });
  await unfold(page, "pieces");
  await page.getByLabel(t.board.typeMove).fill("8-1");
  await unfold(page, "chat");
  await page.getByLabel(t.match.message("Bo")).fill("Good ck");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await black.move("23-19");
  await shows(page, "23-19");
  await page.keyboard.type("lu");
  expect(await page.getByLabel(t.match.message("Bo")).inputValue()).toBe("Good luck");
  expect(await page.getByLabel(t.board.typeMove).inputValue()).toBe("8-1");
  await unfold(page, "more");
  expect(await page.locator("#pieces ul").isVisible()).toBe(true);
});

test("a picked piece stays picked through a message and an offer", async () => {
  const { page, black } = await playingRed();
  await pickUp(page, 11);
  await black.say("Hello");
  await black.send("/offers/draw");
  await page.getByRole("link", { name: t.match.accept.draw }).waitFor();
  expect(await landings(page)).toEqual([15, 16]);
  await landOn(page, 16);
  await shows(page, "11-16");
});

test("a jump that is half made stays in hand through a message", async () => {
  const { page, black } = await playingRed({ fen: FORK });
  await tapMove(page, "1x10");
  await holds(page, 10, "red-man");
  await black.say("Hello");
  await reads(page, "#chat", "Hello");
  expect(await landings(page)).toEqual([17, 19]);
});

test("a flipped board stays flipped when the opponent moves", async () => {
  const { page, black } = await playingRed({ moves: ["11-15"] });
  await unfold(page, "more");
  await follow(page, t.board.flip);
  await reads(page, "caption", t.board.caption("black"));
  await black.move("23-19");
  await shows(page, "23-19");
  expect(await page.locator("caption").textContent()).toBe(t.board.caption("black"));
});

test("a slow answer doesn't overwrite a newer push", async () => {
  const { page, black } = await playingRed();
  const settled = await watchExchanges(page);
  const held = await holdAnswers(page);
  await tapMove(page, "11-15");
  await held.answered();
  await black.move("23-19");
  await shows(page, "23-19");
  await pickUp(page, 8);
  held.release();
  await settled();
  await holds(page, 19, "black-man");
  expect(await landings(page)).toEqual([11]);
});

test("a step back still happens when a move overtakes its answer", async () => {
  const { page, black } = await playingRed({ moves: OPENING.slice(0, 3) });
  const held = await holdAnswers(page);
  await press(page, t.board.steps.previous);
  await held.answered();
  await black.move("22-17");
  await shows(page, "22-17");
  held.release();
  await shows(page, "23-19");
});

test("on a slow network a double tap sends one message, and the next one being typed is kept", async () => {
  const { page } = await playingRed();
  await unfold(page, "chat");
  const field = page.getByLabel(t.match.message("Bo"));
  const settled = await watchExchanges(page);
  const held = await holdAnswers(page);
  await field.fill("Hello");
  await page.getByRole("button", { name: t.match.send, exact: true }).dblclick();
  await held.answered();
  await field.fill("And good luck");
  held.release();
  await settled();
  expect(await page.locator("#chat").getByText("Hello").count()).toBe(1);
  expect(await field.inputValue()).toBe("And good luck");
});

test("a double tap on the home page starts one match", async () => {
  const page = await site.visitor();
  await open(page, "/");
  // Both taps come from inside the page, since Playwright waits for the first one's navigation.
  await page.getByRole("button", { name: t.start.playFriend }).evaluate((button: HTMLElement) => {
    button.click();
    setTimeout(() => button.click());
  });
  // The second tap may abort the first one's navigation, which `waitForURL` would take for a failure.
  await eventually(() => page.url()).toContain("/m/");
  const list = await (await page.request.get("/")).text();
  expect(list.match(/class="item game"/g)).toHaveLength(1);
});

test("a move from a stale tab is refused, and the tab shows the present board", async () => {
  const { red, black } = await startMatch(site.server);
  const page = await site.visitor();
  await deafen(page);
  await red.openIn(page);
  await red.move("11-15");
  await black.move("23-19");
  await tapMove(page, "9-13");
  await reads(page, "[role=alert]", explain(t.lang, { reason: "stale_version" }));
  await shows(page, "23-19");
  expect(await landings(page)).toEqual([]);
  await tapMove(page, "9-13");
  await shows(page, "9-13");
});

test("a page that was offline catches up by itself", async () => {
  const { red, black } = await startMatch(site.server, { moves: ["11-15"] });
  const page = await site.visitor();
  // Chromium's offline mode leaves open sockets alone, so this one dies as a real one does: in silence.
  const sockets = await deafen(page, 1);
  await red.openIn(page);
  await eventually(sockets).toBe(1);
  await page.context().setOffline(true);
  await black.move("23-19");
  await page.context().setOffline(false);
  await shows(page, "23-19");
});

test("a socket that dies with no sign at all is found out and replaced", async () => {
  const { red, black } = await startMatch(site.server, { moves: ["11-15"] });
  const page = await site.visitor();
  await deafen(page, 1);
  await page.clock.install();
  await red.openIn(page);
  await black.move("23-19");
  await page.clock.fastForward("01:00");
  await shows(page, "23-19");
});

test("a page carries on after the server is killed and started again", { timeout: 120_000 }, async () => {
  const { page, black } = await playingRed();
  const { port, data } = site.server;
  await site.server.kill();
  await eventually(() => fetch(`${site.server.url}/healthz`).catch(() => "down")).toBe("down");
  await tapMove(page, "11-15");
  await reads(page, "[role=alert]", t.site.unsent);

  site.server = await startServer({ port, data, args: ["--no-rate-limit"] });
  await press(page, t.site.sendAgain);
  await shows(page, "11-15");
  await black.move("23-19");
  await shows(page, "23-19");
});

test("the tab's title and icon show whose turn it is", async () => {
  const { page, black } = await playingRed();
  const tab = async (): Promise<boolean[]> => [
    (await page.title()).includes(t.game.turn({ kind: "you" })),
    /icon-turn/.test((await page.locator('link[rel="icon"]').getAttribute("href")) ?? ""),
  ];
  expect(await tab()).toEqual([true, true]);
  await tapMove(page, "11-15");
  await eventually(tab).toEqual([false, false]);
  await black.move("23-19");
  await eventually(tab).toEqual([true, true]);
});
