import { countFailure, setAlarm } from "../../platform/alarm.ts";
import { Database } from "../../platform/database.ts";
import { Row } from "../../platform/row.ts";
import type { TournamentEvent } from "./domain/events.ts";
import { begin, evolve, type NewTournament } from "./domain/evolve.ts";
import { isOwed, nextWake } from "./domain/matches.ts";
import type { TournamentRecord } from "./domain/state.ts";
import { TOURNAMENT_MIGRATIONS } from "./migrations.ts";

/**
 * One tournament's record, and the alarm that goes with it. The record is stored folded, in one row: a log
 * would cost thousands of rows at each waking, and would keep erased names.
 */
export class TournamentStore {
  readonly #storage: DurableObjectStorage;
  readonly #database: Database;
  readonly #row: Row<TournamentRecord>;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#database = new Database(storage, TOURNAMENT_MIGRATIONS);
    this.#row = new Row(this.#database, "record");
  }

  /** Null if there is no such tournament. */
  get record(): TournamentRecord | null {
    return this.#row.value;
  }

  create(created: NewTournament, at: number): void {
    const record = begin(created, at);
    this.#row.save(record);
    setAlarm(this.#storage, nextWake(record, at));
  }

  /** Stores all of the events, or none. */
  append(events: readonly TournamentEvent[], at: number): void {
    const before = this.record;
    if (!before || events.length === 0) return;
    const record = evolve(before, events, at);
    this.#row.save(record, (sql) => {
      for (const event of events)
        if (event.type === "finished")
          sql.exec("INSERT INTO moves VALUES (?, ?)", event.game, JSON.stringify(event.moves));
      if (events.some(dropsName)) this.#database.scrub("record");
    });
    const wake = nextWake(record, at);
    if (wake !== nextWake(before, at) || record.games.some(isOwed)) setAlarm(this.#storage, wake);
  }

  /** Sets the alarm after it has rung. Each ring that delivers nothing waits longer. */
  resetAlarm(record: TournamentRecord): void {
    const failures = record.games.some(isOwed) ? countFailure(this.#storage, String(record.revision)) : 0;
    setAlarm(this.#storage, nextWake(record, Date.now(), failures));
  }

  /** The moves of each finished game, by its match's id. */
  loadMoves(): Map<string, readonly string[]> {
    const rows = [...this.#storage.sql.exec<{ game: number; moves: string }>("SELECT * FROM moves")];
    return new Map(
      rows.map(({ game, moves }) => [this.record?.games[game]?.matchId ?? "", JSON.parse(moves) as string[]]),
    );
  }

  delete(): Promise<void> {
    return this.#row.deleteAll();
  }
}

function dropsName(event: TournamentEvent): boolean {
  return event.type === "removed" || (event.type === "changed" && event.changes.name === null);
}
