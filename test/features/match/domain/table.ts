import { lineOf } from "../../../../src/checkers/rules/game.ts";
import type { Side } from "../../../../src/checkers/rules/position.ts";
import { overdue } from "../../../../src/features/match/domain/clock.ts";
import type { Command, Decision, Refusal } from "../../../../src/features/match/domain/commands.ts";
import { createMatch, type MatchOptions } from "../../../../src/features/match/domain/create.ts";
import { decide, decidePlay, isPlay } from "../../../../src/features/match/domain/decide.ts";
import type { Created, MatchEvent } from "../../../../src/features/match/domain/events.ts";
import { isLogged, type RecordEvent } from "../../../../src/features/match/domain/events.ts";
import { begin, evolve } from "../../../../src/features/match/domain/evolve.ts";
import { type MatchRecord, type MatchState, turnOf } from "../../../../src/features/match/domain/state.ts";
import { type MatchView, viewFor } from "../../../../src/features/match/domain/view.ts";
import { byKey } from "../../../../src/platform/access.ts";
import { faultOf, unwrap } from "../../../checkers/rules/diagram.ts";

const HOST = { key: "ana-key", players: ["ana-phone", "ana-laptop"], name: "Ana", linkSaved: true };
export const JOIN = { type: "join", key: "ben-key", players: ["ben-phone"], name: "Ben" } as const;

export const USUAL: MatchOptions = {
  side: "red",
  opponent: "friend",
  level: 1,
  draws: "agreement",
  opening: "standard",
};

/** A king each, far apart, and four plies that bring them back to where they began. */
export const TWO_KINGS = "B:WK32:BK1";
export const SHUFFLE = "1-5 32-28 5-1 28-32";

type Unversioned<Each> = Each extends { version: number }
  ? Omit<Each, "version"> & { version?: number }
  : Each;

/** A command, made on the present board unless it names another version. */
export type Request = Unversioned<Command>;

export function created(options: Partial<MatchOptions> = {}, seed = 0): Created {
  return unwrap(createMatch({ ...USUAL, ...options }, { id: "first", seed, lang: "en" }));
}

/** A match with no storage round it, created at time 0. */
export class Table {
  record: MatchRecord;
  now = 0;

  constructor(event: Created) {
    const seats = { red: null, black: null, [event.terms.host]: HOST };
    this.record = { match: begin(event, this.now), seats, seatEdits: 0, messages: new Map(), relays: [] };
  }

  get match(): MatchState {
    return this.record.match;
  }

  get moves(): string {
    return lineOf(this.match.game).join(" ");
  }

  /** What the holder of a seat sees, or a watcher. */
  view(seat: Side | null): MatchView {
    return viewFor(this.record, this.#credential(seat), this.now);
  }

  join(): readonly MatchEvent[] {
    return this.send(null, JOIN);
  }

  /** Returns the events that are logged, and throws if the request is refused. */
  send(side: Side | null, request: Request): readonly MatchEvent[] {
    return this.#apply(unwrap(this.#decide(side, request)));
  }

  refusal(side: Side | null, request: Request): Refusal | null {
    return faultOf(this.#decide(side, request));
  }

  /** Plays moves, written with spaces between them, each for the side whose turn it is. */
  play(line: string): this {
    for (const move of line.split(" ")) this.send(turnOf(this.match), { type: "move", move });
    return this;
  }

  /** Lets time pass, and settles what is then overdue. */
  wait(time: number): readonly MatchEvent[] {
    this.now += time;
    return this.#apply(overdue(this.match, this.now));
  }

  takeBack(side: Side): void {
    this.send(side, { type: "offer", kind: "takeback" });
    this.send(side === "red" ? "black" : "red", { type: "accept", kind: "takeback" });
  }

  #decide(side: Side | null, request: Request): Decision {
    const command =
      request.type === "join" ? request : ({ version: this.match.version, ...request } as Command);
    const context = { now: this.now, newId: () => "second" };
    // The computer has no seat, nor has the guest of a match that a test made as a rematch.
    if (side && !this.record.seats[side] && isPlay(command))
      return decidePlay(this.record, { seat: side, guest: null }, command, context);
    return decide(this.record, this.#credential(side), command, context);
  }

  #credential(side: Side | null) {
    return byKey((side && this.record.seats[side]?.key) ?? null);
  }

  #apply(events: readonly RecordEvent[]): readonly MatchEvent[] {
    this.record = evolve(this.record, events, this.now);
    return events.filter(isLogged);
  }
}

/** A match as its creator first sees it. */
export function opened(options: Partial<MatchOptions> = {}): Table {
  return new Table(created(options));
}

/** A match between two friends, both seated. */
export function seated(options: Partial<MatchOptions> = {}): Table {
  const table = opened(options);
  table.join();
  return table;
}
