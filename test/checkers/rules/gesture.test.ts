import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseFen } from "../../../src/checkers/rules/fen.ts";
import { follow, type Gesture } from "../../../src/checkers/rules/gesture.ts";
import { legalMoves, play } from "../../../src/checkers/rules/moves.ts";
import { makeMove, parseMove } from "../../../src/checkers/rules/notation.ts";
import { type Position, START } from "../../../src/checkers/rules/position.ts";
import type { Square } from "../../../src/checkers/rules/square.ts";
import { anyPosition, SEED } from "./arbitrary.ts";
import { diagram, faultOf, unwrap } from "./diagram.ts";

/** The move that a gesture plays, or the squares so far where the board has to ask again. */
function after(position: Position, gesture: Gesture): string | readonly Square[] {
  const progress = unwrap(follow(position, gesture));
  return "move" in progress ? makeMove(progress.move) : progress.path;
}

/** 1x10, and then on by 17 or by 19, to 26 either way. */
const FORK = diagram(
  "red",
  `
  . . . . . . . .
  . . . . . . . .
  . . . b . b . .
  . . . . . . . .
  . . . b . b . .
  . . . . . . . .
  . . . . . b . .
  . . . . . . r .
`,
);

const CIRCLE = diagram(
  "red",
  `
  . . . . . . . .
  . . . . . . . .
  . . . b . b . .
  . . . . . . . .
  . . . b . b . .
  . . . . R . . .
`,
);

test("a tap on a step's square plays it", () => {
  expect(after(START, { path: [11], tap: 15 })).toBe("11-15");
});

test("where routes fork, the jump so far is shown, and the next tap plays it whole", () => {
  expect(after(FORK, { path: [1], tap: 10 })).toEqual([1, 10]);
  expect(after(FORK, { path: [1, 10], tap: 19 })).toBe("1x10x19x26");
});

test("a tap on a later square plays the one route that lands there", () => {
  expect(after(FORK, { path: [1], tap: 17 })).toBe("1x10x17x26");
});

test("a tap on an end that two routes share goes as far as their fork", () => {
  expect(after(FORK, { path: [1], tap: 26 })).toEqual([1, 10]);
});

test("in a king's circle the first landing square picks the way round", () => {
  expect(after(CIRCLE, { path: [10], tap: 17 })).toBe("10x17x26x19x10");
  expect(after(CIRCLE, { path: [10], tap: 19 })).toBe("10x19x26x17x10");
});

test("a king's circle asks no question, since both ways round leave the same board", () => {
  expect(after(CIRCLE, { path: [10], tap: 26 })).toBe("10x17x26x19x10");
  const stem = unwrap(parseFen("B:W6,14,15,22,23:BK1"));
  expect(after(stem, { path: [1], tap: 10 })).toBe("1x10x17x26x19x10");
  expect(after(stem, { path: [1], tap: 19 })).toBe("1x10x19x26x17x10");
});

test("a typed jump that is cut short is completed, or continued", () => {
  expect(after(FORK, { text: "1x10x17" })).toBe("1x10x17x26");
  expect(after(FORK, { text: "1x10" })).toEqual([1, 10]);
});

test("a wrong gesture is refused with its reason", () => {
  expect(faultOf(follow(FORK, { text: "1x26" }))?.reason).toBe("ambiguous_move");
  expect(faultOf(follow(FORK, { path: [1], tap: 5 }))?.reason).toBe("must_jump");
  expect(faultOf(follow(START, { path: [11], tap: 19 }))?.reason).toBe("unreachable");
  expect(faultOf(follow(START, { path: [], tap: 19 }))?.reason).toBe("unreadable_move");
});

test("every board that a move can leave is reached by tapping its landing squares", async () => {
  const reachable = fc.property(anyPosition, (position) => {
    for (const move of legalMoves(position)) {
      let progress: string | readonly Square[] = [move.from];
      for (let taps = 1; typeof progress !== "string" && taps < move.path.length; taps++) {
        progress = after(position, { path: progress, tap: move.path[progress.length] ?? 0 });
      }
      expect(play(position, unwrap(parseMove(position, String(progress))))).toEqual(play(position, move));
    }
  });
  await fc.assert(reachable, { seed: SEED, numRuns: 500 });
});
