import { describe, expect, test } from "vitest";
import { makeFen } from "../../../src/checkers/rules/fen.ts";
import { solutionOf } from "../../../src/checkers/solver/attempt.ts";
import { dailyId, PUZZLE_COUNT, puzzleNumbered } from "../../../src/features/learn/domain/collection.ts";
import { CLASSIC_ENDINGS } from "../../../src/features/learn/domain/endings.ts";
import { api, Browser, idOf, ORIGIN } from "../../support/client.ts";
import { TEXTS } from "../../support/texts.ts";

const t = TEXTS.en;
const ALL = Array.from({ length: PUZZLE_COUNT }, (_, index) => puzzleNumbered(index + 1));
const puzzle = ALL.find(
  ({ difficulty, line }) => difficulty === 1 && line.length === 3 && line[0].variations,
);
const path = `/puzzles/${puzzle.id}`;
const [first, reply, last] = solutionOf(puzzle);
const [wrong, answer] = puzzle.line[0].variations[0].map(({ text }) => text);

describe("a puzzle", () => {
  test("today's is the same for everyone, and its link has a picture", async () => {
    const before = dailyId(Date.now());
    const page = await new Browser({ cookies: false }).get("/puzzles");
    const id = Number((await page.form("#board")).action.split("/").at(-1));
    expect([before, dailyId(Date.now())]).toContain(id);
    expect(await page.text("h1")).toContain(t.puzzles.daily);
    const image = new URL(await page.attribute('[property="og:image"]', "content"));
    expect(image.searchParams.get("fen")).toBe(makeFen(puzzleNumbered(id).start));
    expect((await new Browser().fetch(image)).headers.get("Content-Type")).toBe("image/png");
  });

  test("solving it counts once, and leads to another at my level", async () => {
    const browser = new Browser();
    const half = await browser.move(await browser.get(path), first);
    expect(await half.text("#status")).toContain(reply);
    await browser.move(half, last);
    const again = await browser.move(half, last);
    expect(await again.text(".headline")).toBe(t.solver.solved);
    expect(await again.text("#progress span")).toBe(t.puzzles.progress(0, 1));
    const next = await browser.click(again, "#next");
    expect(next.path).not.toBe(path);
    expect(await next.text("h1")).toContain(t.puzzles.difficulty(0));
  });

  test("a wrong move is answered, can be taken back, and spoils the first try", async () => {
    const browser = new Browser();
    const start = await browser.get(path);
    const missed = await browser.move(start, wrong);
    expect(await missed.text("#status")).toContain(t.puzzles.wrong);
    expect(await missed.text("#status")).toContain(answer);
    const retried = await browser.click(missed, "#again");
    expect(await retried.pieces()).toEqual(await start.pieces());
    const solved = await browser.move(await browser.move(retried, first), last);
    expect(await solved.text("#progress span")).toBe(t.puzzles.progress(0, 0));
  });

  test("a hint rings one piece for one move, and the solution stays to the end", async () => {
    const browser = new Browser({ cookies: false });
    const start = await browser.get(`${path}?lang=es`);
    expect(start.html).not.toContain(`${first}, ${reply}`);
    const hinted = await browser.click(start, "#hint");
    expect(await hinted.text("#status")).toContain(`casilla ${Number.parseInt(first, 10)}.`);
    expect(await hinted.all(".trail .ring")).toHaveLength(1);
    expect(await (await browser.move(hinted, first)).all(".trail .proposed")).toEqual([]);
    const shown = await browser.click(start, "#solution");
    expect(await shown.text("#status")).toContain(`${first}, ${reply}, ${last}`);
    const half = await browser.move(shown, first);
    expect(await half.all(".trail .end")).toHaveLength(1);
    expect(await (await browser.move(half, last)).text(".headline")).toBe(TEXTS.es.solver.shown);
  });

  test("someone else's solved board, and an illegal move, count for nothing", async () => {
    const browser = new Browser();
    expect(await (await browser.get(`${path}?moves=${first},${last}`)).text(".headline")).toBe(
      t.solver.solved,
    );
    const refused = await browser.move(await browser.get(path), "1-99");
    expect([refused.status, await refused.notice()]).toEqual([422, expect.stringContaining("99")]);
    expect(browser.cookies.has("damas-puzzles")).toBe(false);
  });

  test("the API gives it with its solution", async () => {
    expect((await api.call("GET", path)).body).toEqual({
      id: puzzle.id,
      url: ORIGIN + path,
      fen: makeFen(puzzle.start),
      goal: "win",
      solution: [first, reply, last],
      difficulty: 1,
      theme: puzzle.theme,
    });
  });

  test.each(["0", "01", "1.0", "length", PUZZLE_COUNT + 1])("there is no puzzle %s", async (id) => {
    const { status, body } = await api.call("GET", `/puzzles/${id}`);
    expect([status, body.code, body.detail]).toEqual([
      404,
      "not_found",
      expect.stringContaining(`${PUZZLE_COUNT}`),
    ]);
    expect((await new Browser().get(`/puzzles/${id}`)).status).toBe(404);
  });
});

