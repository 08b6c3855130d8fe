import { SIDES, type Side } from "../../../checkers/rules/position.ts";
import { byPlayers } from "../../../platform/access.ts";
import { PATIENCE, retryAt } from "../../../platform/backoff.ts";
import type { Env } from "../../../platform/env.ts";
import { logError } from "../../../platform/log.ts";
import { playerStub } from "../../person/client.ts";
import { alertOf } from "../domain/alerts.ts";
import type { AlertKind, Seat, UnsentAlert } from "../domain/seat.ts";
import { playersAt } from "../domain/seat.ts";
import { viewFor } from "../domain/view.ts";
import type { MatchStore } from "../store.ts";

/** Hands a match's alerts to its players. It writes only after a mail, and after a call that failed. */
export class Alerts {
  readonly #state: DurableObjectState;
  readonly #env: Env;
  readonly #store: MatchStore;
  /** One at a time for each side, so that the second of two quick alerts knows of the first one's mail. */
  readonly #queues = { red: Promise.resolve(), black: Promise.resolve() };

  constructor(state: DurableObjectState, env: Env, store: MatchStore) {
    this.#state = state;
    this.#env = env;
    this.#store = store;
  }

  /** Doesn't wait: delivery never delays or fails a move. */
  send(side: Side, kind: AlertKind): void {
    this.#state.waitUntil(this.#enqueue(side, { kind, told: [], failures: 0 }));
  }

  async retry(): Promise<void> {
    for (const side of SIDES) {
      const unsent = this.#store.record?.seats[side]?.unsent;
      if (unsent && unsent.due <= Date.now()) await this.#enqueue(side, unsent);
    }
  }

  /** The player has seen the match, so nothing is owed, and the next alert may be a mail. */
  opened(side: Side | null): void {
    if (side) this.#note(side, { mailed: undefined, unsent: undefined });
  }

  #enqueue(side: Side, alert: Omit<UnsentAlert, "due">): Promise<void> {
    this.#queues[side] = this.#queues[side]
      .then(() => this.#tell(side, alert))
      .catch((error: unknown) => logError("alert", error));
    return this.#queues[side];
  }

  /** Goes to the players in turn, since one device or address may be subscribed with several and must hear once. */
  async #tell(side: Side, { kind, failures, ...earlier }: Omit<UnsentAlert, "due">): Promise<void> {
    const { record } = this.#store;
    const seat = record?.seats[side];
    if (!seat) return;
    const mayMail = kind === "reminder" || kind === "returned" || !seat.mailed;
    const told = [...earlier.told];
    let [mailed, failed] = [false, false];
    for (const player of playersAt(seat)) {
      const alert = alertOf(viewFor(record, byPlayers([player]), Date.now(), side), kind);
      if (!alert) continue;
      try {
        const sent = await playerStub(this.#env, player).notify({ alert, told, mayMail });
        told.push(...sent.told);
        mailed ||= sent.mailed;
      } catch (error) {
        logError("notify", error);
        failed = true;
      }
    }
    const due = failed ? retryAt(failures + 1, Date.now(), PATIENCE.alert) : null;
    this.#note(side, {
      ...(mailed && { mailed }),
      unsent: due === null ? undefined : { kind, told, failures: failures + 1, due },
    });
  }

  #note(side: Side, changes: Pick<Seat, "mailed" | "unsent">): void {
    const { record } = this.#store;
    const before = record?.seats[side];
    if (!before) return;
    const seat = { ...before, ...changes };
    if (seat.mailed !== before.mailed || seat.unsent !== before.unsent)
      this.#store.append(record, [{ type: "seated", side, seat, unseen: true }], Date.now());
  }
}
