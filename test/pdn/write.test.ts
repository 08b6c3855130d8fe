import * as fc from "fast-check";
import { expect, test } from "vitest";
import { type PdnResult, playerNames, resultOf, winnerOf } from "../../src/pdn/record.ts";
import { type GameRecord, makePdn } from "../../src/pdn/write.ts";
import { makeFen } from "../../src/rules/fen.ts";
import { lineOf, startOf } from "../../src/rules/game.ts";
import { START } from "../../src/rules/position.ts";
import { anyGame, jumbleOf, SEED } from "../rules/arbitrary.ts";
import { fromFen, played } from "../rules/diagram.ts";
import { gamesIn } from "./games.ts";

const RECORD: GameRecord = {
  game: played(START, "11-15 22-18 15x22"),
  red: "Ana",
  black: null,
  date: new Date("2025-03-09T23:30:00Z"),
  result: resultOf("red"),
};

test("a game is PDN 3.0, in which Red is Black and wins 1-0", () => {
  expect(makePdn({ ...RECORD, event: "Damas", site: "https://example.org/m/1" })).toBe(`[Event "Damas"]
[Site "https://example.org/m/1"]
[Date "2025.03.09"]
[Black "Ana"]
[White "?"]
[Result "1-0"]
[GameType "21"]

1. 11-15 22-18 2. 15x22 *

`);
});

test("a game from a position has its FEN, and a jump has every landing square", () => {
  const game = played(fromFen("W:W18:B1,7,15"), "18x2 1-5");
  expect(makePdn({ ...RECORD, game })).toContain(
    '[SetUp "1"]\n[FEN "W:W18:B1,7,15"]\n\n1... 18x11x2 2. 1-5 *',
  );
});

test("a name can't break out of its tag", () => {
  expect(makePdn({ ...RECORD, red: 'A\\"]\r\n[Result "0-1\0' })).toContain(
    `\n${String.raw`[Black "A\\\"] [Result \"0-1"]`}\n`,
  );
});

test("a result and its winner name each other", () => {
  expect([resultOf("red"), resultOf("black"), resultOf(null)]).toEqual(["1-0", "0-1", "1/2-1/2"]);
  const results: PdnResult[] = ["1-0", "0-1", "1/2-1/2", "0-0", "*"];
  expect(results.map(winnerOf)).toEqual(["red", "black", null, null, null]);
});

test("export and then import gives the same games", async () => {
  const name = jumbleOf([...'"\\[]{}();%*ñ“”😀 ', "1-0", '"]', '[FEN "'], 8).map((text) =>
    `a${text}`.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, "").trim(),
  );
  const anyRecord = fc.record({
    game: anyGame,
    red: fc.option(name),
    black: fc.option(name),
    date: fc.date({ min: new Date(0), max: new Date("2100-01-01") }),
    result: fc.constantFrom<PdnResult>("1-0", "0-1", "1/2-1/2", "0-0", "*"),
  });
  const survives = fc.property(fc.array(anyRecord, { minLength: 1, maxLength: 3 }), (records) => {
    const file = records.map(makePdn).join("");
    expect(file).not.toMatch(/^[^[\n].{79}/m);
    expect(gamesIn(file).map(({ tags, ...game }) => ({ ...playerNames(tags), ...game }))).toEqual(
      records.map(({ game, red, black, result }) => ({
        red,
        black,
        fen: makeFen(startOf(game)),
        moves: lineOf(game),
        result,
        error: null,
      })),
    );
  });
  await fc.assert(survives, { seed: SEED, numRuns: 300 });
});
