import { describe, expect, test } from "vitest";
import { SHUFFLE_FEN, shuffle } from "../../checkers/pdn/trees.ts";
import { api, Browser, idOf } from "../../support/client.ts";
import { reason, TEXTS } from "../../support/texts.ts";

const browser = new Browser();
const BOARD = "form#board";
const words = TEXTS.en.analysis;
const GAME = "/board?moves=11-15,23-19,8-11";

/** The list of moves, a line of it to each string. */
async function record(page) {
  return (await page.all("#moves p")).map(({ text }) => text).filter(Boolean);
}

describe("the analysis board", () => {
  test("keeps its state in its address, as both sides move", async () => {
    const tapped = await browser.submit(await browser.get("/board"), BOARD, { from: "11", to: "15" });
    const typed = await browser.move(tapped, "2218");
    expect([tapped.path, typed.path]).toEqual(["/board?moves=11-15", "/board?moves=11-15,22-18"]);
    expect(await (await new Browser().get(typed.path)).pieces()).toMatchObject({
      15: "red-man",
      18: "black-man",
    });
  });

  test("steps along its game, and another move starts a variation that can be left, promoted or deleted", async () => {
    const start = await browser.get("/board?moves=1.+11-15+22-18+2.+15x22&ply=1&title=Ana");
    expect((await browser.move(start, "22-18")).path).toBe("/board?moves=11-15,22-18,15x22&title=Ana&ply=2");
    const tried = await browser.move(start, "23-19");
    expect(await record(tried)).toEqual(["1.11-15 22-18", "Variation: 1…23-19", "Main line: 2.15x22"]);
    expect(await tried.text("h1")).toBe(words.inVariation("Ana"));
    expect(await (await browser.click(tried, "#main-line")).text("[aria-current]")).toBe("11-15");
    expect((await browser.submit(tried, "form.delete")).path).toBe(
      "/board?moves=11-15,22-18,15x22&title=Ana&ply=1",
    );
    const promoted = await browser.submit(tried, "form.promote");
    expect(await record(promoted)).toEqual(["1.11-15 23-19", "Variation: 1…22-18 2.15x22"]);
    expect(await promoted.text("h1")).toBe(words.basedOn("Ana"));
  });

  test("keeps a comment as text, and exports it with its variations", async () => {
    const tried = await browser.move(await browser.get(`${GAME}&ply=1`), "22-18");
    const noted = await browser.submit(tried, "#annotate", { comment: '<b>"Peña"</b> 100%', mark: "1" });
    expect(await record(noted)).toContain('Variation: 1…22-18! <b>"Peña"</b> 100%');
    expect(await noted.all("#moves b")).toEqual([]);
    const { html } = await browser.click(noted, "#pdn");
    expect(html).toMatch(/1\. 11-15 23-19 \(1\.\.\. 22-18! \{<b>.*Peña.*100%\}\) 2\. 8-11 \*/);
  });

  test("refuses a comment that its address has no room for, and gives it back", async () => {
    const comment = "ñ".repeat(1000);
    const page = await browser.submit(await browser.get(GAME), "#annotate", { comment });
    expect([await page.notice(), await page.text("textarea")]).toEqual([reason("tree_full"), comment]);
    expect(await record(page)).toEqual(["1.11-15 23-19 2.8-11"]);
  });

  test("opens a damaged address as far as it can, and says so", async () => {
    const page = await browser.get("/board?game=KoWs(Vr%22cut");
    expect([await page.notice(), (await record(page)).length]).toEqual([reason("tree_unreadable"), 2]);
  });

  test.each([1400, 2000])("holds %i plies in a short address and a small page", async (plies) => {
    const page = await browser.get(`/board?fen=${SHUFFLE_FEN}&moves=${shuffle(plies)}&ply=1000`);
    const tried = await browser.move(page, "1-6");
    expect([tried.status, await tried.text("[aria-current]")]).toEqual([200, "1-6"]);
    expect(tried.path.length).toBeLessThan(2 * plies + 100);
    expect(tried.html.length).toBeLessThan(200_000);
    expect((await browser.click(tried, "#pdn")).html).toContain(`${plies / 2}. 5-1`);
  });

  test("keeps an imported game's title, and can cut a long one anywhere", async () => {
    const titled = await browser.move(await browser.get("/board?title=Tinsley"), "11-15");
    expect(await titled.text("h1")).toBe("Tinsley");
    expect((await browser.get(`/board?title=a${"🙂".repeat(60)}`)).status).toBe(200);
  });

  test("asks again where a jump forks", async () => {
    const forked = await browser.move(await browser.get("/board?fen=B:W6,14,15,32:B1"), "1x10");
    expect(forked.path).toBe("/board?fen=B:W6,14,15,32:B1&path=1x10");
    expect((await browser.submit(forked, BOARD, { to: "17" })).path).toBe(
      "/board?fen=B:W6,14,15,32:B1&moves=1x10x17",
    );
  });

  test("takes a pasted FEN, and gives a bad one back with its reason", async () => {
    const paste = async (fen: string): ReturnType<Browser["get"]> =>
      browser.submit(await browser.get(`${GAME}&ply=2`), "#set-up form", { fen });
    expect(await (await paste(' [FEN "w:wk5:b1-2."] ')).pieces()).toEqual({
      1: "red-man",
      2: "red-man",
      5: "black-king",
    });
    const refused = await paste("B:W33:B1");
    expect([refused.status, (await refused.form("#set-up form")).fields.fen]).toEqual([422, "B:W33:B1"]);
    expect(await refused.notice()).toContain("33");
    expect([await record(refused), await refused.text("[aria-current]")]).toEqual([
      ["1.11-15 23-19 2.8-11"],
      "23-19",
    ]);
  });

  test("opens a line as far as it is legal", async () => {
    const page = await browser.get("/board?moves=11-15,22-18,9-13,18x11");
    expect(page.status).toBe(422);
    expect(await page.notice()).toContain("9-13");
    expect(await page.pieces()).toMatchObject({ 9: "red-man", 15: "red-man", 18: "black-man" });
  });

  test("names the opening, as a match does", async () => {
    const moves = ["11-15", "23-19", "8-11", "22-17", "4-8"];
    const { id } = await api.table({ moves });
    for (const address of [`/board?moves=${moves}`, `/m/${id}`])
      expect(await (await browser.get(address)).text(".opening")).toBe(
        "Old Fourteenth · three-move opening 126",
      );
  });

  test("starts a match from its position, as either side and on any terms", async () => {
    const board = await browser.get("/board?fen=B:W21,32:B1,2&moves=1-5,32-28&ply=1");
    expect(await api.read(idOf(await browser.submit(board, "/m")))).toMatchObject({
      fen: "W:W21,32:B2,5",
      players: { red: null, black: { name: null } },
    });
    const other = await browser.submit(board, "/m", { side: "red", daysPerMove: "3", draws: "tournament" });
    expect(await api.read(idOf(other))).toMatchObject({
      players: { black: null },
      daysPerMove: 3,
      draws: "tournament",
    });
  });

  test("has a picture of any ply, which is its preview, and the same as a match's", async () => {
    const bytes = async (address) =>
      new Uint8Array(await (await browser.fetch(address)).arrayBuffer()).join();
    const { id } = await api.table({ moves: ["11-15", "23-19", "8-11"] });
    const address = GAME.replace("?", ".png?");
    const second = await bytes(`${address}&ply=2`);
    const preview = await (await browser.get(`${GAME}&ply=2`)).attribute('[property="og:image"]', "content");
    expect([await bytes(preview), await bytes(`/m/${id}/board.png?ply=2`)]).toEqual([second, second]);
    expect([await bytes(address), await bytes(`${address}&ply=2&flip=1`)]).not.toContain(second);
    expect((await browser.fetch("/board.png?moves=11-20")).status).toBe(422);
  });
});

