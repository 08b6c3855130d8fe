import { describe, expect, test } from "vitest";
import { api, Browser, idOf, type Table } from "../../support/client.ts";
import type { Page } from "../../support/page.ts";
import { reason } from "../../support/texts.ts";

interface Sitting extends Table {
  readonly browser: Browser;
  readonly page: Page;
}

/** A browser that holds Red's seat. Black is played through the API. */
async function asRed(wishes: object = {}): Promise<Sitting> {
  const table = await api.table(wishes);
  const browser = new Browser();
  return { ...table, browser, page: await browser.sit(table.id, table.red) };
}

function expectAccepted(page: Page, path: string): void {
  expect([page.redirects, page.status, page.path]).toEqual([[303], 200, path]);
}

const BOARD = "form#board";

test("two browsers with no script start a match in one press each, and play it", async () => {
  const [ana, bea, watcher] = [new Browser(), new Browser(), new Browser()];
  const hosted = await ana.host();
  const id = idOf(hosted);
  expectAccepted(hosted, `/m/${id}`);
  expect(await hosted.attribute("#invitation", "value")).toBe(`https://damas.test/m/${id}`);
  expect(await hosted.all("form [data-square]")).toHaveLength(32);
  expect(await api.read(id)).toMatchObject({
    opponent: "friend",
    players: { red: { name: null }, black: null },
  });

  expectAccepted(await ana.submit(hosted, BOARD, { from: "11", to: "15" }), `/m/${id}`);
  const joined = await bea.join(id);
  expectAccepted(joined, `/m/${id}`);
  expectAccepted(await bea.move(joined, "22 18"), `/m/${id}`);
  await ana.submit(await ana.get(`/m/${id}`), BOARD, { from: "15", to: "22" });

  const watched = await watcher.get(`/m/${id}`);
  const pieces = await watched.pieces();
  expect([pieces[22], pieces[18], pieces[15], pieces[25]]).toEqual([
    "red-man",
    undefined,
    undefined,
    "black-man",
  ]);
  expect(await watched.forms('form[action$="/join"], form#typed')).toEqual([]);
  expect((await watched.form(BOARD)).controls).toEqual({});
});

test("the home page's options reach the match", async () => {
  const wishes = { name: "Ana", side: "black", daysPerMove: "3", draws: "tournament", opening: "three-move" };
  expect(await api.read(idOf(await new Browser().host(wishes)))).toMatchObject({
    players: { red: null, black: { name: "Ana" } },
    daysPerMove: 3,
    draws: "tournament",
    opening: "three-move",
  });
});

test("one browser plays both sides", async () => {
  const browser = new Browser();
  const page = await browser.move(await browser.host({ opponent: "self" }), "11-15");
  await browser.move(page, "22-18");
  expect((await api.read(idOf(page))).moves).toEqual(["11-15", "22-18"]);
});

test("the computer replies within the same request, and gives a hint", async () => {
  const browser = new Browser();
  const started = await browser.submit(await browser.get("/"), 'form:nth-of-type(2)[action="/m"]', {
    level: "1",
  });
  const page = await browser.move(started, "11-15");
  const { moves, legalMoves } = await api.read(idOf(page));
  expect(moves).toHaveLength(2);
  const hinted = await browser.submit(page, "/hint");
  expect(hinted.redirects).toEqual([303]);
  expect(legalMoves).toContain(hinted.url.searchParams.get("hint"));
  expect(await hinted.text("#status")).toContain(hinted.url.searchParams.get("hint"));
});

