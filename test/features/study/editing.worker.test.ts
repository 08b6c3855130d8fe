import { describe, expect, test } from "vitest";
import { DAY } from "../../../src/base/duration.ts";
import { makeFen } from "../../../src/checkers/rules/fen.ts";
import { gameFrom, playLine } from "../../../src/checkers/rules/game.ts";
import { legalMoves } from "../../../src/checkers/rules/moves.ts";
import { START } from "../../../src/checkers/rules/position.ts";
import { api, Browser, idOf } from "../../support/client.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { evict, query } from "../../support/inside.ts";
import type { Page } from "../../support/page.ts";
import { textsIn } from "../../support/page.ts";
import { listedBy, objectAt } from "../../support/people.ts";
import { until } from "../../support/tab.ts";

holdClock();

const GAME = '[Black "Hellman"][White "Tinsley"][Result "1-0"] 1. 11-15 23-19 2. 8-11 22-17 1-0\n';
const OTHER_ORDER = '[Black "Ana"][White "Luis"][Result "1/2-1/2"] 1. 11-15 22-17 2. 8-11 23-19 3. 4-8 *\n';
const PROBLEM =
  '[Event "Two ways"]\n[Result "1-0"]\n[FEN "B:W29:BK17,K18"]\n\n1. 18-22 (1. 17-22! {also wins} 29-25 2. 22x29) 1... 29-25 2. 22x29 1-0\n';

async function imported(text: string) {
  const owner = new Browser();
  const { path } = await owner.submit(await owner.get("/import"), "main form", { text });
  const pdn = async () => (await owner.get(`${path}/games.pdn`)).html.replaceAll("\n", " ");
  return { owner, path, pdn, edit: (ply = "0") => owner.get(`${path}/1?mode=edit&ply=${ply}`) };
}

const play = (browser: Browser, page: Page, move: string) => browser.submit(page, "#typed", { move });

describe("reading", () => {
  test("offers no tool that changes the study, and a new move goes to a board that says so and leads back", async () => {
    const { path, pdn, owner } = await imported(GAME);
    for (const browser of [owner, new Browser()]) {
      const page = await browser.get(`${path}/1?ply=1`);
      expect(await page.all("#annotate, .delete, .promote")).toEqual([]);
      const tried = await play(browser, page, "24-20");
      expect([tried.url.pathname, await tried.text("#state")]).toEqual([
        "/board",
        expect.stringContaining("Nothing here is saved"),
      ]);
      expect((await browser.click(tried, "#state a")).url.search).toBe("?ply=1");
    }
    expect(await pdn()).not.toContain("24-20");
  });

  test("shows an imported game in the federation's set, by name too, and one of our own in the reader's", async () => {
    const { path, owner } = await imported(GAME);
    const page = await owner.get(`${path}/1?ply=1`);
    expect([
      await page.text("#status .headline"),
      await page.attribute(".grid", "class"),
      await page.attribute('[data-square="32"] span', "aria-label"),
    ]).toEqual(["White’s turn", "grid green", "white man"]);
    const saved = await owner.submit(await owner.get("/s/new?moves=11-15"));
    expect(await (await owner.get(`${saved.url.pathname}?ply=1`)).text("#status .headline")).toBe(
      "Black’s turn",
    );
  });

  test("hides a program's commands, and prints with diagrams", async () => {
    const { path, owner } = await imported(
      "1. 11-15 {[%clk 0:05:00]} 23-19 {[%clock w0:05:00 B0:04:58] good} 2. 8-11 $14 *\n",
    );
    expect(await (await owner.get(`${path}/1`)).text("#moves")).toMatch(/^1\.11-15 23-19 good 2\.8-11⩲$/);
    expect(await (await owner.get(`${path}/print`)).all(".printed svg")).toHaveLength(2);
  });
});

