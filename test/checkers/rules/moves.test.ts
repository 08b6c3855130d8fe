import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { legalMoves, play } from "../../../src/checkers/rules/moves.ts";
import { makeMove } from "../../../src/checkers/rules/notation.ts";
import { opposite, pieceOn, START } from "../../../src/checkers/rules/position.ts";
import { columnOf, rowOf, SQUARES, squareAt } from "../../../src/checkers/rules/square.ts";
import { anyGame, anyPosition, SEED } from "./arbitrary.ts";
import { diagram, movesOf, played } from "./diagram.ts";
import { piecesIn, rulingsOf } from "./referee.ts";

describe("the board", () => {
  test("each side starts with twelve men on its nearest three rows", () => {
    expect(START).toEqual(
      diagram(
        "red",
        `
      . b . b . b . b
      b . b . b . b .
      . b . b . b . b
      . . . . . . . .
      . . . . . . . .
      r . r . r . r .
      . r . r . r . r
      r . r . r . r .
    `,
      ),
    );
  });

  test("each player has a red square at the bottom right", () => {
    expect([squareAt(0, 7), squareAt(7, 0)]).toEqual([null, null]);
    expect([squareAt(0, 0), squareAt(0, 6), squareAt(7, 1), squareAt(7, 7)]).toEqual([4, 1, 32, 29]);
  });

  test("a square's row and column lead back to it", () => {
    expect(SQUARES.map((square) => squareAt(rowOf(square), columnOf(square)))).toEqual(SQUARES);
  });
});

describe("steps", () => {
  test("Red moves first, and then the sides alternate", () => {
    expect(movesOf(START)).toEqual(["9-13", "9-14", "10-14", "10-15", "11-15", "11-16", "12-16"]);
    expect(played(START, "11-15").position.turn).toBe("black");
    expect(played(START, "11-15 23-19").position.turn).toBe("red");
  });

  test("a man steps one square diagonally forward, and never off the edge", () => {
    const picture = `
      . . . . . . . .
      b . . . . . b .
      . . . . . . . .
      . . r . . . . .
      . . . . . . . r
    `;
    expect(movesOf(diagram("red", picture))).toEqual(["13-17", "19-23", "19-24"]);
    expect(movesOf(diagram("black", picture))).toEqual(["25-21", "25-22", "28-24"]);
  });

  test("a king steps one square in all four directions", () => {
    const position = diagram(
      "red",
      `
      . b . . . . . .
      . . . . . . . .
      . . . . . R . .
    `,
    );
    expect(movesOf(position)).toEqual(["22-17", "22-18", "22-25", "22-26"]);
  });
});

