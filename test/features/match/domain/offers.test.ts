import { describe, expect, test } from "vitest";
import { opened, seated, type Table, TWO_KINGS } from "./table.ts";

const DRAW = { type: "offer", kind: "draw" } as const;
const TAKEBACK = { type: "offer", kind: "takeback" } as const;
const REMATCH = { type: "offer", kind: "rematch" } as const;

function finished(): Table {
  const table = seated();
  table.send("black", { type: "resign" });
  return table;
}

describe("a draw offer", () => {
  function offered(): Table {
    const table = seated();
    table.send("red", DRAW);
    return table;
  }

  test("ends the match when the other side accepts", () => {
    const table = offered();
    table.send("black", { type: "accept", kind: "draw" });
    expect([table.match.result, table.match.offers]).toEqual([{ winner: null, reason: "agreement" }, []]);
  });

  test("that crosses another is an agreement", () => {
    expect(offered().send("black", DRAW)).toEqual([
      { type: "ended", result: { winner: null, reason: "agreement" } },
    ]);
  });

  test("can't be accepted by its maker, or before it is made", () => {
    expect(offered().refusal("red", { type: "accept", kind: "draw" })).toEqual({ reason: "no_offer" });
    expect(seated().refusal("black", { type: "accept", kind: "draw" })).toEqual({ reason: "no_offer" });
  });

  test("made twice is one offer", () => {
    expect(offered().send("red", DRAW)).toEqual([]);
  });

  test.each([
    ["red", "withdrawn"],
    ["black", "declined"],
  ] as const)("dismissed by %s is %s", (side, type) => {
    const table = offered();
    expect(table.send(side, { type: "dismiss", kind: "draw" })).toEqual([{ type, side, kind: "draw" }]);
    expect(table.refusal(side, { type: "dismiss", kind: "draw" })).toEqual({ reason: "no_offer" });
  });

  test("stands through its maker's move, and is declined by the other side's", () => {
    const table = offered().play("11-15");
    expect(table.match.offers).toEqual([{ kind: "draw", by: "red" }]);
    expect(table.play("24-20").match.offers).toEqual([]);
  });

  test("is not declined by a move that was planned before it was seen", () => {
    const table = seated();
    table.send("black", { type: "plan", edit: "set", lines: [["11-15", "24-20"]] });
    table.send("red", DRAW);
    expect(table.play("11-15").match.offers).toEqual([{ kind: "draw", by: "red" }]);
  });

  test.each(["offer", "accept"] as const)("from a stale tab can't %s", (type) => {
    expect(offered().play("11-15").refusal("black", { type, kind: "draw", version: 0 })).toEqual({
      reason: "stale_version",
    });
  });

  test("needs an opponent, and a match that is not over", () => {
    expect(opened().refusal("red", DRAW)).toEqual({ reason: "no_opponent_yet" });
    expect(finished().refusal("red", DRAW)).toEqual({ reason: "match_over" });
  });
});

describe("a takeback", () => {
  test("undoes the asker's last move", () => {
    const table = seated().play("11-15 24-20 8-11");
    table.takeBack("red");
    expect(table.moves).toBe("11-15 24-20");
  });

  test("undoes the reply to it too, and brings back what was captured", () => {
    const table = seated().play("11-15 22-18 15x22 25x18");
    table.takeBack("red");
    expect(table.match.game.position).toEqual(seated().play("11-15 22-18").match.game.position);
  });

  test("changes nothing until it is granted", () => {
    const table = seated().play("11-15");
    table.send("red", TAKEBACK);
    table.send("black", { type: "dismiss", kind: "takeback" });
    expect([table.moves, table.match.offers]).toEqual(["11-15", []]);
  });

  test("needs a move of the asker's own", () => {
    expect(seated().refusal("red", TAKEBACK)).toEqual({ reason: "nothing_to_take_back" });
    expect(seated().play("11-15").refusal("black", TAKEBACK)).toEqual({ reason: "nothing_to_take_back" });
  });

  test("that crosses another is no agreement, and granting one voids the other", () => {
    const table = seated().play("11-15 24-20");
    table.send("red", TAKEBACK);
    table.send("black", TAKEBACK);
    expect([table.moves, table.match.offers.length]).toEqual(["11-15 24-20", 2]);
    table.send("red", { type: "accept", kind: "takeback" });
    expect([table.moves, table.match.offers]).toEqual(["11-15", []]);
  });

  test.each(["red", "black"] as const)("asked by %s is voided by the next move", (side) => {
    const table = seated().play("11-15 24-20");
    table.send(side, TAKEBACK);
    expect(table.play("8-11").match.offers).toEqual([]);
  });

  test("leaves a draw offer standing", () => {
    const table = seated().play("11-15");
    table.send("red", DRAW);
    table.takeBack("red");
    expect(table.match.offers).toEqual([{ kind: "draw", by: "red" }]);
  });

  test("moves later messages back to the board that is left", () => {
    const table = seated().play("11-15 24-20 8-11");
    table.send("red", { type: "say", text: "Oops" });
    table.takeBack("red");
    expect(table.match.remarks).toEqual([{ side: "red", ply: 2, at: 0 }]);
  });

  test("can't reopen a finished match", () => {
    const table = seated({ fen: "B:W6:B1" }).play("1x10");
    expect(table.refusal("red", TAKEBACK)).toEqual({ reason: "match_over" });
  });
});

