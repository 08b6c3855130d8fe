import { runInDurableObject } from "cloudflare:test";
import { expect, test, vi } from "vitest";
import { DAY, HOUR } from "../../../src/base/duration.ts";
import { ok } from "../../../src/base/result.ts";
import { type Chance, chanceFrom, pick } from "../../../src/checkers/engine/chance.ts";
import { advance } from "../../../src/checkers/rules/game.ts";
import { legalMoves } from "../../../src/checkers/rules/moves.ts";
import { makeMove } from "../../../src/checkers/rules/notation.ts";
import { opposite, SIDES, type Side } from "../../../src/checkers/rules/position.ts";
import { matchStub } from "../../../src/features/match/client.ts";
import { hasPendingWork, nextWake, nudgeAt } from "../../../src/features/match/domain/clock.ts";
import type { Command } from "../../../src/features/match/domain/commands.ts";
import type { MatchOptions } from "../../../src/features/match/domain/create.ts";
import { type Created, type MatchEvent, OFFER_KINDS } from "../../../src/features/match/domain/events.ts";
import { evolve } from "../../../src/features/match/domain/evolve.ts";
import type { MatchRecord } from "../../../src/features/match/domain/state.ts";
import { computerSide, hasOffer, type MatchState, turnOf } from "../../../src/features/match/domain/state.ts";
import { viewFor } from "../../../src/features/match/domain/view.ts";
import { MatchStore } from "../../../src/features/match/store.ts";
import { matchJson } from "../../../src/features/match/views/json.ts";
import type { Credential } from "../../../src/platform/access.ts";
import { byKey } from "../../../src/platform/access.ts";
import type { Reply } from "../../../src/platform/door.ts";
import { unwrap } from "../../../src/web/context.ts";
import { ORIGIN } from "../../support/client.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { bindings, evict, matchAt, ring, seeded } from "../../support/inside.ts";
import { atRandom, type Call, type Failure, withOutages } from "../../support/outages.ts";
import { holdingsOf } from "../../support/people.ts";

holdClock();

const SEEDS = [1, 2, 3, 4, 5];
const STEPS = 300;
const AT_ONCE = 4;
const NOBODY = { key: null, players: [] };

const TERMS: readonly Partial<MatchOptions>[] = [
  {},
  { side: "black", daysPerMove: 1 },
  { daysPerMove: 2, opening: "three-move" },
  { fen: "B:W18,K27:B6,K10", draws: "tournament" },
  { opponent: "computer", side: "random", daysPerMove: 2 },
  { opponent: "self" },
];

interface Stored {
  readonly record: MatchRecord | null;
  readonly log: readonly (Created | MatchEvent)[];
  readonly alarm: number | null;
}

/** What the simulation knows of a match. Who holds each seat comes from its answers, never from its storage. */
interface Known {
  readonly id: string;
  readonly holders: Record<Side, Credential | null>;
  /** Keys and browsers that have lost their seat. */
  readonly former: Credential[];
  /** All the matches of its series, itself too. They share this list. */
  readonly series: Known[];
  stored: Stored;
}

interface Letter {
  readonly to: Known;
  readonly credential: Credential;
  readonly command: Command;
}

function storedAt(id: string): Promise<Stored> {
  return runInDurableObject(matchAt(id), async (_, { storage }) => {
    const record = new MatchStore(storage).record;
    const rows = record
      ? [...storage.sql.exec<{ events: string }>("SELECT events FROM log ORDER BY seq")]
      : [];
    return { record, log: rows.flatMap(({ events }) => JSON.parse(events)), alarm: await storage.getAlarm() };
  });
}

function seatOf({ holders }: Known, { key, players }: Credential): Side | null {
  const holds = (holder: Credential | null): boolean =>
    key === null ? players.some((player) => holder?.players.includes(player)) : holder?.key === key;
  return SIDES.find((side) => holds(holders[side])) ?? null;
}

/** The side that alone can cause an event, or null for what the clock or the match itself does. */
function authorOf(event: MatchEvent, match: MatchState): Side | null {
  switch (event.type) {
    case "joined":
      return opposite(match.terms.host);
    case "moved": {
      const planned = match.sides[turnOf(match)].plans.some(([next]) => next === event.move);
      return event.planned && planned ? null : turnOf(match);
    }
    case "took_back":
      return opposite(event.side);
    case "rematch_agreed":
      return hasOffer(match, "rematch", "red") ? "black" : "red";
    case "ended":
      if (event.result.reason === "agreement") return hasOffer(match, "draw", "red") ? "black" : "red";
      if (event.result.reason === "cancelled") return match.terms.host;
      return event.result.reason === "resigned" ? opposite(event.result.winner) : null;
    default:
      return "side" in event ? event.side : null;
  }
}

