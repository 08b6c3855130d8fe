import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../../src/base/duration.ts";
import { expiryOf, nextWake, overdue } from "../../../../src/features/match/domain/clock.ts";
import { createRematch } from "../../../../src/features/match/domain/create.ts";
import { opened, seated, Table } from "./table.ts";

describe("the clock", () => {
  test("is off by default, and the match then wakes only to remind", () => {
    const table = seated().play("11-15");
    expect([table.wait(1000 * DAY), nextWake(table.record, table.now)]).toEqual([[], 3 * DAY]);
  });

  test("starts when the second player sits down", () => {
    const table = opened({ daysPerMove: 3 }).play("11-15");
    expect(table.wait(10 * DAY)).toEqual([]);
    table.join();
    expect(table.match.clock?.deadline).toBe(13 * DAY);
  });

  test("starts again with each move and takeback, and not with an offer or a message", () => {
    const table = seated({ daysPerMove: 3 });
    table.wait(DAY);
    table.play("11-15").wait(DAY);
    table.send("black", { type: "offer", kind: "draw" });
    table.send("black", { type: "say", text: "Thinking" });
    expect(table.match.clock?.deadline).toBe(4 * DAY);
    table.takeBack("red");
    expect(table.match.clock?.deadline).toBe(5 * DAY);
  });

  test.each([
    [1, 18],
    [2, 36],
    [4, 72],
    [14, 312],
  ])("at %i days a move reminds once, after %i hours", (daysPerMove, hours) => {
    const table = seated({ daysPerMove });
    expect(nextWake(table.record, 0)).toBe(hours * HOUR);
    expect(table.wait(hours * HOUR - 1)).toEqual([]);
    expect(table.wait(1)).toEqual([{ type: "reminded" }]);
    expect(table.wait(1)).toEqual([]);
    expect(nextWake(table.record, table.now)).toBe(daysPerMove * DAY);
  });

  test("loses the match for the side to move, exactly at the deadline", () => {
    const table = seated({ daysPerMove: 1 }).play("11-15");
    table.wait(DAY - 1);
    expect(table.match.result).toBeNull();
    expect(table.wait(1)).toEqual([{ type: "ended", result: { winner: "red", reason: "timeout" } }]);
    expect([table.wait(DAY), nextWake(table.record, table.now)]).toEqual([[], null]);
  });

  test("ends the match at the deadline though the alarm is a little late", () => {
    const table = seated({ daysPerMove: 1 });
    table.wait(DAY + 5 * MINUTE);
    expect(table.match).toMatchObject({ result: { winner: "black", reason: "timeout" }, changedAt: DAY });
  });

  test("gives a day from the site's return if it was down at the deadline, and then runs out", () => {
    const table = seated({ daysPerMove: 1 });
    table.wait(9 * DAY);
    expect(table.match).toMatchObject({
      result: null,
      clock: { deadline: 10 * DAY },
      news: { type: "outage" },
    });
    expect(table.wait(DAY)).toMatchObject([{ type: "ended" }]);
  });

  test("knows of a short outage by when the server started", () => {
    const { match } = seated({ daysPerMove: 1 });
    const types = [DAY - 1, DAY + 1].map((startedAt) => overdue(match, DAY + 1000, startedAt)[0]?.type);
    expect(types).toEqual(["ended", "extended"]);
  });

  test("never runs out on the computer, which is woken instead", () => {
    const table = opened({ opponent: "computer", daysPerMove: 1 }).play("11-15");
    expect([table.wait(2 * DAY), nextWake(table.record, table.now)]).toEqual([[], 2 * DAY + 10_000]);
  });
});

describe("a gift of time", () => {
  const EXTEND = { type: "extend" } as const;

  test("adds a day, and brings a new reminder", () => {
    const table = seated({ daysPerMove: 1 });
    table.wait(20 * HOUR);
    table.send("black", EXTEND);
    expect([table.match.clock?.deadline, nextWake(table.record, table.now)]).toEqual([48 * HOUR, 42 * HOUR]);
  });

  test("can't be made to oneself, without a clock, or too late", () => {
    const table = seated({ daysPerMove: 1 });
    expect(table.refusal("red", EXTEND)).toEqual({ reason: "own_clock" });
    expect(seated().refusal("black", EXTEND)).toEqual({ reason: "no_clock" });
    table.wait(DAY);
    expect(table.refusal("black", EXTEND)).toEqual({ reason: "match_over" });
  });

  test("can't put the deadline more than 30 days off", () => {
    const table = seated({ daysPerMove: 14 });
    for (let gift = 0; gift < 16; gift++) table.send("black", EXTEND);
    expect(table.refusal("black", EXTEND)).toEqual({ reason: "too_much_time", limit: 30 });
  });
});

describe("a match expires", () => {
  test("after 30 days if no one joined it and no one moved in it", () => {
    const cancelled = opened();
    cancelled.send("red", { type: "cancel" });
    const unused = [opened(), opened({ opening: "three-move" }), opened({ opponent: "computer" }), cancelled];
    expect(unused.map(({ match }) => expiryOf(match))).toEqual([30 * DAY, 30 * DAY, 30 * DAY, 30 * DAY]);
  });

  test("never, once someone has joined or moved, even if the move was taken back", () => {
    const undone = opened({ opponent: "self" }).play("11-15");
    undone.send("black", { type: "offer", kind: "takeback" });
    const used = [seated(), opened().play("11-15"), opened({ moves: ["11-15"] }), undone];
    expect(used.map(({ match }) => expiryOf(match))).toEqual([null, null, null, null]);
  });

  test("never, if it has a rematch or is one", () => {
    const table = opened({ opponent: "self" });
    table.send("red", { type: "resign" });
    table.send("red", { type: "offer", kind: "rematch" });
    const rematch = new Table(createRematch(table.match, "second"));
    expect([expiryOf(table.match), expiryOf(rematch.match)]).toEqual([null, null]);
  });
});
