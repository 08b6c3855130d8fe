import { DurableObject } from "cloudflare:workers";
import type { Env } from "../../env.ts";
import type { Alert } from "../../notify/alerts.ts";
import { OUTBOX_TABLES, Outbox, type Subscriber } from "../../notify/outbox.ts";
import { wakeBy } from "../alarm.ts";
import { Database } from "../database.ts";
import { ERASURE_TABLES, Erasure } from "./erasure.ts";

export const OPEN_MATCHES = 100;

const PROFILE_TABLE = `
  CREATE TABLE profile (feed_key TEXT, erased_at INTEGER NOT NULL);
  INSERT INTO profile VALUES (NULL, 0)`;

const MIGRATIONS = [
  `CREATE TABLE matches (id TEXT PRIMARY KEY, added_at INTEGER NOT NULL, ended_at INTEGER) WITHOUT ROWID;
  ${OUTBOX_TABLES}`,
  [PROFILE_TABLE, ERASURE_TABLES].join(";"),
];

export type Profile = {
  /** What the feed's address must hold, once its first address has been replaced. */
  readonly feedKey: string | null;
  /** When the player last erased their name everywhere. */
  readonly erasedAt: number;
};

export type Entry = {
  readonly id: string;
  readonly addedAt: number;
  /** Null until a reader of the list has seen the match over. */
  readonly endedAt: number | null;
};

/**
 * What belongs to one browser's secret: its matches and its push subscriptions. It keeps only ids,
 * so a move writes nothing here, and an erased name is gone from every list.
 */
export class Player extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;
  readonly #outbox = new Outbox(this.ctx, this.env);
  readonly #erasure = new Erasure(this.#sql, this.env);
  readonly #database = new Database(this.ctx.storage, MIGRATIONS);

  /** Null for a player who has never stored anything. */
  matches(): Entry[] | null {
    if (!this.#database.open()) return null;
    return this.#sql
      .exec<Entry>("SELECT id, added_at AS addedAt, ended_at AS endedAt FROM matches")
      .toArray();
  }

  /** False if the list is full. */
  add(id: string): boolean {
    this.#database.create();
    const { open } = this.#sql
      .exec<{ open: number }>("SELECT count(*) AS open FROM matches WHERE ended_at IS NULL AND id <> ?", id)
      .one();
    if (open < OPEN_MATCHES) this.addFromSeries(id, null);
    return open < OPEN_MATCHES;
  }

  /** Only the last match of a series is unfinished, so there is always room for one. */
  addFromSeries(id: string, endedAt: number | null): void {
    this.#database.create();
    // The time is renewed, so that a reader doesn't drop the entry before its seat is taken.
    this.#sql.exec(
      "INSERT INTO matches VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET added_at = ?2",
      id,
      Date.now(),
      endedAt,
    );
  }

  /** Lists ask only the matches that are open, so a finished one in which something waits must become so. */
  reopen(id: string): void {
    if (this.#database.open())
      this.#sql.exec("UPDATE matches SET ended_at = NULL WHERE id = ? AND ended_at IS NOT NULL", id);
  }

  /** Null for a player who has never stored anything. */
  profile(): Profile | null {
    if (!this.#database.open()) return null;
    return this.#sql.exec<Profile>("SELECT feed_key AS feedKey, erased_at AS erasedAt FROM profile").one();
  }

  setFeedKey(key: string): void {
    this.#database.create();
    this.#sql.exec("UPDATE profile SET feed_key = ?", key);
  }

  /** Notes what a reader of the list found: matches that are over, and entries that lead to no seat. */
  tidy(ended: readonly (readonly [id: string, at: number])[], lost: readonly Entry[]): void {
    for (const [id, at] of ended) this.#sql.exec("UPDATE matches SET ended_at = ? WHERE id = ?", at, id);
    for (const { id, addedAt } of lost)
      this.#sql.exec("DELETE FROM matches WHERE id = ? AND added_at = ?", id, addedAt);
  }

  /** False if too many devices are subscribed. */
  subscribe(subscriber: Subscriber): boolean {
    this.#database.create();
    return this.#outbox.subscribe(subscriber);
  }

  unsubscribe(endpoint: string): void {
    if (this.#database.open()) this.#outbox.unsubscribe(endpoint);
  }

  /** Returns the endpoints that it writes to, without waiting for their services. */
  notify(alert: Alert, told: readonly string[]): string[] {
    return this.#database.open() ? this.#outbox.notify(alert, told) : [];
  }

  /**
   * Erases `player`, who is this object's, from here and from all that `Erasure` reaches. True if that is
   * done, and false if the alarm has the rest to do.
   */
  async erase(player: string): Promise<boolean> {
    this.#database.create();
    this.#sql.exec("UPDATE profile SET erased_at = ?", Date.now());
    this.#erasure.begin(player);
    // Set first, in case the object dies during the step.
    await wakeBy(this.ctx.storage, this.#erasure.nextWake());
    await this.#erasure.step();
    return this.#erasure.nextWake() === null;
  }

  override async alarm(): Promise<void> {
    if (!this.#database.open()) return;
    await this.#erasure.step();
    await wakeBy(this.ctx.storage, this.#erasure.nextWake());
    await this.#outbox.retry();
  }
}