/** The moves that stand after a log, found with none of the code under test. */
function movesIn(log: Stored["log"]): readonly string[] {
  const moves: string[] = [];
  for (const event of log) {
    if (event.type === "created") moves.push(...event.moves);
    if (event.type === "moved") moves.push(event.move);
    if (event.type === "took_back") moves.length = event.ply;
  }
  return moves;
}

class Simulation {
  readonly #chance: Chance;
  /** The types of event and the refusals that have come up. */
  readonly #seen: Set<string>;
  readonly #outage: () => Failure;
  readonly #post: Letter[] = [];
  #matches: Known[] = [];
  #names = 0;

  constructor(seed: number, seen: Set<string>) {
    this.#chance = chanceFrom(seed);
    this.#seen = seen;
    this.#outage = atRandom(chanceFrom(seed + SEEDS.length), 0.4);
  }

  async step(): Promise<void> {
    if (this.#matches.length < AT_ONCE) return this.#create();
    const known = this.#pick(this.#matches);
    const roll = this.#chance();
    if (roll < 0.04) {
      await evict(matchAt(known.id));
      return this.#check(known, null);
    }
    if (roll < 0.08) {
      await ring(matchAt(known.id));
      return this.#check(known, null);
    }
    if (roll < 0.1) return pass(this.#pick([HOUR, 19 * HOUR, 19 * HOUR, 40 * HOUR, 31 * DAY]));
    // A letter that was kept back, or sent before, arrives now.
    if (roll < 0.22 && this.#post.length > 0) return this.#deliver(this.#pick(this.#post.slice(-8)));
    const letter = this.#write(known);
    if (!letter) return;
    this.#post.push(letter);
    if (this.#chance() < 0.93) await this.#deliver(letter);
  }

  #pick<Item>(items: readonly Item[]): Item {
    return pick(items, this.#chance);
  }

  #name(): string {
    return `name-${this.#names++}`;
  }

  async #create(): Promise<void> {
    const { id, key } = await seeded(this.#pick(TERMS), Math.floor(this.#chance() * 2 ** 32));
    const stored = await storedAt(id);
    const host = stored.record?.match.terms.host ?? "red";
    const holders = { red: null, black: null, [host]: { key, players: [] } };
    const known: Known = { id, holders, former: [], stored, series: [] };
    known.series.push(known);
    this.#matches.push(known);
  }

  #write(to: Known): Letter | null {
    const match = to.stored.record?.match;
    if (!match || match.rematch || (match.result && this.#chance() < 0.2)) {
      this.#matches = this.#matches.filter((known) => known !== to);
      return null;
    }
    if (
      this.#chance() <
      (to.holders[opposite(match.terms.host)] || match.terms.opponent !== "friend" ? 0.02 : 0.4)
    ) {
      const players = [this.#name()];
      return {
        to,
        credential: { key: null, players },
        command: { type: "join", name: "Ben", key: this.#name(), players },
      };
    }
    const [side, command] = this.#intent(match);
    const holder = to.holders[side] ?? to.holders[opposite(side)];
    const strangers = [
      { key: this.#name(), players: holder?.players ?? [] },
      { key: null, players: [this.#name()] },
      this.#pick(this.#matches).holders.red ?? { key: null, players: [] },
      to.holders[opposite(side)] ?? { key: null, players: [] },
      ...to.former,
    ];
    if (!holder || this.#chance() < 0.15) return { to, credential: this.#pick(strangers), command };
    if (command.type === "claim")
      return { to, credential: { key: holder.key, players: [this.#name()] }, command };
    const ways = [
      { key: holder.key, players: [] },
      ...holder.players.map((player) => ({ key: null, players: [player] })),
    ];
    return { to, credential: this.#pick(ways), command };
  }

  /** Something that a side might well do, so that games get somewhere. */
  #intent(match: MatchState): [Side, Command] {
    const { version, game, offers, sides } = match;
    const [turn, waiting, anyone] = [turnOf(match), opposite(turnOf(match)), this.#pick(SIDES)];
    const [offer] = offers;
    if (offer && this.#chance() < 0.6) {
      const { kind, by } = offer;
      return this.#pick<[Side, Command]>([
        [opposite(by), { type: "accept", kind, version }],
        [opposite(by), { type: "offer", kind, version }],
        [anyone, { type: "dismiss", kind }],
      ]);
    }
    if (match.result && this.#chance() < 0.6) return [anyone, { type: "offer", kind: "rematch", version }];
    const moves = legalMoves(game.position);
    if (moves.length === 0) return [anyone, { type: "resign" }];
    const move = this.#pick(moves);
    if (this.#chance() < 0.45) {
      return [turn, { type: "move", version, move: sides[waiting].plans[0]?.[0] ?? makeMove(move) }];
    }
    const line = [move, ...legalMoves(advance(game, move).position).slice(0, 1)].map(makeMove);
    return this.#pick<[Side, Command]>([
      [turn, { type: "gesture", version, gesture: { path: [move.from], tap: move.to }, confirm: false }],
      [turn, { type: "move", version, move: "1-32" }],
      [waiting, { type: "plan", edit: "add", version, lines: [line] }],
      [waiting, { type: "extend" }],
      [anyone, { type: "holiday", until: this.#pick([null, Date.now() + 2 * DAY]) }],
      [anyone, { type: "note", note: this.#name() }],
      [anyone, { type: "offer", kind: "takeback", version }],
      [anyone, { type: this.#pick(["offer", "accept"] as const), kind: this.#pick(OFFER_KINDS), version }],
      [anyone, { type: "say", text: this.#name() }],
      [anyone, { type: this.#pick(["claim", "erase", "resign", "cancel"] as const) }],
      [anyone, { type: "void_link", key: this.#name() }],
    ]);
  }

  /** Sends a command while calls between objects fail, and then lets the alarms finish what it set off. */
  async #submit(to: Known, credential: Credential, command: Command): Promise<Reply<{ type: "summary" }>> {
    const request = { credential, format: { type: "summary" }, client: "" } as const;
    const match = matchStub(bindings, to.id);
    let sent: Promise<Reply<{ type: "summary" }>> | undefined;
    // Alerts are not awaited, so failing them would make the order of chances vary from run to run.
    const choose = (call: Call): Failure => (call.method === "notify" ? null : this.#outage());
    let failures = await withOutages(choose, () => {
      sent = match.submit({ ...request, command });
      return sent;
    });
    const answer = await (sent ?? Promise.reject(new Error("Nothing was sent")));
    if (failures.length === 0) return answer;
    for (let round = 1; failures.length > 0; round++) {
      for (const failure of failures) this.#seen.add(failure);
      const stub = matchAt(to.id);
      if (this.#chance() < 0.5) await evict(stub);
      const { record, alarm } = await storedAt(to.id);
      if (hasPendingWork(record)) expect(alarm).not.toBeNull();
      failures = await withOutages(round < 5 ? choose : () => null, () => ring(stub));
    }
    const { rematchId } = unwrap(await matchStub(bindings, to.id).read({ ...request, credential: NOBODY }));
    return answer.ok ? ok({ ...answer.value, rematchId }) : answer;
  }

  async #deliver({ to, credential, command: written }: Letter): Promise<void> {
    const old = to.holders[seatOf(to, credential)]?.key;
    const action = { ...written, players: credential.players, ...(written.type === "void_link" && { old }) };
    const held = seatOf(to, credential);
    const answer = await this.#submit(to, credential, action);
    if (!answer.ok) {
      const { reason } = answer.fault;
      this.#seen.add(reason);
      if (to.stored.record && action.type !== "join") expect(reason === "not_your_seat").toBe(held === null);
      return this.#check(to, null);
    }

    const { host, rematchId } = answer.value;
    const seat =
      held ?? (action.type === "join" && (seatOf(to, { key: action.key, players: [] }) ?? opposite(host)));
    if (!seat) throw new Error(`A stranger's ${action.type} was accepted`);
    const holder = to.holders[seat];
    if (action.type === "join" && !holder)
      to.holders[seat] = { ...credential, key: action.key, owner: credential.players };
    else if (!held) expect(action.type === "join" && holder?.key === action.key).toBe(true);
    // A link is opened or voided in every match of the series.
    for (const each of holder && (action.type === "claim" || action.type === "void_link") ? to.series : []) {
      const side = SIDES.find((found) => each.holders[found]?.key === holder.key);
      if (action.type === "claim")
        each.holders[side] = { ...holder, players: [...holder.players, ...credential.players] };
      else {
        each.former.push(holder, { ...holder, key: null });
        const { owner = [] } = holder;
        each.holders[side] = { players: [...owner, ...credential.players], key: action.key, owner };
      }
      if (each !== to) await this.#check(each, side);
    }
    if (rematchId && !to.stored.record?.match.rematch) {
      const holders = { red: to.holders.black, black: to.holders.red };
      const rematch = {
        ...to,
        id: rematchId,
        holders,
        former: [...to.former],
        stored: await storedAt(rematchId),
      };
      for (const player of SIDES.flatMap((side) => holders[side]?.players ?? [])) {
        const list = await holdingsOf(player);
        expect(list?.map(({ id }) => id)).toContain(rematchId);
      }
      to.series.push(rematch);
      this.#matches.push(rematch);
    }
    return this.#check(to, seat);
  }

  /** `actor` is the seat whose command was just accepted. */
  async #check(known: Known, actor: Side | null): Promise<void> {
    const viewer = this.#pick(SIDES);
    const key = known.holders[viewer]?.key ?? null;
    const served = await matchStub(bindings, known.id).read({
      credential: { key, players: [] },
      format: { type: "json", origin: ORIGIN },
      client: "",
    });
    const before = known.stored;
    known.stored = await storedAt(known.id);
    const { record, log, alarm } = known.stored;
    if (!record || !before.record || !served.ok) {
      // Only a match that no one used can be gone.
      expect([record, alarm, served.ok]).toEqual([null, null, false]);
      expect(before.log.filter(({ type }) => type === "joined" || type === "moved")).toEqual([]);
      return;
    }

    const document = JSON.parse(served.value);
    expect(document).toEqual(matchJson(viewFor(record, byKey(key), Date.now()), ORIGIN));
    expect(document.moves).toEqual(movesIn(log));
    expect(log.slice(0, before.log.length)).toEqual(before.log);
    // An alarm for a reminder with no clock may be left early.
    const wake = nextWake(record, Date.now());
    if (wake !== null && wake === nudgeAt(record.match)) expect(alarm ?? Infinity).toBeLessThanOrEqual(wake);
    else expect(alarm).toBe(wake);
    for (const side of SIDES) {
      const [now, was] = [record, before.record].map(({ seats }) => ({
        ...seats[side],
        unsent: null,
        unsubscribed: null,
        stale: null,
      }));
      if (side !== actor) expect(now).toEqual(was);
    }

    let replayed = before.record;
    let { match } = replayed;
    const allowed = actor && match.terms.opponent === "self" ? SIDES : [actor, actor && computerSide(match)];
    for (const event of log.slice(before.log.length) as MatchEvent[]) {
      if (!(event.type === "extended" && event.outage))
        expect([null, ...allowed], JSON.stringify(event)).toContain(authorOf(event, match));
      this.#seen.add(event.type === "moved" && event.planned ? "planned_reply" : event.type);
      replayed = evolve(replayed, [event], Date.now());
      match = replayed.match;
    }
  }
}

test("through duplicates, delays, evictions, alarms and failing calls, the log replays to what is served and no one acts for another", async () => {
  vi.spyOn(bindings, "ENGINE_NODES", "get").mockReturnValue("200");
  const seen = new Set<string>();
  for (const seed of SEEDS) {
    const simulation = new Simulation(seed, seen);
    for (let step = 0; step < STEPS; step++) {
      await simulation.step().catch((cause: unknown) => {
        throw new Error(`Seed ${seed} failed at step ${step}`, { cause });
      });
    }
  }
  // The run proves little unless it has met all of these.
  const events =
    "joined moved planned planned_reply offered withdrawn declined took_back said extended holiday reminded";
  const rest =
    "ended rematch_agreed rematch_opened not_your_seat not_your_turn stale_version seat_taken match_over";
  const calls = ["MATCH.create", "MATCH.submit", "PLAYER.submit"];
  const failures = calls.flatMap((call) => [`${call} before`, `${call} after`]);
  expect(failures.filter((each) => !seen.has(each))).toEqual([]);
  expect(`${events} ${rest}`.split(" ").filter((each) => !seen.has(each))).toEqual([]);
});
