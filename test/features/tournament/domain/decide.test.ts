import { describe, expect, test } from "vitest";
import { isOwed } from "../../../../src/features/tournament/domain/matches.ts";
import { namesIn } from "../../../../src/features/tournament/domain/names.ts";
import { roleOf } from "../../../../src/features/tournament/domain/roles.ts";
import { winnersOf } from "../../../../src/features/tournament/domain/view.ts";
import { Club, ORGANISER } from "./club.ts";

const entry = (name: string, players: string[] = []) => ({
  type: "enter",
  id: `new ${name}`,
  name,
  key: `new key ${name}`,
  players,
  present: true,
});

describe("the table", () => {
  test("Sonneborn-Berger parts those who are level on points", () => {
    expect(new Club("ABCD").start().playOut("AB AC DA BC BD CD").table).toEqual([
      "1 A 4 6",
      "2 B 4 4",
      "3 D 2 4",
      "4 C 2 2",
    ]);
  });

  test("their own games part those whom that leaves level", () => {
    const { table } = new Club("ABCDE").start().playOut("BA AC AD BC DB CE DE");
    expect(table.slice(0, 3)).toEqual(["1 B 5 9", "2 A 5 9", "3 D 5 8.5"]);
  });

  test("those whom nothing parts share a place, and the win", () => {
    const club = new Club("ABC").start().playOut("AC BC");
    expect(club.table).toEqual(["1 A 3 1.5", "1 B 3 1.5", "3 C 0 0"]);
    expect(winnersOf(club.viewBy(null))).toEqual([0, 1]);
  });

  test("whoever withdraws keeps their results, and loses the rest to everyone alike", () => {
    const club = new Club("ABCD", { atOnce: 1 }).start();
    for (const game of club.going) club.finish(game, null);
    club.send("key A", { type: "withdraw", entrant: "A" });
    expect(club.playOut().table).toEqual(["1 B 4 4.5", "1 C 4 4.5", "3 D 3 4.5", "4 A 1 1.5"]);
  });

  test("ending early cancels what is going, but a game that had ended first still counts", () => {
    const club = new Club("ABCD", { atOnce: 1 }).start();
    const [first] = club.going;
    club.send(ORGANISER, { type: "end" });
    club.finish(first, "red");
    expect(club.playOut().record.games.map(({ result }) => result?.reason)).toEqual([
      "resigned",
      "cancelled",
    ]);
    expect(club.table).toEqual(["1 B 2 0", "2 A 0 0", "2 C 0 0", "2 D 0 0"]);
  });
});

describe("entering", () => {
  test.each(["ana", "ANA", "A\u200bna", "Ａna"])("%s is Ana's name", (name) => {
    expect(new Club(["Ana"]).send(null, entry(name))).toBe("name_taken");
  });

  test("a list goes in whole or not at all", () => {
    const club = new Club("A");
    expect([club.add("B", "C", "b"), club.add(...Array.from({ length: 32 }, (_, at) => `P${at}`))]).toEqual([
      "name_taken",
      "tournament_full",
    ]);
    expect(club.record.entrants).toHaveLength(1);
  });

  test("it takes two to start, and after that only the organiser adds anyone", () => {
    const club = new Club("A");
    expect(club.send(ORGANISER, { type: "start" })).toBe("too_few_entrants");
    club.add("B");
    expect([club.start().send(null, entry("C")), club.send(ORGANISER, entry("C"))]).toEqual([
      "entries_closed",
      3,
    ]);
    expect(club.playOut().add("D")).toBe("tournament_over");
  });

  test.each([
    ["Ana\r\nLuis\r\n\r\n", ["Ana", "Luis"]],
    ["Ana, Luis; Eva", ["Ana", "Luis", "Eva"]],
    ['García, Ana\n"Pérez, Luis"\n"Eva","Sol"', ["García, Ana", "Pérez, Luis", "Eva Sol"]],
    ["1\tAna\tGarcía\tana@example.org\n2\tLuis\t\t", ["Ana García", "Luis"]],
    [
      "1. Ana\n2) Luis,\n3.- Eva\n- Sol\n• 李明\n007\n2Pac",
      ["Ana", "Luis", "Eva", "Sol", "李明", "007", "2Pac"],
    ],
  ])("the list %j", (list, names) => {
    expect(namesIn(list)).toEqual(names);
  });
});

describe("links", () => {
  test.each([
    { type: "start" },
    { type: "end" },
    { type: "withdraw", entrant: "B" },
    { type: "add", entrants: [] },
    { type: "forfeit", matchId: "m0", loser: null },
    { type: "reissue", entrant: "B", key: "k", reissues: 0 },
  ])("an entrant may not $type for others", (command) => {
    expect(new Club("AB").start().send("key A", command)).toBe("not_organiser");
  });

  test("the organiser sees a link only until it is used, and no one else ever does", () => {
    const club = new Club("AB");
    club.send(null, entry("C"));
    club.send("key A", { type: "claim", players: [] });
    const keysSeenBy = (key) => JSON.stringify(club.viewBy(key)).match(/key \w|"organiser"/g);
    expect([ORGANISER, "key A", null].map(keysSeenBy)).toEqual([["key B", '"organiser"'], ["key A"], null]);
  });

  test("a new link is issued once, and is owed to each of that entrant's games", () => {
    const club = new Club("ABC").start();
    club.record = { ...club.record, games: club.record.games.map((game) => ({ ...game, delivered: 1 })) };
    const reissue = (key) => club.send(ORGANISER, { type: "reissue", entrant: "A", key, reissues: 0 });
    expect([reissue("new"), reissue("newer"), club.viewBy("new").you?.id, club.viewBy("key A").you]).toEqual([
      1,
      0,
      "A",
      null,
    ]);
    expect(club.record.games.filter(isOwed)).toHaveLength(2);
  });

  test("a shared browser is whoever last opened their link in it", () => {
    const club = new Club("AB");
    const opened = (key) => {
      club.send(key, { type: "claim", players: ["tablet"] });
      return roleOf(club.record, { key: null, players: ["tablet"] }).entrant;
    };
    expect(["key A", "key B", "key A"].map(opened)).toEqual([0, 1, 0]);
  });
});
