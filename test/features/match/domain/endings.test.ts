import { describe, expect, test } from "vitest";
import { endingOf } from "../../../../src/features/match/domain/decide.ts";
import { statusOf } from "../../../../src/features/match/domain/state.ts";
import { JOIN, opened, type Request, SHUFFLE, seated, TWO_KINGS } from "./table.ts";

describe("a match is won", () => {
  test("by capturing the last piece", () => {
    expect(seated({ fen: "B:W6:B1" }).play("1x10").match.result).toEqual({
      winner: "red",
      reason: "captured",
    });
  });

  test("by leaving the other side no move", () => {
    expect(seated({ fen: "B:W5:BK6" }).play("6-1").match.result).toEqual({
      winner: "red",
      reason: "blocked",
    });
  });

  test.each([
    ["red", "black"],
    ["black", "red"],
  ] as const)("by resignation: %s resigns and %s wins, whoever is to move", (side, winner) => {
    expect(seated().send(side, { type: "resign" })).toEqual([
      { type: "ended", result: { winner, reason: "resigned" } },
    ]);
  });

  test("from the start, in a position with no move", () => {
    const { game, terms } = opened({ fen: "W:W5:BK1" }).match;
    expect(endingOf(game, terms)).toEqual([{ type: "ended", result: { winner: "red", reason: "blocked" } }]);
  });
});

describe("a match is drawn", () => {
  /** Rounds of six and eight moves, so that a position comes back only every 48 plies. */
  const RED_ROUND = [1, 5, 9, 14, 10, 6];
  const BLACK_ROUND = [32, 28, 24, 19, 23, 26, 31, 27];
  const step = (round: number[], move: number): string =>
    `${round[move % round.length]}-${round[(move + 1) % round.length]}`;
  const wander = Array.from({ length: 40 }, (_, move) => [
    step(RED_ROUND, move),
    step(BLACK_ROUND, move),
  ]).flat();

  test("at the third occurrence of a position, under tournament rules", () => {
    const table = seated({ fen: TWO_KINGS, draws: "tournament" }).play(`${SHUFFLE} 1-5 32-28 5-1`);
    expect(table.match.result).toBeNull();
    expect(table.play("28-32").match.result).toEqual({ winner: null, reason: "repetition" });
  });

  test("after 40 moves each with no capture and no man moved, under tournament rules", () => {
    const table = seated({ fen: TWO_KINGS, draws: "tournament" }).play(wander.slice(0, 79).join(" "));
    expect(table.match.result).toBeNull();
    expect(table.play(wander.slice(79).join(" ")).match.result).toEqual({
      winner: null,
      reason: "no-progress",
    });
  });

  test("by neither under the default rules, but at 2,000 plies", () => {
    const table = seated({ fen: TWO_KINGS }).play(`${`${SHUFFLE} `.repeat(499)}1-5 32-28 5-1`);
    expect([table.match.game.ply, table.match.result]).toEqual([1999, null]);
    expect(table.play("28-32").match.result).toEqual({ winner: null, reason: "move-limit" });
  });
});

describe("a match that no one has joined", () => {
  test("can be cancelled, even after the first move, and then can't be joined", () => {
    const table = opened().play("11-15");
    table.send("red", { type: "cancel" });
    expect(table.match.result).toEqual({ winner: null, reason: "cancelled" });
    expect(table.refusal(null, JOIN)).toEqual({ reason: "match_over" });
  });

  test("can't be resigned, and a joined one can't be cancelled", () => {
    expect(opened().refusal("red", { type: "resign" })).toEqual({ reason: "no_opponent_yet" });
    expect(seated().refusal("red", { type: "cancel" })).toEqual({ reason: "already_joined" });
  });
});

describe("once a match is over", () => {
  test("its offers, plans and clock are gone", () => {
    const table = seated({ daysPerMove: 1 });
    table.send("black", { type: "plan", edit: "set", lines: [["11-15", "24-20"]] });
    table.send("black", { type: "offer", kind: "draw" });
    table.send("red", { type: "resign" });
    expect(statusOf(table.match)).toBe("over");
    expect(table.match).toMatchObject({ offers: [], clock: null, sides: { black: { plans: [] } } });
  });

  test.each<Request>([
    { type: "move", move: "11-15" },
    { type: "resign" },
    { type: "cancel" },
    { type: "accept", kind: "draw" },
    { type: "dismiss", kind: "draw" },
  ])("$type is refused", (request) => {
    const table = seated();
    table.send("black", { type: "resign" });
    expect(table.refusal("red", request)).toEqual({ reason: "match_over" });
  });
});
