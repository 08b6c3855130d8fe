import * as fc from "fast-check";
import { expect, test } from "vitest";
import { chanceFrom, pick } from "../../../../src/checkers/engine/chance.ts";
import { matchOf } from "../../../../src/features/tournament/domain/matches.ts";
import { pointsOf, standingsOf } from "../../../../src/features/tournament/domain/standings.ts";
import {
  byPair,
  isGoing,
  pairKey,
  sideIn,
  stillIn,
} from "../../../../src/features/tournament/domain/state.ts";
import { Club, names, ORGANISER } from "./club.ts";

const swiss = (count: number, terms = {}) => new Club(names(count), { format: "swiss", ...terms }).start();

/** What must hold after every command. */
function faultsOf({ record, going }: Club): string[] {
  const { entrants, games, byes, terms, status } = record;
  const faults: string[] = [];
  for (const entrant of entrants.keys()) {
    const own = games.filter((game) => sideIn(game, entrant));
    const rests = byes.filter((bye) => bye.entrant === entrant);
    const opponents = new Set(own.map(({ red, black }) => red + black));
    const rounds = new Set([...own, ...rests].map(({ round }) => round));
    if (opponents.size * terms.games !== own.length) faults.push(`${entrant} meets someone twice`);
    if (rounds.size !== opponents.size + rests.length) faults.push(`${entrant} has a round twice`);
    if (rests.length > 1) faults.push(`${entrant} has two byes`);
    if (
      Math.abs(2 * own.filter(({ red }) => red === entrant).length - own.length) > (terms.games === 2 ? 0 : 2)
    )
      faults.push(`${entrant} has lopsided colours`);
  }
  if (new Set(going.map(({ round }) => round)).size > 1) faults.push("two rounds are going");
  if ((status === "over") !== (going.length === 0))
    faults.push(`it is ${status} with ${going.length} games going`);
  return faults;
}

function playRound(club: Club, chance: () => number): void {
  for (const game of club.going) club.finish(game, pick(["red", "black", null], chance));
}

const seeds = fc.nat(1e6);
const games = fc.constantFrom(1, 2);
const RUNS = { seed: 23, numRuns: 60 };

test("every round is played by all, up to as many rounds as opponents", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 12 }),
      fc.integer({ min: 1, max: 11 }),
      games,
      seeds,
      (count, rounds, games, seed) => {
        const [club, chance] = [swiss(count, { rounds, games, seed }), chanceFrom(seed)];
        while (club.going.length > 0) {
          expect(club.going).toHaveLength(games * Math.floor(count / 2));
          playRound(club, chance);
          expect(faultsOf(club)).toEqual([]);
        }
        const played = Math.min(rounds, count - 1 + (count % 2));
        expect(club.viewBy(null).round).toBe(played);
        expect(pointsOf(club.record).reduce((sum, each) => sum + each)).toBe(
          2 * games * played * Math.ceil(count / 2),
        );
      },
    ),
    RUNS,
  );
});

test("late entries, withdrawals and rulings break no rule of the pairing", () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 20 }), games, seeds, (count, games, seed) => {
      const [club, chance] = [swiss(count, { rounds: 6, games, seed }), chanceFrom(seed)];
      while (club.going.length > 0) {
        const [roll, { entrants }, round] = [chance(), club.record, club.viewBy(null).round];
        if (roll < 0.08) club.add(`P${entrants.length}`);
        else if (roll < 0.14)
          club.send(ORGANISER, {
            type: pick(["withdraw", "strike"], chance),
            entrant: pick(entrants, chance).id,
          });
        else if (roll < 0.2)
          club.rule(pick(club.record.games, chance), pick(["draw", "void", "red"], chance));
        else club.finish(pick(club.going, chance), pick(["red", "black", null], chance));
        expect(faultsOf(club)).toEqual([]);
        if (club.viewBy(null).round !== round)
          expect(club.going).toHaveLength(games * Math.floor(stillIn(club.record).length / 2));
      }
    }),
    RUNS,
  );
});

/** By trying every way to pair them. */
function leastGap(field: number[], gapOf: (one: number, other: number) => number): number {
  const [first, ...rest] = field;
  return field.length === 0
    ? 0
    : Math.min(
        ...rest.map(
          (other) =>
            gapOf(first, other) +
            leastGap(
              rest.filter((each) => each !== other),
              gapOf,
            ),
        ),
      );
}

test("no other pairing of a round has nearer scores", () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const [club, chance] = [swiss(10, { rounds: 5, games: 2, seed }), chanceFrom(seed)];
      for (; club.going.length > 0; playRound(club, chance)) {
        const [points, met] = [
          pointsOf(club.record),
          byPair(club.record.games.filter((game) => !isGoing(game))),
        ];
        const gapOf = (one, other) =>
          met.has(pairKey(one, other)) ? Infinity : (points[one] - points[other]) ** 2;
        expect(club.going.reduce((sum, { red, black }) => sum + gapOf(red, black), 0) / 2).toBe(
          leastGap([...points.keys()], gapOf),
        );
      }
    }),
    { ...RUNS, numRuns: 15 },
  );
});

test.each([
  [2, 1],
  [5, 3],
  [16, 4],
  [60, 6],
  [128, 7],
])("a field of %d plays %d rounds, and at most one wins them all", (count, rounds) => {
  const club = swiss(count);
  while (club.going.length > 0) for (const game of club.going) club.finish(game, "red");
  expect([club.viewBy(null).round, faultsOf(club)]).toEqual([rounds, []]);
  expect(pointsOf(club.record).filter((points) => points === 2 * rounds).length).toBeLessThanOrEqual(1);
});

test("the bye goes to a lowest score, and counts as a win", () => {
  const club = swiss(5);
  const [{ entrant }] = club.record.byes;
  const losers = club.going.map(({ black }) => black);
  for (const game of club.going) club.finish(game, "red");
  expect(pointsOf(club.record)[entrant]).toBe(2);
  expect(losers).toContain(club.record.byes[1].entrant);
});

test("ties go first by the opponents' points", () => {
  const [club, chance] = [swiss(16), chanceFrom(1)];
  while (club.going.length > 0) playRound(club, chance);
  const points = pointsOf(club.record);
  const opponents = (entrant) =>
    club.record.games
      .filter((game) => sideIn(game, entrant))
      .reduce((sum, { red, black }) => sum + points[red + black - entrant], 0);
  const rows = standingsOf(club.record).map(({ entrant }) => [points[entrant], opponents(entrant)]);
  expect(rows).toEqual(rows.toSorted((a, b) => b[0] - a[0] || b[1] - a[1]));
  expect(standingsOf(club.record).map(({ buchholz }) => buchholz)).toEqual(rows.map(([, each]) => each));
});

test("the opponent in a void game counts for no tie", () => {
  const club = swiss(4, { rounds: 2 });
  const [game] = club.going;
  club.rule(game, "void");
  club.playOut();
  const rows = standingsOf(club.record).filter(({ entrant }) => sideIn(game, entrant));
  expect(rows.map(({ buchholz }) => buchholz)).toEqual([2, 2]);
});

test("a round's two games have one drawn opening, with colours swapped", () => {
  const { record, going } = swiss(8, { games: 2, opening: "eleven-man" });
  const starts = going
    .map((game) => matchOf(record, game))
    .map(({ terms, moves }) => `${terms.fen} ${moves}`);
  expect([going[1].red, starts[1], new Set(starts).size]).toEqual([going[0].black, starts[0], 4]);
});
