import { describe, expect, test } from "vitest";
import { type PdnResult, playerNames } from "../../../src/checkers/pdn/record.ts";
import { treeOf } from "../../../src/checkers/pdn/tree.ts";
import { makeFen } from "../../../src/checkers/rules/fen.ts";
import { START } from "../../../src/checkers/rules/position.ts";
import { gamesIn, onlyGameIn, summariesOf } from "./games.ts";

const MOVES = "1. 11-15 22-18 2. 15x22 25x18";
const READ = "11-15 22-18 15x22 25x18";
const TAGS = '[Event "Club night"]\n';

test("a game has its tags, its start, its moves and its result", () => {
  expect(onlyGameIn(`[Black "Ana"]\n[White "Bea"]\n[Result "0-1"]\n\n${MOVES} 0-1\n`)).toEqual({
    tags: { Black: "Ana", White: "Bea", Result: "0-1" },
    fen: makeFen(START),
    moves: READ.split(" "),
    result: "0-1",
    error: null,
    tree: treeOf(START, READ.split(" ")),
    warnings: [],
  });
});

describe("moves", () => {
  test.each([
    ["no numbers", "11-15 22-18 15x22 25x18"],
    ["one to a line", "11-15\n22-18\n\n15x22\n25x18\n"],
    ["a mail's quoting", "> 1. 11-15 22-18 2.\n> 15x22 25x18"],
    ["commas", "11-15, 22-18, 15x22, 25x18."],
    ["semicolons", "11-15; 22-18; 15x22; 25x18; even"],
    ["spaced semicolons", "11-15 ; 22-18 ; 15x22 ; 25x18"],
    ["x on a step and - on a jump", "1. 11x15 22X18 2. 15-22 25:18"],
    ["typographic dashes", "1. 11–15 22—18 2. 15×22 25−18"],
    ["spaces round a dash", "1. 11 - 15 22- 18 2. 15 x 22 25 x18"],
    ["a line break in a move", "1. 11-\n15 22-18 2.\n15x22 25x18"],
    ["no space after a number", "1.11-15 22-18 2.15x22 25x18"],
    ["numbers without dots", "1 11-15 22-18 2) 15x22 25x18"],
    ["Black's moves numbered", "1. 11-15 1... 22-18 2. 15x22 2. … 25x18"],
    ["Black's first move numbered 1 too", "1. 11-15 1. 22-18 2. 15x22 2. 25x18"],
    ["a number with no move", `${MOVES} 3.`],
    ["marks of strength", "1. 11-15! 22-18?! 2. 15x22(!) 25x18 !! +-"],
    ["stars for only moves", "1. 11-15* 22-18* 2. 15x22!* 25x18"],
    ["glyphs", "1. 11-15 $1 22-18$14 2. 15x22 25x18"],
    ["letters for notes", "1. 11-15a 22-18(B) 2. 15x22 [C] 25x18"],
    ["comments", "{First} 1. {a} 11-15{1-0 * (9-13\n[x]} 22-18 2. 15x22 25x18 {}"],
    ["a tag in a comment", '1. 11-15 {see\n[Event "Other"]\n} 22-18 2. 15x22 25x18'],
    ["nested comments", "1. 11-15 {a {b} 9-13} 22-18 2. 15x22 {c}} 25x18"],
    ["a brace in a comment", "1. 11-15 {sad :-{ } 22-18 2. 15x22 {b} 25x18"],
    ["line comments", "% 1. 9-13 {\n1. 11-15 ; 9-13 is duller (\n22-18 % 24-20\n2. 15x22 25x18"],
    ["variations", "1. 11-15 (1. 9-13 {:)} (1. 9-14 *) 22-18 1-0) 22-18 2. 15x22 25x18"],
    ["prose that touches the last move", `${MOVES}Blacklostontime.`],
    ["prose after the last move", `${MOVES} and the flag fell on move 3`],
    ["a word for the last move", `${MOVES} 3. Resigns`],
    ["prose before a move number", "1. 11-15 22-18 the Single Corner 2. 15x22 25x18"],
    ["prose that the next number vouches for", "1. 11-15 the best 22-18 2. 15x22 25x18"],
    ["a title line", "Single Corner\n11-15 22-18 15x22 25x18"],
  ])("may have %s", (_, text) => {
    expect(summariesOf(text)).toEqual([`${READ} *`]);
    expect(summariesOf(`${TAGS}${text}\n*`)).toEqual([`${READ} *`]);
  });

  test("may follow a title on its line", () => {
    expect(summariesOf("Ana v Bea 11-15 23-19\n9-14 22-17")).toEqual(["11-15 23-19 9-14 22-17 *"]);
  });

  test("a jump comes back with every landing square", () => {
    expect(summariesOf('[FEN "B:W15,23,32:B10"] 1. 10x26 *')).toEqual(["10x19x26 *"]);
  });

  test("a move from square 1 or 2 is not a result", () => {
    expect(summariesOf('[FEN "B:WK32:BK1,K2"] 1. 1-5 32-28 2. 02-07 28-32 3. 5-1 32-28 4. 1-06 1-0')).toEqual(
      ["1-5 32-28 2-7 28-32 5-1 32-28 1-6 1-0"],
    );
  });

  test("no draw rule ends a game", () => {
    const game = onlyGameIn(`[FEN "B:WK32:BK1"] ${"1-5 32-28 5-1 28-32 ".repeat(30)}*`);
    expect(game.moves).toHaveLength(120);
    expect(game.error).toBeNull();
  });
});