describe("editing", () => {
  test("a comment on a problem is stored, keeps the import, and its review leads back", async () => {
    const { owner, path, pdn, edit } = await imported(PROBLEM);
    const page = await owner.submit(await edit("1"), "#annotate", { comment: "Neat" });
    const back = await owner.click(await owner.click(page, "#review"), "main a.primary");
    await owner.submit(back, "#annotate", { comment: "Neater" });
    pass(30 * DAY);
    expect([await pdn(), await listedBy(owner)]).toEqual([expect.stringContaining("18-22 {Neater}"), [path]]);
  });

  test("my own position keeps all its moves, and is a problem only when I say so", async () => {
    const owner = new Browser();
    let page = await owner.submit(await owner.get("/s/new?fen=B:W29,30:B1,2"));
    for (const move of ["1-5", "29-25"]) page = await play(owner, page, move);
    expect(await (await owner.get(page.url.pathname)).text("#moves")).toBe("1.1-5 29-25");
    await owner.submit(page, "/tags", { problem: "1" });
    expect((await owner.get(page.url.pathname)).html).not.toContain("29-25");
  });

  test("a move after the last is a variation, which a reader can follow, unless the game is being entered", async () => {
    const { owner, path, pdn, edit } = await imported(GAME);
    await play(owner, await play(owner, await edit("4"), "4-8"), "17-13");
    expect(await pdn()).toContain("22-17 (2... 22-17 3. 4-8 17-13) *");
    expect((await play(owner, await owner.get(`${path}/1?ply=4`), "4-8")).url.pathname).toBe(`${path}/1`);
    await play(owner, await owner.click(await edit("4"), "#entering a"), "9-13");
    expect(await pdn()).toContain("17-13) 3. 9-13 *");
  });

  test("deletions can be undone after other edits, in turn, and undo nothing else", async () => {
    const { owner, pdn, edit } = await imported(GAME);
    await owner.submit(await edit("4"), "#annotate", { comment: "Last" });
    for (const ply of ["4", "2"]) await owner.submit(await edit(ply), ".delete");
    await owner.submit(await play(owner, await edit("1"), "24-20"), "#annotate", { comment: "Since" });
    for (const _ of [1, 2]) await owner.submit(await edit(), "[id^=undo]");
    expect(await pdn()).toContain("1. 11-15 (1. 11-15 24-20 {Since}) 1... 23-19 2. 8-11 22-17 {Last} *");
  });

  test("a second tab destroys nothing that it hasn't seen", async () => {
    const { owner, pdn, edit } = await imported(GAME);
    const stale = await edit("1");
    await owner.submit(stale, "#annotate", { comment: "First" });
    await owner.submit(stale, "#annotate", { mark: "1" });
    for (const _ of [1, 2]) await owner.submit(stale, "#annotate", { comment: "Second" });
    await owner.submit(stale, "/tags", { Event: "Cup" });
    await owner.submit(stale, "/tags", { Date: "1955" });
    expect([
      (await owner.submit(stale, ".delete")).status,
      (await owner.submit(stale, "/tags", { Event: "Other" })).status,
    ]).toEqual([409, 409]);
    expect(await pdn()).toMatch(/"Cup".*"1955".*11-15! \{First {2}Second\}/);
  });
});

describe("a problem", () => {
  const headline = (page: Page) => page.text("#status .headline");

  test("takes its author's answers, stores nothing, and isn't given away by its embed", async () => {
    const { owner, path, pdn } = await imported(PROBLEM);
    const [before, page] = [await pdn(), await owner.get(`${path}/1`)];
    expect(await headline(await play(owner, page, "17-22"))).toBe("Solved!");
    expect(await headline(await play(owner, await play(owner, page, "18-22"), "22x29"))).toBe("Solved!");
    expect([
      await pdn(),
      (await owner.get(`/embed${path}?game=1&ply=1&mode=read`)).html.includes("18-22"),
    ]).toEqual([before, false]);
  });

  test("with no moves is defended by the computer, which says when the goal is reached or has slipped away", async () => {
    const { owner, path } = await imported('[Result "0-1"][FEN "W:W31,27,19:B17,12,5"] 0-1');
    let page = await owner.get(`${path}/1`);
    expect([await page.text("caption"), await (await play(owner, page, "19-15")).text("#status")]).toEqual([
      "Board, with White at the bottom",
      expect.stringContaining("no way to the goal"),
    ]);
    for (let moves = 0; moves < 20 && (await headline(page)) !== "Solved!"; moves++) {
      const [, move] =
        /line: ([\dx-]+)/.exec((await (await owner.click(page, "#solution")).text("#status")) ?? "") ?? [];
      page = await play(owner, page, move);
    }
    expect(await headline(page)).toBe("Solved!");
  });
});

