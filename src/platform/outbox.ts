import { DAY } from "../base/duration.ts";
import { wakeBy } from "./alarm.ts";
import { PATIENCE, retryAt } from "./backoff.ts";
import { logError } from "./log.ts";

/**
 * - `sent`: the service has it.
 * - `gone`: the endpoint is dead, and should be dropped.
 * - `retry`: it may get through later. With `retryAfter`, the service wants nothing for so many ms.
 * - `refused`: it never will.
 */
export type Delivery = "sent" | "gone" | "retry" | "refused" | { readonly retryAfter: number };

/** What is to be sent. It holds no one's words, so a retry can't bring back what was erased. */
export interface Envelope<Kind extends string> {
  /** A push service's URL, or a `mailto:` one. */
  readonly endpoint: string;
  /** What it is about. It replaces an envelope that waits with the same endpoint and tag. */
  readonly tag: string;
  readonly kind: Kind;
}

const LONGEST_WAIT = DAY;

/** Words an envelope from how things stand now, and makes one attempt. */
type Deliver<Kind extends string> = (envelope: Envelope<Kind>) => Promise<Delivery>;

/** Sends by any channel, and retries what fails. It writes only then, to the table `retries`. */
export class Outbox<Kind extends string> {
  readonly #state: DurableObjectState;
  readonly #sql: SqlStorage;
  readonly #deliver: Deliver<Kind>;

  constructor(state: DurableObjectState, deliver: Deliver<Kind>) {
    this.#state = state;
    this.#sql = state.storage.sql;
    this.#deliver = deliver;
  }

  /** Starts a delivery, and doesn't wait for it. `first` makes the first attempt, if its words are at hand. */
  send(envelope: Envelope<Kind>, first?: () => Promise<Delivery>): void {
    this.#state.waitUntil(this.#try(envelope, 0, first).catch((error: unknown) => logError("outbox", error)));
  }

  /** For the alarm of the object that it is in. */
  async retry(): Promise<void> {
    const due = this.#sql.exec<{ endpoint: string; tag: string; kind: Kind; tries: number }>(
      "SELECT endpoint, tag, kind, tries FROM retries WHERE due <= ?",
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
    const { endpoint, tag } = envelope;
    const { until } = this.#sql
      .exec<{ until: number | null }>(
        "SELECT max(not_before) AS until FROM retries WHERE endpoint = ?",
        endpoint,
      )
      .one();
    // Whatever still waits under this tag is either this envelope or an outdated one.
    this.#sql.exec("DELETE FROM retries WHERE endpoint = ? AND tag = ?", endpoint, tag);
    if (until !== null && until > Date.now()) return this.#keep(envelope, tries, until, until);

    const delivery = await deliver().catch((error: unknown): Delivery => {
      logError("outbox", error);
      return "retry";
    });
    if (delivery === "sent" || delivery === "gone") return;
    const now = Date.now();
    const due = delivery === "refused" ? null : retryAt(tries + 1, now, PATIENCE.alert);
    // The rest of an endpoint is a secret, or someone's address.
    if (due === null)
      return logError("outbox", `Gave up a delivery by ${URL.parse(endpoint)?.host || "mail"}`);
    const notBefore = typeof delivery === "object" ? now + Math.min(delivery.retryAfter, LONGEST_WAIT) : 0;
    return this.#keep(envelope, tries + 1, Math.max(due, notBefore), notBefore);
  }

  async #keep(
    { endpoint, tag, kind }: Envelope<Kind>,
    tries: number,
    due: number,
    notBefore: number,
  ): Promise<void> {
    this.#sql.exec(
      "INSERT OR IGNORE INTO retries VALUES (?, ?, ?, ?, ?, ?)",
      endpoint,
      tag,
      kind,
      tries,
      due,
      notBefore,
    );
    await wakeBy(this.#state.storage, due);
  }
}
