import { describe, expect, test } from "vitest";
import { HOUR } from "../../../src/base/duration.ts";
import { STUDY_LIMITS } from "../../../src/features/study/domain/limits.ts";
import { api, Browser, type Values } from "../../support/client.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { bindings, evict, query, ring, tablesOf } from "../../support/inside.ts";
import type { Page } from "../../support/page.ts";
import { linkOf, mergeInto } from "../../support/people.ts";
import { reason, TEXTS } from "../../support/texts.ts";

const words = TEXTS.en.studies;
const GAME = '[Event "Open"][Black "Peña"][White "Bo"] 1. 11-15 {Best} 23-19 (22-18 15x22) 2. 8-11 1-0\n';
const PROBLEM = '[Event "Shot"][FEN "W:W32,28,23,19:B20,11,9,5"] 1. 28-24 {Stroke} 20x27 19-15 0-1\n';

async function imported(values: Values, browser = new Browser()): Promise<[Browser, Page]> {
  return [browser, await browser.submit(await browser.get("/import"), "/import", values)];
}

const titlesOn = async (page: Page): Promise<string[]> =>
  (await page.all(".entries > li > a")).map(({ text }) => text);
const studyAt = (page: Page) => bindings.STUDY.getByName(page.url.pathname.split("/")[2] ?? "");
const quota = () => bindings.STUDY_QUOTA.getByName("site");
const spaceUsed = async () => (await query(quota(), "SELECT total(bytes) AS bytes FROM studies"))[0]?.bytes;
const movesOf = async (browser: Browser, study: Page): Promise<string | undefined> =>
  (await browser.get(`${study.url.pathname}/games.pdn?game=1`)).html.split("\n\n")[1];

holdClock();

describe("importing", () => {
  test("a file and pasted text are both read, into a study named after the file", async () => {
    const utf16 = new Uint16Array([0xfeff, ...Array.from(GAME, (letter) => letter.charCodeAt(0))]);
    const [, study] = await imported({ file: new File([utf16], "de año.pdn"), text: PROBLEM });
    expect(study.path).toMatch(/^\/s\/\w{24}$/);
    expect([await study.text("h1"), await titlesOn(study)]).toEqual(["de año", ["Peña vs. Bo", "Shot"]]);
  });

  test("errors and warnings are on the page, and an uncrowned man leads to the editor", async () => {
    const [browser, study] = await imported({ text: `A title\n${GAME}[FEN "W:W1,18:B9"] 0-1` });
    expect(await study.text(".warnings")).toBe(
      `${words.at(1, null)} ${TEXTS.en.warnings.passed_over("A title")}`,
    );
    expect(await study.text("#trouble-link")).toBe(words.trouble(1, 1));
    const editor = await browser.click(await browser.get(`${study.path}/2`), ".mend");
    expect(await editor.pieces()).toEqual({ 1: "black-man", 9: "red-man", 18: "black-man" });
  });

  test.each([
    [new File([], ""), "Dear friend", "pdn_no_game"],
    [new File(["%PDF-1.7"], "book.pdf"), "1. 11-15", "pdn_not_text"],
  ] as const)("a refusal keeps the form", async (file, text, fault) => {
    const [, page] = await imported({ file, text });
    expect([page.status, await page.notice(), await page.text("textarea")]).toEqual([
      422,
      reason(fault),
      text,
    ]);
  });

  test("a form sent twice makes one study, and with other text another", async () => {
    const browser = new Browser();
    const form = await browser.get("/import");
    const send = async (text: string) => (await browser.submit(form, "/import", { text })).path;
    const [first, second, third] = [await send(GAME), await send(GAME), await send(PROBLEM)];
    expect([second === first, third === first]).toEqual([true, false]);
    const more = await browser.click(await browser.get(first), "#add");
    await browser.submit(more, "/import", { text: PROBLEM });
    expect(await titlesOn(await browser.submit(more, "/import", { text: PROBLEM }))).toEqual([
      "Peña vs. Bo",
      "Shot",
    ]);
  });
});