describe("a refused move", () => {
  test("shows its reason, the present board and what was typed", async () => {
    const { browser, page } = await asRed({ moves: ["11-15", "22-18"] });
    const refused = await browser.move(page, "9 13");
    expect([refused.status, refused.redirects]).toEqual([422, []]);
    expect(await refused.notice()).toBe("You must jump with the man on 15.");
    expect(await refused.pieces()).toEqual(await page.pieces());
    expect((await refused.form("form#typed")).fields.move).toBe("9 13");
    expect((await (await browser.move(refused, "15x22")).pieces())[22]).toBe("red-man");
  });

  test("leaves an address that leads back to the match", async () => {
    const { browser, page, id } = await asRed();
    const refused = await browser.move(page, "nonsense");
    expect(refused.path).toBe(`/m/${id}/moves`);
    expectAccepted(await browser.get(refused.path), `/m/${id}`);
    expectAccepted(await new Browser().get(`/m/${id}/offers/draw/accept`), `/m/${id}`);
  });

  test("from a stale tab shows the board as it is now", async () => {
    const { browser, page, ...table } = await asRed();
    await api.play(table, "11-15", "24-20");
    const refused = await browser.move(page, "9-13");
    expect([refused.status, await refused.notice()]).toEqual([409, reason("stale_version")]);
    expect(await refused.pieces()).toMatchObject({ 9: "red-man", 15: "red-man", 20: "black-man" });
  });

  test("from a watcher says that they hold no seat", async () => {
    const { id } = await api.table();
    const refused = await new Browser().post(`/m/${id}/moves`, { move: "11-15", version: "0" });
    expect([refused.status, await refused.notice()]).toEqual([403, reason("not_your_seat")]);
    expect(Object.keys(await refused.pieces())).toHaveLength(24);
  });

  test("with no version, or no square, moves nothing", async () => {
    const { browser, id } = await asRed();
    expect((await browser.post(`/m/${id}/moves`, { move: "11-15" })).status).toBe(400);
    expect((await browser.post(`/m/${id}/moves`, { from: "11", version: "0" })).status).toBe(422);
    expect((await api.read(id)).moves).toEqual([]);
  });
});

describe("tapping", () => {
  test("a double tap makes one move, and no complaint", async () => {
    const { browser, page, id } = await asRed();
    const tap = (): Promise<Page> => browser.submit(page, BOARD, { from: "11", to: "15" });
    for (const answer of await Promise.all([tap(), tap()])) expectAccepted(answer, `/m/${id}`);
    expect((await api.read(id)).moves).toEqual(["11-15"]);
  });

  test.each(["9", "18"])("a tap on %s plays the one jump that lands there", async (to) => {
    const { browser, page, id } = await asRed({ fen: "B:W6,14,32:B2" });
    await browser.submit(page, BOARD, { from: "2", to });
    expect((await api.read(id)).moves).toEqual(["2x9x18"]);
  });

  test("a jump typed in part is completed", async () => {
    const { browser, page, id } = await asRed({ fen: "B:W6,14,32:B2" });
    await browser.move(page, "2x9");
    expect((await api.read(id)).moves).toEqual(["2x9x18"]);
  });

  test("where routes fork, the board shows the jump so far and asks again", async () => {
    const { browser, page, id } = await asRed({ fen: "B:W6,14,15,32:B1" });
    const forked = await browser.submit(page, BOARD, { from: "1", to: "10" });
    expectAccepted(forked, `/m/${id}?path=1x10`);
    expect((await forked.pieces())[10]).toBe("red-man");
    expect((await forked.form(BOARD)).controls.to?.toSorted()).toEqual(["17", "19"]);
    expect((await api.read(id)).moves).toEqual([]);
    await browser.submit(forked, BOARD, { to: "19" });
    expect((await api.read(id)).moves).toEqual(["1x10x19"]);
  });

  test("a king goes round in a circle", async () => {
    const { browser, page, id } = await asRed({ fen: "B:W6,7,14,15,32:BK2" });
    const played = await browser.submit(page, BOARD, { from: "2", to: "11" });
    expect((await api.read(id)).moves).toEqual(["2x11x18x9x2"]);
    expect(await played.pieces()).toEqual({ 2: "red-king", 32: "black-man" });
  });

  test("with confirm-each-move, a move is shown first and played on the second press", async () => {
    const { browser, page, id } = await asRed();
    const set = await browser.submit(page, "/settings", { confirm: "1" });
    expectAccepted(set, `/m/${id}`);
    const asked = await browser.submit(set, BOARD, { from: "11", to: "15" });
    expect((await api.read(id)).moves).toEqual([]);
    await browser.submit(asked, BOARD, { to: "15" });
    expect((await api.read(id)).moves).toEqual(["11-15"]);
  });

  test("a flipped board stays flipped after a move", async () => {
    const { browser, id } = await asRed();
    const moved = await browser.move(await browser.get(`/m/${id}?flip=1`), "11-15");
    expectAccepted(moved, `/m/${id}?flip=1`);
    expect(await moved.attribute("[data-square]", "data-square")).toBe("1");
  });
});

