import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { Move } from "../../src/checkers/rules/moves.ts";
import type { Piece, Side } from "../../src/checkers/rules/position.ts";
import { TEXTS } from "../support/texts.ts";
import { pickUp, shows, tapMove } from "./board.ts";
import { lastOf } from "./games.ts";
import { eventually, reads, test, unfold, useSite } from "./harness.ts";
import { hostMatch, startMatch } from "./match.ts";
import { watchExchanges } from "./network.ts";

const t = TEXTS.en;
const site = useSite();
const YOU = { kind: "you" } as const;
const BO = { kind: "named", name: "Bo" } as const;

/** Stands in for a screen reader, which reads a live region whenever its text changes or an alert appears. */
async function listen(page: Page): Promise<() => Promise<string[]>> {
  const heard = await page.evaluateHandle(() => {
    const LIVE = "[role=status], [role=alert], [aria-live]";
    const spoken: string[] = [];
    new MutationObserver((records) => {
      const regions = records.flatMap(({ target, addedNodes }) => [
        (target instanceof Element ? target : target.parentElement)?.closest(LIVE),
        ...[...addedNodes].flatMap((node) =>
          node instanceof Element
            ? [node, ...node.querySelectorAll(LIVE)].filter((each) => each.matches(LIVE))
            : [],
        ),
      ]);
      for (const region of new Set(regions)) {
        const copy = region?.cloneNode(true) as Element | undefined;
        for (const silent of copy?.querySelectorAll('[aria-hidden="true"]') ?? []) silent.remove();
        if (copy?.textContent) spoken.push(copy.textContent.replace(/\s+/g, " ").trim());
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return spoken;
  });
  return () => heard.jsonValue();
}

test("each move is heard once, with its captures, the turn and a compulsory jump", async () => {
  const { red, black } = await startMatch(site.server);
  const page = await red.openIn(await site.visitor());
  const settled = await watchExchanges(page);
  const heard = await listen(page);
  const line = ["11-15", "22-18", "15x22", "25x18"];
  for (const [ply, move] of line.entries()) {
    await (ply % 2 === 0 ? tapMove(page, move) : black.move(move));
    await shows(page, move);
    await settled();
  }
  await pickUp(page, 8);

  const { moved, turn, mustJump } = t.game;
  const move = (plies: number): Move => lastOf(line.slice(0, plies));
  const men = (side: Side, ...squares: number[]): Piece[] =>
    squares.map((square) => ({ side, square, king: false }));
  expect(await heard()).toEqual([
    `${turn(BO)} ${moved(YOU, move(1))}`,
    `${turn(YOU)} ${moved(BO, move(2))} ${mustJump(YOU, men("red", 15))}`,
    `${turn(BO)} ${moved(YOU, move(3))}`,
    `${turn(YOU)} ${moved(BO, move(4))}`,
  ]);
  expect(moved(YOU, move(3))).toMatch(/15x22.*18/);
});

test("a message and a new connection don't repeat the last move", async () => {
  const { red, black } = await startMatch(site.server);
  await red.move("11-15");
  const page = await red.openIn(await site.visitor());
  const heard = await listen(page);
  await black.say("Thinking");
  await reads(page, "#chat", "Thinking");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await black.move("23-19");
  await shows(page, "23-19");
  expect(await heard()).toEqual([`Bo: Thinking ${t.match.reply}`, expect.stringContaining("23-19")]);
});

test("against the computer, a move and its reply are heard together, once", async () => {
  const seat = await hostMatch(site.server, { opponent: "computer", level: 1 });
  const page = await seat.openIn(await site.visitor());
  const settled = await watchExchanges(page);
  const heard = await listen(page);
  await tapMove(page, "11-15");
  await eventually(heard).not.toEqual([]);
  await settled();
  const { moves } = await seat.match();
  const both = `${t.game.moved(YOU, lastOf(["11-15"]))} ${t.game.moved({ kind: "computer" }, lastOf(moves))}`;
  expect(await heard()).toEqual([expect.stringContaining(`${t.game.turn(YOU)} ${both}`)]);
});

test("the position reads as a table and as a list of pieces", async () => {
  const { red } = await startMatch(site.server, { fen: "B:W18,K32:B1,14" });
  const page = await red.openIn(await site.visitor());
  const table = page.getByRole("table", { name: t.board.caption("red") });
  expect(await table.getByRole("row").count()).toBe(8);
  expect(await table.getByRole("cell").count()).toBe(64);
  expect(
    await table
      .getByRole("cell", { name: `${t.board.piece({ side: "black", king: true })} 32`, exact: true })
      .count(),
  ).toBe(1);
  expect(await table.getByRole("radio", { name: /14.*23.*18/ }).count()).toBe(1);
  expect(await table.ariaSnapshot()).not.toContain("..");
  await unfold(page, "pieces");
  expect(await page.locator("#pieces").getByRole("listitem").allInnerTexts()).toEqual([
    expect.stringMatching(/^Red.* 1 .*14/),
    expect.stringMatching(/^Black.*18.*king.*32/),
    t.board.legalMoves(["14x23"]),
  ]);
});
