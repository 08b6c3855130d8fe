import { describe, expect, test } from "vitest";
import { statusOf } from "../../../../src/features/match/domain/state.ts";
import { opened, seated } from "./table.ts";

describe("a move", () => {
  test("is stored in full notation, however it was typed", () => {
    const table = seated().play("11-15 22-18");
    expect(table.send("red", { type: "move", move: "15 22" })).toEqual([{ type: "moved", move: "15x22" }]);
  });

  test("out of turn is refused", () => {
    expect(seated().refusal("black", { type: "move", move: "22-18" })).toEqual({ reason: "not_your_turn" });
  });

  test("that passes over a jump is refused, and the piece that must jump is named", () => {
    expect(seated().play("11-15 22-18").refusal("red", { type: "move", move: "9-13" })).toEqual({
      reason: "must_jump",
      jumpers: [{ square: 15, side: "red", king: false }],
    });
  });

  test.each([0, 1, 3, -1])("made on version %i of a board at version 2 is refused", (version) => {
    const table = seated().play("11-15 24-20");
    expect(table.refusal("red", { type: "move", move: "9-13", version })).toEqual({
      reason: "stale_version",
    });
  });

  test("may be made by the creator before anyone joins, but not for the free seat", () => {
    const table = opened().play("11-15");
    expect([table.moves, statusOf(table.match)]).toEqual(["11-15", "waiting"]);
    expect(table.refusal("red", { type: "move", move: "22-18" })).toEqual({ reason: "not_your_turn" });
  });
});

describe("the same move sent again", () => {
  const again = { type: "move", move: "11-15", version: 0 } as const;

  test("succeeds and changes nothing, in any spelling", () => {
    const table = seated().play("11-15");
    expect(table.send("red", again)).toEqual([]);
    expect(table.send("red", { ...again, move: "1115" })).toEqual([]);
  });

  test("still succeeds after more moves, and after the end", () => {
    const table = seated().play("11-15 24-20 8-11");
    expect(table.send("red", again)).toEqual([]);
    table.send("black", { type: "resign" });
    expect(table.send("red", again)).toEqual([]);
  });

  test("is refused from the other seat", () => {
    expect(seated().play("11-15").refusal("black", again)).toEqual({ reason: "stale_version" });
  });

  test("is refused once it has been taken back, even if it was then played anew", () => {
    const table = seated().play("11-15");
    table.takeBack("red");
    expect(table.refusal("red", again)).toEqual({ reason: "stale_version" });
    expect(table.play("11-15").refusal("red", again)).toEqual({ reason: "stale_version" });
  });

  test("still succeeds when only later moves were taken back", () => {
    const table = seated().play("11-15 24-20");
    table.takeBack("black");
    expect(table.send("red", again)).toEqual([]);
  });

  test("succeeds on one device, where the seat now acts for the other side", () => {
    expect(opened({ opponent: "self" }).play("11-15").send("black", again)).toEqual([]);
  });
});

describe("the version", () => {
  test("rises with each move, and with a takeback", () => {
    const table = seated().play("11-15 24-20");
    expect(table.match.version).toBe(2);
    table.takeBack("red");
    expect([table.match.version, table.moves]).toEqual([3, ""]);
  });

  test("stays through a join, an offer, a message, a plan and a gift of time", () => {
    const table = seated({ daysPerMove: 1 });
    table.send("red", { type: "offer", kind: "draw" });
    table.send("black", { type: "dismiss", kind: "draw" });
    table.send("black", { type: "say", text: "No" });
    table.send("black", { type: "plan", edit: "set", lines: [["11-15", "24-20"]] });
    table.send("black", { type: "extend" });
    expect([table.match.version, table.match.eventCount]).toEqual([0, 6]);
  });
});

describe("a tap on the board", () => {
  const tap = { type: "gesture", version: 0, gesture: { path: [11], tap: 15 }, confirm: false } as const;

  test("is a move", () => {
    expect(seated().send("red", tap)).toEqual([{ type: "moved", move: "11-15" }]);
  });

  test("only shows the move to a player who confirms their moves", () => {
    expect(seated().refusal("red", { ...tap, confirm: true })).toEqual({
      reason: "move_in_hand",
      path: [11, 15],
    });
  });

  test("asks again where a jump forks", () => {
    const table = seated({ fen: "B:W6,14,15:B1" });
    expect(table.refusal("red", { ...tap, gesture: { path: [1], tap: 10 } })).toEqual({
      reason: "move_in_hand",
      path: [1, 10],
    });
  });

  test("made twice is read on the board that its player saw", () => {
    expect(seated().play("11-15").send("red", tap)).toEqual([]);
  });
});
