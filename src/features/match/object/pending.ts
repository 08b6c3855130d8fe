import type { Side } from "../../../checkers/rules/position.ts";
import { loadEngine, nodeCap } from "../../../platform/engine.ts";
import type { Env } from "../../../platform/env.ts";
import { logError, orLogged } from "../../../platform/log.ts";
import { queueSearch } from "../../../platform/turns.ts";
import { computerIsDue } from "../domain/clock.ts";
import type { RecordEvent, Relay } from "../domain/events.ts";
import { computerSide, type MatchRecord } from "../domain/state.ts";
import { owesResult } from "../domain/tournament.ts";
import { computerEvents, thinksLong } from "./computer.ts";
import { openRematch, passOn, RELAY_STEPS } from "./series.ts";
import { reportResult } from "./tournament.ts";

/** The match's own ways to read and change its record. After a wait, the record must be read again. */
export interface Keeper {
  current(): MatchRecord | null;
  commit(before: MatchRecord, events: readonly RecordEvent[], actor: Side | null): unknown;
}

/** Finishes what a command set off. The record says what is owed, so the alarm can take up what fails. */
export class Pending {
  readonly #storage: DurableObjectStorage;
  readonly #env: Env;
  readonly #match: Keeper;
  #reporting = false;
  #relaying = false;

  constructor(storage: DurableObjectStorage, env: Env, match: Keeper) {
    this.#storage = storage;
    this.#env = env;
    this.#match = match;
  }

  async run(actor: Side | null): Promise<void> {
    await this.#playComputer();
    await this.#openRematch(actor);
    await this.#report();
    await this.#relay();
  }

  async #playComputer(): Promise<void> {
    const play = (): void => {
      const record = this.#match.current();
      if (!record) return;
      const events = computerEvents(record, nodeCap(this.#env.ENGINE_NODES));
      this.#match.commit(record, events, computerSide(record.match));
    };
    for (
      let record = this.#match.current();
      record && computerIsDue(record.match);
      record = this.#match.current()
    ) {
      // The player's own move reaches the disk before the thinking starts.
      await this.#storage.sync();
      await loadEngine();
      if (thinksLong(record.match)) await queueSearch(play);
      else play();
    }
  }

  async #openRematch(actor: Side | null): Promise<void> {
    const agreed = this.#match.current();
    if (agreed?.match.rematch?.opened !== false) return;
    if ((await orLogged("rematch", openRematch(this.#env, agreed))) === null) return;
    const record = this.#match.current();
    if (record?.match.rematch?.opened === false)
      this.#match.commit(record, [{ type: "rematch_opened" }], actor);
  }

  async #report(): Promise<void> {
    const ended = this.#match.current();
    if (!ended || !owesResult(ended.match) || this.#reporting) return;
    this.#reporting = true;
    try {
      await reportResult(this.#env, ended);
      this.#note({ type: "reported" });
    } catch (error) {
      logError("report", error);
    } finally {
      this.#reporting = false;
    }
  }

  /** One loop at a time: relays must arrive in order, and two matches must not wait on each other. */
  async #relay(): Promise<void> {
    if (this.#relaying) return;
    this.#relaying = true;
    try {
      // A damaged match holds up only the relays that must pass through it.
      const blocked = new Set<Relay["direction"]>();
      for (let step = 0; step < RELAY_STEPS; step++) {
        const record = this.#match.current();
        // A relay must not overtake the creation of a rematch that was agreed meanwhile.
        if (record?.match.rematch?.opened === false) blocked.add("rematchId");
        const relay = record?.relays.find(({ direction }) => !blocked.has(direction));
        if (!relay) return;
        try {
          this.#note({ type: "relayed", direction: relay.direction, next: await passOn(this.#env, relay) });
        } catch (error) {
          logError("relay", error);
          blocked.add(relay.direction);
        }
      }
    } finally {
      this.#relaying = false;
    }
  }

  #note(event: RecordEvent): void {
    const record = this.#match.current();
    if (record) this.#match.commit(record, [event], null);
  }
}
