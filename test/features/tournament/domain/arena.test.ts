import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MINUTE } from "../../../../src/base/duration.ts";
import { chanceFrom, pick } from "../../../../src/checkers/engine/chance.ts";
import { nextTick } from "../../../../src/features/tournament/domain/matches.ts";
import { pointsOf } from "../../../../src/features/tournament/domain/standings.ts";
import { sideIn, stillIn } from "../../../../src/features/tournament/domain/state.ts";
import { Club, names, ORGANISER } from "./club.ts";

const arena = (entrants: Iterable<string>, here = entrants) =>
  new Club(entrants, { format: "arena", minutes: 30 }).arrive(...here).start();
const pause = (club: Club, entrant: string, paused = true) =>
  club.send(`key ${entrant}`, { type: "pause", entrant, paused });

test("no one is paired who is absent or has paused, and both are as soon as they come", () => {
  const club = arena("ABCD", "AB");
  expect(club.pairs).toBe("AB");
  pause(club.arrive("C"), "C");
  expect(club.arrive("D").pairs).toBe("AB");
  pause(club, "C", false);
  expect(club.pairs).toBe("AB CD");
});

test("whoever finishes plays someone free at once, and anyone may walk in", () => {
  const club = arena("AB");
  club.send(null, { type: "enter", id: "C", name: "C", key: "key C", players: [], present: true });
  club.finish(club.going[0], null);
  expect(club.pairs).toMatch(/^[AB]C$/);
});

test("two who have just played wait for others, winners meet winners, and the wait has an end", () => {
  const club = arena("ABCD");
  const [first, second] = club.going;
  club.finish(first, "red");
  expect(club.going).toEqual([second]);
  club.finish(second, "red");
  const points = pointsOf(club.record);
  expect(club.going.map(({ red, black }) => points[red] - points[black])).toEqual([0, 0]);

  const { pairs } = club;
  club.finish(club.going[0], null);
  club.wait((nextTick(club.record, club.now) ?? 0) - club.now);
  expect([club.pairs, club.now < MINUTE]).toEqual([pairs, true]);
});

test("two alone play on, and change colours", () => {
  const club = arena("AB");
  const [game] = club.going;
  club.finish(game, "red");
  expect(club.going).toMatchObject([{ red: game.black, black: game.red }]);
});

test("when time is up no game starts, and it ends with the last result", () => {
  const club = arena("ABCD");
  club.wait(30 * MINUTE);
  club.finish(club.going[0], "red");
  expect([club.record.games.length, club.record.status]).toEqual([2, "playing"]);
  club.rule(club.going[0], "draw", false);
  expect(club.record).toMatchObject({ status: "over", endedEarly: false });
  expect(club.record.notices.map(({ kind }) => kind)).toEqual(Array(4).fill("tournament_over"));
});

test("whatever happens, no one has two games, and no two wait who could have a new opponent", () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 12 }), fc.nat(1e6), (count, seed) => {
      const [club, chance] = [arena(names(count)), chanceFrom(seed)];
      for (let step = 0; step < 60; step++) {
        const [roll, { id }, begun] = [
          chance(),
          pick(club.record.entrants, chance),
          club.record.games.length,
        ];
        if (roll < 0.2) pause(club, id, chance() < 0.5);
        else if (roll < 0.23) club.send(ORGANISER, { type: "withdraw", entrant: id });
        else if (roll < 0.35) club.wait(20_000);
        else if (club.going[0]) club.finish(pick(club.going, chance), pick(["red", "black", null], chance));

        const { games, entrants } = club.record;
        const playing = club.going.flatMap(({ red, black }) => [red, black]);
        const ready = stillIn(club.record).filter((each) => !entrants[each].paused);
        expect(new Set(playing).size).toBe(playing.length);
        expect(ready).toEqual(
          expect.arrayContaining(games.slice(begun).flatMap(({ red, black }) => [red, black])),
        );
        const free = ready.filter((each) => !playing.includes(each));
        const justPlayed = (one, other) =>
          sideIn(games.findLast((game) => sideIn(game, one)) ?? { red: -1, black: -1 }, other);
        for (const one of free)
          for (const other of free)
            expect(one === other || justPlayed(one, other) || justPlayed(other, one)).toBeTruthy();
      }
    }),
    { seed: 23, numRuns: 40 },
  );
});