describe("the computer", () => {
  test("gives its move, its line and who stands better, and its line can be added", async () => {
    const page = await browser.submit(await browser.get("/board?fen=W:W22:B18"), "#ask");
    expect(await page.text(".news")).toBe("Black wins in 1. The best move is 22x15.");
    expect((await browser.submit(page, "#verdict form", { line: "22x15" })).path).toBe(
      "/board?fen=W:W22:B18&moves=22x15&ask=1",
    );
  });

  test("reviews any game", async () => {
    const page = await browser.click(
      await browser.get("/board?moves=11-15,24-19,15x24,28x19,12-16,19x12"),
      "#review",
    );
    expect(await page.text()).toContain("Move 3: 12-16");
  });

  test("says in a review how an ending stands", async () => {
    const text = await (await browser.get("/board/review?fen=W:WK28:BK19&moves=28-24,19x28")).text();
    expect(text).toContain("The ending at move 1 is solved. With best play it’s a draw.");
    expect(text).toContain("The ending at move 2 is solved. Red wins in 1.");
  });

  test("names no move that wasn't played", async () => {
    const text = await (await browser.get("/board/review?fen=B:W18,22,27,32:B1,14&moves=14x23,27x18")).text();
    expect([text?.includes("The ending at move 1"), /[Mm]ove 2/.test(text ?? "")]).toEqual([true, false]);
  });

  test("answers a program, for the side to move", async () => {
    const ask = (body) => api.call("POST", "/analysis", { body });
    const { body } = await ask({ fen: "B:W22:B14", moves: ["14-18"] });
    expect(body).toMatchObject({ bestMove: "22x15", line: ["22x15"], score: 1000 });
    expect(body.exact).toEqual({ result: "win", plies: 1 });
    expect((await ask({ fen: "B:W22:B" })).body).toMatchObject({ bestMove: null, line: [], score: -1000 });
    expect((await ask({ fen: "B:W33:B1" })).body.code).toBe("invalid_fen");
    expect((await ask({ fen: "B:W22:B14", moves: ["14-9"] })).body.code).toBe("illegal_move");
  });
});

