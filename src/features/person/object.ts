import { retryable } from "cloudflare:durable-objects";
import { DurableObject } from "cloudflare:workers";
import { wakeBy } from "../../platform/alarm.ts";
import { Database } from "../../platform/database.ts";
import type { Env } from "../../platform/env.ts";
import type { Lang } from "../../ui/texts.ts";
import type { PushSubscriber } from "../alerts/domain/subscription.ts";
import type { ListedStudy } from "../study/domain/state.ts";
import { type Entry, FINISHED_A_PAGE, type IdRange, type Lists, OPEN_MATCHES } from "./domain/lists.ts";
import type { EmailSubscriber, Profile } from "./domain/subscribers.ts";
import { PLAYER_MIGRATIONS } from "./migrations.ts";
import { Erasure } from "./object/erasure.ts";
import { type Notification, type Notified, Subscribers } from "./object/subscribers.ts";

/** Matches that others start can pass `OPEN_MATCHES`. A list shows this many, the newest. */
const LISTED = 3 * OPEN_MATCHES;

const ENTRIES = "SELECT id, added_at AS addedAt, ended_at AS endedAt FROM matches";

/** The tournaments that the home page asks about. */
const LISTED_TOURNAMENTS = 12;

type Ending = readonly [id: string, at: number];

/**
 * What belongs to one browser's secret: its matches and where its alerts go. It keeps only ids,
 * so a move writes nothing here, and an erased name is gone from every list.
 */
export class Player extends DurableObject<Env> {
  // Not `notify`, which would tell someone twice.
  static {
    const { matches, finished, ids, add, addFromSeries, tidy, subscribe, unsubscribe, erase } =
      Player.prototype;
    retryable(matches, finished, ids, add, addFromSeries, tidy, subscribe, unsubscribe, erase);
    retryable(Player.prototype.listStudy);
    retryable(Player.prototype.reopen, Player.prototype.profile, Player.prototype.setFeedKey);
    const { giveAddress, confirmAddress, setMailLanguage, removeAddress } = Player.prototype;
    retryable(giveAddress, confirmAddress, setMailLanguage, removeAddress);
  }

  readonly #sql = this.ctx.storage.sql;
  readonly #subscribers = new Subscribers(this.ctx, this.env);
  readonly #erasure = new Erasure(this.#sql, this.env);
  readonly #database = new Database(this.ctx.storage, PLAYER_MIGRATIONS);

