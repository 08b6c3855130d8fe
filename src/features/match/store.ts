import type { Review } from "../../checkers/engine/review.ts";
import { countFailure, setAlarm, wakeBy } from "../../platform/alarm.ts";
import { Database } from "../../platform/database.ts";
import { Row } from "../../platform/row.ts";
import { hasPendingWork, nextWake, nudgeAt } from "./domain/clock.ts";
import { type Created, isLogged, type MatchEvent, type RecordEvent, type Relay } from "./domain/events.ts";
import { begin, evolve } from "./domain/evolve.ts";
import type { Seats } from "./domain/seat.ts";
import type { MatchRecord } from "./domain/state.ts";
import { MATCH_MIGRATIONS } from "./migrations.ts";

/** One match's record, in memory and in SQLite, and the alarm that goes with it. */
export class MatchStore {
  readonly #storage: DurableObjectStorage;
  readonly #database: Database;
  readonly review: Row<Review>;
  #record: MatchRecord | null | undefined;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#database = new Database(storage, MATCH_MIGRATIONS);
    this.review = new Row(this.#database, "review");
  }

  /** Null if there is no such match. */
  get record(): MatchRecord | null {
    if (this.#record === undefined) this.#record = this.#database.open() ? this.#load() : null;
    return this.#record;
  }

  create(created: Created, seats: Seats, at: number): MatchRecord {
    const record = { match: begin(created, at), seats, seatEdits: 0, messages: new Map(), relays: [] };
    this.#database.write((sql) => {
      sql.exec("INSERT INTO log (at, events) VALUES (?, ?)", at, JSON.stringify([created]));
      sql.exec("INSERT INTO seats (id, edits, seats) VALUES (1, 0, ?)", JSON.stringify(seats));
    });
    this.#record = record;
    setAlarm(this.#storage, nextWake(record, at));
    return record;
  }

  /** Stores all of the events, or none. They make one row of the log, so a move is one row written. */
  append(before: MatchRecord, events: readonly RecordEvent[], at: number): MatchRecord {
    // Folded first, so that an event that can't be replayed is never stored.
    const record = evolve(before, events, at);
    const logged = events.filter(isLogged);
    this.#database.write((sql) => {
      if (logged.length > 0)
        sql.exec("INSERT INTO log (at, events) VALUES (?, ?)", at, JSON.stringify(logged));
      if (record.seats !== before.seats || record.relays !== before.relays) this.#saveSeats(record);
      if (record.messages !== before.messages) this.#saveMessages(before.messages, record.messages);
      if (events.some(({ type }) => type === "erased")) this.#database.scrub("seats", "messages");
    });
    this.#record = record;
    this.#moveAlarm(before, record, at);
    return record;
  }

  /** Sets the alarm after it has rung. Each ring that leaves pending work where it was waits longer. */
  resetAlarm(record: MatchRecord): void {
    const work = [record.match.eventCount, record.seatEdits, ...record.relays.map(({ to }) => to)].join();
    const failures = hasPendingWork(record) ? countFailure(this.#storage, work) : 0;
    setAlarm(this.#storage, nextWake(record, Date.now(), failures));
  }

  /** Cloudflare drops an alarm that keeps failing, as all do while the day's quota is spent. */
  async restoreAlarm(): Promise<void> {
    const lost = (await this.#storage.getAlarm()) === null;
    if (lost && this.record) await wakeBy(this.#storage, nextWake(this.record, Date.now()));
  }

  delete(): Promise<void> {
    this.#record = null;
    return this.#database.delete();
  }

  /** Setting an alarm writes a row, so it is left alone where that does no harm. */
  #moveAlarm(before: MatchRecord, after: MatchRecord, now: number): void {
    const [was, wake] = [nextWake(before, now), nextWake(after, now)];
    const forReminderAlone = wake !== null && wake === nudgeAt(after.match) && was === nudgeAt(before.match);
    // Each move puts the reminder off. The old alarm rings early, finds nothing due, and sets itself again.
    if (forReminderAlone) void wakeBy(this.#storage, wake);
    // New work is retried soon, however long the wait for older work has grown.
    else if (wake !== was || hasPendingWork(after)) setAlarm(this.#storage, wake);
  }

  #load(): MatchRecord {
    const { sql } = this.#storage;
    const [first, ...rest] = sql.exec<{ at: number; events: string }>(
      "SELECT at, events FROM log ORDER BY seq",
    );
    if (!first) throw new Error("The match has an empty log");
    const [created] = JSON.parse(first.events) as [Created];
    const row = sql.exec<{ edits: number; seats: string; relays: string }>("SELECT * FROM seats").one();
    const start: MatchRecord = {
      match: begin(created, first.at),
      seats: JSON.parse(row.seats) as Seats,
      seatEdits: row.edits,
      messages: new Map(sql.exec("SELECT id, text FROM messages").raw<[number, string]>()),
      relays: JSON.parse(row.relays) as Relay[],
    };
    return rest.reduce(
      (record, { at, events }) => evolve(record, JSON.parse(events) as MatchEvent[], at),
      start,
    );
  }

  #saveSeats({ seatEdits, seats, relays }: MatchRecord): void {
    const values = [seatEdits, JSON.stringify(seats), JSON.stringify(relays)];
    this.#storage.sql.exec("UPDATE seats SET edits = ?, seats = ?, relays = ?", ...values);
  }

  #saveMessages(before: MatchRecord["messages"], after: MatchRecord["messages"]): void {
    const { sql } = this.#storage;
    for (const [id, text] of after)
      if (!before.has(id)) sql.exec("INSERT INTO messages VALUES (?, ?)", id, text);
    for (const id of before.keys()) if (!after.has(id)) sql.exec("DELETE FROM messages WHERE id = ?", id);
  }
}
