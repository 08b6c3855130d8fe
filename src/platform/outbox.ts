import { DAY } from "../base/duration.ts";
import { wakeBy } from "./alarm.ts";
import { FIRST_WAIT, PATIENCE, retryAt } from "./backoff.ts";
import { logError, orLogged } from "./log.ts";

/**
 * - `sent`: the service has it.
 * - `gone`: the endpoint is dead, and should be dropped.
 * - `bounced`: the mail server says that there is no such address.
 * - `retry`: it may get through later. With `retryAfter`, the service wants nothing for so many ms.
 * - `refused`: it never will.
 */
export type Delivery = "sent" | "gone" | "bounced" | "retry" | "refused" | { readonly retryAfter: number };

/** What is to be sent. It holds no one's words, so a retry can't bring back what was erased. */
export interface Envelope<Kind extends string> {
  /** A push service's URL, or a `mailto:` one. */
  readonly endpoint: string;
  /** What it is about. It replaces an envelope that waits with the same endpoint and tag. */
  readonly tag: string;
  readonly kind: Kind;
  /** The same at every try, so that a mail program can tell a repeat. */
  readonly id: string;
}

const LONGEST_WAIT = DAY;

/** Words an envelope from how things stand now, and makes one attempt. */
type Deliver<Kind extends string> = (envelope: Envelope<Kind>) => Promise<Delivery>;

/** Sends by any channel. An envelope stays in the table `retries` until a service has taken it. */
export class Outbox<Kind extends string> {
  readonly #state: DurableObjectState;
  readonly #sql: SqlStorage;
  readonly #deliver: Deliver<Kind>;
  /** The id of the envelope that is on its way, by its endpoint and tag. */
  readonly #underWay = new Map<string, string>();

  constructor(state: DurableObjectState, deliver: Deliver<Kind>) {
    this.#state = state;
    this.#sql = state.storage.sql;
    this.#deliver = deliver;
  }

  /** Starts a delivery, and doesn't wait for it. `first` makes the first attempt, if its words are at hand. */
  send(envelope: Envelope<Kind>, first?: () => Promise<Delivery>): void {
    this.#state.waitUntil(orLogged("outbox", this.#try(envelope, 0, first)));
  }

  /** Whether an envelope with this endpoint and tag has failed, and waits for another try. */
  isWaiting(place: Place): boolean {
    const rows = this.#sql.exec(
      "SELECT 1 FROM retries WHERE endpoint = ? AND tag = ?",
      place.endpoint,
      place.tag,
    );
    return !rows.next().done && !this.#underWay.has(keyOf(place));
  }

  /** For the alarm of the object that it is in. */
  async retry(): Promise<void> {
    const due = this.#sql.exec<Pick<Envelope<Kind>, keyof Envelope<Kind>> & { tries: number }>(
      "SELECT endpoint, tag, kind, id, tries FROM retries WHERE due <= ?",
      Date.now(),
    );
    await Promise.all(due.toArray().map(({ tries, ...envelope }) => this.#try(envelope, tries)));
    const { next } = this.#sql.exec<{ next: number | null }>("SELECT min(due) AS next FROM retries").one();
    await wakeBy(this.#state.storage, next);
  }

  cancel(endpoint: string): void {
    this.#sql.exec("DELETE FROM retries WHERE endpoint = ?", endpoint);
  }

  async #try(
    envelope: Envelope<Kind>,
    tries: number,
    deliver = (): Promise<Delivery> => this.#deliver(envelope),
  ): Promise<void> {
    const { endpoint, tag, kind, id } = envelope;
    const key = keyOf(envelope);
    const { pause } = this.#sql
      .exec<{ pause: number }>(
        "SELECT ifnull(max(not_before), 0) AS pause FROM retries WHERE endpoint = ?",
        endpoint,
      )
      .one();
    const paused = pause > Date.now();
    // Written before the attempt, so that the alarm makes another if the object dies during it.
    const due = paused ? pause : Date.now() + FIRST_WAIT;
    this.#sql.exec(
      "INSERT OR REPLACE INTO retries VALUES (?, ?, ?, ?, ?, ?, ?)",
      endpoint,
      tag,
      kind,
      tries,
      due,
      pause,
      id,
    );
    const waking = wakeBy(this.#state.storage, due);
    if (paused || this.#underWay.get(key) === id) return waking;

    this.#underWay.set(key, id);
    const delivery = (await orLogged("outbox", deliver())) ?? "retry";
    if (this.#underWay.get(key) === id) this.#underWay.delete(key);
    await this.#settle(envelope, tries + 1, delivery);
  }

  /** Leaves alone a later envelope that has taken this one's place. */
  async #settle({ endpoint, id }: Envelope<Kind>, tries: number, delivery: Delivery): Promise<void> {
    const now = Date.now();
    const passing = delivery === "retry" || typeof delivery === "object";
    const next = passing ? retryAt(tries, now, PATIENCE.alert) : null;
    if (next === null) {
      this.#sql.exec("DELETE FROM retries WHERE endpoint = ? AND id = ?", endpoint, id);
      // The rest of an endpoint is a secret, or someone's address.
      if (passing || delivery === "refused")
        logError("outbox", `Gave up a delivery by ${URL.parse(endpoint)?.host || "mail"}`);
      return;
    }
    const notBefore = typeof delivery === "object" ? now + Math.min(delivery.retryAfter, LONGEST_WAIT) : 0;
    const due = Math.max(next, notBefore);
    this.#sql.exec(
      "UPDATE retries SET tries = ?, due = ?, not_before = ? WHERE endpoint = ? AND id = ?",
      tries,
      due,
      notBefore,
      endpoint,
      id,
    );
    await wakeBy(this.#state.storage, due);
  }
}

type Place = Pick<Envelope<string>, "endpoint" | "tag">;

function keyOf({ endpoint, tag }: Place): string {
  return `${endpoint} ${tag}`;
}
