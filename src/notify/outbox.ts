import type { Env } from "../env.ts";
import { type Lang, TEXTS } from "../i18n/languages.ts";
import { timeLeft } from "../i18n/time.ts";
import { logError } from "../log.ts";
import { wakeBy } from "../objects/alarm.ts";
import { pushKeys } from "../objects/push-keys.ts";
import { matchPath } from "../views/addresses.ts";
import { againstOf, inWords } from "../views/describe.ts";
import type { Alert } from "./alerts.ts";
import { deliver, type PushNote } from "./push.ts";
import type { Subscription } from "./subscription.ts";

export const SUBSCRIPTIONS = 10;
/** The wait before each further try, in minutes. After the last, the note is given up. */
const RETRY_MINUTES = [1, 5, 30];

export const OUTBOX_TABLES = `
  CREATE TABLE subscribers (endpoint TEXT PRIMARY KEY, subscriber TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE retries (
    endpoint TEXT, tag TEXT, note TEXT NOT NULL, tries INTEGER NOT NULL, due INTEGER NOT NULL,
    PRIMARY KEY (endpoint, tag)
  ) WITHOUT ROWID`;

export interface Subscriber {
  readonly subscription: Subscription;
  readonly lang: Lang;
  readonly origin: string;
}

/** A player's push subscriptions. It writes only when one changes or a delivery fails. */
export class Outbox {
  readonly #state: DurableObjectState;
  readonly #sql: SqlStorage;
  readonly #env: Env;

  constructor(state: DurableObjectState, env: Env) {
    this.#state = state;
    this.#sql = state.storage.sql;
    this.#env = env;
  }

  subscribe(subscriber: Subscriber): boolean {
    const { endpoint } = subscriber.subscription;
    const others = this.#subscribers().filter(({ subscription }) => subscription.endpoint !== endpoint);
    if (others.length >= SUBSCRIPTIONS) return false;
    this.#sql.exec("INSERT OR REPLACE INTO subscribers VALUES (?, ?)", endpoint, JSON.stringify(subscriber));
    return true;
  }

  unsubscribe(endpoint: string): void {
    this.#sql.exec("DELETE FROM subscribers WHERE endpoint = ?", endpoint);
    this.#sql.exec("DELETE FROM retries WHERE endpoint = ?", endpoint);
  }

  /** Starts a delivery to each endpoint that is not among those `told`, and returns those endpoints. */
  notify(alert: Alert, told: readonly string[]): string[] {
    const untold = this.#subscribers().filter(({ subscription }) => !told.includes(subscription.endpoint));
    for (const subscriber of untold) {
      const sent = this.#send(subscriber, noteOf(alert, subscriber), 0);
      this.#state.waitUntil(sent.catch((error: unknown) => logError("push", error)));
    }
    return untold.map(({ subscription }) => subscription.endpoint);
  }

  async retry(): Promise<void> {
    const due = this.#sql.exec<{ subscriber: string; note: string; tries: number }>(
      "SELECT subscriber, note, tries FROM retries JOIN subscribers USING (endpoint) WHERE due <= ?",
      Date.now(),
    );
    await Promise.all(
      due
        .toArray()
        .map((row) =>
          this.#send(JSON.parse(row.subscriber) as Subscriber, JSON.parse(row.note) as PushNote, row.tries),
        ),
    );
    await this.#setAlarm();
  }

  async #send({ subscription, origin }: Subscriber, note: PushNote, tries: number): Promise<void> {
    const { endpoint } = subscription;
    // Whatever still waits about this match is either this note or an outdated one.
    this.#sql.exec("DELETE FROM retries WHERE endpoint = ? AND tag = ?", endpoint, note.tag);
    const delivery = await deliver(subscription, note, { keys: await pushKeys(this.#env), origin });
    if (delivery === "sent") return;
    if (delivery === "gone") return this.unsubscribe(endpoint);
    const wait = delivery === "retry" ? RETRY_MINUTES[tries] : undefined;
    if (wait === undefined) return logError("push", `${new URL(endpoint).host} did not take a note`);
    this.#sql.exec(
      "INSERT OR IGNORE INTO retries SELECT endpoint, ?, ?, ?, ? FROM subscribers WHERE endpoint = ?",
      note.tag,
      JSON.stringify(note),
      tries + 1,
      Date.now() + wait * 60_000,
      endpoint,
    );
    await this.#setAlarm();
  }

  async #setAlarm(): Promise<void> {
    const { due } = this.#sql.exec<{ due: number | null }>("SELECT min(due) AS due FROM retries").one();
    await wakeBy(this.#state.storage, due);
  }

  #subscribers(): Subscriber[] {
    const rows = this.#sql.exec<{ subscriber: string }>("SELECT subscriber FROM subscribers").toArray();
    return rows.map((row) => JSON.parse(row.subscriber) as Subscriber);
  }
}

function noteOf({ summary, reminder }: Alert, { lang, origin }: Subscriber): PushNote {
  const t = TEXTS[lang];
  const { deadline, id, rematchId } = summary;
  const warning = reminder && deadline !== null && t.match.reminder(timeLeft(lang, deadline - Date.now()));
  const body = rematchId ? t.match.rematchBegun : warning || inWords(t, summary);
  return { title: againstOf(t, summary), body, url: origin + matchPath(rematchId ?? id), tag: id, lang };
}
