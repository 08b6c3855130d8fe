import { describe, expect, test } from "vitest";
import { isOwed } from "../../../../src/features/tournament/domain/matches.ts";
import { roleOf } from "../../../../src/features/tournament/domain/roles.ts";
import { pointsOf } from "../../../../src/features/tournament/domain/standings.ts";
import { isRuling, resultOf, sideIn } from "../../../../src/features/tournament/domain/state.ts";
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
    expect(club.record.games.map((game) => resultOf(game)?.reason)).toEqual(["resigned", "cancelled"]);
    expect(club.table).toEqual(["1 B 2 0", "2 A 0 0", "2 C 0 0", "2 D 0 0"]);
  });
});

describe("the organiser", () => {
  test("rules at once, corrects a ruling, and gives a game its own result back", () => {
    const club = new Club("ABC", { atOnce: 1 }).start();
    const [game] = club.going;
    const points = () =>
      pointsOf(club.record)
        .filter((_, entrant) => sideIn(game, entrant))
        .sort()
        .join();
    const after = (ruling) => [
      club.rule(game, ruling) === 0,
      points(),
      isRuling(resultOf(club.record.games[0])),
    ];
    club.finish(game, "red");
    expect(["draw", "draw", "void", "black-forfeits", "red"].map(after)).toEqual([
      [false, "1,1", true],
      [true, "1,1", true],
      [false, "0,0", true],
      [false, "0,2", true],
      [false, "0,2", false],
    ]);
  });

  test("doesn't overrule a game that ended while the form was open", () => {
    const club = new Club("AB").start();
    const [game] = club.going;
    club.finish(game, null);
    expect([club.rule(game, "red", false), club.table]).toEqual(["game_decided", ["1 A 1 0.5", "1 B 1 0.5"]]);
  });

  test("strikes someone who was added by mistake, and the table is as if they had never come", () => {
    const club = new Club("ABCX", { atOnce: 1 }).start();
    for (const game of club.going) club.finish(game, sideIn(game, 3) ?? null);
    club.send(ORGANISER, { type: "strike", entrant: "X" });
    const without = new Club("ABC").start().playOut();
    expect([club.playOut().table, club.viewBy(null).games.length]).toEqual([without.table, 3]);
    expect([club.record.entrants[3].name, club.viewBy("key X").you]).toEqual([null, null]);
  });

  test("renames, but not to another's name, nor someone who has erased theirs", () => {
    const club = new Club("ABC").start();
    club.send("key C", { type: "erase" });
    const rename = (entrant, name) => club.send(ORGANISER, { type: "rename", entrant, name });
    expect([rename("A", "b"), rename("C", "Cy"), rename("A", "a")]).toEqual(["name_taken", "name_erased", 1]);
  });

  test("can't make a winner of someone who was removed", () => {
    const leaver = new Club("ABCD", { atOnce: 1 }).start();
    for (let round = 0; round < 2; round++)
      for (const each of leaver.going) leaver.finish(each, sideIn(each, 0));
    leaver.send(ORGANISER, { type: "withdraw", entrant: "A" });
    expect(
      leaver
        .playOut()
        .table.slice(0, 2)
        .map((row) => row[2]),
    ).toContain("A");
    expect(winnersOf(leaver.viewBy(null))).not.toContain(0);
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
});

describe("links", () => {
  test.each([
    { type: "start" },
    { type: "end" },
    { type: "withdraw", entrant: "B" },
    { type: "add", entrants: [] },
    { type: "rule", rulings: [], overrules: true },
    { type: "strike", entrant: "A" },
    { type: "rename", entrant: "A", name: "Z" },
    { type: "pause", entrant: "B", paused: true },
    { type: "chat", on: false },
    { type: "next", id: "u", terms: {} },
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