  /** The open matches, and just over a page of finished ones. Null for a player who has stored nothing. */
  matches(): Entry[] | null {
    if (!this.#database.open()) return null;
    const open = this.#sql
      .exec<Entry>(`${ENTRIES} WHERE ended_at IS NULL ORDER BY added_at DESC LIMIT ?`, LISTED)
      .toArray();
    return [...open, ...this.finished(0, FINISHED_A_PAGE + 1)].sort((a, b) => a.addedAt - b.addedAt);
  }

  /** The latest first. */
  finished(skip: number, count: number): Entry[] {
    if (!this.#database.open()) return [];
    const sql = `${ENTRIES} WHERE ended_at IS NOT NULL ORDER BY ended_at DESC, id DESC LIMIT ? OFFSET ?`;
    return this.#sql.exec<Entry>(sql, count, skip).toArray();
  }

  /** How many matches have an id in a range, and the first `limit` of them. */
  ids(range: IdRange, limit: number): { count: number; entries: Entry[] } | null {
    if (!this.#database.open()) return null;
    const within = "WHERE id >= ? AND id < ?";
    return {
      ...this.#sql.exec<{ count: number }>(`SELECT count(*) AS count FROM matches ${within}`, ...range).one(),
      entries: this.#sql.exec<Entry>(`${ENTRIES} ${within} ORDER BY id LIMIT ?`, ...range, limit).toArray(),
    };
  }

  /** The matches, and the ids of the latest tournaments, in one call. */
  lists(): Lists | null {
    const matches = this.matches();
    if (!matches) return null;
    const latest = "SELECT id FROM tournaments WHERE listed ORDER BY added_at DESC LIMIT ?";
    return {
      matches,
      studies: this.#sql.exec<ListedStudy>("SELECT id, name FROM studies ORDER BY rowid DESC").toArray(),
      tournaments: this.#sql
        .exec<{ id: string }>(latest, LISTED_TOURNAMENTS)
        .toArray()
        .map(({ id }) => id),
    };
  }

  addTournament(id: string): void {
    this.#database.create();
    this.#sql.exec("INSERT OR REPLACE INTO tournaments VALUES (?, ?, 1)", id, Date.now());
  }

  /** Takes tournaments off the home page. Their ids stay, so that Erase still reaches them. */
  unlistTournaments(ids: readonly string[]): void {
    for (const id of ids) this.#sql.exec("UPDATE tournaments SET listed = 0 WHERE id = ?", id);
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
  addFromSeries(id: string, endedAt: number | null, previous?: Ending): void {
    this.#database.create();
    if (previous) this.tidy([previous], []);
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
    const row = this.#sql
      .exec<Omit<Profile, "email">>("SELECT feed_key AS feedKey, erased_at AS erasedAt FROM profile")
      .one();
    return { ...row, email: this.#subscribers.email };
  }

  setFeedKey(key: string): void {
    this.#database.create();
    this.#sql.exec("UPDATE profile SET feed_key = ?", key);
  }

  /** A null name takes the study off the list. */
  listStudy(id: string, name: string | null): void {
    if (name !== null) {
      this.#database.create();
      this.#sql.exec("INSERT INTO studies VALUES (?1, ?2) ON CONFLICT DO UPDATE SET name = ?2", id, name);
    } else if (this.#database.open()) this.#sql.exec("DELETE FROM studies WHERE id = ?", id);
  }

  /** Notes what a reader of the list found: matches that are over, and entries that lead to no seat. */
  tidy(ended: readonly Ending[], lost: readonly Entry[]): void {
    for (const [id, at] of ended) this.#sql.exec("UPDATE matches SET ended_at = ? WHERE id = ?", at, id);
    for (const { id, addedAt } of lost)
      this.#sql.exec("DELETE FROM matches WHERE id = ? AND added_at = ?", id, addedAt);
  }

  /** False if too many devices are subscribed. */
  subscribe(subscriber: PushSubscriber): boolean {
    this.#database.create();
    return this.#subscribers.subscribe(subscriber);
  }

  unsubscribe(endpoint: string): void {
    if (!this.#database.open()) return;
    this.#subscribers.unsubscribe(endpoint);
    if (endpoint.startsWith("mailto:")) this.#database.scrub("subscribers", "retries");
  }

  /** Says where it sends an alert, without waiting for the services. */
  notify(notification: Notification): Notified {
    return this.#database.open() ? this.#subscribers.notify(notification) : { told: [], mailed: false };
  }

  giveAddress(address: string, lang: Lang): Promise<EmailSubscriber> {
    this.#database.create();
    return this.#subscribers.giveAddress(address, lang);
  }

  /** False if this is not, or no longer, the player's address. */
  confirmAddress(address: string): boolean {
    const wanted = this.profile()?.email?.address === address;
    if (wanted) this.#subscribers.changeAddress({ confirmed: true });
    return wanted;
  }

  setMailLanguage(lang: Lang): void {
    if (this.#database.open()) this.#subscribers.changeAddress({ lang });
  }

  async removeAddress(): Promise<void> {
    if (!this.#database.open()) return;
    await this.#subscribers.removeAddress();
    this.#database.scrub("subscribers", "retries");
  }

  /**
   * Erases `player`, who is this object's, from here and from all that `Erasure` reaches. True if that is
   * done, and false if the alarm has the rest to do.
   */
  async erase(player: string): Promise<boolean> {
    this.#database.create();
    this.#sql.exec("UPDATE profile SET erased_at = ?", Date.now());
    this.#erasure.begin(player);
    this.#subscribers.forgetAddress();
    this.#database.scrub("subscribers", "retries");
    // Set first, in case the object dies during the step.
    await wakeBy(this.ctx.storage, this.#erasure.nextWake());
    await this.#erasure.step();
    return this.#erasure.nextWake() === null;
  }

  override async alarm(): Promise<void> {
    if (!this.#database.open()) return;
    await this.#erasure.step();
    await wakeBy(this.ctx.storage, this.#erasure.nextWake());
    await this.#subscribers.retry();
  }
}
