import { expect, test } from "vitest";
import { makeFen } from "../../../src/checkers/rules/fen.ts";
import { lineOf } from "../../../src/checkers/rules/game.ts";
import { OPENINGS, openingOf } from "../../../src/checkers/rules/openings.ts";
import { START } from "../../../src/checkers/rules/position.ts";
import { played } from "./diagram.ts";

const LINES = OPENINGS.map((moves) => moves.join(" "));

test("the deck is three legal moves to each of 156 different positions", () => {
  const games = LINES.map((line) => played(START, line));
  expect(games.map((game) => lineOf(game))).toEqual(OPENINGS);
  expect(new Set(games.map(({ ply }) => ply))).toEqual(new Set([3]));
  expect(games).toHaveLength(156);
  expect(new Set(games.map(({ position }) => makeFen(position))).size).toBe(156);
});

test("it has the openings voted in from mail play, and not the barred ones", () => {
  expect(LINES).toEqual(expect.arrayContaining(["11-16 23-19 16x23", "10-15 23-19 11-16"]));
  expect(LINES).not.toContain("12-16 23-19 16x23");
  expect(LINES).not.toContain("9-13 24-19 10-15");
});

test.each([
  ["", null, null],
  ["11-15 22-18", "Single Corner", null],
  ["9-13 21-17 5-9", "Edinburgh", 1],
  ["9-13 21-17 10-14", "Edinburgh", 3],
  ["12-16 24-20 10-15", "Dundee", 174],
  ["10-15 24-20 12-16", "Kelso", 174],
  ["11-15 23-19 8-11 22-17", null, 126],
  ["11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 9-14 28-24", "Old Fourteenth", 126],
  ["11-15 22-17 8-11 23-19 4-8", "Old Fourteenth", 116],
  ["11-15 23-19 8-11 22-17 9-13 17-14 10x17 19x10 7x14", "Black Doctor", 126],
])("the opening %s is named %s and numbered %s", (line, name, number) => {
  expect(openingOf(START, line.split(" "))).toEqual({ name, number });
});
