import type { Review } from "../../checkers/engine/review.ts";
import { wakeBy } from "../../platform/alarm.ts";
import { Database } from "../../platform/database.ts";
import { hasPendingWork, nextWake, nudgeAt } from "./domain/clock.ts";
import { type Created, isLogged, type MatchEvent, type RecordEvent, type Relay } from "./domain/events.ts";
import { begin, evolve } from "./domain/evolve.ts";
import type { Seats } from "./domain/seats.ts";
import type { MatchRecord } from "./domain/state.ts";

const MIGRATIONS = [
  `CREATE TABLE log (seq INTEGER PRIMARY KEY, at INTEGER NOT NULL, events TEXT NOT NULL);
  CREATE TABLE seats (id INTEGER PRIMARY KEY, edits INTEGER NOT NULL, seats TEXT NOT NULL);
  CREATE TABLE messages (id INTEGER PRIMARY KEY, text TEXT NOT NULL);
  CREATE TABLE review (id INTEGER PRIMARY KEY, review TEXT NOT NULL)`,
  "ALTER TABLE seats ADD COLUMN relays TEXT NOT NULL DEFAULT '[]'",
];

/** One match's record, in memory and in SQLite, and the alarm that goes with it. */
export class MatchStore {
  readonly #storage: DurableObjectStorage;
  readonly #database: Database;
  #record: MatchRecord | null | undefined;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#database = new Database(storage, MIGRATIONS);
  }

  /** Null if there is no such match. */
  get record(): MatchRecord | null {
    if (this.#record === undefined) this.#record = this.#database.open() ? this.#load() : null;
    return this.#record;
  }

  create(created: Created, seats: Seats, at: number): MatchRecord {
    const { sql } = this.#storage;
    const record = { match: begin(created, at), seats, seatEdits: 0, messages: new Map(), relays: [] };
    this.#storage.transactionSync(() => {
      this.#database.create();
      sql.exec("INSERT INTO log (at, events) VALUES (?, ?)", at, JSON.stringify([created]));
      sql.exec("INSERT INTO seats (id, edits, seats) VALUES (1, 0, ?)", JSON.stringify(seats));
    });
    this.#record = record;
    this.setAlarm(nextWake(record, at));
    return record;
  }

  /** Stores all of the events, or none. They make one row of the log, so a move is one row written. */
  append(before: MatchRecord, events: readonly RecordEvent[], at: number): MatchRecord {
    const { sql } = this.#storage;
    // Folded first, so that an event that can't be replayed is never stored.
    const record = evolve(before, events, at);
    const logged = events.filter(isLogged);
    this.#storage.transactionSync(() => {
      if (logged.length > 0)
        sql.exec("INSERT INTO log (at, events) VALUES (?, ?)", at, JSON.stringify(logged));
      if (record.seats !== before.seats || record.relays !== before.relays) this.#saveSeats(record);
      if (record.messages !== before.messages) this.#saveMessages(before.messages, record.messages);
      if (events.some(({ type }) => type === "erased")) this.#database.scrub("seats", "messages");
    });
    this.#record = record;
    const wake = nextWake(record, at);
    // Setting an alarm writes a row. One that rings early only sets itself again, so a move leaves it be.
    if (wake !== null && wake === nudgeAt(record.match) && nudgeAt(before.match) === nextWake(before, at))
      void wakeBy(this.#storage, wake);
    else if (wake !== nextWake(before, at) || hasPendingWork(record)) this.setAlarm(wake);
    return record;
  }

  /** Sets the alarm after it has rung. Each ring that leaves pending work where it was waits longer. */
  resetAlarm(record: MatchRecord): void {
    let tries = 0;
    if (hasPendingWork(record)) {
      const state = [record.match.eventCount, record.seatEdits, ...record.relays.map(({ to }) => to)].join();
      const last = this.#storage.kv.get<{ state: string; tries: number }>("pending");
      if (last?.state === state) tries = last.tries + 1;
      this.#storage.kv.put("pending", { state, tries });
    }
    this.setAlarm(nextWake(record, Date.now(), tries));
  }

  // Not awaited, so that it is committed together with the change that called for it.
  setAlarm(time: number | null): void {
    void (time === null ? this.#storage.deleteAlarm() : this.#storage.setAlarm(time));
  }

  loadReview(): Review | null {
    const [row] = this.#storage.sql.exec<{ review: string }>("SELECT review FROM review");
    return row ? (JSON.parse(row.review) as Review) : null;
  }

  saveReview(review: Review): Review {
    this.#storage.sql.exec("INSERT INTO review VALUES (1, ?)", JSON.stringify(review));
    return review;
  }

  delete(): Promise<void> {
    this.#record = null;
    return this.#database.delete();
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
