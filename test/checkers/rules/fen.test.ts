import * as fc from "fast-check";
import { expect, test } from "vitest";
import { type FenFault, makeFen, parseFen, parseSetup } from "../../../src/checkers/rules/fen.ts";
import { START } from "../../../src/checkers/rules/position.ts";
import { anyGame, jumbleOf, SEED } from "./arbitrary.ts";
import { diagram, faultOf, fromFen, unwrap } from "./diagram.ts";

const ENDING = diagram(
  "black",
  `
  . . . R . . . .
  . . . . b . B .
  . . . . . r . r
`,
);

test("FEN calls Red `B` and Black `W`", () => {
  expect(makeFen(ENDING)).toBe("W:WK25,26:B21,22,K31");
  expect(fromFen("B:W21-32:B1-12")).toEqual(START);
});

test.each([
  ["either side first, in any order", "W:BK31,22,21:W26,K25"],
  ["a range", "W:WK25,26:B21-22,K31"],
  ["a typographic dash", "W:WK25,26:B21–22,K31"],
  ["lower case", "w:wk25,26:b21,22,k31"],
  ["spaces and a final dot", " W : W K25, 26 : B 21, 22, K31. "],
  ["a line end after it", "W:WK25,26:B21,22,K31\r\n"],
  ["a BOM and a zero-width space", "\ufeffW:WK25,26:B21,22,K31\u200b"],
  ["leading zeros", "W:WK025,26:B21,22,K31"],
  ["a comma too many", "W:WK25,26,:B21,22,K31,"],
  ["its whole tag", '[FEN "W:WK25,26:B21,22,K31."]\n'],
  ["typographic quotes", "“W:WK25,26:B21,22,K31”"],
  ["move counters", "W:WK25,26:B21,22,K31:H0:F12"],
])("reads %s", (_, fen) => {
  expect(fromFen(fen)).toEqual(ENDING);
});

test("a side may have no pieces", () => {
  expect(makeFen(fromFen("W:W:BK5"))).toBe("W:W:BK5");
});

test.each<[string, FenFault]>([
  ["B:W33:B1", { reason: "fen_square_range", square: 33 }],
  ["B:W21:B0", { reason: "fen_square_range", square: 0 }],
  ["W:W31-50:B1-20", { reason: "fen_square_range", square: 50 }],
  ["B:W14:B14", { reason: "fen_square_twice", square: 14 }],
  ["B:W21:B1-3,K2", { reason: "fen_square_twice", square: 2 }],
  ["B:W21:B1-13", { reason: "fen_too_many", side: "red" }],
  ["B:W20-32:B1", { reason: "fen_too_many", side: "black" }],
  ["B:W21:B30", { reason: "fen_uncrowned", square: 30 }],
  ["B:W4:B9", { reason: "fen_uncrowned", square: 4 }],
  ["?:W21:B1", { reason: "fen_turn_unknown" }],
  ["W::.", { reason: "fen_empty" }],
  ["", { reason: "fen_unreadable" }],
  ["B:W21", { reason: "fen_unreadable" }],
  ["B:W21:W22", { reason: "fen_unreadable" }],
  ["B:W2+1:B1", { reason: "fen_unreadable" }],
  ["B:W32-21:B1", { reason: "fen_unreadable" }],
  ["W:Wa1,c1:Bh8", { reason: "fen_unreadable" }],
  ["8/8/8/8/8/8/8/K6k w - - 0 1", { reason: "fen_unreadable" }],
])("refuses %j", (fen, fault) => {
  expect(faultOf(parseFen(fen))).toEqual(fault);
});

test("a setup may be read though it can't be played", () => {
  expect(unwrap(parseSetup("B:W:B30")).pieces).toEqual([{ square: 30, side: "red", king: false }]);
});

test("every position of a game survives being written and read", async () => {
  const survives = fc.property(anyGame, ({ position }) => {
    expect(fromFen(makeFen(position))).toEqual(position);
  });
  await fc.assert(survives, { seed: SEED, numRuns: 300 });
});

test("any text is refused, or is a position that can be written", async () => {
  const list = jumbleOf([",", ",", ",K", "-", " ", ".", ":", "W", '"'], 5);
  const texts = fc.oneof(
    fc.tuple(list, list).map(([black, red]) => `B:W${black}:B${red}`),
    fc.string({ unit: "binary" }),
  );
  const holds = fc.property(texts, (text) => {
    const parsed = parseFen(text);
    if (parsed.ok) expect(fromFen(makeFen(parsed.value))).toEqual(parsed.value);
    else expect(parsed.fault.reason).toMatch(/^fen_/);
  });
  await fc.assert(holds, { seed: SEED, numRuns: 3000 });
});
