import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import { TEXTS } from "../support/texts.ts";
import { holds, landOn, shows, tapMove } from "./board.ts";
import { FORK, OPENING } from "./games.ts";
import { eventually, follow, open, press, reads, SCRIPTS, test, unfold, useSite } from "./harness.ts";
import { startMatch } from "./match.ts";
import { holdAnswers, watchExchanges } from "./network.ts";

const t = TEXTS.en;
const { steps } = t.board;
const site = useSite();

function query(page: Page, name: string): string | null {
  return new URL(page.url()).searchParams.get(name);
}

describe.for(SCRIPTS)("with JavaScript $javaScript", ({ javaScriptEnabled }) => {
  async function visit(address: string): Promise<Page> {
    const page = await site.visitor({ javaScriptEnabled });
    await open(page, address);
    return page;
  }

  test("a match replays by its list and its buttons, and each position has an address", async () => {
    const { red } = await startMatch(site.server, { moves: OPENING });
    const page = await visit(red.path);
    await unfold(page, "history");
    await press(page, "23-19");
    await shows(page, "23-19");
    await eventually(() => query(page, "ply")).toBe("2");
    await open(page, page.url());
    await holds(page, 8, "red-man");
    await press(page, steps.next);
    await shows(page, "8-11");
    await press(page, steps.first);
    await holds(page, 15, null);
    await eventually(() => query(page, "ply")).toBe("0");
    await unfold(page, "more");
    await follow(page, t.board.flip);
    await reads(page, "caption", t.board.caption("black"));
    await holds(page, 15, null);
    await press(page, t.match.backToPresent);
    await shows(page, "22-17");
    await eventually(() => query(page, "ply")).toBeNull();
  });

  test("the analysis board moves both sides, branches, and keeps it all in its address", async () => {
    const page = await visit("/board");
    for (const move of ["11-15", "23-19"]) {
      await tapMove(page, move);
      await shows(page, move);
    }
    await press(page, steps.previous);
    await shows(page, "11-15");
    await page.getByLabel(t.board.typeMove).fill("22 18");
    await press(page, t.board.play);
    await shows(page, "22-18");
    await eventually(() => query(page, "ply")).toBe("1.0.2");
    expect(await page.getByLabel(t.board.typeMove).inputValue()).toBe("");
    await page.reload();
    await holds(page, 18, "black-man");
  });

  test("a pasted FEN opens, its fork is played, and a match starts from there", async () => {
    const page = await visit("/board");
    await unfold(page, "set-up");
    await page.getByLabel(t.setup.pasteFen).fill(FORK);
    await follow(page, t.setup.load);
    await tapMove(page, "1x10");
    await holds(page, 10, "red-man");
    await landOn(page, 17);
    await shows(page, "1x10x17");
    expect(await page.getByLabel(t.analysis.fen).inputValue()).toBe("W:W15,32:B17");
    await unfold(page, "play");
    await follow(page, t.start.playFriend);
    await unfold(page, "invite");
    await page.getByLabel(t.match.inviteLink).waitFor();
    await holds(page, 17, "red-man");
  });

  test("the editor places and removes pieces, and hands its position to the analysis board", async () => {
    const page = await visit("/board/edit");
    const { editor } = t.setup;
    const put = async (number: number, piece: string | null): Promise<void> => {
      await press(page, editor.put(number));
      await holds(page, number, piece);
    };
    await press(page, editor.clear);
    await holds(page, 1, null);
    await put(10, "red-man");
    await put(11, "red-man");
    await put(11, null);
    await page.getByRole("radio", { name: t.board.piece({ side: "black", king: true }) }).check();
    await page.keyboard.press("Enter");
    await put(22, "black-king");
    await put(23, "black-king");
    await press(page, editor.swapTurn);
    await reads(page, "[role=status]", editor.turn("black"));
    await follow(page, t.setup.analyse);
    expect(query(page, "fen")).toBe("W:WK22,K23:B10");
  });

  test("a PDN file opens as a study, whose games can be read in turn and annotated", async () => {
    const page = await visit("/import");
    const { importing } = t.studies;
    const pdn = '[Black "Ana"]\n[White "Bo"]\n1. 11-15 {Best} 23-19 *\n\n[Event "Bad"]\n1. 11-20 *\n';
    const file = { name: "games.pdn", mimeType: "text/plain", buffer: Buffer.from(pdn) };
    await page.getByLabel(importing.file).setInputFiles(file);
    await follow(page, importing.submit);
    await reads(page, "#trouble-link", t.studies.trouble(1, 0));
    await follow(page, t.game.versus("Ana", "Bo"));
    await follow(page, t.studies.states.edit);
    await tapMove(page, "9-13");
    await reads(page, "#moves .depth-1", "9-13");
    await follow(page, t.studies.next);
    await reads(page, "h1", "Bad");
    await follow(page, t.studies.previous);
    await reads(page, "#moves .depth-1", "9-13");
  });

  test("each of the six lessons is played on its own board, which stays in sight", async () => {
    const page = await visit("/rules");
    const answers = {
      board: "11-15",
      step: "15-18",
      jump: "15x24",
      must: "10x19",
      king: "22x31",
      win: "18-22",
    };
    const last = page.locator("#rule-6");
    await tapMove(last, "18-23");
    await reads(page, "#rule-6", t.rules.notYet);
    await last.getByRole("link", { name: t.rules.again }).click();
    await reads(page, "#rule-6", t.lessons.win.task);

    for (const [index, [name, move]] of Object.entries(answers).entries()) {
      const id = `#rule-${index + 1}`;
      await tapMove(page.locator(id), move);
      await reads(page, `${id} [role=status]`, t.lessons[name as keyof typeof answers].done);
      const inSight = async (): Promise<boolean> =>
        Math.abs((await page.locator(`${id} table`).boundingBox())?.y ?? Number.NaN) < 640;
      await eventually(inSight).toBe(true);
    }
  });
});

