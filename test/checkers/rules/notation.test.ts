import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { legalMoves } from "../../../src/checkers/rules/moves.ts";
import { type MoveFault, makeMove, parseMove } from "../../../src/checkers/rules/notation.ts";
import { type Position, START } from "../../../src/checkers/rules/position.ts";
import { anyPosition, jumbleOf, SEED } from "./arbitrary.ts";
import { diagram, faultOf, fromFen, movesOf, unwrap } from "./diagram.ts";

const DOUBLE_JUMP = diagram(
  "red",
  `
  . . . . . . . .
  . . . . . . . .
  . . . b . . . .
  . . . . . . . .
  . . . b . . . .
  r . . . r . . .
`,
);

const TWO_ROUTES = diagram(
  "red",
  `
  . . . . . . . .
  . . . . . . . .
  . . . b . b . .
  . . . . . . . .
  . . . b . b . .
  . . . . r . . .
`,
);

const read = (position: Position, text: string): string => makeMove(unwrap(parseMove(position, text)));

describe("a typed move", () => {
  test.each([
    "9-14",
    "9 14",
    "914",
    "09-14",
    "0914",
    "9x14",
    " 9 – 14\n",
    "9,14",
    "9.14",
    "9→14",
    "９－１４",
  ])("may be %j", (text) => {
    expect(read(START, text)).toBe("9-14");
  });

  test.each(["10x19x26", "10X26", "10-19-26", "10×26", "10:26", "101926", "1026"])("may be %j", (text) => {
    expect(read(DOUBLE_JUMP, text)).toBe("10x19x26");
  });

  test("may leave out the squares of a jump that don't tell routes apart", () => {
    expect(read(fromFen("B:W14,15,22,23:BK10"), "10x19x17x10")).toBe("10x19x26x17x10");
  });

  test("written in full names itself, though a longer jump passes the same squares", () => {
    const position = fromFen("B:W6,7,14,15,16,23,24:BK2");
    expect(movesOf(position)).toContain("2x9x18x27x20x11x2");
    expect(read(position, "2x9x18x11x2")).toBe("2x9x18x11x2");
  });
});

describe("a refused move says why", () => {
  test.each<[string, MoveFault]>([
    ["", { reason: "unreadable_move" }],
    ["c3-d4", { reason: "unreadable_move" }],
    ["11-33", { reason: "no_such_square", square: 33 }],
    ["0-4", { reason: "no_such_square", square: 0 }],
    ["15-19", { reason: "empty_square", square: 15 }],
    ["22-18", { reason: "not_your_piece", square: 22 }],
    ["7-11", { reason: "square_taken", square: 11 }],
    ["11-7", { reason: "man_backwards", square: 11 }],
    ["11-18", { reason: "unreachable", from: 11, to: 18 }],
    ["11-15-19", { reason: "unreachable", from: 11, to: 19 }],
  ])("%j at the start", (text, fault) => {
    expect(faultOf(parseMove(START, text))).toEqual(fault);
  });

  test.each(["12-16", "10-14"])("%s, where a jump is open", (text) => {
    expect(faultOf(parseMove(DOUBLE_JUMP, text))).toEqual({
      reason: "must_jump",
      jumpers: [{ square: 10, side: "red", king: false }],
    });
  });

  test("a jump cut short", () => {
    expect(faultOf(parseMove(DOUBLE_JUMP, "10x19"))).toEqual({
      reason: "incomplete_jump",
      routes: ["10x19x26"],
    });
  });

  test("a short jump that fits two routes", () => {
    expect(faultOf(parseMove(TWO_ROUTES, "10x26"))).toEqual({
      reason: "ambiguous_move",
      routes: ["10x17x26", "10x19x26"],
    });
  });

  test("a jump that goes on after crowning", () => {
    expect(faultOf(parseMove(fromFen("B:W26,27:B22"), "22x31x24"))).toEqual({
      reason: "crowning_ends_turn",
      square: 31,
    });
  });
});

test("every legal move is read back from its notation", async () => {
  const readsBack = fc.property(anyPosition, (position) => {
    for (const move of legalMoves(position))
      expect(unwrap(parseMove(position, makeMove(move)))).toEqual(move);
  });
  await fc.assert(readsBack, { seed: SEED, numRuns: 500 });
});

test("any text is refused, or is a legal move", async () => {
  const holds = fc.property(
    anyPosition,
    jumbleOf(["-", "x", " ", "10", "2", "18", "9"], 6),
    (position, text) => {
      const move = parseMove(position, text);
      if (move.ok) expect(legalMoves(position)).toContainEqual(move.value);
    },
  );
  await fc.assert(holds, { seed: SEED, numRuns: 3000 });
});
