import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import { explain } from "../../src/ui/faults.ts";
import { TEXTS } from "../support/texts.ts";
import { holds, landings, landOn, pickUp, shows, square, tapMove, tips } from "./board.ts";
import { CIRCLE, FORK, JUMPS, SHARED_ENDS, SHORT_GAME } from "./games.ts";
import { eventually, follow, open, press, reads, SCRIPTS, test, unfold, useSite } from "./harness.ts";
import { type Seat, startMatch } from "./match.ts";
import { recordRequests } from "./network.ts";

const t = TEXTS.en;
const site = useSite();

describe.for(SCRIPTS)("with JavaScript $javaScript", ({ javaScriptEnabled }) => {
  async function redIn(terms: object): Promise<{ page: Page; red: Seat }> {
    const { red } = await startMatch(site.server, terms);
    return { page: await red.openIn(await site.visitor({ javaScriptEnabled })), red };
  }

  test("two people tap their way from the home page to a win", { timeout: 180_000 }, async () => {
    const red = await site.visitor({ javaScriptEnabled });
    const black = await site.visitor({ javaScriptEnabled });
    await open(red, "/");
    await follow(red, t.start.playFriend);
    await unfold(red, "invite");
    const invitation = await red.getByLabel(t.match.inviteLink).inputValue();
    expect(invitation).toBe(red.url());
    await open(black, invitation);
    await black.getByLabel(t.site.yourName).fill("Bo");
    await follow(black, t.match.join);
    if (!javaScriptEnabled) await red.reload();
    await reads(red, "#status", t.match.joined({ kind: "named", name: "Bo" }));

    const requests = [recordRequests(red), recordRequests(black)];
    for (const [ply, move] of SHORT_GAME.entries()) {
      const [mover, other] = ply % 2 === 0 ? [red, black] : [black, red];
      await tapMove(mover, move);
      await shows(mover, move);
      if (!javaScriptEnabled) await other.reload();
      await shows(other, move);
    }

    await reads(red, "#status", t.game.outcome("captured", { kind: "you" }));
    await reads(black, "#status", t.game.ending("captured", { kind: "you" }));
    await holds(black, 16, "red-king");
    expect(await black.locator('[data-piece^="black"]').count()).toBe(0);
    expect([red.url(), black.url()]).toEqual([invitation, invitation]);
    // One request a move: none to pick up a piece, to load a page or to hear of the opponent's move.
    const post = `POST ${new URL(invitation).pathname}/moves`;
    if (javaScriptEnabled) expect(requests).toEqual([Array(11).fill(post), Array(10).fill(post)]);
  });

  test("a picked piece shows its own squares, and a tap on the last one plays a double jump", async () => {
    const { page } = await redIn({ fen: JUMPS });
    expect(await landings(page)).toEqual([]);
    await pickUp(page, 10);
    expect(await landings(page)).toEqual([17, 19, 26]);
    expect(await page.locator(".take:visible").count()).toBe(3);
    await landOn(page, 26);
    await shows(page, "10x19x26");
    await holds(page, 23, null);
    await holds(page, 14, "black-man");
  });

  test("of two routes that share their ends, the middle square chooses", async () => {
    const { page } = await redIn({ fen: SHARED_ENDS });
    await tapMove(page, "2x11");
    await shows(page, "2x11x18");
    await holds(page, 6, "black-man");
  });

  test("where a jump forks, the board shows it so far and asks again", async () => {
    const { page, red } = await redIn({ fen: FORK });
    await tapMove(page, "1x10");
    await holds(page, 10, "red-man");
    await eventually(() => landings(page)).toEqual([17, 19]);
    expect((await red.match()).moves).toEqual([]);
    await landOn(page, 19);
    await shows(page, "1x10x19");
  });

  test("a king jumps a full circle, the way round that was tapped", async () => {
    const { page } = await redIn({ fen: CIRCLE });
    await tapMove(page, "10x19");
    await shows(page, "10x19x26x17x10");
    await holds(page, 10, "red-king");
    expect(await page.locator("[data-piece]").count()).toBe(2);
  });

  test("with confirmation on, a move waits, and can be put back", async () => {
    const { page, red } = await redIn({});
    await unfold(page, "seat");
    await page.getByLabel(t.settings.confirm).check();
    await Promise.all([page.waitForEvent("load"), page.locator('form[action="/settings"] button').click()]);

    await tapMove(page, "9-13");
    await reads(page, "#board", `${t.board.confirmQuestion} 9-13`);
    await press(page, t.board.putBack);
    await holds(page, 9, "red-man");
    await tapMove(page, "11-15");
    await holds(page, 15, "red-man");
    expect((await red.match()).moves).toEqual([]);
    await press(page, t.board.confirm);
    await shows(page, "11-15");
  });

  test("a double tap makes one move and no complaint", async () => {
    const { page, red } = await redIn({});
    await pickUp(page, 11);
    await square(page, 15).dblclick();
    await shows(page, "11-15");
    expect((await red.match()).moves).toEqual(["11-15"]);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("a tap on a piece that can't move says why", async () => {
    const { page, red } = await redIn({});
    const tapSays = async (number: number, why: string): Promise<void> => {
      await square(page, number).tap();
      await eventually(() => tips(page)).toEqual([why]);
    };
    expect(await tips(page)).toEqual([]);
    await tapSays(1, t.board.tips.blocked);
    await tapSays(22, t.board.tips.theirs("red"));
    await red.move("11-15");
    await open(page, red.path);
    await tapSays(9, t.board.idle.waiting);

    await (await startMatch(site.server, { fen: JUMPS })).red.openIn(page);
    await tapSays(4, t.board.tips.mustJump);
  });

  test("a typed move that is refused says why, in sight, and stays to be mended", async () => {
    const { page } = await redIn({ fen: JUMPS });
    const field = page.getByLabel(t.board.typeMove);
    await page.setViewportSize({ width: 1280, height: 600 });
    await field.evaluate((input) => input.scrollIntoView());
    await field.fill("4-8");
    await field.press("Enter");
    await reads(
      page,
      "[role=alert]",
      explain(t.lang, { reason: "must_jump", jumpers: [{ side: "red", king: false, square: 10 }] }),
    );
    await eventually(async () => (await page.getByRole("alert").boundingBox())?.y).toBeGreaterThan(-1);
    expect(await field.inputValue()).toBe("4-8");
    await field.fill("10 17");
    await field.press("Enter");
    await shows(page, "10x17");
    await eventually(() => field.inputValue()).toBe("");
    expect(await page.getByRole("alert").count()).toBe(0);
  });
});
