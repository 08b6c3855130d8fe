import * as fc from "fast-check";
import { expect, test } from "vitest";
import { matchOf } from "../../../../src/features/tournament/domain/matches.ts";
import { Club, names, ORGANISER } from "./club.ts";

const plays = (game, entrant) => game.red === entrant || game.black === entrant;
const between = (games, a, b) => games.filter((game) => plays(game, a) && plays(game, b));

/** What must hold after every command. */
function faultsOf({ record: { terms, entrants, withdrawn, games, status }, going }: Club): string[] {
  const faults: string[] = [];
  const load = entrants.map((_, entrant) => going.filter((game) => plays(game, entrant)).length);
  const free = (entrant) => !withdrawn.includes(entrant) && load[entrant] < terms.atOnce;
  for (const a of entrants.keys()) {
    const own = games.filter((game) => plays(game, a));
    if (load[a] > terms.atOnce) faults.push(`${a} has too many games`);
    if (new Set(own.map(({ round }) => round)).size < own.length) faults.push(`${a} has a round twice`);
    if (withdrawn.includes(a) && own.some(({ result, ruling }) => !result && !ruling))
      faults.push(`${a} left and plays on`);
    for (let b = 0; b < a; b++) {
      const met = between(own, a, b);
      if (met.length > terms.games || (met.length === 2 && met[0].red === met[1].red))
        faults.push(`${a} and ${b} have a game twice`);
      if (met.length < terms.games && free(a) && free(b)) faults.push(`${a} and ${b} are idle`);
    }
  }
  if ((status === "over") !== (going.length === 0))
    faults.push(`it is ${status} with ${going.length} games going`);
  return faults;
}

const step = (...kinds: string[]) =>
  fc.record({
    kind: fc.constantFrom(...kinds),
    pick: fc.nat(999),
    winner: fc.constantFrom("red", "black", null),
  });

function run(count: number, terms: object, steps): Club {
  const club = new Club(names(count), terms).start();
  for (const { kind, pick, winner } of steps) {
    const { entrants, games } = club.record;
    const game = club.going[pick % club.going.length];
    if (!game) break;
    if (kind === "join") club.add(`P${entrants.length}`);
    if (kind === "result") club.finish(game, winner);
    if (kind === "forfeit") club.rule(game, winner ? `${winner}-forfeits` : "void");
    if (kind === "withdraw")
      club.send(ORGANISER, { type: "withdraw", entrant: entrants[pick % entrants.length].id });
    const old = games[pick % games.length];
    if (kind === "repeat" && old.result) expect(club.finish(old, winner)).toBe(0);
    expect(faultsOf(club)).toEqual([]);
  }
  expect(faultsOf(club.playOut())).toEqual([]);
  return club;
}

const terms = fc.record({ games: fc.constantFrom(1, 2), atOnce: fc.integer({ min: 1, max: 4 }) });
const field = fc.integer({ min: 2, max: 9 });
const RUNS = { seed: 14, numRuns: 80 };

test("joins, withdrawals, forfeits and results in any order leave no one idle and no game twice", () => {
  const steps = fc.array(step("result", "result", "result", "repeat", "join", "withdraw", "forfeit"), {
    maxLength: 40,
    size: "max",
  });
  fc.assert(
    fc.property(field, terms, steps, (...given) => void run(...given)),
    RUNS,
  );
});

test("when no one leaves, all meet and colours differ by one at most, late arrivals too", () => {
  const steps = fc.array(step("result", "result", "result", "join"), { maxLength: 20, size: "max" });
  fc.assert(
    fc.property(field, terms, steps, (count, terms, steps) => {
      const { entrants, games } = run(count, terms, steps).record;
      expect(games).toHaveLength((terms.games * entrants.length * (entrants.length - 1)) / 2);
      for (const entrant of entrants.keys()) {
        const as = (side) => games.filter((game) => game[side] === entrant).length;
        expect(Math.abs(as("red") - as("black"))).toBeLessThanOrEqual(terms.games === 2 ? 0 : 1);
      }
    }),
    RUNS,
  );
});

test.each([2, 5, 6, 31, 32])("with one game at a time, all but an odd one of %d begin at once", (count) => {
  const { going } = new Club(names(count), { atOnce: 1 }).start();
  expect(going.map(({ round }) => round)).toEqual(Array(Math.floor(count / 2)).fill(1));
});

test("a pair's two games have the same drawn opening, and other pairs draw others", () => {
  const { record } = new Club(names(6), { games: 2, opening: "three-move" }).start().playOut();
  const openingOf = (game) => matchOf(record, game).moves.join();
  for (const { red, black } of record.games)
    expect(new Set(between(record.games, red, black).map(openingOf)).size).toBe(1);
  expect(new Set(record.games.map(openingOf)).size).toBeGreaterThan(10);
});
