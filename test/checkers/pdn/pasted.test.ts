import { expect, test } from "vitest";
import { readPdn } from "../../../src/checkers/pdn/read.ts";
import { treeOf } from "../../../src/checkers/pdn/tree.ts";
import { writePdn } from "../../../src/checkers/pdn/write.ts";
import { knownPosition, makeFen, parseFen } from "../../../src/checkers/rules/fen.ts";
import { parseMove } from "../../../src/checkers/rules/notation.ts";
import { START } from "../../../src/checkers/rules/position.ts";

function gamesIn(pdn: string) {
  const games = readPdn(pdn);
  return games.ok ? games.value : [];
}

test.each([
  [
    "Game 1\n11-15 23-19 8-11 22-17 Drawn.\n\nGame 2\n9-14 22-18 5-9 24-19 Black wins.\n",
    ["11-15 23-19 8-11 22-17 1/2-1/2", "9-14 22-18 5-9 24-19 1-0"],
  ],
  [
    "Game 1\n11-15 23-19 8-11 22-17\nGame 2\n9-14 22-18 5-9 24-19",
    ["11-15 23-19 8-11 22-17 *", "9-14 22-18 5-9 24-19 *"],
  ],
  ["Black\t9\t10\tK5\nWhite\t22\t23\tK30\n9-13, 22-18, 10-15\n", ["9-13 22-18 10-15 *"]],
  ["11-15, 23-19--1, 8-11, 22-17--2, 4-8\n", ["11-15 23-19 8-11 22-17 4-8 *"]],
  ["1. 11-\u200b15 23-\u00ad19 *\n", ["11-15 23-19 *"]],
  ["1. 11\u00ad15 23\u00ad19 *", ["11-15 23-19 *"]],
])("%j", (pdn, lines) => {
  expect(gamesIn(pdn).map(({ moves, result, error }) => error ?? [...moves, result].join(" "))).toEqual(
    lines,
  );
});

test("a comment after a variation stays after it, and a program's commands stay in the file", () => {
  const [varied, timed] = [
    "1. 11-15 23-19 {Solid.} (1... 22-18) {Back in the game, Red plays} 2. 8-11 *\n",
    "1. 11-15 {[%clk 0:05:00]} 23-19 {[%clock w0:05:00 B0:04:58] good} 2. 8-11 $14 *\n",
  ].map((pdn) => writePdn(gamesIn(pdn)[0]).replaceAll("\n", " "));
  expect(varied).toContain("{Solid.} (1... 22-18) 2. {Back in the game, Red plays} 8-11");
  expect(timed).toMatch(/\[%clk 0:05:00\].*B0:04:58\] good.*\$14/);
});

test("a comment's line breaks come back from its file", () => {
  const tree = { ...treeOf(START), comment: "One\nTwo" };
  expect(gamesIn(writePdn({ tags: { Event: "A" }, result: "*", tree }))[0].tree?.comment).toBe("One\n\nTwo");
});

test.each([
  "1. 11-15",
  "1.11-15",
  "11-15!",
  "11-15*",
  "11 to 15",
  "11 a 15",
  "11/15",
  "11\u200b-15\u200e",
  "11.15",
])("the typed move %j", (text) => {
  expect(parseMove(START, text)).toMatchObject({ value: { path: [11, 15] } });
});

test("two moves are refused as two, and a jump round a ring needs no route", () => {
  expect(parseMove(START, "11-15 23-19")).toMatchObject({ fault: { reason: "several_moves" } });
  expect(parseMove(knownPosition("B:W6,7,14,15,32:BK2"), "2x2").ok).toBe(true);
});

test.each([
  "FEN: W:W18,K10:B1,2,3,K22",
  "W:W18 K10:B1 2 3 K22",
  "W:W18,10K:B1,2,3,22K",
  "W:W18,K10:R1,2,3,K22",
  "B:B18,K10:R1,2,3,K22",
  "W:W18,K10:B1,2,3,K22:",
])("the typed FEN %j", (text) => {
  expect(makeFen(knownPosition(text))).toBe("W:WK10,18:B1,2,3,K22");
});

test("a FEN with no turn is refused for that", () => {
  expect(parseFen("W18,K10:B1,2,3,K22")).toMatchObject({ fault: { reason: "fen_turn_unknown" } });
});