describe("the explorer", () => {
  const explore = async (path: string, query: string) =>
    (await api.call("GET", `/studies/${path.slice(3)}/explorer?${query}`)).body;

  test("counts each game that reaches a position, by any order of moves, and follows an edit", async () => {
    const { owner, path, edit } = await imported(GAME + OTHER_ORDER);
    expect(await explore(path, "")).toEqual({
      games: 2,
      moves: [{ move: "11-15", games: 2, red: 1, draws: 1, black: 0 }],
    });
    expect(await explore(path, "moves=11-15,23-19,8-11,22-17")).toEqual({
      games: 2,
      moves: [{ move: "4-8", games: 1, red: 0, draws: 1, black: 0 }],
    });
    await owner.submit(await edit("4"), ".delete");
    expect(await explore(path, "moves=11-15,23-19,8-11,22-17")).toMatchObject({ games: 1 });
  });

  test("indexes a study that was stored without one", async () => {
    const { path } = await imported(GAME);
    await query(objectAt(path), "UPDATE games SET positions = NULL");
    await evict(objectAt(path));
    expect(await explore(path, "moves=11-15")).toMatchObject({ games: 1 });
  });

  test.each([
    ["1. 11-15 22-17 2. 8-11 23-19", 2],
    ["Hellman vs. Tinsley", 1],
    ["W:W21-32:B1-10,12,15", 2],
  ])("a search for %s finds %d", async (q, count) => {
    const { owner, path } = await imported(GAME + OTHER_ORDER);
    expect(await (await owner.get(`${path}?q=${encodeURIComponent(q)}`)).all(".entries li")).toHaveLength(
      count,
    );
  });

  test("stays on with the computer from step to step, and draws on a study or on my own games", async () => {
    const { owner, path } = await imported(GAME + OTHER_ORDER);
    const on = await owner.submit(await owner.submit(await owner.get(`${path}/1`), "#explore"), "#ask");
    const stepped = await owner.submit(on, "#moves", { ply: "1" });
    expect([await textsIn(stepped, ".tallies button"), (await stepped.all(".lines li")).length]).toEqual([
      ["22-17", "23-19"],
      3,
    ]);

    const table = await api.table();
    await owner.sit(table.id, table.red);
    await api.play(table, "9-14");
    await api.post(table.id, table.black, "/resign");
    await until(
      async () =>
        (await textsIn(await owner.get("/board?explore=mine"), ".tallies tbody tr")).join() === "9-141100",
    );
    expect(await textsIn(await owner.get(`/board?explore=${path.slice(3)}`), ".tallies button")).toEqual([
      "11-15",
    ]);
    expect(
      await (await owner.get(`/m/${(await api.table()).id}/analysis?ask=1&explore=mine`)).all(
        "#explorer, #verdict, #explore",
      ),
    ).toEqual([]);
  });
});

test("an embed keeps its study, and one of a single game doesn't turn to others", async () => {
  const { owner, path } = await imported(GAME + OTHER_ORDER);
  const pagers = async (query: string) =>
    (await (await owner.get(`/embed${path}${query}`)).all(".pager")).length;
  expect([await pagers("?game=1"), await pagers("")]).toEqual([0, 1]);
  pass(30 * DAY);
  expect(await pagers("")).toBe(1);
});

test("a study downloads under its own name", async () => {
  const { owner, path } = await imported(GAME);
  await owner.post(`${path}/name`, { name: 'Año "1955"' });
  expect((await owner.get(`${path}/games.pdn`)).headers.get("Content-Disposition")).toBe(
    "attachment; filename*=UTF-8''A%C3%B1o-1955.pdn",
  );
});

test("the openings are listed, and one press plays one", async () => {
  const browser = new Browser();
  const page = await browser.get("/openings");
  expect(await page.all(".openings li")).toHaveLength(156);
  const match = await browser.submit(page, "main form", { moves: "9-13,21-17,5-9" });
  expect((await api.read(idOf(match))).moves).toEqual(["9-13", "21-17", "5-9"]);
});

test("the API ranks moves, and no line ends on a sacrifice", async () => {
  const { body } = await api.call<{ bestMove; lines }>("POST", "/analysis", {
    body: { fen: makeFen(START), moves: ["11-15"], lines: 5 },
  });
  const scores = body.lines.map(({ score }) => score);
  expect([new Set(body.lines.map(({ move }) => move)).size, body.lines[0].move, scores]).toEqual([
    5,
    body.bestMove,
    scores.toSorted((a, b) => b - a),
  ]);
  for (const { line } of body.lines) {
    const end = playLine(gameFrom(START), ["11-15", ...line]);
    expect(end.ok && legalMoves(end.value.position)[0].captures).toEqual([]);
  }
});
