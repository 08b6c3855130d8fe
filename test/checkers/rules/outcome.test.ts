import { describe, expect, test } from "vitest";
import { advance, type Game, gameFrom } from "../../../src/checkers/rules/game.ts";
import { legalMoves } from "../../../src/checkers/rules/moves.ts";
import { occurrencesOf, outcomeOf, PLY_LIMIT } from "../../../src/checkers/rules/outcome.ts";
import { START } from "../../../src/checkers/rules/position.ts";
import { diagram, fromFen, played } from "./diagram.ts";

const TWO_KINGS = fromFen("B:WK32:BK1");
const THERE_AND_BACK = "1-5 32-28 5-1 28-32 ";

const CORNERED = diagram(
  "red",
  `
  . . . . . . . b
  . . . . . . r .
  . . . . . . . .
  . . . . r . . .
`,
);

describe("a win", () => {
  test("comes by taking the last piece", () => {
    expect(outcomeOf(played(fromFen("B:W18:B14"), "14x23"), "agreement")).toEqual({
      winner: "red",
      reason: "captured",
    });
    expect(outcomeOf(played(fromFen("W:W18:B14"), "18x9"), "agreement")?.winner).toBe("black");
  });

  test("comes by leaving no move", () => {
    expect(outcomeOf(played(CORNERED, "18-22"), "agreement")).toEqual({ winner: "red", reason: "blocked" });
    expect(outcomeOf(played(CORNERED, "18-23"), "agreement")).toBeNull();
  });

  test("waits for the blocked side's turn", () => {
    const position = diagram(
      "red",
      `
      . . . . . b . .
      . . . . . . b .
      . . . . . . . .
      . . . . . . r .
    `,
    );
    expect(outcomeOf(played(position, "17-21"), "agreement")).toBeNull();
    expect(outcomeOf(played(position, "17-21 30-26 21x30"), "agreement")).toBeNull();
  });

  test("comes before any draw", () => {
    const late = { ...played(CORNERED, "18-22"), ply: PLY_LIMIT, quiet: 80 };
    expect(outcomeOf(late, "tournament")?.reason).toBe("blocked");
  });
});

describe("a draw", () => {
  test("comes at a position's third occurrence, under tournament rules only", () => {
    const third = played(TWO_KINGS, THERE_AND_BACK.repeat(2));
    expect(outcomeOf(third, "tournament")).toEqual({ winner: null, reason: "repetition" });
    expect(outcomeOf(third, "agreement")).toBeNull();
    expect(outcomeOf(played(TWO_KINGS, `${THERE_AND_BACK}1-5 32-28 5-1`), "tournament")).toBeNull();
  });

  test("counts the position that a man's move has just made", () => {
    const game = played(fromFen("W:WK32,21:BK1"), `21-17 ${THERE_AND_BACK.repeat(2)}`);
    expect(occurrencesOf(game)).toBe(3);
  });

  test("comes after forty moves each with no capture and no man moved", () => {
    const wander = (game: Game): Game => {
      const games = legalMoves(game.position).map((move) => advance(game, move));
      const isSafe = (next: Game): boolean =>
        legalMoves(next.position).every((move) => !move.captures.length);
      const fresh = games.filter(isSafe).sort((a, b) => occurrencesOf(a) - occurrencesOf(b));
      return fresh[0] ?? game;
    };
    const before = Array.from({ length: 79 }).reduce(wander, gameFrom(fromFen("B:WK31,K32:BK1,K2")));
    expect(outcomeOf(before, "tournament")).toBeNull();
    expect(outcomeOf(wander(before), "tournament")).toEqual({ winner: null, reason: "no-progress" });
    expect(outcomeOf(wander(before), "agreement")).toBeNull();
  });

  test("is put off by a man's move, and by a king's capture", () => {
    const start = fromFen("B:WK32,13:BK1,K10,12");
    expect(played(start, "1-5 32-28").quiet).toBe(2);
    expect(played(start, "1-5 32-28 12-16").quiet).toBe(0);
    expect(played(fromFen("B:WK32,K14:BK1,K6"), "1-5 14-10 6x15").quiet).toBe(0);
  });

  test("comes at 2,000 plies under any rules", () => {
    const line = THERE_AND_BACK.repeat(499);
    expect(outcomeOf(played(TWO_KINGS, `${line}1-5 32-28 5-1`), "agreement")).toBeNull();
    expect(outcomeOf(played(TWO_KINGS, line + THERE_AND_BACK), "agreement")).toEqual({
      winner: null,
      reason: "move-limit",
    });
  });
});

test("a new game goes on", () => {
  expect(outcomeOf(gameFrom(START), "tournament")).toBeNull();
});
