import { describe, expect, test } from "vitest";
import type { PlanCommand } from "../../../../src/features/match/domain/commands.ts";
import { opened, type Request, SHUFFLE, seated, type Table, TWO_KINGS } from "./table.ts";

function plan(edit: PlanCommand["edit"], ...lines: string[]): Request {
  return { type: "plan", edit, lines: lines.map((line) => line.split(" ").filter(Boolean)) };
}

/** Red has played 11-15, and plans these lines. */
function planning(...lines: string[]): Table {
  const table = seated().play("11-15");
  table.send("red", plan("set", ...lines));
  return table;
}

function redPlans(table: Table): string[] {
  return table.match.sides.red.plans.map((line) => line.join(" "));
}

describe("a plan", () => {
  test("answers at once, in the same decision as the move", () => {
    expect(planning("22-18 15x22").send("black", { type: "move", move: "22-18" })).toEqual([
      { type: "moved", move: "22-18" },
      { type: "moved", move: "15x22", planned: true },
    ]);
  });

  test("goes on down the lines that were followed, and drops the others", () => {
    const table = planning("22-18 15x22 25x18 8-11", "22-18 15x22 26x17 9-13", "24-20 8-11").play("22-18");
    expect(redPlans(table)).toEqual(["25x18 8-11", "26x17 9-13"]);
    expect(table.play("26x17").moves).toBe("11-15 22-18 15x22 26x17 9-13");
    expect(table.match.sides.red).toMatchObject({ plans: [], plansLost: null });
  });

  test("is cleared when the game leaves it, with a notice until the planner moves", () => {
    const table = planning("22-18 15x22").play("24-20");
    expect(table.match.sides.red).toMatchObject({ plans: [], plansLost: "left" });
    expect(table.play("8-11").match.sides.red.plansLost).toBeNull();
  });

  test("is cleared by a takeback, with a notice to its maker alone", () => {
    const table = planning("22-18 15x22");
    table.takeBack("red");
    expect(table.match.sides).toMatchObject({
      red: { plans: [], plansLost: "takeback" },
      black: { plansLost: null },
    });
  });

  test("can win the match", () => {
    const table = seated({ fen: "W:W14:B6" });
    table.send("red", plan("set", "14-10 6x15"));
    expect(table.play("14-10").match.result).toEqual({ winner: "red", reason: "captured" });
  });

  test("is not played after a move that ends the match", () => {
    const table = seated({ fen: TWO_KINGS, draws: "tournament" }).play(`${SHUFFLE} 1-5 32-28 5-1`);
    table.send("red", plan("set", "28-32 1-5"));
    const { game, result, sides } = table.play("28-32").match;
    expect([game.ply, result?.reason, sides.red.plans]).toEqual([8, "repetition", []]);
  });

  test("is taken back together with the move that it answered", () => {
    const table = planning("22-18 15x22").play("22-18");
    table.takeBack("black");
    expect(table.moves).toBe("11-15");
  });

  test("can be made before anyone joins", () => {
    const table = opened().play("11-15");
    table.send("red", plan("set", "22-18 15x22"));
    table.join();
    expect(table.play("22-18").moves).toBe("11-15 22-18 15x22");
  });
});

describe("plans are edited", () => {
  test("by adding, removing and replacing lines, which are kept in full notation", () => {
    const table = planning("2218 15-22");
    table.send("red", plan("add", "24-20 8-11"));
    expect(redPlans(table)).toEqual(["22-18 15x22", "24-20 8-11"]);
    table.send("red", plan("remove", "22-18 15x22"));
    expect(redPlans(table)).toEqual(["24-20 8-11"]);
    table.send("red", plan("set"));
    expect(redPlans(table)).toEqual([]);
  });

  test("without keeping a line that another already holds", () => {
    const table = planning("22-18 15x22", "22-18 15x22 25x18 8-11", "22-18 15x22 25x18 8-11");
    expect(redPlans(table)).toEqual(["22-18 15x22 25x18 8-11"]);
    expect(table.send("red", plan("add", "22-18 15x22"))).toEqual([]);
  });
});

describe("a plan is refused", () => {
  test("with an illegal move, which is named", () => {
    expect(planning().refusal("red", plan("set", "22-18 9-13"))).toMatchObject({
      reason: "in_line",
      ply: 2,
      move: "9-13",
      cause: { reason: "must_jump" },
    });
  });

  test.each(["", "22-18", "22-18 15x22 25x18"])("that doesn't end on an answer: '%s'", (line) => {
    expect(planning().refusal("red", plan("set", line))).toEqual({ reason: "plan_unanswered" });
  });

  test("that gives a second answer to one move", () => {
    expect(planning("24-20 8-11").refusal("red", plan("add", "24-20 9-13"))).toEqual({
      reason: "plan_conflict",
    });
  });

  test("on the planner's own turn, from a stale tab, and after the end", () => {
    const table = planning();
    const line = plan("set", "22-18 15x22");
    expect(table.refusal("black", line)).toEqual({ reason: "plan_on_own_turn" });
    expect(table.refusal("red", { ...line, version: 0 } as Request)).toEqual({ reason: "stale_version" });
    table.send("black", { type: "resign" });
    expect(table.refusal("red", line)).toEqual({ reason: "match_over" });
  });

  test.each(["computer", "self"] as const)("when the opponent is %s", (opponent) => {
    expect(opened({ opponent }).play("11-15").refusal("red", plan("set", "22-18 15x22"))).toEqual({
      reason: "needs_two_people",
    });
  });

  test("past 20 moves in a line", () => {
    const table = seated({ fen: TWO_KINGS });
    const twenty = `${SHUFFLE} `.repeat(5);
    expect(table.refusal("black", plan("set", twenty))).toBeNull();
    expect(table.refusal("black", plan("set", `${twenty} 1-5 32-28`))).toEqual({
      reason: "plan_too_long",
      limit: 20,
    });
  });

  test("past 20 lines", () => {
    const table = seated({ fen: TWO_KINGS });
    const trips = (line: number): string[] =>
      [0, 1, 2, 3, 4].map((bit) => ((line >> bit) & 1 ? "1-6 32-28 6-1 28-32" : SHUFFLE));
    for (let line = 0; line < 20; line++) table.send("black", plan("add", trips(line).join(" ")));
    expect(table.refusal("black", plan("add", trips(20).join(" ")))).toEqual({
      reason: "too_many_plans",
      limit: 20,
    });
  });

  test("after 500 edits, though lines can still be removed", () => {
    const table = planning();
    for (let edit = 0; edit < 500; edit++)
      table.send("red", plan("set", edit % 2 ? "24-20 8-11" : "24-20 9-13"));
    expect(table.refusal("red", plan("add", "22-18 15x22"))).toEqual({ reason: "plan_edits", limit: 500 });
    expect(table.refusal("red", plan("set"))).toBeNull();
  });
});
