import { describe, expect, test } from "vitest";
import { DAY } from "../../../../src/base/duration.ts";
import type { Refusal } from "../../../../src/features/match/domain/commands.ts";
import {
  createCopy,
  createMatch,
  createRematch,
  type MatchOptions,
  scoreOf,
} from "../../../../src/features/match/domain/create.ts";
import { statusOf } from "../../../../src/features/match/domain/state.ts";
import { faultOf } from "../../../checkers/rules/diagram.ts";
import { created, opened, SHUFFLE, seated, Table, TWO_KINGS, USUAL } from "./table.ts";

function refusalOf(options: Partial<MatchOptions>): Refusal | null {
  return faultOf(createMatch({ ...USUAL, ...options }, { id: "first", seed: 0, lang: "en" }));
}

function rematchOf(table: Table): Table {
  return new Table(createRematch(table.match, "second"));
}

describe("a new match", () => {
  test.each([
    ["friend", "waiting", null],
    ["computer", "playing", 3],
    ["self", "playing", null],
  ] as const)("against %s is %s, at level %s", (opponent, status, level) => {
    const { match } = opened({ opponent, level: 3 });
    expect([statusOf(match), match.terms.level]).toEqual([status, level]);
  });

  test("draws a random side from its seed", () => {
    expect([6, 7].map((seed) => created({ side: "random" }, seed).terms.host)).toEqual(["red", "black"]);
  });

  test("can start from a position and moves, at version 0", () => {
    const table = opened({ fen: TWO_KINGS, moves: ["1 5", "3228"] });
    expect([table.match.terms.fen, table.moves, table.match.version]).toEqual([TWO_KINGS, "1-5 32-28", 0]);
  });

  test("is refused with a bad position, or an illegal move, which is named", () => {
    expect(refusalOf({ fen: "B:W5:B5" })).toMatchObject({ reason: "fen_square_twice" });
    expect(refusalOf({ moves: ["11-15", "11-16"] })).toEqual({
      reason: "in_line",
      ply: 2,
      move: "11-16",
      cause: { reason: "empty_square", square: 11 },
    });
  });

  test("is refused with moves that go on after its rules end the game", () => {
    const moves = `${SHUFFLE} ${SHUFFLE} 1-5`.split(" ");
    expect(refusalOf({ fen: TWO_KINGS, moves })).toBeNull();
    expect(refusalOf({ fen: TWO_KINGS, moves, draws: "tournament" })).toEqual({ reason: "line_past_end" });
  });
});

test("an eleven-man ballot starts without two men, and with a move for each side", () => {
  const { terms, moves } = created({ opening: "eleven-man" }, 5);
  expect([terms.fen.match(/\d+/g)?.length, moves.length]).toEqual([22, 2]);
});

describe("a three-move opening", () => {
  const opening = "three-move";

  test("is drawn from the whole deck, for either side", () => {
    const draws = Array.from({ length: 312 }, (_, seed) => created({ opening, side: "random" }, seed));
    expect(new Set(draws.map(({ moves, terms }) => `${terms.host} ${moves}`)).size).toBe(312);
    expect(draws[0]?.moves).toEqual(["9-13", "21-17", "5-9"]);
  });

  test("can't be combined with a position or moves", () => {
    expect(refusalOf({ opening, fen: TWO_KINGS })).toEqual({ reason: "opening_and_position" });
    expect(refusalOf({ opening, moves: ["11-15"] })).toEqual({ reason: "opening_and_position" });
  });

  test("can't be taken back, though the moves after it can", () => {
    const table = seated({ opening });
    const takeback = { type: "offer", kind: "takeback" } as const;
    expect(table.refusal("red", takeback)).toEqual({ reason: "nothing_to_take_back" });
    expect(table.refusal("black", takeback)).toEqual({ reason: "nothing_to_take_back" });
    table.play("25-21").takeBack("black");
    expect(table.moves).toBe("9-13 21-17 5-9");
  });

  test("is played again in the rematch", () => {
    expect(rematchOf(seated({ opening }).play("25-21")).moves).toBe("9-13 21-17 5-9");
  });
});

describe("a rematch", () => {
  test("swaps the colours, keeps the terms, and starts with both seated and the clock running", () => {
    const rematch = rematchOf(seated({ draws: "tournament", daysPerMove: 2 }).play("11-15"));
    expect([rematch.moves, statusOf(rematch.match)]).toEqual(["", "playing"]);
    expect(rematch.match).toMatchObject({
      terms: { host: "black", draws: "tournament", series: { previousId: "first" } },
      clock: { deadline: 2 * DAY },
    });
  });

  test("keeps a score that follows the players as their colours change", () => {
    const first = seated();
    first.send("black", { type: "resign" });
    expect(scoreOf(first.match)).toEqual({ red: 1, black: 0, draws: 0 });
    const second = rematchOf(first);
    expect(scoreOf(second.match)).toEqual({ red: 0, black: 1, draws: 0 });
    second.send("red", { type: "resign" });
    const third = rematchOf(second);
    third.send("red", { type: "offer", kind: "draw" });
    third.send("black", { type: "offer", kind: "draw" });
    expect(scoreOf(third.match)).toEqual({ red: 2, black: 0, draws: 1 });
  });

  test("has a new seed, so that the computer varies", () => {
    expect(rematchOf(opened({ opponent: "computer" })).match.terms.seed).toBe(1);
  });
});

test("a cancelled match is no draw in the score", () => {
  const table = opened();
  table.send("red", { type: "cancel" });
  expect(scoreOf(table.match)).toEqual({ red: 0, black: 0, draws: 0 });
});

test("a copy has the whole game and a free seat, and none of the offers, messages, score or result", () => {
  const table = rematchOf(seated({ daysPerMove: 2 })).play("11-15 24-20");
  table.send("red", { type: "say", text: "Are you there?" });
  table.wait(2 * DAY);
  const copy = new Table(
    createCopy(
      { type: "created", id: "first", terms: table.match.terms, moves: table.moves.split(" ") },
      "red",
      { id: "copy", seed: 5, lang: "es" },
    ),
  );
  expect([copy.moves, statusOf(copy.match)]).toEqual(["11-15 24-20", "waiting"]);
  expect(copy.match).toMatchObject({
    id: "copy",
    terms: { host: "red", daysPerMove: 2, series: null, lang: "es" },
    remarks: [],
    clock: null,
  });
});
