import * as fc from "fast-check";
import { expect, test } from "vitest";
import { type PdnResult, playerNames, resultOf, winnerOf } from "../../../src/checkers/pdn/record.ts";
import {
  addMove,
  type Cursor,
  gameAt,
  mainPath,
  pathTo,
  setComment,
  setGlyphs,
  treeOf,
} from "../../../src/checkers/pdn/tree.ts";
import { type GameRecord, makePdn, writePdn } from "../../../src/checkers/pdn/write.ts";
import { makeFen } from "../../../src/checkers/rules/fen.ts";
import { lineOf, startOf } from "../../../src/checkers/rules/game.ts";
import { legalMoves } from "../../../src/checkers/rules/moves.ts";
import { makeMove } from "../../../src/checkers/rules/notation.ts";
import { START } from "../../../src/checkers/rules/position.ts";
import { anyGame, jumbleOf, SEED } from "../rules/arbitrary.ts";
import { fromFen, played, unwrap } from "../rules/diagram.ts";
import { gamesIn, onlyGameIn } from "./games.ts";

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
    `\n${String.raw`[Black "A\\''] [Result ''0-1"]`}\n`,
  );
});

test("a result and its winner name each other", () => {
  expect([resultOf("red"), resultOf("black"), resultOf(null)]).toEqual(["1-0", "0-1", "1/2-1/2"]);
  const results: PdnResult[] = ["1-0", "0-1", "1/2-1/2", "0-0", "*"];
  expect(results.map(winnerOf)).toEqual(["red", "black", null, null, null]);
});

test("export and then import gives the same games", async () => {
  const name = jumbleOf([..."\\[]{}();%*ñÓ“”😀 ", "1-0", "[FEN "], 8).map((text) =>
    `a${text}`.replace(/[^ -!#-~ñÓ“”😀]/gu, "").trim(),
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
    expect(gamesIn(file).map(({ tags, tree: _, ...game }) => ({ ...playerNames(tags), ...game }))).toEqual(
      records.map(({ game, red, black, result }) => ({
        red,
        black,
        fen: makeFen(startOf(game)),
        moves: lineOf(game),
        result,
        error: null,
        warnings: [],
      })),
    );
  });
  await fc.assert(survives, { seed: SEED, numRuns: 300 });
});

test("a tournament's game has its round", () => {
  expect(makePdn({ ...RECORD, round: 3 })).toContain('[Date "2025.03.09"]\n[Round "3"]\n[Black "Ana"]');
});

test.each([
  ["Óscar", "O\u0301scar"],
  ["Ana 🔥", "Ana ?"],
  ['6" Bob', "6'' Bob"],
  ["Дима – Оля", "дима - Оля"],
  ["Peña] 😀", "Peña] 😀"],
])("for CheckerBoard, %s is written %s", (red, written) => {
  expect(makePdn({ ...RECORD, red })).toContain(`[Black "${written}"]`);
});

test("no character puts a byte into a tag that CheckerBoard takes for a quote", () => {
  const red = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code)).join("");
  const quotes = (name: string): number =>
    new TextEncoder()
      .encode(makePdn({ ...RECORD, red: name }))
      .filter((byte) => [0x22, 0x93, 0x94].includes(byte)).length;
  expect(quotes(red)).toBe(quotes("Ana"));
});

test("notes are written where they were read, and no comment can end early", () => {
  const game = onlyGameIn("{Start} 1. 11-15! $14 {a {b} (c)} 23-19 ({Or} 22-18 {(d)} 15x22) 2. {Now} 8-11");
  expect(writePdn(game).split("\n\n")[1]?.replaceAll("\n", " ")).toBe(
    "{Start} 1. 11-15! $14 {a [b] (c)} 1... 23-19 (1... {Or} 22-18 {[d]} 2. 15x22) 2. {Now} 8-11 *",
  );
});

test("export and then import keeps every comment, variation and glyph", async () => {
  const words = fc.constantFrom(
    "Ó🔥",
    "1-0",
    "*",
    "9-14",
    "1.",
    '[Event "a"]',
    "%",
    ";",
    "$1",
    "a\n\nb",
    "Black 1 White 30",
  );
  const edit = fc.record({
    back: fc.oneof(fc.constant(0), fc.nat(4)),
    choice: fc.nat(),
    comment: fc.array(words, { maxLength: 3 }).map((each) => each.join(" ")),
    glyphs: fc.array(fc.nat(20), { maxLength: 2 }),
  });
  const survives = fc.property(anyGame, fc.array(edit, { maxLength: 40, size: "max" }), (game, edits) => {
    let cursor: Cursor = { tree: treeOf(startOf(game)), path: mainPath(0) };
    for (const { back, choice, comment, glyphs } of edits) {
      cursor = setComment(
        { ...cursor, path: pathTo(cursor.path, Math.max(0, cursor.path.ply - back)) },
        comment,
      );
      const moves = legalMoves(gameAt(cursor.tree, cursor.path).position);
      const move = moves[choice % moves.length];
      if (move) cursor = setGlyphs(unwrap(addMove(cursor, makeMove(move))), glyphs);
    }
    const file = writePdn({ tags: { Event: "Notes" }, result: "0-1", tree: cursor.tree });
    const read = gamesIn(file + file).map(({ tree, error, warnings }) => [tree, error, warnings]);
    expect(read).toEqual(Array(2).fill([cursor.tree, null, []]));
  });
  await fc.assert(survives, { seed: SEED, numRuns: 300 });
});