test("htmx gets the board itself, in one request", async () => {
  const { browser, id } = await asRed();
  const answer = await browser.post(
    `/m/${id}/moves`,
    { move: "11-15", version: "0" },
    { "HX-Request": "true" },
  );
  expect([answer.status, answer.redirects]).toEqual([200, []]);
  expect(answer.html).toMatch(/^<div id="match"/);
  expect((await answer.pieces())[15]).toBe("red-man");
});

test("each earlier position has an address", async () => {
  const { browser, id } = await asRed({ moves: ["11-15", "22-18"] });
  const at = async (ply: string): Promise<unknown[]> => {
    const pieces = await (await browser.get(`/m/${id}?ply=${ply}`)).pieces();
    return [pieces[15], pieces[18]];
  };
  expect(await at("0")).toEqual([undefined, undefined]);
  expect(await at("1")).toEqual(["red-man", undefined]);
  expect(await at("99")).toEqual(["red-man", "black-man"]);
});

describe("the other forms of a match", () => {
  test("resigning asks first, and then the game can be reviewed", async () => {
    const { browser, page, id } = await asRed({ moves: ["11-15"] });
    expect((await browser.get(`/m/${id}/review`)).status).toBe(409);
    const question = await browser.click(page, 'a[href$="/resign"]');
    expect((await api.read(id)).result).toBeNull();
    const over = await browser.submit(question);
    expectAccepted(over, `/m/${id}`);
    expect((await api.read(id)).result).toEqual({ winner: "black", reason: "resigned" });
    expect((await browser.click(over, 'a[href$="/review"]')).status).toBe(200);
  });

  test("a cancelled match offers no seat, even to a form that was open", async () => {
    const [ana, bea] = [new Browser(), new Browser()];
    const page = await ana.host();
    const invitation = await bea.get(page.path);
    expectAccepted(await ana.submit(await ana.click(page, 'a[href$="/cancel"]')), page.path);
    const refused = await bea.submit(invitation, "/join");
    expect([refused.status, await refused.notice()]).toEqual([409, reason("match_over")]);
    expect(await refused.forms('form[action$="/join"]')).toEqual([]);
  });

  test("a draw is offered, withdrawn and accepted, and a rematch leads to its board", async () => {
    const { browser, page, id, red, black } = await asRed();
    const offered = await browser.submit(await browser.click(page, 'a[href$="/draw"]'), "/offers/draw");
    expect((await api.read(id)).offers).toEqual([{ kind: "draw", by: "red" }]);
    expectAccepted(await browser.submit(offered, "/offers/draw/dismiss"), `/m/${id}`);
    await api.post(id, black, "/offers/draw");
    const question = await browser.click(await browser.get(`/m/${id}`), "#lead a");
    expectAccepted(await browser.submit(question, "/offers/draw/accept"), `/m/${id}`);
    await api.post(id, black, "/offers/rematch");
    const rematch = await browser.submit(await browser.get(`/m/${id}`), "/offers/rematch");
    expectAccepted(rematch, `/m/${(await api.read(id)).rematchId}`);
    expect(await rematch.attribute("#personal-link", "value")).toBe(`${rematch.url}/seat/${red}`);
  });

  test("a takeback is asked for, and time is given", async () => {
    const { browser, page, id } = await asRed({ daysPerMove: 1 });
    const moved = await browser.move(page, "11-15");
    const before = Date.parse((await api.read(id)).deadline ?? "");
    expectAccepted(await browser.submit(moved, "/extend"), `/m/${id}?panel=note`);
    expectAccepted(await browser.submit(moved, "/offers/takeback"), `/m/${id}`);
    const { offers, deadline } = await api.read(id);
    expect(offers).toEqual([{ kind: "takeback", by: "red" }]);
    expect(Date.parse(deadline ?? "") - before).toBe(86_400_000);
  });

  test("a message is for the players, and one too long is given back", async () => {
    const { browser, page, id } = await asRed();
    const said = await browser.submit(page, "/messages", { message: "¿Jugamos mañana?" });
    expectAccepted(said, `/m/${id}?panel=chat`);
    expect(await said.text("#chat[open]")).toContain("¿Jugamos mañana?");
    expect((await new Browser().get(`/m/${id}`)).html).not.toContain("Jugamos");
    const refused = await browser.submit(page, "/messages", { message: "m".repeat(281) });
    expect(refused.status).toBe(400);
    expect(await refused.notice()).toContain("280");
    expect((await refused.form("/messages")).fields.message).toBe("m".repeat(281));
  });

  test("a player renames themselves, and erases the name", async () => {
    const { browser, page, id } = await asRed();
    expectAccepted(await browser.submit(page, "/name", { name: "Ana" }), `/m/${id}?panel=more`);
    expect((await api.read(id)).players.red).toEqual({ name: "Ana" });
    expectAccepted(
      await browser.submit(await browser.click(page, 'a[href$="/erase"]')),
      `/m/${id}?done=erased`,
    );
    expect((await api.read(id)).players.red).toEqual({ name: null });
  });

  test("a conditional move is built on the board, saved and removed", async () => {
    const { browser, page, id, red } = await asRed({ moves: ["11-15"] });
    const empty = await browser.click(page, 'a[href$="/plans"]');
    const theirs = await browser.submit(empty, BOARD, { from: "22", to: "18" });
    const saved = await browser.submit(await browser.move(theirs, "15x22"), "#sketch form");
    expectAccepted(saved, `/m/${id}/plans`);
    expect((await api.read(id, red)).you?.plans).toEqual([["22-18", "15x22"]]);
    await browser.submit(saved, 'form[method="post"][action$="/plans"]');
    expect((await api.read(id, red)).you?.plans).toEqual([]);
  });

  test("a conditional move that is refused stays on the board, and so does a mistyped one", async () => {
    const { browser, id, red } = await asRed({ moves: ["11-15"] });
    const body = { version: 0, lines: [["23-19", "8-11"]] };
    await api.call("PUT", `/matches/${id}/plans`, { key: red, body });
    const sketch = await browser.get(`/m/${id}/plans?line=23-19,9-13`);
    const refused = await browser.submit(sketch, "#sketch form");
    expect(await refused.notice()).toBe(reason("plan_conflict"));
    expect(await refused.attribute('#sketch input[name="line"]', "value")).toBe("23-19,9-13");
    expect(await (await browser.move(sketch, "1-32")).attribute("#move", "value")).toBe("1-32");
  });
});

test("no GET changes a match, whoever sends it", async () => {
  const { match, key } = await api.create();
  const host = new Browser();
  await host.sit(match.id, key);
  const before = await api.read(match.id, key);
  const pages = ["", "/join", "/moves", "/resign", "/cancel", "/void", "/erase", "/name", "/plans", "/copy"];
  const query = "?move=11-15&version=0&name=Eva&side=red";
  for (const [browser, base] of [
    [host, `/m/${match.id}`],
    [new Browser(), `/m/${match.id}`],
    [new Browser({ cookies: false }), `/m/${match.id}/seat/${key}/play`],
  ] as const) {
    for (const page of pages.filter((each) => !base.endsWith("/play") || !["/join", "/copy"].includes(each)))
      expect((await browser.get(base + page + query)).status).toBe(200);
  }
  expect(await api.read(match.id, key)).toEqual(before);
});