describe("jumps", () => {
  test("a jump takes the piece, and is compulsory", () => {
    const position = diagram(
      "red",
      `
      . b . . . . . .
      . . . . . . . .
      . . . b . . . .
      . . . . r . r .
    `,
    );
    expect(movesOf(position)).toEqual(["18x27"]);
    expect(played(position, "18x27").position).toEqual(
      diagram(
        "black",
        `
      . b . . . . . .
      . . r . . . . .
      . . . . . . . .
      . . . . . . r .
    `,
      ),
    );
  });

  test("nothing jumps its own side, onto a piece, or off the board", () => {
    const position = diagram(
      "red",
      `
      . . . . . . . .
      . . b . . . . .
      . . . b . r . b
      . . . . r . r .
    `,
    );
    expect(movesOf(position)).toEqual(["22-25", "22-26"]);
  });

  test("a man never jumps backwards, and a king does", () => {
    const picture = (piece: string): string => `
      . . . . . . . .
      . . . . . . . .
      . . . ${piece} . . . .
      . . . . b . . .
    `;
    expect(movesOf(diagram("red", picture("r")))).toEqual(["23-26", "23-27"]);
    expect(movesOf(diagram("red", picture("R")))).toEqual(["23x14"]);
  });

  test("a king does not jump from afar", () => {
    const position = diagram(
      "red",
      `
      . . . . . . . R
      . . . . . . . .
      . . . . . b . .
    `,
    );
    expect(movesOf(position)).toEqual(["29-25"]);
  });

  test("a multiple jump must be completed, but a shorter jump may be chosen", () => {
    const position = diagram(
      "red",
      `
      . . . . . . . .
      . . . . . . . .
      . . . b . . . .
      . . . . . . . .
      . . . b . b . .
      . . . . r . . .
    `,
    );
    expect(legalMoves(position)).toEqual([
      { from: 10, to: 17, path: [10, 17], captures: [14], crowns: false },
      { from: 10, to: 26, path: [10, 19, 26], captures: [15, 23], crowns: false },
    ]);
  });

  test("the choice between a man's jump and a king's is free, and a man may take a king", () => {
    const position = diagram(
      "red",
      `
      . . . . . R . .
      . . . . . . b .
      . B . . . . . .
      r . . . . . . .
    `,
    );
    expect(movesOf(position)).toEqual(["20x27", "30x21"]);
    expect(pieceOn(played(position, "20x27").position, 27)?.king).toBe(false);
  });

  const ring = (piece: string): string => `
    . . . . . . . .
    . . . . . . . .
    . . . b . b . .
    . . . . . . . .
    . . . b . b . .
    . . . . ${piece} . . .
  `;

  test("two routes with the same ends are two moves", () => {
    expect(movesOf(diagram("red", ring("r")))).toEqual(["10x17x26", "10x19x26"]);
  });

  test("a king may jump in a circle, either way, and takes no piece twice", () => {
    const position = diagram("red", ring("R"));
    expect(movesOf(position)).toEqual(["10x17x26x19x10", "10x19x26x17x10"]);
    expect(piecesIn(played(position, "10x17x26x19x10").position)).toEqual([
      { square: 10, side: "red", king: true },
    ]);
  });

  test("a king in the corner is not blocked while it can jump", () => {
    const position = diagram(
      "black",
      `
      . . . . . . . B
      . . . . . . R .
    `,
    );
    expect(movesOf(position)).toEqual(["29x22"]);
  });
});

describe("crowning", () => {
  test("a man that steps onto the far row is a king", () => {
    const position = diagram(
      "red",
      `
      . b . . . . . .
      . . . . . . r .
    `,
    );
    expect(pieceOn(played(position, "25-30").position, 30)).toEqual({ square: 30, side: "red", king: true });
  });

  test("a man crowned by a jump stops there, though a king would jump on", () => {
    const picture = (piece: string): string => `
      . . . . . . . .
      . . b . b . . .
      . . . . . ${piece} . .
    `;
    expect(movesOf(diagram("red", picture("r")))).toEqual(["22x31"]);
    expect(legalMoves(diagram("red", picture("R")))).toMatchObject([{ path: [22, 31, 24], crowns: false }]);
  });

  test("a double jump may end by crowning", () => {
    const position = diagram(
      "black",
      `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . b . . .
      . . . r . . . .
      . . . . . . . .
      . . . r . . . .
    `,
    );
    expect(legalMoves(position)).toMatchObject([{ path: [18, 11, 2], crowns: true }]);
    expect(piecesIn(played(position, "18x2").position)).toEqual([{ square: 2, side: "black", king: true }]);
  });
});

test("the generator agrees with a slow referee on every move and on what it leaves", async () => {
  const positions = fc.oneof(
    anyPosition,
    anyPosition,
    anyGame.map((game) => game.position),
  );
  const agrees = fc.property(positions, (position) => {
    const moves = legalMoves(position);
    const rulings = rulingsOf(position);
    expect(moves.map(makeMove).sort()).toEqual(rulings.map(({ text }) => text).sort());
    for (const move of moves) {
      const after = play(position, move);
      expect(piecesIn(after)).toEqual(rulings.find(({ text }) => text === makeMove(move))?.after);
      expect(after.turn).toBe(opposite(position.turn));
      expect(after.kings & ~(after.red | after.black)).toBe(0);
    }
  });
  await fc.assert(agrees, { seed: SEED, numRuns: 2000 });
});
