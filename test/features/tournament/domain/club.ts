import blossom from "edmonds-blossom-fixed";
import { decide } from "../../../../src/features/tournament/domain/decide.ts";
import { begin, evolve } from "../../../../src/features/tournament/domain/evolve.ts";
import { fitted } from "../../../../src/features/tournament/domain/formats.ts";
import { RULINGS } from "../../../../src/features/tournament/domain/results.ts";
import { roleOf } from "../../../../src/features/tournament/domain/roles.ts";
import { standingsOf } from "../../../../src/features/tournament/domain/standings.ts";
import type { TournamentRecord } from "../../../../src/features/tournament/domain/state.ts";
import { isGoing } from "../../../../src/features/tournament/domain/state.ts";
import { viewFor } from "../../../../src/features/tournament/domain/view.ts";

export const ORGANISER = "organiser";
const TERMS = {
  name: "Cup",
  format: "round-robin",
  rounds: null,
  minutes: null,
  chat: true,
  games: 1,
  atOnce: 3,
  daysPerMove: null,
  draws: "agreement",
  opening: "standard",
  seed: 7,
  lang: "en",
} as const;

/** A tournament in memory. An entrant's id is their name, and their key is "key" and their name. */
export class Club {
  record: TournamentRecord;
  now = 0;

  constructor(names: Iterable<string>, terms = {}) {
    const organiser = { key: ORGANISER, players: [] };
    this.record = begin({ id: "t", terms: fitted({ ...TERMS, ...terms }), organiser }, 0);
    this.add(...names);
  }

  /** The reason of its refusal, or else how many events the command caused. */
  send(sender: string | null | { players: string[] }, command) {
    const credential =
      typeof sender === "string" ? { key: sender, players: [] } : { key: null, players: [], ...sender };
    const decision = decide(this.record, credential, command, {
      now: ++this.now,
      match: (edges) => blossom(edges, true),
    });
    if (!decision.ok) return decision.fault.reason;
    this.record = evolve(this.record, decision.value, this.now);
    return decision.value.length;
  }

  add(...names: string[]) {
    return this.send(ORGANISER, {
      type: "add",
      entrants: names.map((name) => ({ id: name, name, key: `key ${name}` })),
    });
  }

  /** Each opens their link. */
  arrive(...names: string[]) {
    for (const name of names) this.send(`key ${name}`, { type: "claim", players: [`browser ${name}`] });
    return this;
  }

  wait(time: number) {
    this.now += time;
    this.send(null, { type: "tick" });
  }

  rule({ matchId }, ruling: keyof typeof RULINGS, overrules = true) {
    return this.send(ORGANISER, { type: "rule", rulings: [{ matchId, result: RULINGS[ruling] }], overrules });
  }

  /** The games that are going, as in "AB CD", whatever their colours. */
  get pairs() {
    return this.going
      .map(({ red, black }) =>
        [red, black]
          .map((index) => this.record.entrants[index].id)
          .sort()
          .join(""),
      )
      .sort()
      .join(" ");
  }

  start() {
    this.send(ORGANISER, { type: "start" });
    return this;
  }

  get going() {
    return this.record.games.filter(isGoing);
  }

  /** Ends a game as its match would: by the ruling, if there is one. */
  finish({ matchId, ruling }, winner) {
    const result = ruling ?? { winner, reason: winner ? "resigned" : "agreement" };
    return this.send(null, {
      type: "report",
      report: { summary: { id: matchId, result }, edition: 1, moves: [] },
    });
  }

  /** Plays to the end. `wins` lists each winner with the loser, as in "AB CA". The rest are draws. */
  playOut(wins = "") {
    for (let [game] = this.going; game; [game] = this.going) {
      const [red, black] = [game.red, game.black].map((index) => this.record.entrants[index].id);
      this.finish(
        game,
        (wins.includes(red + black) && "red") || (wins.includes(black + red) && "black") || null,
      );
    }
    return this;
  }

  /** Each row as its rank, name, points and Sonneborn-Berger. */
  get table() {
    return standingsOf(this.record).map(
      ({ rank, entrant, points, sonnebornBerger }) =>
        `${rank} ${this.record.entrants[entrant].id} ${points} ${sonnebornBerger}`,
    );
  }

  viewBy(key: string | null) {
    return viewFor(this.record, roleOf(this.record, { key, players: [] }), this.now);
  }
}

export const names = (count: number) => Array.from({ length: count }, (_, index) => `P${index}`);
