import { Database } from "../../platform/database.ts";
import type { TournamentEvent } from "./domain/events.ts";
import { beginTournament, evolve, type NewTournament } from "./domain/evolve.ts";
import { nextWake } from "./domain/matches.ts";
import type { TournamentRecord } from "./domain/state.ts";

const MIGRATIONS = [
  `CREATE TABLE record (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
  CREATE TABLE moves (game INTEGER PRIMARY KEY, moves TEXT NOT NULL)`,
];

/**
 * One tournament's record, in memory and in SQLite, and the alarm that goes with it. The record is
 * stored folded, in one row: a log would cost thousands of rows at each waking, and would keep erased names.
 */
export class TournamentStore {
  readonly #storage: DurableObjectStorage;
  readonly #database: Database;
  #record: TournamentRecord | null | undefined;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#database = new Database(storage, MIGRATIONS);
  }

  /** Null if there is no such tournament. */
  get record(): TournamentRecord | null {
    if (this.#record === undefined) this.#record = this.#database.open() ? this.#load() : null;
    return this.#record;
  }

  create(created: NewTournament, at: number): void {
    const record = beginTournament(created, at);
    this.#storage.transactionSync(() => {
      this.#database.create();
      this.#storage.sql.exec("INSERT INTO record VALUES (1, ?)", JSON.stringify(record));
    });
    this.#record = record;
    this.setAlarm(nextWake(record, at));
  }

  /** Stores all of the events, or none. */
  append(events: readonly TournamentEvent[], at: number): void {
    const { sql } = this.#storage;
    const before = this.record;
    if (!before || events.length === 0) return;
    const record = evolve(before, events, at);
    this.#storage.transactionSync(() => {
      sql.exec("UPDATE record SET record = ?", JSON.stringify(record));
      for (const event of events)
        if (event.type === "finished")
          sql.exec("INSERT INTO moves VALUES (?, ?)", event.game, JSON.stringify(event.moves));
      if (
        events.some(
          (event) => event.type === "removed" || (event.type === "changed" && event.changes.name === null),
        )
      )
        this.#database.scrub("record");
    });
    this.#record = record;
    const wake = nextWake(record, at);
    if (wake !== nextWake(before, at)) this.setAlarm(wake);
  }

  // Not awaited, so that it is committed together with the change that called for it.
  setAlarm(time: number | null): void {
    void (time === null ? this.#storage.deleteAlarm() : this.#storage.setAlarm(time));
  }

  /** The moves of each finished game, by its match's id. */
  loadMoves(): Map<string, readonly string[]> {
    const rows = [...this.#storage.sql.exec<{ game: number; moves: string }>("SELECT * FROM moves")];
    return new Map(
      rows.map(({ game, moves }) => [this.record?.games[game]?.matchId ?? "", JSON.parse(moves) as string[]]),
    );
  }

  delete(): Promise<void> {
    this.#record = null;
    return this.#database.delete();
  }

  #load(): TournamentRecord {
    const { record } = this.#storage.sql.exec<{ record: string }>("SELECT record FROM record").one();
    return JSON.parse(record) as TournamentRecord;
  }
}