test("a collection is paged and searched, and next stays within the search", async () => {
  const game = (index: number) => `[Event "Round ${index + 1}"] 1. 9-13 {${"x".repeat(5000)}} 0-1\n`;
  const [browser, study] = await imported({
    text: GAME + Array.from({ length: 58 }, (_, index) => game(index)).join("") + GAME,
  });
  await evict(studyAt(study));
  expect(await titlesOn(study)).toHaveLength(25);
  expect((await titlesOn(await browser.get(`${study.path}?page=3`))).slice(-2)).toEqual([
    "Round 58",
    "Peña vs. Bo",
  ]);
  expect(await titlesOn(await browser.submit(study, "#search", { q: "round 5" }))).toEqual(["Round 5"]);
  expect(await titlesOn(await browser.submit(study, "#search", { q: "11-15 23-19", result: "0-1" }))).toEqual(
    [],
  );
  const first = await browser.click(await browser.submit(study, "#search", { q: "PENA" }), ".entries a");
  expect([(await first.pieces())[11], await first.text("#moves bdi")]).toEqual(["red-man", "Best"]);
  expect((await browser.click(first, "[rel=next]")).path).toBe(`${study.path}/60?q=PENA`);
  expect((await browser.get(`${study.path}/games.pdn`)).html.match(/\[Event/g)).toHaveLength(60);
});

test("a problem shows its goal, and its answer only as it is found or asked for", async () => {
  const [browser, study] = await imported({ text: PROBLEM });
  const problem = await browser.click(study, ".entries a");
  for (const page of [study, problem, await browser.get(`/embed${study.path}`)]) {
    expect(page.html).toContain("White to play and win");
    expect(page.html).not.toMatch(/Stroke|20x27/);
  }
  expect(await (await browser.move(problem, "19-16")).text("#status")).toContain(words.solving.wrong.author);
  const begun = await browser.move(problem, "28-24");
  expect([(await begun.pieces())[27], await begun.text("#lead")]).toEqual([
    "red-man",
    expect.not.stringContaining("19-15"),
  ]);
  expect(await (await browser.move(begun, "19-15")).text("#status")).toContain(words.solving.solved.author);
  expect(await (await browser.click(problem, "#answer")).text("#moves")).toContain("19-15");
});

describe("editing", () => {
  test("the owner's variations and comments are stored, and a deletion can be undone", async () => {
    const [browser, study] = await imported({ text: "1. 11-15 23-19" });
    const tried = await browser.move(await browser.get(`${study.path}/1?ply=1&mode=edit`), "22-18");
    const noted = await browser.submit(tried, "#annotate", { comment: "<b>Sharp</b>", mark: "1" });
    const promoted = await browser.submit(noted, "form.promote");
    const ALL = "1. 11-15 22-18! {<b>Sharp</b>} (1... 23-19) *";
    expect([await movesOf(browser, study), await promoted.all("#moves b")]).toEqual([ALL, []]);
    expect((await browser.submit(noted, "form.delete")).status).toBe(409);
    await browser.submit(promoted, "form.delete");
    const deleted = await browser.submit(promoted, "form.delete");
    expect(await movesOf(browser, study)).toBe("1. 11-15 23-19 *");
    await browser.submit(deleted, "[id^=undo]");
    await browser.submit(deleted, "[id^=undo]");
    expect(await movesOf(browser, study)).toBe(ALL);
  });

  test("anyone else tries moves on the analysis board, and changes only a copy", async () => {
    const [owner, study] = await imported({ text: GAME });
    const reader = new Browser();
    const [list, before] = [await reader.get(study.path), await movesOf(owner, study)];
    expect(list.html).not.toContain("/key/");
    const tried = await reader.move(await reader.get(`${study.path}/1`), "9-13");
    expect([tried.url.pathname, await tried.text("#moves")]).toEqual([
      "/board",
      expect.stringMatching(/Best.*9-13/),
    ]);
    for (const action of ["keep", "name", "delete", "void", "1/edit", "1/remove"])
      expect(
        (
          await reader.post(`${study.path}/${action}`, {
            name: "Mine",
            move: "9-13",
            revision: "0",
            old: "a".repeat(24),
          })
        ).status,
      ).toBe(403);
    expect((await reader.post("/import", { to: study.path.slice(3), text: GAME })).status).toBe(403);
    const copy = await reader.submit(list, "/copy");
    await reader.move(await reader.get(`${copy.path}/1?mode=edit`), "9-13");
    expect([await movesOf(owner, study), await movesOf(reader, copy)]).toEqual([
      before,
      expect.stringContaining("(1. 9-13)"),
    ]);
  });

  test("a game's tags can be changed, and the others keep their numbers when it is removed", async () => {
    const [browser, study] = await imported({ text: GAME + PROBLEM });
    const game = await browser.submit(await browser.get(`${study.path}/1?mode=edit`), "/tags", {
      White: "Cid",
      Result: "0-1",
    });
    expect([await game.text("h1"), await (await browser.click(game, "#done")).text("#state")]).toEqual([
      "Peña vs. Cid",
      expect.stringContaining("0-1"),
    ]);
    const list = await browser.confirm(`${study.path}/1/remove`);
    expect(await list.attribute(".entries a", "href")).toBe(`${study.path}/2?flip=1`);
    expect((await browser.get(`${study.path}/1`)).status).toBe(404);
  });
});

async function studiesOn(page) {
  return (await page.all("#studies a")).map(({ text }) => text);
}

describe("keeping", () => {
  test("one that nobody kept goes after a week, and gives its space back", async () => {
    const [browser, study] = await imported({ text: GAME });
    const [, kept] = await imported({ text: PROBLEM }, browser);
    await browser.submit(kept, "/keep");
    const used = Number(await spaceUsed());
    expect(await study.text("#expiry")).toContain(words.expires(7));
    pass(7 * 24 * HOUR - 1);
    await ring(studyAt(study));
    expect((await browser.get(study.path)).status).toBe(200);
    pass(1);
    await Promise.all([ring(studyAt(study)), ring(studyAt(kept))]);
    expect([(await browser.get(study.path)).status, await tablesOf(studyAt(study))]).toEqual([404, []]);
    expect(await spaceUsed()).toBe(used - STUDY_LIMITS.block);
    expect((await browser.click(await browser.get("/"), "#studies a")).path).toBe(kept.path);
  });

  test("a personal link shares it with another browser, until it is voided", async () => {
    const [owner, study] = await imported({ text: GAME });
    await owner.submit(study, "/keep");
    const link = (await study.attribute("#personal-link", "value")) ?? "";
    const other = new Browser();
    await other.submit(await other.confirm(link), "/name", { name: "Club" });
    const listed = async (browser: Browser) => studiesOn(await browser.get("/"));
    expect([await listed(owner), await listed(other)]).toEqual([["Club"], ["Club"]]);
    await owner.confirm(`${study.path}/void`);
    expect([(await other.get(link)).status, await listed(other)]).toEqual([404, []]);
    await owner.confirm(`${study.path}/delete`);
    expect([(await owner.get(study.path)).status, await listed(owner)]).toEqual([404, []]);
  });

  test("the 21st browser is refused, and its creator keeps it", async () => {
    const [owner, study] = await imported({ text: GAME });
    const link = await study.attribute("#personal-link", "value");
    const statuses = [];
    for (let count = 0; count < 20; count++) statuses.push((await new Browser().confirm(link)).status);
    expect(statuses).toEqual([...Array(19).fill(200), 409]);
    expect(await (await owner.get(study.path)).attribute("#personal-link", "value")).toBe(link);
  });

  test("bringing two people together loses none", async () => {
    const [browser, study] = await imported({ text: GAME });
    await browser.submit(study, "/keep");
    const other = new Browser();
    await other.get("/");
    expect(await studiesOn(await mergeInto(await linkOf(other), browser))).toEqual(["Open"]);
  });

  test("analysis and a finished match can be saved, and erasing takes my name out", async () => {
    const browser = new Browser();
    const board = await browser.get("/board?moves=11-15");
    await browser.submit(await browser.click(board, "#save"), "/s", { name: "Mine" });
    const { match, key } = await api.create({ name: "Ana", moves: ["9-13"] });
    const guest = await api.join(match.id, { name: "Bo" });
    await browser.sit(match.id, key);
    expect((await browser.post("/s", { match: match.id })).status).toBe(409);
    await api.post(match.id, guest.key, "/resign");
    const saved = await browser.submit(
      await browser.click(await browser.get(`/m/${match.id}`), "#save"),
      "#existing",
    );
    expect(await titlesOn(await browser.click(saved, "#list"))).toEqual(["Game 1", "Ana vs. Bo"]);
    await browser.post("/erase");
    expect(JSON.stringify(await query(studyAt(saved), "SELECT * FROM games"))).not.toContain("Ana");
  });
});

describe("space", () => {
  test("past the site's limit a file is still read, and nothing is stored", async () => {
    await quota().resize("others", 1, null);
    await quota().resize("others", STUDY_LIMITS.siteBytes - Number(await spaceUsed()), null);
    const [browser, page] = await imported({ text: GAME });
    await quota().resize("others", 0, null);
    expect([page.path, await page.notice()]).toEqual(["/import", reason("study_site_full")]);
    expect(await (await browser.click(page, ".entries a")).text("#moves")).toContain("Best");
  });

  test("a file that is too large for a study is refused, and with no room a large one isn't read", async () => {
    const [, page] = await imported({ text: '[a ""]*'.repeat(STUDY_LIMITS.games + 1) });
    expect(await page.notice()).toBe(reason("study_full"));
    await quota().resize("others", STUDY_LIMITS.siteBytes - Number(await spaceUsed()), null);
    // Read first, it would be refused for holding no game.
    const [, unread] = await imported({ text: "prose ".repeat(100_000) });
    await quota().resize("others", 0, null);
    expect(await unread.notice()).toBe(reason("study_site_full"));
  }, 60_000);

  test("an address has an allowance for each day, which deleting doesn't refill", async () => {
    const grow = async (id: string, bytes: number, address: string) =>
      (await quota().resize(id, bytes, address)).ok;
    expect([await grow("a", STUDY_LIMITS.bytesADay, "one"), await grow("a", 0, "one")]).toEqual([true, true]);
    expect([await grow("b", 1, "one"), await grow("b", 1, "two")]).toEqual([false, true]);
    await ring(quota());
    expect(await grow("c", 1, "one")).toBe(true);
  });
});

test("a study has a link preview with its picture, and an embed that sets no cookie", async () => {
  const [, study] = await imported({ text: GAME + PROBLEM });
  const visitor = new Browser();
  const picture = await visitor.fetch((await study.attribute('[property="og:image"]', "content")) ?? "");
  expect([picture.status, (await picture.arrayBuffer()).byteLength > 1000]).toEqual([200, true]);
  const next = await visitor.click(await visitor.get(`/embed${study.path}`), "[rel=next]");
  expect([next.url.pathname, await next.text("h1"), visitor.cookies.size]).toEqual([
    `/embed${study.path}`,
    "Shot",
    0,
  ]);
});

test("a file is read only for the study's owner", async () => {
  const owner = new Browser();
  const study = await owner.submit(await owner.get("/import"), "main form", { text: "1. 11-15 23-19" });
  const stranger = new Browser();
  await stranger.get("/");
  // Read first, this one would be refused for having no game.
  const refused = await stranger.post("/import", { to: study.path.split("/")[2], text: "no moves" });
  expect(refused.status).toBe(403);
});
