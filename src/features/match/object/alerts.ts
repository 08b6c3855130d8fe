import { SIDES, type Side } from "../../../checkers/rules/position.ts";
import { byPlayers } from "../../../platform/access.ts";
import { FIRST_WAIT, PATIENCE, retryAt } from "../../../platform/backoff.ts";
import type { Env } from "../../../platform/env.ts";
import { logError } from "../../../platform/log.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { playerStub } from "../../person/client.ts";
import { alertOf, isHeldBack } from "../domain/alerts.ts";
import type { AlertKind, Seat, UnsentAlert } from "../domain/seat.ts";
import { playersAt } from "../domain/seat.ts";
import { turnOf } from "../domain/state.ts";
import { viewFor } from "../domain/view.ts";
import type { MatchStore } from "../store.ts";

/** The alerts whose mail says whose turn it is. */
const TURN_KINDS: readonly AlertKind[] = ["news", "message", "reminder"];

/** Hands a match's alerts to its players. Each is owed, in its seat, until their objects have it. */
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
    const seat = this.#store.record?.seats[side] ?? null;
    if (playersAt(seat).length === 0) return;
    const alert = { id: randomToken(), kind, told: [], failures: 0, due: Date.now() + FIRST_WAIT };
    // Stored with the events that it tells of, as nothing is awaited between them.
    if (!seat?.unsubscribed) this.#note(side, { unsent: alert });
    this.#state.waitUntil(this.#enqueue(side, alert));
  }

  async retry(): Promise<void> {
    for (const side of SIDES) {
      const unsent = this.#store.record?.seats[side]?.unsent;
      if (unsent && unsent.due <= Date.now()) await this.#enqueue(side, unsent);
    }
  }

  /** The player has seen the match, so nothing is owed, and the next alert may be a mail. */
  opened(side: Side | null): void {
    if (side) this.#note(side, { mailedTurn: undefined, unsent: undefined });
  }

  #enqueue(side: Side, alert: UnsentAlert): Promise<void> {
    this.#queues[side] = this.#queues[side]
      .then(() => this.#tell(side, alert))
      .catch((error: unknown) => logError("alert", error));
    return this.#queues[side];
  }

  /** Goes to the players in turn, since one device or address may be subscribed with several and must hear once. */
  async #tell(side: Side, owed: UnsentAlert): Promise<void> {
    const { id = randomToken(), kind, failures } = owed;
    const { record } = this.#store;
    const seat = record?.seats[side];
    if (!seat) return;
    const mayMail = !isHeldBack(record.match, seat, kind);
    const told = [...owed.told];
    let [asked, subscribed, mailed, failed] = [false, false, false, false];
    for (const player of playersAt(seat)) {
      const alert = alertOf(viewFor(record, byPlayers([player]), Date.now(), side), kind);
      if (!alert) continue;
      try {
        const sent = await playerStub(this.#env, player).notify({ id, alert, told, mayMail });
        asked = true;
        subscribed ||= sent.subscribed;
        told.push(...sent.told);
        mailed ||= sent.mailed;
      } catch (error) {
        logError("notify", error);
        failed = true;
      }
    }
    const due = failed ? retryAt(failures + 1, Date.now(), PATIENCE.alert) : null;
    const { match } = record;
    const saidTurn = mailed && TURN_KINDS.includes(kind) && !match.result && turnOf(match) === side;
    const { unsent = owed } = this.#store.record?.seats[side] ?? {};
    this.#note(side, {
      ...(saidTurn && { mailedTurn: match.version }),
      ...(asked && { unsubscribed: subscribed || failed ? undefined : true }),
      // A later alert may be owed by now.
      ...(unsent.id === owed.id && {
        unsent: due === null ? undefined : { id, kind, told, failures: failures + 1, due },
      }),
    });
  }

  #note(side: Side, changes: Pick<Seat, "mailedTurn" | "unsubscribed" | "unsent">): void {
    const { record } = this.#store;
    const before = record?.seats[side];
    if (!before) return;
    const seat = { ...before, ...changes };
    if (JSON.stringify(seat) !== JSON.stringify(before))
      this.#store.append(record, [{ type: "seated", side, seat, unseen: true }], Date.now());
  }
}
