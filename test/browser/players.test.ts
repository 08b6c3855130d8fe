import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import { reason, TEXTS } from "../support/texts.ts";
import { holds, shows, tapMove } from "./board.ts";
import { OPENING, SHORT_GAME } from "./games.ts";
import { eventually, follow, open, press, reads, SCRIPTS, test, unfold, useSite } from "./harness.ts";
import { hostMatch, startMatch } from "./match.ts";

const t = TEXTS.en;
const site = useSite();
const YOU = { kind: "you" } as const;
const ANA = { kind: "named", name: "Ana" } as const;
const BO = { kind: "named", name: "Bo" } as const;

describe.for(SCRIPTS)("with JavaScript $javaScript", ({ javaScriptEnabled }) => {
  const visitor = (): Promise<Page> => site.visitor({ javaScriptEnabled });

  /** Without a script, news of the other player takes a reload. */
  async function hears(page: Page, selector: string, words: string): Promise<void> {
    if (!javaScriptEnabled) await page.reload();
    await reads(page, selector, words);
  }

  async function twoPlayers(): Promise<[red: Page, black: Page]> {
    const { red, black } = await startMatch(site.server, { moves: OPENING });
    return [await red.openIn(await visitor()), await black.openIn(await visitor())];
  }

  test("a move is taken back by consent, and a draw is declined, withdrawn and agreed", async () => {
    const [red, black] = await twoPlayers();
    const offerDraw = async (): Promise<void> => {
      await unfold(red, "more");
      await follow(red, t.match.ask.draw);
      await follow(red, t.match.confirmations.draw.yes);
      await reads(red, "#status", t.match.offered(YOU, "draw"));
      await hears(black, "#status", t.match.offered(ANA, "draw"));
    };
    await tapMove(red, "4-8");
    await shows(red, "4-8");
    await unfold(red, "more");
    await press(red, t.match.ask.takeback);
    await reads(red, "#status", t.match.offered(YOU, "takeback"));
    await hears(black, "#status", t.match.offered(ANA, "takeback"));
    await press(black, t.match.accept.takeback);
    await holds(black, 4, "red-man");
    await hears(red, "#status", t.game.turn(YOU));

    await offerDraw();
    await press(black, t.match.decline);
    await reads(black, "#status", t.match.declined(YOU, "draw"));
    await hears(red, "#status", t.match.declined(BO, "draw"));
    await offerDraw();
    await press(red, t.match.withdraw);
    await reads(red, "#status", t.match.withdrawn(YOU, "draw"));
    await offerDraw();
    await follow(black, t.match.accept.draw);
    await follow(black, t.match.confirmations.agreement.yes);
    await reads(black, "#status", t.game.ending("agreement", null));
    await hears(red, "#status", t.game.ending("agreement", null));
  });

  test("resigning asks first, and the rematch swaps colours", async () => {
    const [ana, bo] = await twoPlayers();
    const first = ana.url();
    const { resign } = t.match.confirmations;
    await unfold(ana, "more");
    await follow(ana, resign.link);
    await follow(ana, resign.no);
    await unfold(ana, "more");
    await follow(ana, resign.link);
    await follow(ana, resign.yes);
    await hears(bo, "#status", t.game.ending("resigned", ANA));

    await press(ana, t.match.ask.rematch);
    await reads(ana, "#status", t.match.offered(YOU, "rematch"));
    await hears(bo, "#status", t.match.offered(ANA, "rematch"));
    await follow(bo, t.match.accept.rematch);
    if (!javaScriptEnabled) await follow(ana, t.match.checkRematch);
    await eventually(() => ana.url()).toBe(bo.url());
    expect(ana.url()).not.toBe(first);
    await tapMove(bo, "11-15");
    await shows(bo, "11-15");
    await hears(ana, "#status", t.game.turn(YOU));
    await reads(ana, "main", t.match.score(BO, 1, 0, 0));
  });

  test("a conditional move built on the board is played at once", async () => {
    const { red, black } = await startMatch(site.server, { moves: ["11-15"] });
    const page = await red.openIn(await visitor());
    const { plans } = t.match;
    await unfold(page, "own-note");
    await follow(page, plans.link(0));
    await tapMove(page, "22-18");
    await reads(page, "#status", plans.yourAnswer);
    await tapMove(page, "15x22");
    await press(page, plans.save);
    await page.getByRole("button", { name: plans.remove }).waitFor();
    await follow(page, t.site.backToMatch);
    await reads(page, "main", plans.link(1));

    await black.move("22-18");
    await hears(page, "#status", t.match.wasPlanned);
    await shows(page, "15x22");
  });

  test("a message reaches the opponent as plain text, and no watcher", async () => {
    const [red, black] = await twoPlayers();
    const watcher = await visitor();
    await open(watcher, red.url());
    const message = "<b>Good</b> luck & ¡suerte!";
    await unfold(red, "chat");
    await red.getByLabel(t.match.message("Bo")).fill(message);
    await press(red, t.match.send);
    await reads(red, "#chat", message);
    await eventually(() => red.getByLabel(t.match.message("Bo")).inputValue()).toBe("");
    await hears(black, "#chat", message);

    await red.locator("#chat > summary").click();
    await tapMove(red, "4-8");
    await shows(red, "4-8");
    await hears(watcher, "#moves", "4-8");
    expect(await watcher.content()).not.toContain("suerte");
  });

  test("the computer is one press away, gives a hint, replies and takes a move back", async () => {
    const page = await visitor();
    await open(page, "/");
    await follow(page, t.start.playComputer);
    await press(page, t.match.hint);
    await reads(page, "#status", t.match.hintIs(null));
    const hint = /\d+-\d+/.exec(await page.locator("#status").innerText())?.[0] ?? "";
    await reads(page, "#status", t.match.hintIs(hint));
    await tapMove(page, hint);
    await eventually(() => page.locator("#moves li a").count()).toBe(2);
    await reads(page, "#status", t.game.turn(YOU));
    await press(page, t.site.undo);
    await reads(page, "#moves", t.board.noMoves);
  });

  test("a finished game's review has a chart, and leads from a mistake to the analysis board", async () => {
    const seat = await hostMatch(site.server, { opponent: "computer", moves: SHORT_GAME.slice(0, -1) });
    const page = await seat.openIn(await visitor());
    await tapMove(page, "30x23");
    await shows(page, "30x23x16");
    await follow(page, t.analysis.review);
    await page.getByRole("img", { name: t.analysis.reviewed.chart }).waitFor();
    await page.locator('main a[href^="/board"]:visible').first().click();
    await reads(page, "h1", t.site.board);
  });
});

test("a note that is being typed outlasts the opponent's move, and doesn't overwrite one from another device", async () => {
  const { red, black } = await startMatch(site.server, { moves: ["11-15"] });
  const page = await red.openIn(await site.visitor());
  await unfold(page, "own-note");
  await page.locator("#note-text").fill("Trade");
  await page.request.post(`${red.path}/note`, { form: { note: "Hold the back row" } });
  await black.move("23-19");
  await holds(page, 19, "black-man");

  await page.locator("#note-text").blur();
  await reads(page, "#lead .notice", reason("note_changed"));
  expect(await page.locator("#note-text").inputValue()).toBe("Hold the back row\nTrade");
  await page.locator("#write-note button").click();
  await reads(page, "#noted", TEXTS.en.match.done.noted);
});
