import { describe, expect, test } from "vitest";
import { gamesIn, onlyGameIn } from "./games.ts";

// Games as books, newspapers and letters have them.

const SIX = "11-15 23-19 8-11 22-17 4-8 17-13";
const reasonsIn = (text: string): string[] => onlyGameIn(text).warnings.map(({ reason }) => reason);
const movesIn = (text: string): string => {
  const { moves, error } = onlyGameIn(text);
  return [...moves, ...(error ? [error.fault.reason] : [])].join(" ");
};

describe("a footnote is a comment on the move with its mark", () => {
  test.each([
    [" (a)", "\n\n(a) "],
    [" (a)", " 1/2-1/2\n\n(a) "],
    ["(A)", "\na) "],
    ["---A", "\n\nA—"],
    ["-b", " 1-0\nNotes:\nB. "],
    ["a", " Drawn.\n\nNote A: "],
    [" A", "\n\nA - "],
    [" (nota 1)", " 0-1\nUna gran partida.\nNota 1. "],
    [" [1]", "\n1) "],
    ["¹", "\n\n¹ "],
  ])("%j, then %j", (mark, label) => {
    const text = `11-15 23-19 8-11 22-17 4-8${mark} 17-13${label}9-14 is\nbetter.`;
    expect(movesIn(text)).toBe(SIX);
    expect(onlyGameIn(text).tree?.line[4]).toEqual({ text: "4-8", after: "9-14 is better." });
    expect(reasonsIn(text)).toContain("footnote");
  });

  test("in each game of a collection", () => {
    const game = '[Event "a"]\n1. 11-15 (a) 23-19 (b) *\n(a) Best.\n(b) 22-18 15x22\n';
    expect(gamesIn(game + game).map(({ tree }) => tree?.line.map(({ after }) => after))).toEqual(
      Array(2).fill(["Best.", "22-18 15x22"]),
    );
  });

  test.each(["\n\n9-14 es mejor.", "\n\n(z) 9-14, 22-18", " 1-0\n\n9-14 is better."])(
    "and %j, with no mark, adds no move and no game",
    (note) => {
      expect([movesIn(SIX + note), reasonsIn(SIX + note)]).toEqual([SIX, ["footnote_unplaced"]]);
    },
  );

  test("and a mark with no note stops nothing", () => {
    const text = "11-15, 23-19, 8-11---A, 22-17, 4-8---B, 17-13";
    expect([movesIn(text), reasonsIn(text)]).toEqual([SIX, ["footnote_missing", "footnote_missing"]]);
  });
});

describe("a position in words", () => {
  test.each([
    "Black 9, 10, King 5. White 22, 23, King 30. Black to play.\n",
    "Problem 7. BLACK (Smith)—men on 9 and 10; king on 5.\nWHITE (Jones)—men on 22 and 23; king on 30.\nBlack moves.\nSolution: ",
    "Black\u00a09,\u00a010,\u00a0King\u00a05. White\u00a022, 23, K30. Black\u00a0to\u00a0play.\n",
    "Black to move\nWhite: 22 23 K30\nBlack: 5K 9 10\n",
    "Red: K5, 9, 10 / Black: 22, 23, K30. Red to play. ",
    "Negras: 9 y 10, dama en 5. Blancas: 22 y 23, dama en 30. Juegan las negras.\nSolución: ",
    "Rojas: fichas en 9, 10 y D5; negras: 22, 23, 30 (D). Mueven rojas.\n",
    "Black 9, 10, King 5. White 22, 23, King 30.\n",
  ])("%j", (words) => {
    expect(onlyGameIn(`${words}9-13, 22-18, 10-15`)).toMatchObject({
      fen: "B:W22,23,K30:BK5,9,10",
      moves: ["9-13", "22-18", "10-15"],
      error: null,
    });
  });

  test.each([
    ["White to play and win.", "0-1"],
    ["Blancas juegan y hacen tablas.", "1/2-1/2"],
    ["White to play, Black to win.", "1-0"],
  ])("has its goal for a result: %s", (terms, result) => {
    expect(
      onlyGameIn(`Black 9, 13, Kings 23, 1. White 18, 22, King 15. ${terms}\n22-17, 13-22`),
    ).toMatchObject({
      fen: "W:WK15,18,22:BK1,9,13,K23",
      moves: ["22-17", "13x22"],
      result,
    });
  });

  test("with no turn and no move is Red's, with a warning", () => {
    expect(onlyGameIn("Black: 1, 2, K5 White: 21, 22, K30")).toMatchObject({
      fen: "B:W21,22,K30:B1,2,K5",
      warnings: [{ line: 1, reason: "turn_assumed" }],
    });
  });

  test("starts another game", () => {
    const games = gamesIn("Black 1-3 White 30 to 32\n1-5\nBlack 2 White 31, 32\n31-27");
    expect(games.map(({ fen }) => fen)).toEqual(["B:W30,31,32:B1,2,3", "W:W31,32:B2"]);
  });
});

test.each([
  "11 15 23 19 8 11 22 17",
  "11.15 23.19 8.11 22.17",
  "1. 11 15 23 19\n2. 8 11 22 17 1/2-1/2",
  "1. 11.15, 23.19 2. 8.11, 22.17.",
  "11 a 15; 23 a 19; 8 a 11; 22 a 17",
])("%j has something else for dashes", (text) => {
  expect([movesIn(text), reasonsIn(text)]).toEqual(["11-15 23-19 8-11 22-17", ["loose_moves"]]);
});

test.each([
  "11-15   4-8\n23-19   17-13\n8-11   15-18\n22-17   24-20",
  "11-15\t22-17\t15-18\n23-19\t4-8\t24-20\n8-11\t17-13",
  "1. 11-15 23-19   3. 4-8 17-13\n2. 8-11 22-17   4. 15-18 24-20",
  "11-15  8-11\n23-19  22-17\n\n4-8  15-18\n17-13  24-20",
])("%j is read down its columns", (text) => {
  expect([movesIn(text), reasonsIn(text)]).toEqual([`${SIX} 15-18 24-20`, ["columns"]]);
});

test.each([
  ["A title\n1. 11-15", 1, "passed_over", "A title"],
  ["1. 11-15 1-0\nThe end", 2, "passed_over", "The end"],
  ['11-15 openings\n[Event "a"] 1. 11-15', 1, "passed_over", "11-15"],
  ['[Event "a"]\n[Event "b"] 1. 11-15', 2, "passed_over", '[Event "b"]'],
  ["Black 2, White 1\n1. 11-15", 1, "passed_over", "Black 2, White 1"],
  ["1. 11-15 and wins *", 1, "prose_as_comment", "and wins"],
  ['[Result "1-0"] 1. 11-15 0-1', 1, "results_differ", "1-0"],
  ["1. 11-15\n(9-13 1-5)", 2, "variation_illegal", "1-5"],
])("%j has a warning", (file, line, reason, text) => {
  expect(onlyGameIn(file).warnings).toEqual([{ line, reason, text }]);
});

test("what can't be played is kept as a comment", () => {
  expect(onlyGameIn("1. 11-15 (9-13 1-5 {oops}) (9-14 is dull) 23-19 2. 1-5 {bad} 24-20").tree?.line).toEqual(
    [
      { text: "11-15", after: "(9-14 is dull)", variations: [[{ text: "9-13", after: "1-5 oops" }]] },
      { text: "23-19", after: "1-5 bad 24-20" },
    ],
  );
});