describe("results", () => {
  test.each<[string, PdnResult]>([
    ["1-0", "1-0"],
    ["2-0", "1-0"],
    ["1 – 0", "1-0"],
    ["0-1", "0-1"],
    ["0-2", "0-1"],
    ["1/2-1/2", "1/2-1/2"],
    ["1/2 - 1/2", "1/2-1/2"],
    ["1/2", "1/2-1/2"],
    ["½-½", "1/2-1/2"],
    ["0.5-0.5", "1/2-1/2"],
    ["1-1", "1/2-1/2"],
    ["0-0", "0-0"],
    ["*", "*"],
  ])("%s is %s, after the moves or in the tag", (written, result) => {
    expect(summariesOf(`${MOVES} ${written}`)).toEqual([`${READ} ${result}`]);
    expect(summariesOf(`[Result "${written}"] ${MOVES} *`)).toEqual([`${READ} ${result}`]);
  });

  test("the tag decides, unless it has no result", () => {
    expect(onlyGameIn(`[Result "1-0"] ${MOVES} 0-1`).result).toBe("1-0");
    expect(onlyGameIn(`[Result "?"] ${MOVES} 0-1 *`).result).toBe("0-1");
  });

  test("a result may come before the moves", () => {
    expect(summariesOf(`${TAGS}0-1\n${MOVES}`)).toEqual([`${READ} 0-1`]);
  });
});

describe("tags", () => {
  test.each([
    [String.raw`[Event "a \"b\" \\ ]"]`, String.raw`a "b" \ ]`],
    ['[Event "The "Dyke" again"]', 'The "Dyke" again'],
    [String.raw`[Event "C:\games\"]`, "C:\\games\\"],
    ['[Event "{1-0 (*"]', "{1-0 (*"],
    ['[ event  "Open" ] ', "Open"],
    ['[EVENT"Open"]', "Open"],
    ["[Event “Open”]", "Open"],
    ["[Event 'Open']", "Open"],
    ["[Event Open]", "Open"],
    ['[Event "Open]', "Open"],
    ['[Event "Open"', "Open"],
    ['[Event "Open\n', "Open"],
    ['[Event "Spring\nOpen"]', "Spring Open"],
    ['[Event "Open"][Event "Other"]', "Open"],
    ['[Event ""][Event "Open"]', "Open"],
  ])("%j", (tag, text) => {
    expect(onlyGameIn(`${tag} ${MOVES}`)).toMatchObject({
      tags: { Event: text },
      moves: READ.split(" "),
      error: null,
    });
  });

  test("any name is a tag like the others", () => {
    const { tags } = onlyGameIn('[__proto__ "a"]\n[constructor "b"]\n[White Elo "1800"]\n*');
    expect(Object.entries(tags)).toEqual([
      ["__proto__", "a"],
      ["constructor", "b"],
      ["White Elo", "1800"],
    ]);
    expect(Object.getPrototypeOf(tags)).toBe(Object.prototype);
  });

  test("PDN's Black is our Red", () => {
    expect(playerNames({ Black: "Ana", White: "Bea" })).toEqual({ red: "Ana", black: "Bea" });
    expect(playerNames({ Red: "Ana", Black: "Bea" })).toEqual({ red: "Ana", black: "Bea" });
    expect(playerNames({ Black: "?", White: " " })).toEqual({ red: null, black: null });
  });
});

