import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/base/duration.ts";
import { chanceFrom, pick } from "../../../src/checkers/engine/chance.ts";
import { SIDES } from "../../../src/checkers/rules/position.ts";
import { matchStub } from "../../../src/features/match/client.ts";
import { MatchStore } from "../../../src/features/match/store.ts";
import { tournamentStub } from "../../../src/features/tournament/client.ts";
import { forfeitedBy } from "../../../src/features/tournament/domain/results.ts";
import type { TournamentRecord } from "../../../src/features/tournament/domain/state.ts";
import { TournamentStore } from "../../../src/features/tournament/store.ts";
import { randomToken } from "../../../src/platform/tokens.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { Cup } from "../../support/cup.ts";
import { bindings, evict, logOf, query, ring } from "../../support/inside.ts";
import { atRandom, type Call, withOutages } from "../../support/outages.ts";
import { holdingsOf } from "../../support/people.ts";

// A tournament is played while a quarter of the calls between objects are lost, before or after they take
// effect, and objects are evicted. No request is sent again, so only the alarms can repair anything.

holdClock();

/** Taken now, so that the test's own look at a match is never lost. */
const { MATCH } = bindings;
const STEPS = 45;
const NOTHING = { type: "nothing" } as const;
const seen = new Set<string>();

test.each([
  [1, "round-robin"],
  [2, "round-robin"],
  [3, "round-robin"],
  [4, "swiss"],
  [5, "swiss"],
  [6, "arena"],
  [7, "arena"],
])("seed %d, %s: each game is created once, and its result reaches the table once", async (seed, format) => {
  const chance = chanceFrom(seed);
  const cup = await Cup.open("ABCD", {
    format,
    games: 1 + (seed % 2),
    atOnce: seed,
    rounds: 3,
    minutes: 480,
    daysPerMove: 2,
  });
  if (format === "arena") for (const key of Object.values(cup.keys)) await cup.call("GET", "", key);
  const stub = bindings.TOURNAMENT.getByName(cup.id);
  const stored = () =>
    runInDurableObject(stub, (_, { storage }) => new TournamentStore(storage).record as TournamentRecord);
  const order = (key: string, command) =>
    tournamentStub(bindings, cup.id).submit({ credential: { key, players: [] }, command, format: NOTHING });
  const resign = (id: string, key: string) =>
    matchStub(bindings, id).submit({
      credential: { key, players: [] },
      command: { type: "resign" },
      format: NOTHING,
      client: "",
    });
  const outage = atRandom(chance, 0.25);
  // Alerts are not awaited, so failing them would make the order of chances vary from run to run.
  const choose = ({ method }: Call) => (method === "notify" ? null : outage());
  /** Rings each alarm that is set, and no other. */
  const ringAll = async (): Promise<void> => {
    for (const each of [stub, ...(await stored()).games.map(({ matchId }) => MATCH.getByName(matchId))])
      if (await runInDurableObject(each, (_, { storage }) => storage.getAlarm())) await ring(each);
  };

  for (let step = 0; step < STEPS; step++) {
    const { entrants, games, status } = await stored();
    const { id, key, reissues } = pick(entrants, chance);
    const game = games.filter(({ result }) => !result).at(Math.floor(chance() * -2));
    const finish = async () => game && resign(game.matchId, entrants[game[pick(SIDES, chance)]].key);
    const actions = [
      finish,
      finish,
      () => Promise.allSettled([finish(), finish()]),
      () => order(key, { type: "claim", players: [`browser ${seed} ${id}`] }),
      () => order(cup.key, { type: "reissue", entrant: id, key: randomToken(), reissues }),
      async () =>
        game &&
        order(cup.key, {
          type: "rule",
          rulings: [{ matchId: game.matchId, result: forfeitedBy(pick(SIDES, chance)) }],
          overrules: false,
        }),
      async () => chance() < 0.3 && order(key, { type: pick(["withdraw", "erase"], chance), entrant: id }),
      async () =>
        entrants.length < 6 &&
        order(cup.key, {
          type: "add",
          entrants: [{ id: `late ${step}`, name: `L${step}`, key: randomToken() }],
        }),
      () => evict(game && chance() < 0.5 ? MATCH.getByName(game.matchId) : stub),
      () => {
        pass(format === "arena" ? MINUTE : pick([HOUR, DAY], chance));
        return ringAll();
      },
    ];
    const action = status === "open" ? () => order(cup.key, { type: "start" }) : pick(actions, chance);
    for (const failure of await withOutages(choose, action)) seen.add(failure);
  }

  if (format === "arena") pass(DAY);
  await ringAll();
  for (let round = 0; round < 30 && (await stored()).status !== "over"; round++) {
    const { games, entrants } = await stored();
    for (const { matchId, red, result } of games) if (!result) await resign(matchId, entrants[red].key);
    await ringAll();
  }

  const { status, games, entrants, terms, withdrawn, byes } = await stored();
  expect(status).toBe("over");
  expect(new Set(games.map(({ matchId }) => matchId)).size).toBe(games.length);
  const stayed = entrants.length - withdrawn.length;
  if (format === "round-robin")
    expect(
      games.filter(({ red, black }) => !withdrawn.includes(red) && !withdrawn.includes(black)),
    ).toHaveLength((terms.games * stayed * (stayed - 1)) / 2);
  expect(await query(stub, "SELECT game FROM moves")).toHaveLength(games.length);
  for (const game of games) {
    const record = await runInDurableObject(
      MATCH.getByName(game.matchId),
      (_, { storage }) => new MatchStore(storage).record,
    );
    expect(record?.match.result).toEqual(game.result);
    expect((await logOf(game.matchId)).match(/\b(created|ended|reported)/g)).toEqual([
      "created",
      "ended",
      "reported",
    ]);
    for (const side of SIDES) {
      const { key, name, players } = entrants[game[side]];
      expect(record?.seats[side]).toMatchObject({ key, name, players });
      for (const player of players)
        expect(await holdingsOf(player)).toContainEqual(expect.objectContaining({ id: game.matchId }));
    }
  }
  // Every game, walkover and bye gives two points, once.
  const points = (await cup.read()).entrants.reduce((sum, each) => sum + each.points, 0);
  expect(points).toBe(
    format === "round-robin"
      ? terms.games * entrants.length * (entrants.length - 1)
      : 2 * (games.length + terms.games * byes.length),
  );
});

test("those runs lost each kind of call, both before and after it took effect", () => {
  for (const call of ["MATCH.create", "MATCH.submit", "TOURNAMENT.submit"])
    expect([...seen]).toEqual(expect.arrayContaining([`${call} before`, `${call} after`]));
});
