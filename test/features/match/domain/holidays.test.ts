import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../../../src/base/duration.ts";
import { nextWake, nudgeAt } from "../../../../src/features/match/domain/clock.ts";
import { evolve } from "../../../../src/features/match/domain/evolve.ts";
import { opened, seated } from "./table.ts";

const away = (days: number) => ({ type: "holiday", until: days * DAY }) as const;
const BACK = { type: "holiday", until: null } as const;
const deadlineOf = (table) => table.match.clock.deadline / DAY;

describe("a holiday", () => {
  test("stops a running clock, which goes on with what it had left", () => {
    const table = seated({ daysPerMove: 3 });
    table.wait(DAY);
    table.send("red", away(11));
    expect([deadlineOf(table), table.wait(11 * DAY)]).toEqual([13, []]);
    expect(table.wait(DAY)).toMatchObject([{ result: { winner: "black", reason: "timeout" } }]);
  });

  test("leaves the opponent's clock alone, and starts its own side's when it ends", () => {
    const table = seated({ daysPerMove: 3 });
    table.send("black", away(10));
    expect([deadlineOf(table), deadlineOf(table.play("11-15"))]).toEqual([3, 13]);
  });

  test("ended early, gives back the days not taken, and no time to the clock", () => {
    const table = seated({ daysPerMove: 3 });
    table.send("red", away(21));
    table.wait(2 * DAY);
    table.send("red", BACK);
    expect([deadlineOf(table), table.send("red", BACK)]).toEqual([5, []]);
    expect([table.refusal("red", away(21.01)), table.refusal("red", away(21))]).toEqual([
      { reason: "holiday_too_long", limit: 21 },
      null,
    ]);
  });

  test("can be made longer or shorter, and sent twice", () => {
    const table = seated({ daysPerMove: 1 });
    for (const days of [5, 21, 21, 2]) table.send("red", away(days));
    expect([deadlineOf(table), table.match.holidays.red]).toEqual([
      3,
      { until: 2 * DAY, offset: 0, taken: 2 * DAY, changes: 3 },
    ]);
  });

  test("for all matches takes what is left in this one, until nothing is", () => {
    const table = seated();
    expect(table.send("red", { ...away(30), orLess: true })).toMatchObject([{ until: 21 * DAY }]);
    table.wait(22 * DAY);
    expect(table.refusal("red", { ...away(30), orLess: true })).toEqual({
      reason: "holiday_too_long",
      limit: 21,
    });
  });

  test("holds a reminder back until it is over", () => {
    const table = seated({ daysPerMove: 1 });
    expect(table.wait(20 * HOUR)).toEqual([{ type: "reminded" }]);
    table.send("red", away(5));
    expect([nextWake(table.record, table.now), table.wait(4 * DAY), table.wait(4 * HOUR)]).toEqual([
      5 * DAY,
      [],
      [{ type: "reminded" }],
    ]);
  });

  test("goes on through its side's conditional moves and a takeback", () => {
    const table = seated({ daysPerMove: 2 });
    table.send("black", { type: "plan", edit: "add", lines: [["11-15", "23-19"]] });
    table.send("black", away(7));
    expect([deadlineOf(table.play("11-15")), table.moves]).toEqual([2, "11-15 23-19"]);
    table.takeBack("black");
    expect([deadlineOf(table), table.moves]).toEqual([9, "11-15"]);
  });

  test("booked before the guest joins holds the first clock too", () => {
    const table = opened({ daysPerMove: 1 });
    table.send("red", away(4));
    table.join();
    expect(deadlineOf(table)).toBe(5);
  });

  test("can't save a match that time has ended, or begin in the past", () => {
    const table = seated({ daysPerMove: 1 });
    table.wait(HOUR);
    expect(table.refusal("red", away(0))).toEqual({ reason: "holiday_in_past" });
    table.wait(DAY - HOUR);
    expect(table.refusal("red", away(5))).toEqual({ reason: "match_over" });
  });
});

describe("with no clock, a reminder is due", () => {
  function nudges(table): number[] {
    const days: number[] = [];
    for (let at = nudgeAt(table.match); at !== null; at = nudgeAt(table.match)) {
      days.push(at / DAY);
      table.record = evolve(table.record, [{ type: "reminded" }], at);
    }
    return days;
  }

  test("after three days and after ten, and again for the next turn", () => {
    const table = seated();
    expect(nudges(table)).toEqual([3, 10]);
    table.wait(20 * DAY);
    expect(nudges(table.play("11-15"))).toEqual([23, 30]);
  });

  test("counting from the end of a holiday", () => {
    const table = seated();
    table.send("red", away(7));
    expect(nudges(table)).toEqual([10, 17]);
  });

  test("only when a friend is waiting", () => {
    expect(
      [opened(), opened({ opponent: "computer" }), opened({ opponent: "self" })].flatMap(nudges),
    ).toEqual([]);
  });
});

describe("what waits on a player", () => {
  const kinds = (table, seat) => table.view(seat).you.waiting.map(({ kind }) => kind);

  test("is their move, each offer to them, and an unread message", () => {
    const table = seated().play("11-15 24-20");
    for (const kind of ["draw", "takeback"] as const) table.send("black", { type: "offer", kind });
    table.send("black", { type: "say", text: "Hola" });
    expect([kinds(table, "red"), kinds(table, "black")]).toEqual([
      ["move", "draw", "takeback", "message"],
      [],
    ]);
    table.send("red", { type: "read", count: 1 });
    expect(kinds(table, "red")).toEqual(["move", "draw", "takeback"]);
  });

  test("is a rematch offer, for two weeks", () => {
    const table = seated();
    table.send("red", { type: "resign" });
    table.send("red", { type: "offer", kind: "rematch" });
    expect(kinds(table, "black")).toEqual(["rematch"]);
    table.wait(14 * DAY);
    expect(kinds(table, "black")).toEqual([]);
  });

  test("is nothing where there is no second person", () => {
    expect(
      [opened(), opened({ opponent: "computer" }), opened({ opponent: "self" })].flatMap((table) =>
        kinds(table, "red"),
      ),
    ).toEqual([]);
  });
});
