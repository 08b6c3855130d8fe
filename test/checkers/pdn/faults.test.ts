import { describe, expect, test } from "vitest";
import type { GameFault } from "../../../src/checkers/pdn/record.ts";
import { fromFen, movesOf } from "../rules/diagram.ts";
import { gamesIn, onlyGameIn, refusalOf, summariesOf } from "./games.ts";

const GOOD = '[Event "Good"]\n1. 9-13 {fine} 24-20 (22-18) 1-0\n';

describe("a bad game opens as far as it is legal, and spoils no other", () => {
  test.each<[string, string | null, GameFault["reason"]]>([
    ["2. 9-13 24-20 0-1", "9-13", "must_jump"],
    ["2. 15x45 0-1", "15x45", "no_such_square"],
    ["2. l5x22 25x18 0-1", "l5x22", "unreadable_move"],
    ["2. banana 25x18 0-1", "banana", "unreadable_move"],
    ["2. 15x", "15x", "unreadable_move"],
    ["2. 15 22 0-1", "15", "unreadable_move"],
    ["and then 15x22 draws", "and", "unreadable_move"],
    [") 2. 15x22", ")", "unreadable_move"],
    ['/FEN "B:W18:B15"/ 2. 15x22', '"B:W18:B15"', "unreadable_move"],
    ["{never closed 2. 15x22 0-1", null, "pdn_unclosed_comment"],
    ["{never closed 2. 15x22 25x18 {closed} 3. 8-11", null, "pdn_unclosed_comment"],
    ["(2. 15x22 (25x18) 0-1", null, "pdn_unclosed_variation"],
    ["0-1 2. 15x22", "15x22", "pdn_move_after_result"],
    ["* 15x22", "15x22", "pdn_move_after_result"],
  ])("%j", (rest, move, reason) => {
    const [before, bad, after, ...more] = gamesIn(`${GOOD}[Event "Bad"]\n1. 11-15 22-18\n${rest}\n${GOOD}`);
    expect(bad).toMatchObject({ moves: ["11-15", "22-18"], error: { line: 5, move, fault: { reason } } });
    expect(before).toMatchObject({ moves: ["9-13", "24-20"], error: null });
    expect([{ ...after, warnings: [] }, ...more]).toEqual([{ ...before, warnings: [] }]);
  });

  test("a word in place of a reply is blamed, and not the move after it", () => {
    expect(onlyGameIn("1. 11-15 banana 2. 8-11 *")).toMatchObject({
      moves: ["11-15"],
      error: { move: "banana" },
    });
  });

  test("moves in a sentence are not played, even if they are legal", () => {
    expect(summariesOf("1. 11-15 23-19 better than 9-13 22-18 2. 8-11 *")).toEqual([
      "11-15 23-19 * unreadable_move",
    ]);
  });

  test("a bad game without tags is reported among games with them", () => {
    expect(summariesOf(`1. 11-15 23-14\n${GOOD}`)).toEqual(["11-15 * unreachable", "9-13 24-20 1-0"]);
  });

  test.each<[string, GameFault]>([
    ["W::.", { reason: "fen_empty" }],
    ["W:W2:B9", { reason: "fen_uncrowned", square: 2 }],
    ["W:W33:B9", { reason: "fen_square_range", square: 33 }],
    ["?:W21:B9", { reason: "fen_turn_unknown" }],
  ])("with the FEN %s it has no position", (fen, fault) => {
    expect(onlyGameIn(`[Event "Bad"]\n[FEN "${fen}"]\n0-1`)).toMatchObject({
      fen: null,
      result: "0-1",
      error: { line: 2, move: null, fault },
    });
  });
});

describe("a short jump that fits two routes", () => {
  const START = '[FEN "W:W26,32:B14,15,22,23,K4"]\n1... 26x10\n';

  test("is settled by a later move", () => {
    expect(summariesOf(`${START}2. 4-8 32-28 3. 15-18 *`)).toEqual(["26x17x10 4-8 32-28 15-18 *"]);
    expect(summariesOf(`${START}2. 4-8 32-28 3. 14-18 *`)).toEqual(["26x19x10 4-8 32-28 14-18 *"]);
  });

  test.each(["*", "2. 4-8 32-28 *", "2. 4-8 1-5 *"])("is reported if %j leaves it open", (rest) => {
    expect(onlyGameIn(START + rest)).toMatchObject({
      moves: [],
      error: {
        line: 2,
        move: "26x10",
        fault: { reason: "ambiguous_move", routes: ["26x17x10", "26x19x10"] },
      },
    });
  });

  test("once settled, does not hide a later fault", () => {
    expect(summariesOf(`${START}2. 15-18 1-5 *`)).toEqual(["26x17x10 15-18 * empty_square"]);
  });

  test("counts as one where the routes take the same pieces", () => {
    const fen = "B:W6,7,14,15,16,23,24,30:BK11,17,25,26";
    expect(movesOf(fromFen(fen)).filter((move) => /^11x.*x18$/.test(move))).toHaveLength(6);
    expect(onlyGameIn(`[FEN "${fen}"] 1. 11x18 *`)).toMatchObject({
      moves: [expect.stringMatching(/^11x.*x18$/)],
      error: null,
    });
  });
});

describe("another kind of draughts", () => {
  test.each([
    ['[GameType "20,W,10,10,N1,0"] 1. 32-28 *', 20, "international"],
    ['[gametype "23"] 1. 11-15 23-19 *', 23, "pool"],
    ['[GameType "Italian"] 1. 21-17 *', 22, "italian"],
    ['[Variant "Russian"] 1. c3-d4 *', 25, "russian"],
    ['[GameType "77"] *', 77, "unknown"],
  ])("is refused by name: %s", (text, gameType, variant) => {
    expect(refusalOf(text)).toEqual({ reason: "pdn_other_variant", gameType, variant });
  });

  test.each([
    "1. c3-d4 d6-c5 2. d4:b6 *",
    "1. 32-28 19-23 *",
    "1. 33-29 20-25 2. 39-33 *",
    '[Bianco "Ada"] 1. 22-18 11-15 1-0',
    '[FEN "W:W31-50:B1-20"] *',
    '[FEN "W:Wa1,c1:Bh8"] *',
    '[Event "a"] 1. c3-d4 * [Event "forfeit"] 1-0 [Event "b"] 1. e3-f4 *',
  ])("is refused with a hint: %s", (text) => {
    expect(refusalOf(text)).toEqual({ reason: "pdn_maybe_other_variant" });
  });

  test("is reported game by game beside games of ours", () => {
    expect(summariesOf(`[GameType "25"] 1. c3-d4 * [Event "b"] 1. 32-28 * ${GOOD}`)).toEqual([
      "* pdn_other_variant",
      "* pdn_maybe_other_variant",
      "9-13 24-20 1-0",
    ]);
  });

  test.each(["21", "21,B,8,8,N1,0"])("is not suspected under GameType %s", (gameType) => {
    expect(summariesOf(`[GameType "${gameType}"] 1. 22-18 *`)).toEqual(["* not_your_piece"]);
  });
});

test.each([
  "",
  " \n",
  "Dear Ana,\nsee you at 10-12.\n",
  "10-12 suits me",
  "{a comment} *",
  "(hello",
  '{"a": [1]}',
])("%j has no game", (text) => {
  expect(refusalOf(text)).toEqual({ reason: "pdn_no_game" });
});