describe("analysis of a match", () => {
  test.each([true, false])(
    "between people has no computer, and saves a plan (cookies: %s)",
    async (cookies) => {
      const player = new Browser({ cookies });
      const { id, red } = await api.table({ moves: ["11-15"] });
      const match = await player.sit(id, red);
      const board = await player.click(match, "#analyse");
      const tried = await player.move(await player.move(board, "22-18"), "15x22");
      expect(await tried.all('#ask, #review, [name="opponent"], main a[href^="/board"]')).toEqual([]);
      expect(await tried.attribute("#back", "href")).toBe(match.path);
      await player.submit(tried, "/plans");
      expect((await api.read(id, red)).you.plans).toEqual([["22-18", "15x22"]]);
    },
  );

  test("that has ended leads on to the analysis board, with what was tried", async () => {
    const { id, red } = await api.table({ moves: ["11-15"] });
    const tried = await browser.move(await browser.get(`/m/${id}/analysis`), "22-18");
    await api.post(id, red, "/resign");
    expect((await browser.get(tried.path)).path).toBe("/board?moves=11-15,22-18");
    expect(await (await browser.get(`/m/${id}?ply=0`)).attribute("#analyse", "href")).toBe(
      "/board?moves=11-15&ply=0",
    );
  });
});

describe("an embed", () => {
  const framed = (page) => !page.headers.get("Content-Security-Policy").includes("frame-ancestors");

  test("of a match or a board is offered by its page, steps, and has no cookie and no post", async () => {
    const { id, red } = await api.table({ moves: ["11-15", "23-19", "8-11"] });
    const player = new Browser();
    for (const host of [await player.sit(id, red), await player.get(GAME)]) {
      const [, source] = /src="(.*?)"/.exec(await host.attribute("#embed", "value"));
      const embed = await player.get(source.replaceAll("&amp;", "&"));
      const back = await player.click(embed, "#step-previous");
      expect([framed(host), framed(embed), framed(back)]).toEqual([false, true, true]);
      expect(await back.pieces()).toMatchObject({ 8: "red-man", 19: "black-man" });
      expect([embed.headers.getSetCookie(), await embed.all('[method="post"]')]).toEqual([[], []]);
    }
  });

  test.each(["/embed/board", "/embed/board?fen=x", "/embed/m/nothing", "/embed/settings"])(
    "%s is the same whatever the cookies, and sets none",
    async (address) => {
      const headers = { Cookie: "damas-lang=es; damas-settings=theme%3Dgreen" };
      expect((await new Browser().get(address, { headers })).html).toBe(
        (await new Browser().get(address)).html,
      );
      const page = await new Browser().get(`${address}${address.includes("?") ? "&" : "?"}lang=es`);
      expect([page.headers.getSetCookie(), await page.attribute("html", "lang")]).toEqual([[], "es"]);
    },
  );
});

test("pieces are placed on an empty board, and only a legal position leads on", async () => {
  let page = await browser.click(await browser.get("/board/edit"), "#clear");
  expect([page.status, await page.pieces()]).toEqual([200, {}]);
  expect(await page.all("#done")).toEqual([]);
  page = await browser.submit(page, BOARD, { brush: "red-king", put: "30" });
  page = await browser.submit(page, BOARD, { brush: "black-man", put: "18" });
  page = await browser.submit(page, BOARD, { put: "19" });
  page = await browser.submit(page, BOARD, { put: "18" });
  expect(await (await browser.click(page, "#turn")).attribute("#done", "href")).toBe("/board?fen=W:W19:BK30");
});

test("a thirteenth piece can be placed, but not analysed", async () => {
  const page = await browser.submit(await browser.get("/board/edit"), BOARD, { put: "13" });
  expect(await page.notice()).toBe(TEXTS.en.faults.fen_too_many({ reason: "fen_too_many", side: "red" }));
  expect(await page.all("#done")).toEqual([]);
});
