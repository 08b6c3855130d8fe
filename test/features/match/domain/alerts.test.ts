import { describe, expect, test } from "vitest";
import { HOUR } from "../../../../src/base/duration.ts";
import { SIDES, type Side } from "../../../../src/checkers/rules/position.ts";
import { sidesToAlert } from "../../../../src/features/match/domain/alerts.ts";
import { summarize } from "../../../../src/features/match/domain/summary.ts";
import { opened, type Request, seated, type Table } from "./table.ts";

function alerted(table: Table, side: Side, request: Request): Side[] {
  const events = table.send(side, request);
  return sidesToAlert(table.match, events, side);
}

function alertedAfter(table: Table, hours: number): Side[] {
  const events = table.wait(hours * HOUR);
  return sidesToAlert(table.match, events, null);
}

describe("an alert goes", () => {
  test("to the host when someone joins", () => {
    const table = opened({ side: "black" });
    const events = table.join();
    expect(sidesToAlert(table.match, events, "red")).toEqual(["black"]);
  });

  test.each<Request>([{ type: "move", move: "11-15" }, { type: "offer", kind: "draw" }, { type: "resign" }])(
    "to the other side on $type",
    (request) => {
      expect(alerted(seated(), "red", request)).toEqual(["black"]);
    },
  );

  test("to the asker when a takeback is granted", () => {
    const table = seated().play("11-15");
    table.send("red", { type: "offer", kind: "takeback" });
    expect(alerted(table, "black", { type: "accept", kind: "takeback" })).toEqual(["red"]);
  });

  test("to the side to move near the deadline, and to both at it", () => {
    const table = seated({ daysPerMove: 1 }).play("11-15");
    expect([alertedAfter(table, 18), alertedAfter(table, 6)]).toEqual([["black"], ["red", "black"]]);
  });

  test("to the opponent for a message", () => {
    expect(alerted(seated(), "black", { type: "say", text: "Hola" })).toEqual(["red"]);
  });

  test("to no one for a plan, a repeat, or a move that a plan answers", () => {
    const table = seated();
    expect(alerted(table, "black", { type: "plan", edit: "set", lines: [["11-15", "24-20"]] })).toEqual([]);
    expect(alerted(table, "red", { type: "move", move: "11-15" })).toEqual([]);
    expect(alerted(table, "red", { type: "move", move: "11-15", version: 0 })).toEqual([]);
  });

  test("only from the clock, against the computer", () => {
    const table = opened({ opponent: "computer", daysPerMove: 1 }).play("11-15");
    expect(alerted(table, "black", { type: "move", move: "24-20" })).toEqual([]);
    expect(alertedAfter(table, 18)).toEqual(["red"]);
  });
});

test("a match waits on the side to move, and on a side with an offer to answer", () => {
  const table = seated();
  const waitedOn = (): (Side | null)[] =>
    [...SIDES, null].filter((you) => summarize(table.view(you)).waitsOnYou);
  expect(waitedOn()).toEqual(["red"]);
  table.send("red", { type: "offer", kind: "draw" });
  expect(waitedOn()).toEqual(["red", "black"]);
  table.send("red", { type: "resign" });
  expect(waitedOn()).toEqual([]);
});