describe("a classic ending", () => {
  test("its match shows the goal, and that it was missed", async () => {
    const browser = new Browser();
    const match = await browser.submit(await browser.get("/puzzles/endings"), "#paynes-draw form");
    expect(await match.text("#note")).toContain(t.endings.goals.draw);
    expect(await api.read(idOf(match))).toMatchObject({ opponent: "computer", turn: "black" });
    const resigned = await browser.confirm(`${match.path}/resign`);
    expect(await resigned.text("#note")).toContain(t.endings.missed);
  });

  test("a win reaches the goal, and leads to the next ending", async () => {
    const { fen, side, line } = CLASSIC_ENDINGS[0];
    const moves = [...line, "31-26", "22x31"];
    const { match, key } = await api.create({ fen, side, moves, opponent: "computer" });
    const page = await new Browser().sit(match.id, key);
    expect(await page.text("#note")).toContain(t.endings.reached);
    expect(await page.attribute("#note a", "href")).toBe("/puzzles/endings#three-kings");
  });

  test("two friends in the same position see no goal", async () => {
    const { fen, side } = CLASSIC_ENDINGS[0];
    const { match, key } = await api.create({ fen, side });
    expect(await (await new Browser().sit(match.id, key)).all("#goal")).toEqual([]);
  });
});

describe("a review", () => {
  const { reviewed } = t.analysis;

  /** Red gives a man away with 14-18, and resigns. */
  async function lostGame() {
    const moves = ["14-18", "22x15"];
    const fen = "B:W22,29,30,31:B1,2,3,14";
    const { match, key } = await api.create({ opponent: "computer", level: 1, fen, moves });
    await api.post(match.id, key, "/resign");
    const browser = new Browser();
    await browser.sit(match.id, key);
    return { browser, review: await browser.get(`/m/${match.id}/review`) };
  }

  test("calls its reader you, and makes a puzzle of their mistake", async () => {
    const { browser, review } = await lostGame();
    expect(await review.text()).toContain(reviewed.yourMistakes);
    expect(await review.text("figcaption")).toBe(reviewed.key("red"));
    const [better] = (await review.text("#answer-0 a")).split(" ");
    const start = await browser.click(review, "#solve-0");
    expect(await start.text("#status")).toContain(t.match.mistake.played(1, "14-18"));
    const repeated = await browser.move(start, "14-18");
    expect(await repeated.text(".headline")).toBe(t.match.mistake.same);
    expect(await repeated.text("#status")).toContain("22x15");
    const solved = await browser.move(start, better);
    expect(await solved.text(".headline")).toBe(t.solver.solved);
    expect((await browser.click(solved, "#next")).path).toBe(review.path);
  });

  test("shows a watcher the better moves, and no puzzle", async () => {
    const { review } = await lostGame();
    const page = await new Browser().get(`${review.path}/0`);
    expect(await page.text()).not.toContain(reviewed.yourMistakes);
    expect(await page.all("#puzzle, #solve-0")).toEqual([]);
    expect(await page.all(".trail .end")).not.toEqual([]);
  });
});