describe("a rematch", () => {
  test("can be offered only when the match is over, and not if it was cancelled", () => {
    expect(seated().refusal("red", REMATCH)).toEqual({ reason: "not_over_yet" });
    const table = opened();
    table.send("red", { type: "cancel" });
    expect(table.refusal("red", REMATCH)).toEqual({ reason: "was_cancelled" });
  });

  test.each(["accept", "offer"] as const)("is agreed once, when the other side sends %s", (type) => {
    const table = finished();
    table.send("red", REMATCH);
    expect(table.send("black", { type, kind: "rematch" })).toEqual([
      { type: "rematch_agreed", id: "second" },
    ]);
    expect(table.send("black", { type, kind: "rematch" })).toEqual([]);
    expect(table.send("red", REMATCH)).toEqual([]);
  });

  test("can be declined", () => {
    const table = finished();
    table.send("red", REMATCH);
    table.send("black", { type: "dismiss", kind: "rematch" });
    expect([table.match.offers, table.match.rematch]).toEqual([[], null]);
  });
});

describe("on one device", () => {
  test("a takeback undoes one move at once", () => {
    const table = opened({ opponent: "self" }).play("11-15 24-20");
    table.send("red", TAKEBACK);
    expect([table.moves, table.match.offers]).toEqual(["11-15", []]);
  });

  test("a draw and a rematch need no answer", () => {
    const table = opened({ opponent: "self" });
    table.send("red", DRAW);
    table.send("red", REMATCH);
    expect([table.match.result?.reason, table.match.rematch?.id]).toEqual(["agreement", "second"]);
  });
});

describe("the caps on offers", () => {
  function pester(table: Table): void {
    for (let count = 0; count < 3; count++) {
      table.send("red", DRAW);
      table.send("black", { type: "dismiss", kind: "draw" });
    }
  }

  test("allow three of a kind until the board changes", () => {
    const table = seated();
    pester(table);
    expect(table.refusal("red", DRAW)).toEqual({ reason: "offers_this_turn", limit: 3 });
    expect(table.refusal("black", DRAW)).toBeNull();
    expect(table.play("11-15").refusal("red", DRAW)).toBeNull();
  });

  test("allow a side 300 in a match, after which it can still agree, and offer a rematch", () => {
    const table = seated({ fen: TWO_KINGS });
    for (let round = 0; round < 100; round++) {
      pester(table);
      table.play(round % 2 === 0 ? "1-5 32-28" : "5-1 28-32");
    }
    expect(table.refusal("red", DRAW)).toEqual({ reason: "offers_in_match", limit: 300 });
    table.send("black", DRAW);
    table.send("red", DRAW);
    expect(table.refusal("red", REMATCH)).toBeNull();
  });

  test("count takebacks on one device too, so that the log has a bound", () => {
    const table = opened({ opponent: "self" });
    for (let count = 0; count < 300; count++) table.play("11-15").send("black", TAKEBACK);
    expect(table.play("11-15").refusal("black", TAKEBACK)).toEqual({ reason: "offers_in_match", limit: 300 });
  });
});

test.each([
  ["red", "withdrawn", "black"],
  ["black", "declined", "red"],
  [undefined, "declined", "red"],
] as const)("of crossed takeback requests, Red's dismissal of %s's is %s", (by, type, left) => {
  const table = seated().play("11-15 24-20");
  table.send("red", { type: "offer", kind: "takeback" });
  table.send("black", { type: "offer", kind: "takeback" });
  expect(table.send("red", { type: "dismiss", kind: "takeback", by })).toEqual([
    { type, side: "red", kind: "takeback" },
  ]);
  expect(table.match.offers).toEqual([{ kind: "takeback", by: left }]);
});
