import { describe, expect, test } from "vitest";
import { type Action, act, type Effect } from "../../src/match/act.ts";
import { messagesOf } from "../../src/match/record.ts";
import type { Refusal } from "../../src/match/refusal.ts";
import type { Credential, Seat, Seats } from "../../src/match/seats.ts";
import type { Result } from "../../src/result.ts";
import { faultOf, unwrap } from "../rules/diagram.ts";
import { opened, seated, type Table } from "./table.ts";

const ANA: Seat = { key: "ana-key", players: ["ana-phone", "ana-laptop"], name: "Ana", linkSaved: true };
const BEN: Seat = { key: "ben-key", players: ["ben-phone"], name: "Ben", linkSaved: false };
const HOST_ONLY: Seats = { red: ANA, black: null };
const MOVE = { type: "move", version: 0, move: "11-15" } as const;

const key = (secret: string, ...players: string[]): Credential => ({ key: secret, players });
const browser = (...players: string[]): Credential => ({ key: null, players });

function attempt(
  { match }: Table,
  credential: Credential,
  action: Action,
  seats: Seats = { red: ANA, black: BEN },
): Result<Effect, Refusal> {
  const record = { match, seats, messages: new Map(), revision: match.revision };
  return act(record, credential, action, { now: 0, freshId: () => "second" });
}

describe("a seat is held", () => {
  test.each([key("ana-key"), browser("ana-laptop"), browser("another", "ana-phone")])(
    "by %j",
    (credential) => {
      expect(unwrap(attempt(seated(), credential, MOVE))).toEqual({
        actor: "red",
        events: [{ type: "moved", move: "11-15" }],
      });
    },
  );

  test.each([
    browser(),
    browser("stranger"),
    browser("ana-key"),
    key(""),
    key("ana-ke"),
    key("ana-key\0"),
    key("ana-phone"),
    key("wrong", "ana-phone"),
  ])("not by %j", (credential) => {
    expect(faultOf(attempt(seated(), credential, MOVE))).toEqual({ reason: "not_your_seat" });
  });

  test("where the move is, by someone who holds both", () => {
    const both = browser("ana-phone", "ben-phone");
    const reply = { type: "move", version: 1, move: "24-20" } as const;
    expect(unwrap(attempt(seated(), both, MOVE)).actor).toBe("red");
    expect(unwrap(attempt(seated().play("11-15"), both, reply)).actor).toBe("black");
  });

  test("for both sides on one device", () => {
    const table = opened({ opponent: "self" }).play("11-15");
    expect(unwrap(attempt(table, key("ana-key"), { type: "resign" }, HOST_ONLY)).events).toEqual([
      { type: "ended", result: { winner: "red", reason: "resigned" } },
    ]);
  });
});

describe("joining", () => {
  const JOIN = { type: "join", name: "Cy", key: "cy-key" } as const;

  test("takes the free seat", () => {
    expect(unwrap(attempt(opened(), browser("cy-phone"), JOIN, HOST_ONLY))).toEqual({
      actor: "black",
      events: [{ type: "joined" }],
      seat: ["black", { key: "cy-key", players: ["cy-phone"], name: "Cy", linkSaved: false }],
    });
  });

  test("again, by the same browser or the same key, finds the seat and changes nothing", () => {
    expect(unwrap(attempt(seated(), browser("ben-phone"), JOIN))).toEqual({ actor: "black" });
    expect(unwrap(attempt(seated(), browser(), { ...JOIN, key: "ben-key" }))).toEqual({ actor: "black" });
  });

  test("one's own match leaves the other seat free", () => {
    expect(unwrap(attempt(opened(), browser("ana-phone"), JOIN, HOST_ONLY))).toEqual({ actor: "red" });
  });

  test("is refused where no seat is free", () => {
    const tables = [seated(), opened({ opponent: "computer" }), opened({ opponent: "self" })];
    for (const table of tables) {
      expect(faultOf(attempt(table, browser("cy-phone"), JOIN, HOST_ONLY))).toEqual({ reason: "seat_taken" });
    }
  });
});

describe("the personal link", () => {
  test("adds a browser to the seat, once", () => {
    expect(
      unwrap(attempt(seated(), key("ben-key", "ben-phone", "ben-tablet"), { type: "claim" })).seat,
    ).toEqual([
      "black",
      { key: "ben-key", players: ["ben-phone", "ben-tablet"], name: "Ben", linkSaved: true },
    ]);
  });

  test("adds no more than 20", () => {
    const claim = (count: number): Refusal | null => {
      const players = Array.from({ length: count }, (_, index) => `device-${index}`);
      return faultOf(attempt(seated(), key("ben-key", ...players), { type: "claim" }));
    };
    expect([claim(19), claim(20)]).toEqual([null, { reason: "too_many_devices", limit: 20 }]);
  });

  test("when voided gets a new key, and the other browsers lose the seat", () => {
    expect(unwrap(attempt(seated(), browser("ana-phone"), { type: "void_link", key: "new" })).seat).toEqual([
      "red",
      { key: "new", players: ["ana-phone"], name: "Ana", linkSaved: false },
    ]);
  });
});

describe("a message", () => {
  const SAY = { type: "say", text: "Hola" } as const;

  test("has its text kept beside the log", () => {
    expect(unwrap(attempt(seated(), key("ben-key"), SAY))).toEqual({
      actor: "black",
      events: [{ type: "said", side: "black" }],
      message: "Hola",
    });
  });

  test("needs a second person, who has joined", () => {
    expect(opened().refusal("red", SAY)).toEqual({ reason: "no_opponent_yet" });
    expect(opened({ opponent: "computer" }).refusal("red", SAY)).toEqual({ reason: "needs_two_people" });
  });

  test("stands among the moves, may follow the end, and is left out once erased", () => {
    const table = seated();
    table.send("red", SAY);
    table.play("11-15").send("black", { type: "resign" });
    table.wait(5);
    table.send("black", SAY);
    const record = { match: table.match, seats: HOST_ONLY, messages: new Map([[1, "Bien"]]), revision: 0 };
    expect(messagesOf(record)).toEqual([{ by: "black", ply: 1, at: 5, text: "Bien" }]);
  });

  test("is refused after a side's 200th", () => {
    const table = seated();
    for (let count = 0; count < 200; count++) table.send("red", SAY);
    expect(table.refusal("red", SAY)).toEqual({ reason: "too_many_messages", limit: 200 });
    expect(table.refusal("black", SAY)).toBeNull();
  });
});

test("erasing takes the player's name and messages, and leaves their seat", () => {
  expect(unwrap(attempt(seated(), key("ben-key"), { type: "erase" }))).toEqual({
    actor: "black",
    seat: ["black", { key: "ben-key", players: ["ben-phone"], name: null, linkSaved: false }],
    erase: "black",
  });
});
