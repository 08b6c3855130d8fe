import { expect, test } from "vitest";
import { gameFrom, lineOf, playLine, rewind, startOf } from "../../../src/checkers/rules/game.ts";
import { START } from "../../../src/checkers/rules/position.ts";
import { faultOf, played } from "./diagram.ts";

const GAME = played(START, "11-15 22x18 15-22 2518");

test("a game keeps its moves in full notation, however they were typed", () => {
  expect(lineOf(GAME)).toEqual(["11-15", "22-18", "15x22", "25x18"]);
  expect(lineOf(GAME, 3)).toEqual(["25x18"]);
});

test("a game rewinds to any earlier ply", () => {
  expect(rewind(GAME, 2)).toEqual(played(START, "11-15 22-18"));
  expect(rewind(GAME, 9)).toBe(GAME);
  expect(startOf(GAME)).toEqual(START);
});

test("a bad line is refused with its move, its reason and the game so far", () => {
  expect(faultOf(playLine(gameFrom(START), ["11-15", "22-18", "9-13", "24-20"]))).toMatchObject({
    game: { ply: 2 },
    text: "9-13",
    cause: { reason: "must_jump" },
  });
});
