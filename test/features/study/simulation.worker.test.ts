import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { DAY } from "../../../src/base/duration.ts";
import { chanceFrom, pick } from "../../../src/checkers/engine/chance.ts";
import { PLACE, studyStub } from "../../../src/features/study/client.ts";
import { STUDY_LIMITS } from "../../../src/features/study/domain/limits.ts";
import { spaceOf } from "../../../src/features/study/domain/state.ts";
import { StudyStore } from "../../../src/features/study/store.ts";
import { ANYONE, byKey, byPlayers } from "../../../src/platform/access.ts";
import { randomToken } from "../../../src/platform/tokens.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { bindings, evict, query, ring, tablesOf } from "../../support/inside.ts";
import { atRandom, drain, untilDone } from "../../support/outages.ts";

holdClock();

const SEEDS = [1, 2, 3];
const STEPS = 60;
/** So that most additions take another block, and must ask the quota. */
const LONG_TAG = "x".repeat(STUDY_LIMITS.block / 2);

async function rowsOf(stub, table, sql) {
  return (await tablesOf(stub)).includes(table) ? query(stub, sql) : [];
}

/** What an accepted command does to a study, found with none of the code under test. */
function after(known, player, command) {
  const effects = {
    add: () => ({ events: [...known.events, command.nonce] }),
    rename: () => ({ name: command.name }),
    keep: () => ({ kept: true }),
    claim: () => ({ holders: [...known.holders, player] }),
    void_link: () => ({ holders: [known.holders[0], player], key: command.key }),
    delete: () => ({ gone: true }),
  };
  return { ...known, ...effects[command.type]() };
}

async function simulate(seed, seen) {
  const chance = chanceFrom(seed);
  const outage = atRandom(chanceFrom(seed, 1), 0.3);
  const players = Array.from({ length: 3 }, randomToken);
  const fresh = () => {
    const [id, key, holders] = [randomToken(), randomToken(), [pick(players, chance)]];
    return { id, key, holders, name: "Shots", kept: chance() < 0.5, events: [], gone: false, isNew: true };
  };
  const addition = () => {
    const nonce = randomToken();
    const game = { tags: { Event: nonce, Site: LONG_TAG }, result: "*", fen: "", moves: "" };
    return { type: "add", nonce, games: { games: [game] } };
  };

  /** Sends it until it is answered, as a person would. */
  const send = async ({ id, name, key, holders, kept, isNew }, player, command) => {
    const credential = command.type === "claim" ? byKey(key) : byPlayers([player]);
    const request = { credential, command: { ...command, players: [player] }, format: PLACE };
    let reply: unknown;
    const failures = await untilDone(outage, async () => {
      const stub = studyStub(bindings, id);
      reply = await (isNew
        ? stub.create({ id, name, key, players: holders, kept }, request)
        : stub.submit(request));
      return true;
    });
    for (const failure of failures) seen.add(failure);
    return reply;
  };

  const check = async ({ id, name, holders, kept, events, gone }) => {
    const stub = bindings.STUDY.getByName(id);
    const games = await studyStub(bindings, id).read({ credential: ANYONE, format: { type: "games" } });
    expect(games.ok ? games.value.map(({ tags }) => tags.Event) : null).toEqual(gone ? null : events);
    for (const player of players) {
      const sql = `SELECT label AS name FROM holdings WHERE id = '${id}' AND ended_at IS NULL`;
      const listed = !gone && kept && holders.includes(player);
      expect(await rowsOf(bindings.PLAYER.getByName(player), "holdings", sql)).toEqual(
        listed ? [{ name }] : [],
      );
    }
    const record = await runInDurableObject(stub, (_, { storage }) => new StudyStore(storage).record);
    const sql = `SELECT bytes FROM studies WHERE id = '${id}'`;
    const charged = await rowsOf(bindings.STUDY_QUOTA.getByName("site"), "studies", sql);
    expect(charged).toEqual(gone ? [] : [{ bytes: spaceOf(record) }]);
    if (gone) expect(await tablesOf(stub)).toEqual([]);
  };

  let known = fresh();
  for (let step = 0; step < STEPS; step++) {
    const stub = () => bindings.STUDY.getByName(known.id);
    if (!known.isNew && chance() < 0.1) {
      pass(STUDY_LIMITS.unkeptDays * DAY);
      known = { ...known, gone: !known.kept };
      if (known.gone) seen.add("expired");
      await ring(stub());
    } else {
      const player = known.isNew || chance() < 0.6 ? pick(known.holders, chance) : pick(players, chance);
      const others = [
        { type: "rename", name: randomToken() },
        { type: "keep" },
        { type: "claim" },
        { type: "void_link", old: known.key, key: randomToken() },
        { type: "delete" },
      ];
      const command = known.isNew || chance() < 0.3 ? addition() : pick(others, chance);
      const reply = await send(known, player, command);
      const allowed = command.type === "claim" || known.holders.includes(player);
      // A deletion whose answer was lost finds nothing the second time.
      const done = reply.ok || (command.type === "delete" && reply.fault.reason === "no_such_study");
      expect(done, `Seed ${seed}, step ${step}`).toBe(allowed);
      if (done) known = { ...after(known, player, command), isNew: false };
      seen.add(done ? command.type : reply.fault.reason);
    }
    if (chance() < 0.3) await evict(stub());
    for (const failure of await drain("STUDY", known.id, outage)) seen.add(failure);
    await check(known);
    if (known.gone) known = fresh();
  }
}

test("through repeats, evictions and failing calls, a study, its quota and its players' lists agree", async () => {
  const seen = new Set();
  for (const seed of SEEDS) await simulate(seed, seen);
  const calls = ["STUDY.submit", "STUDY_QUOTA.resize", "PLAYER.submit"];
  const wanted = [
    ..."add rename keep claim void_link delete expired not_your_study".split(" "),
    ...calls.flatMap((call) => [`${call} before`, `${call} after`]),
  ];
  expect(wanted.filter((each) => !seen.has(each))).toEqual([]);
});
