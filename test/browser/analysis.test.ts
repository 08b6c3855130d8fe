import { createServer } from "node:http";
import { describe, expect, onTestFinished } from "vitest";
import { SHUFFLE_FEN, shuffle } from "../checkers/pdn/trees.ts";
import { TEXTS } from "../support/texts.ts";
import { holds, shows, tapMove } from "./board.ts";
import { eventually, follow, open, press, reads, SCRIPTS, test, unfold, useSite } from "./harness.ts";
import { holdAnswers, watchExchanges } from "./network.ts";

const t = TEXTS.en;
const { editor } = t.setup;
const site = useSite();

describe.for(SCRIPTS)("with JavaScript $javaScript", ({ javaScriptEnabled }) => {
  test("a game of 2,000 plies can be stepped through and varied, with the present move in view", async () => {
    const page = await site.visitor({ javaScriptEnabled });
    const inView = async (): Promise<boolean> => {
      const list = await page.locator("#moves").boundingBox();
      const move = await page.locator("[aria-current]").boundingBox();
      return move.y >= list.y && move.y + move.height <= list.y + list.height;
    };
    await open(page, `/board?fen=${SHUFFLE_FEN}&moves=${shuffle(2000)}&ply=1001`);
    await eventually(inView).toBe(true);
    await press(page, t.board.steps.previous);
    await shows(page, "28-32");
    await tapMove(page, "1-6");
    await shows(page, "1-6");
    await eventually(inView).toBe(true);
  });

  test("another site frames an embed and steps through it", async () => {
    const frame = `<iframe src="${site.server.url}/embed/board?moves=11-15,23-19" width="340" height="560"></iframe>`;
    const club = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(frame));
    await new Promise((listening) => club.listen(0, "127.0.0.1", listening));
    onTestFinished(() => void club.close());
    const page = await site.visitor({ javaScriptEnabled });
    await page.goto(`http://127.0.0.1:${club.address().port}/`);
    const embed = page.frameLocator("iframe");
    await embed.getByRole("link", { name: t.board.steps.previous }).click();
    await holds(embed.locator("#board"), 23, "black-man");
    expect(await page.context().cookies()).toEqual([]);
  });
});

test("on a slow network a comment survives the tap that follows it", async () => {
  const page = await site.visitor();
  await open(page, "/board?moves=11-15,23-19");
  await unfold(page, "comment");
  await page.getByLabel(t.analysis.commentOn("23-19")).fill("Sound");
  const held = await holdAnswers(page);
  await press(page, t.site.save);
  await press(page, "11-15");
  held.release();
  await shows(page, "11-15");
  await reads(page, "#moves", "Sound");
  expect(await page.getByLabel(t.analysis.commentOn("11-15")).inputValue()).toBe("");
});

test("a double tap deletes one move, and it can be undone", async () => {
  const page = await site.visitor();
  await open(page, "/board?moves=11-15,23-19,8-11");
  const settled = await watchExchanges(page);
  await page.getByRole("button", { name: t.analysis.tools.delete }).dblclick({ delay: 80 });
  await settled();
  await shows(page, "23-19");
  await press(page, t.site.undo);
  await shows(page, "8-11");
});

test("on a slow network the editor keeps each tap's colour, and Analyse waits for the last", async () => {
  const page = await site.visitor();
  const choose = (side, king) => page.getByRole("radio", { name: t.board.piece({ side, king }) }).check();
  await open(page, "/board/edit?fen=B:W32:B1");
  const first = await holdAnswers(page);
  await press(page, editor.put(9));
  await choose("black", false);
  await press(page, editor.put(21));
  await choose("red", true);
  first.release();
  await holds(page, 21, "black-man");

  const second = await holdAnswers(page);
  await press(page, editor.put(10));
  await press(page, t.board.flip);
  await press(page, t.setup.analyse);
  second.release();
  await page.waitForURL("/board?fen=B:W21,32:B1,9,K10&flip=1");
});

test("a match starts from the position on the board, for the side to move", async () => {
  const page = await site.visitor();
  await open(page, "/board");
  await unfold(page, "play");
  await tapMove(page, "11-15");
  await shows(page, "11-15");
  await follow(page, t.start.playComputer);
  await holds(page, 15, "red-man");
  await reads(page, "caption", t.board.caption("black"));
});

test("the editor fits a screen of 320 pixels", async () => {
  const page = await site.visitor({ viewport: { width: 320, height: 568 }, locale: "es" });
  await open(page, "/board/edit");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("the computer's line never wraps inside a move", async () => {
  const page = await site.visitor();
  await open(page, "/board?fen=W:WK23,K27:B12,K28");
  await press(page, t.analysis.tools.ask);
  const moves = page.locator("#verdict .nowrap");
  await eventually(() => moves.count()).toBeGreaterThan(10);
  const rows = await moves.evaluateAll((all) => all.map((move) => move.getClientRects().length));
  expect(new Set(rows)).toEqual(new Set([1]));
});
