import { expect, test } from "vitest";
import { legalMoves } from "../../../src/checkers/rules/moves.ts";
import { makeMove } from "../../../src/checkers/rules/notation.ts";
import { solutionOf } from "../../../src/checkers/solver/attempt.ts";
import { puzzleNumbered } from "../../../src/features/learn/domain/collection.ts";
import { exerciseOf, LESSONS } from "../../../src/features/learn/domain/lessons.ts";
import { api, Browser, idOf } from "../../support/client.ts";
import { holdClock } from "../../support/clock.ts";
import { secondDevice } from "../../support/people.ts";
import { until } from "../../support/tab.ts";

holdClock();

test.each(["en", "es"])(
  "the whole course can be walked by its Next links, in %s, and another device has it done",
  async (lang) => {
    const browser = new Browser();
    let page = await browser.click(await browser.get(`/learn?lang=${lang}`), "#go-on");
    for (const lesson of LESSONS) {
      for (const index of lesson.positions.keys()) {
        expect(page.url.pathname).toBe(`/learn/${lesson.name}`);
        const puzzle = exerciseOf(lesson, index);
        const moves =
          puzzle.line.length > 0
            ? solutionOf(puzzle).filter((_, ply) => ply % 2 === 0)
            : [makeMove(legalMoves(puzzle.start)[0])];
        for (const move of moves) page = await browser.submit(page, "#typed", { move });
        expect(await page.all("#status.won")).toHaveLength(1);
        page = await browser.click(page, "#next");
      }
    }
    expect(await (await (await secondDevice(browser)).get("/learn")).all(".entries .aside")).toHaveLength(
      LESSONS.length,
    );
  },
  60_000,
);

test("a wrong move gets its own answer, and the home page offers a next step only to someone who has begun", async () => {
  const browser = new Browser();
  expect(await (await browser.get("/learn/safe-steps?move=19-24")).text("#status")).toContain(
    "This leaves the man on 24 to be taken.",
  );
  expect(await (await browser.get("/")).all("#learn")).toEqual([]);
  await browser.get("/learn/board?move=11-15");
  expect(await (await browser.get("/")).attribute("#learn a", "href")).toBe("/learn/step");
});

test("a theme keeps to its puzzles", async () => {
  const browser = new Browser();
  const first = await browser.get("/puzzles/next?theme=in-and-out");
  const themes = [first, await browser.click(first, "#next")].map(
    ({ url }) => puzzleNumbered(Number(url.pathname.slice(9)))?.theme,
  );
  expect(themes).toEqual(["in-and-out", "in-and-out"]);
});

test("a review says why, and links to the lesson", async () => {
  const page = await new Browser().get("/board/review?moves=11-15,24-19,15x24,28x19,12-16,19x12");
  expect([await page.text(".reason"), await page.attribute(".reason a", "href")]).toEqual([
    expect.stringContaining("leaves the man on 16"),
    "/learn/safe-steps",
  ]);
});

test("a book's problem that is solved is marked for its solver alone", async () => {
  const browser = new Browser();
  const { path } = await browser.submit(await browser.get("/import"), "main form", {
    text: '[Result "1-0"][FEN "B:W29:B18,25"] 1-0',
  });
  await browser.get(`${path}/1?move=18-22`);
  expect(
    [
      await (await browser.get(path)).text(".entries"),
      await (await new Browser().get(path)).text(".entries"),
    ].map((text) => text?.includes("✓")),
  ).toEqual([true, false]);
});

test("an ending that is drawn too soon says so, and is tried again from the same side", async () => {
  const browser = new Browser();
  const match = await browser.submit(await browser.get("/puzzles/endings"), "#paynes-draw form");
  await browser.submit(await browser.get(`${match.path}/draw`), "/offers/draw");
  const over = await browser.get(match.path);
  expect(await over.text("#goal")).toContain("after 0 of the 15 moves");
  const again = await browser.submit(over, "#next-step form");
  expect([again.path === match.path, await again.text("#goal")]).toEqual([
    false,
    expect.stringContaining("Goal: last 15"),
  ]);
});

test("an ending that is won counts as one, and not as beating its level", async () => {
  const browser = new Browser();
  let page = await browser.submit(await browser.get("/puzzles/endings"), "#two-kings form");
  for (let now = await api.read(idOf(page)); !now.result; now = await api.read(idOf(page))) {
    const { body } = await api.call<{ bestMove: string }>("POST", "/analysis", { body: { fen: now.fen } });
    page = await browser.move(await browser.get(page.path), body.bestMove);
  }
  await until(async () =>
    Boolean((await (await browser.get("/learn")).text("#practice"))?.includes("1 of 4 reached")),
  );
  expect(await (await browser.get("/learn")).text("#practice")).toContain("Begin with level 1");
});