test("arrow keys step through a match, except while typing", async () => {
  const { red } = await startMatch(site.server, { moves: OPENING });
  const page = await red.openIn(await site.visitor());
  const settled = await watchExchanges(page);
  await page.keyboard.press("ArrowLeft");
  await shows(page, "8-11");
  await page.keyboard.press("ArrowRight");
  await shows(page, "22-17");
  await unfold(page, "chat");
  await page.getByLabel(t.match.message("Bo")).press("ArrowLeft");
  await settled();
  await shows(page, "22-17");
});

test("the step buttons stay under the finger that taps them", async () => {
  const { red } = await startMatch(site.server, { moves: OPENING });
  const page = await red.openIn(await site.visitor());
  const previous = page.getByRole("link", { name: steps.previous, exact: true });
  await previous.scrollIntoViewIfNeeded();
  const top = async (): Promise<number> => (await previous.boundingBox())?.y ?? Number.NaN;
  const before = await top();
  await previous.tap();
  await shows(page, "8-11");
  expect(Math.abs((await top()) - before)).toBeLessThan(2);
});

test("on a slow network every press of an arrow key counts", async () => {
  const page = await site.visitor();
  await open(page, `/board?moves=${OPENING}`);
  const held = await holdAnswers(page);
  for (const key of Array(3).fill("ArrowLeft")) await page.keyboard.press(key);
  held.release();
  await shows(page, "11-15");
});

test("on a slow network the editor places every piece that was tapped", async () => {
  const page = await site.visitor();
  await open(page, "/board/edit?fen=B:W32:B1");
  const held = await holdAnswers(page);
  for (const number of [9, 10, 11]) await press(page, t.setup.editor.put(number));
  held.release();
  await eventually(() => query(page, "fen")).toBe("B:W32:B1,9,10,11");
});

test("a new move doesn't pull away someone who is looking back, but they are told of it", async () => {
  const { red, black } = await startMatch(site.server, { moves: OPENING.slice(0, 3) });
  const page = await red.openIn(await site.visitor());
  await unfold(page, "history");
  await press(page, "11-15");
  await shows(page, "11-15");
  await black.move("22-17");
  await reads(page, "#status", t.game.turn({ kind: "you" }));
  await reads(page, "#moves", "22-17");
  await shows(page, "11-15");
  await holds(page, 22, "black-man");
  expect(query(page, "ply")).toBe("1");
  await page.locator("#history > summary").click();
  await press(page, t.match.backToPresent);
  await shows(page, "22-17");
});

test("a move that comes on the way back to the present doesn't send the reader back again", async () => {
  const { red, black } = await startMatch(site.server, { moves: OPENING.slice(0, 3) });
  const page = await site.visitor();
  let pushed = "";
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => (pushed += payload)));
  await open(page, `${red.path}?ply=1`);
  const settled = await watchExchanges(page);
  const held = await holdAnswers(page);
  await press(page, t.match.backToPresent);
  await held.answered();
  await black.move("22-17");
  await eventually(() => pushed).toContain(">22-17<");
  held.release();
  await settled();
  await shows(page, "22-17");
});

test("a comment that is being typed is saved by a step, and an embed fits the frame that we offer", async () => {
  const page = await site.visitor();
  await open(page, "/import");
  await page.getByLabel(t.studies.importing.text).fill('[Event "A"] 1. 11-15 23-19 * [Event "B"] 1. 9-14 *');
  await follow(page, t.studies.importing.submit);
  const study = new URL(page.url()).pathname;
  await open(page, `${study}/1?mode=edit&ply=1`);
  await unfold(page, "comment");
  await page.locator("#annotate textarea").fill("Typed");
  await press(page, steps.next);
  await shows(page, "23-19");
  await page.reload();
  await reads(page, "#moves", "Typed");

  await page.setViewportSize({ width: 360, height: 560 });
  for (const address of [`/embed${study}`, `/embed${study}?game=1`, "/embed/board?moves=11-15"]) {
    await open(page, address);
    expect(await page.evaluate(() => document.documentElement.scrollHeight), address).toBeLessThanOrEqual(
      560,
    );
  }
});