describe("a starting position", () => {
  test.each([
    '[SetUp "1"]\n[FEN "W:W27,09:BK03,20. "]\n1. 27-23 3-7',
    '[fen "w:bk3,20:w9,27"] 1... 27-23 2. 3-7 *',
    '[FEN "?:W9,27:BK3,20"] 1. 27-23 3-7',
    "W:W9,27:BK3,20\n27-23 3-7",
    "Position: W:W9,27:BK3,20. 1. 27-23 3-7",
  ])("may be %j", (text) => {
    expect(onlyGameIn(text)).toMatchObject({ fen: "W:W9,27:BK3,20", moves: ["27-23", "3-7"], error: null });
  });

  test("an empty FEN is the usual start", () => {
    expect(summariesOf(`[FEN ""] ${MOVES}`)).toEqual([`${READ} *`]);
  });
});

describe("a collection", () => {
  const OTHER = "1. 9-13 24-20";

  test.each([
    ["blank lines", `${TAGS}\n${MOVES} *\n\n${TAGS}\n${OTHER} *\n`],
    ["no breaks", `[Event "a"]${MOVES}*[Event "b"]${OTHER}*`],
    ["no results", `${TAGS}${MOVES}\n${TAGS}${OTHER}`],
    ["no tags", `${MOVES} * ${OTHER} *`],
    ["neither", `${MOVES}\n${OTHER}`],
    ["no numbers", `${READ} *\n9-13 24-20 *`],
    ["tags on its second game only", `${MOVES}\n\n${TAGS}${OTHER}`],
    ["labels", `Game 1: ${MOVES}\nGame 2: ${OTHER}`],
    ["BOMs where files were joined", `\ufeff${TAGS}${MOVES} *\n\x1a\ufeff${TAGS}${OTHER} *`],
    [
      "notes between games",
      `${TAGS}${MOVES} * A fine game (see 9-14\n11-16 loses too\n-----\n${TAGS}${OTHER} *`,
    ],
  ])("may have %s", (_, text) => {
    expect(summariesOf(text)).toEqual([`${READ} *`, "9-13 24-20 *"]);
  });

  test.each([
    "From: ana@example.org\nSubject: my games [long] (1-0 at last!\n",
    "1. Introduction\n2. The games\n",
    "25-12-24\n",
    "Compare 11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20\n",
    "11-15 openings\n",
    "2024-12-25\n*****\n",
  ])("may start with %j", (title) => {
    expect(summariesOf(`${title}\n${TAGS}${MOVES} 1-0`)).toEqual([`${READ} 1-0`]);
    expect(summariesOf(`${title}\n${MOVES} 1-0`)).toEqual([`${READ} 1-0`]);
  });

  test.each(["They all open 1. 11-15 22-18, as usual.", "Opening: 11-15 22-18", "{never closed"])(
    "with tags may start with %j",
    (title) => {
      expect(summariesOf(`${title}\n${TAGS}${MOVES} 1-0`)).toEqual([`${READ} 1-0`]);
    },
  );

  test.each(["", "\n", " *\n", " 1-0\n"])("of problems may have %j between them", (gap) => {
    const problems = gamesIn(
      `[Event "a"][FEN "B:W21:B1"]${gap}[Event "b"][FEN "B:W22:B1"]${gap}[FEN "B:W23:B1"]`,
    );
    expect(problems.map(({ tags, fen }) => [tags.Event, fen])).toEqual([
      ["a", "B:W21:B1"],
      ["b", "B:W22:B1"],
      [undefined, "B:W23:B1"],
    ]);
  });

  test("a game that is only tags keeps them from the next", () => {
    const games = gamesIn(`[Black "Ana"][White "Bea"]\n\n[Black "Cid"][White "Dan"] ${MOVES}`);
    expect(games.map(({ tags, moves }) => [tags.Black, tags.White, moves.length])).toEqual([
      ["Ana", "Bea", 0],
      ["Cid", "Dan", 4],
    ]);
  });
});
