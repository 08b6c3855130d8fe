import { expect, test } from "vitest";
import { bitOf } from "../../../src/checkers/rules/bitboard.ts";
import { BALLOT_COUNT, ballotNumbered, ELEVEN_MAN_DECK } from "../../../src/checkers/rules/eleven-man.ts";
import { makeFen } from "../../../src/checkers/rules/fen.ts";
import { gameFrom, playLine } from "../../../src/checkers/rules/game.ts";

test("every ballot is legal, has eleven men a side, and leads to a position of its own", () => {
  const positions = ELEVEN_MAN_DECK.map(ballotNumbered).map(({ start, moves }) => {
    const game = playLine(gameFrom(start), moves);
    return game.ok ? makeFen(game.value.position) : "illegal";
  });
  expect([BALLOT_COUNT, new Set(positions).size]).toEqual([2500, 2400]);
  expect(positions.filter((fen) => fen.match(/\d+/g)?.length !== 22)).toEqual([]);
});

test("where the man who should move is gone, the one behind him moves", () => {
  const withoutNine = ELEVEN_MAN_DECK.map(ballotNumbered).filter(({ start }) => !(start.red & bitOf(9)));
  expect([...new Set(withoutNine.map(({ moves }) => moves[0]))].sort()).toEqual([
    "10-14",
    "10-15",
    "11-15",
    "11-16",
    "12-16",
    "5-9",
    "6-9",
  ]);
});
