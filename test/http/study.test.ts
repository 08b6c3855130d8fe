import { describe, expect, test } from "vitest";
import { TEXTS } from "../../src/i18n/languages.ts";
import { Browser } from "./client.ts";
import { reason } from "./reasons.ts";

const browser = new Browser();

test.each([
  [1, "board", "11", "15"],
  [2, "step", "15", "18"],
  [3, "jump", "15", "24"],
  [4, "must", "10", "19"],
  [5, "king", "22", "31"],
  [6, "win", "18", "22"],
] as const)("rule %i is learnt by making its move", async (number, name, from, to) => {
  const reader = new Browser({ cookies: false });
  const page = await reader.submit(await reader.get("/rules?lang=es"), `#rule-${number} form`, { from, to });
  expect(await page.text(`#rule-${number}-task`)).toBe(TEXTS.es.rules.lessons[name].done);
  expect(await page.all(".task.done")).toHaveLength(1);
});

describe("importing", () => {
  const TWO_GAMES = '[Black "Peña"]\r\n1. 11-15 22-18 *\r\n\r\n[Event "Bad"]\r\n1. 9-13 21-17 2. 1-5 *\r\n';
  const links = async (values: Record<string, string | File>): Promise<unknown[]> => {
    const page = await browser.submit(await browser.get("/import"), "/import", values);
    expect(page.status).toBe(200);
    return (await page.all(".imported a")).map(({ attributes, text }) => [attributes.href, text]);
  };

  test("a file and its pasted text give the same links to the board", async () => {
    const utf16 = new Uint16Array([0xfeff, ...Array.from(TWO_GAMES, (letter) => letter.charCodeAt(0))]);
    const expected = [
      [expect.stringContaining("/board?moves=11-15,22-18&title=Pe%C3%B1a"), expect.stringContaining("Peña")],
      ["/board?moves=9-13,21-17&title=Bad", "Bad"],
    ];
    expect(await links({ file: new File([utf16], "partidas de año.pdn") })).toEqual(expected);
    expect(await links({ file: new File([], ""), text: TWO_GAMES })).toEqual(expected);
  });

  test("a bad game is reported with its number, line and move", async () => {
    const page = await browser.post("/import", { text: TWO_GAMES });
    expect(await page.notice()).toContain(TEXTS.en.study.importing.problem(2, 5, "1-5"));
  });

  test("text with no game in it is given back", async () => {
    const page = await browser.post("/import", { text: "Dear friend" });
    expect([page.status, await page.notice(), await page.text("textarea")]).toEqual([
      422,
      reason("pdn_no_game"),
      "Dear friend",
    ]);
  });
});
