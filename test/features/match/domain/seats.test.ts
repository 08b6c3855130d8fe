import { describe, expect, test } from "vitest";
import { seatHeld } from "../../../../src/features/match/domain/seating.ts";
import type { Credential } from "../../../../src/platform/access.ts";
import { JOIN, opened, seated } from "./table.ts";

const key = (secret: string, ...players: string[]): Credential => ({ key: secret, players });
const browser = (...players: string[]): Credential => ({ key: null, players });
const BEN = { key: "ben-key", players: ["ben-phone"], name: "Ben", linkSaved: false };

describe("a seat is held", () => {
  test.each([key("ana-key"), browser("ana-laptop"), browser("another", "ana-phone")])(
    "by %j",
    (credential) => {
      expect(seatHeld(seated().record, credential)).toBe("red");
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
    expect(seatHeld(seated().record, credential)).toBeNull();
  });

  test("where the move is, by someone who holds both", () => {
    const both = browser("ana-phone", "ben-phone");
    expect([seatHeld(seated().record, both), seatHeld(seated().play("11-15").record, both)]).toEqual([
      "red",
      "black",
    ]);
  });

  test("for both sides on one device, where a resignation may name its side", () => {
    const resign = (side?: "red") =>
      opened({ opponent: "self" }).play("11-15").send("red", { type: "resign", side });
    expect(resign()).toEqual([{ type: "ended", result: { winner: "red", reason: "resigned" } }]);
    expect(resign("red")).toEqual([{ type: "ended", result: { winner: "black", reason: "resigned" } }]);
  });

  test("for one side between friends, whichever a resignation names", () => {
    expect(seated().send("red", { type: "resign", side: "black" })).toMatchObject([
      { result: { winner: "black" } },
    ]);
  });
});

test.each([{ type: "move", move: "11-15" }, { type: "erase" }] as const)(
  "someone with no seat can't $type",
  (request) => {
    expect(seated().refusal(null, request)).toEqual({ reason: "not_your_seat" });
  },
);

describe("joining", () => {
  test("takes the free seat", () => {
    const table = opened();
    expect([table.join(), table.record.seats.black]).toEqual([[{ type: "joined" }], BEN]);
  });

  test("again, by the same browser or the same key, finds the seat and changes nothing", () => {
    expect([seated().send("black", { ...JOIN, key: "another" }), seated().join()]).toEqual([[], []]);
  });

  test("one's own match leaves the other seat free", () => {
    expect(opened().send("red", JOIN)).toEqual([]);
  });

  test("is refused where no seat is free", () => {
    for (const table of [seated(), opened({ opponent: "computer" }), opened({ opponent: "self" })]) {
      expect(table.refusal(null, { ...JOIN, key: "cy-key" })).toEqual({ reason: "seat_taken" });
    }
  });
});

describe("the personal link", () => {
  test("adds a browser to the seat, once", () => {
    const table = seated();
    table.send("black", { type: "claim", players: ["ben-phone", "ben-tablet"] });
    expect(table.record.seats.black).toEqual({
      ...BEN,
      players: ["ben-phone", "ben-tablet"],
      linkSaved: true,
    });
  });

  test("adds no more than 20", () => {
    const claim = (length: number) =>
      seated().refusal("black", {
        type: "claim",
        players: Array.from({ length }, (_, index) => `device-${index}`),
      });
    expect([claim(19), claim(20)]).toEqual([null, { reason: "too_many_devices", limit: 20 }]);
  });

  test("when voided gets a new key, and the other browsers lose the seat", () => {
    const table = seated();
    table.send("red", { type: "void_link", key: "new", old: "ana-key", players: ["ana-phone"] });
    table.send("red", { type: "void_link", key: "newer", old: "ana-key", players: ["ana-phone"] });
    expect(table.record.seats.red).toMatchObject({
      key: "new",
      players: ["ana-phone"],
      name: "Ana",
      linkSaved: false,
    });
  });
});

describe("a message", () => {
  const SAY = { type: "say", text: "Hola" } as const;

  test("has its text kept out of the log", () => {
    const table = seated();
    expect([table.send("black", SAY), [...table.record.messages]]).toEqual([
      [{ type: "said", side: "black" }],
      [[0, "Hola"]],
    ]);
  });

  test("needs a second person, who has joined", () => {
    expect(opened().refusal("red", SAY)).toEqual({ reason: "no_opponent_yet" });
    expect(opened({ opponent: "computer" }).refusal("red", SAY)).toEqual({ reason: "needs_two_people" });
  });

  test("stands among the moves, may follow the end, and goes with its writer's name when they erase", () => {
    const table = seated();
    table.send("red", SAY);
    table.play("11-15").send("black", { type: "resign" });
    table.wait(5);
    table.send("black", { type: "say", text: "Bien" });
    table.send("red", { type: "erase" });
    expect(table.view("red")).toMatchObject({
      names: { red: null, black: "Ben" },
      you: { key: "ana-key", messages: [{ by: "black", ply: 1, at: 5, text: "Bien" }] },
    });
  });

  test("from a stale page is a repeat only if its text was sent since", () => {
    const table = seated();
    const seen = table.match.eventCount;
    for (const text of ["Hola", "¿Sigues ahí?", "Hola", "¿Sigues ahí?"])
      table.send("red", { type: "say", text, seen });
    table.send("black", { ...SAY, seen });
    table.send("red", { ...SAY, seen: table.match.eventCount });
    expect([...table.record.messages.values()]).toEqual(["Hola", "¿Sigues ahí?", "Hola", "Hola"]);
  });

  test("is refused after a side's 200th", () => {
    const table = seated();
    for (let count = 0; count < 200; count++) table.send("red", SAY);
    expect(table.refusal("red", SAY)).toEqual({ reason: "too_many_messages", limit: 200 });
    expect(table.refusal("black", SAY)).toBeNull();
  });
});

describe("a view", () => {
  const withSecrets = () => {
    const table = seated();
    table.send("black", { type: "say", text: "a secret" });
    table.send("black", { type: "plan", edit: "add", lines: [["11-15", "23-19"]] });
    return table;
  };

  test.each([
    ["black", ["ben-key", "23-19", "a secret"]],
    ["red", ["ana-key", "a secret"]],
    [null, []],
  ] as const)("for %s holds only its reader's secrets", (seat, own) => {
    const text = JSON.stringify(withSecrets().view(seat));
    const secrets = ["ana-key", "ben-key", "ana-phone", "ben-phone", "23-19", "a secret"];
    expect(secrets.filter((secret) => text.includes(secret))).toEqual(own);
  });

  test("doesn't change when the opponent saves a plan or a note", () => {
    const table = seated();
    const before = table.view("red");
    table.send("black", { type: "plan", edit: "add", lines: [["11-15", "23-19"]] });
    table.send("black", { type: "note", note: "then 9-14" });
    expect([table.view("red"), table.view("black").you?.note]).toEqual([before, "then 9-14"]);
  });
});
