import { countFailure, setAlarm } from "../../platform/alarm.ts";
import { Database } from "../../platform/database.ts";
import { Row } from "../../platform/row.ts";
import type { Report } from "../match/domain/tournament.ts";
import type { TournamentEvent } from "./domain/events.ts";
import { begin, completed, evolve } from "./domain/evolve.ts";
import { hasDebts, nextWake } from "./domain/matches.ts";
import type { NewTournament, TournamentRecord } from "./domain/state.ts";
import { TOURNAMENT_MIGRATIONS } from "./migrations.ts";

export interface Board extends Pick<Report, "summary" | "revision"> {
  /** The match will tell of its next move. */
  readonly followed: boolean;
}

/**
 * One tournament's record, and the alarm that goes with it. The record is stored folded, in one row: a log
 * would cost thousands of rows at each waking, and would keep erased names.
 */
export class TournamentStore {
  readonly #storage: DurableObjectStorage;
  readonly #database: Database;
  readonly #row: Row<TournamentRecord>;
  #record: TournamentRecord | null | undefined;
  #boards: Map<number, Board> | undefined;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#database = new Database(storage, TOURNAMENT_MIGRATIONS);
    this.#row = new Row(this.#database, "record");
  }

  /** Null if there is no such tournament. */
  get record(): TournamentRecord | null {
    if (this.#record === undefined) this.#record = this.#row.value && completed(this.#row.value);
    return this.#record;
  }

  /** The games that are going, as their matches last told them, by index. */
  get boards(): ReadonlyMap<number, Board> {
    return this.#loadBoards();
  }

  saveBoard(game: number, board: Board): void {
    this.#storage.sql.exec("INSERT OR REPLACE INTO boards VALUES (?, ?)", game, JSON.stringify(board));
    this.#loadBoards().set(game, board);
  }

  #loadBoards(): Map<number, Board> {
    this.#boards ??= new Map(
      [...this.#storage.sql.exec("SELECT * FROM boards").raw<[number, string]>()].map(([game, board]) => [
        game,
        JSON.parse(board) as Board,
      ]),
    );
    return this.#boards;
  }

  create(created: NewTournament, at: number): void {
    const record = begin(created, at);
    this.#row.save(record);
    this.#record = record;
    setAlarm(this.#storage, nextWake(record, at));
  }

  /** Stores all of the events, or none. */
  append(events: readonly TournamentEvent[], at: number): void {
    const before = this.record;
    if (!before || events.length === 0) return;
    const record = evolve(before, events, at);
    this.#row.save(record, (sql) => {
      for (const event of events) {
        if (event.type === "finished")
          sql.exec("INSERT INTO moves VALUES (?, ?)", event.game, JSON.stringify(event.moves));
        if (event.type === "finished" || event.type === "ruled")
          sql.exec("DELETE FROM boards WHERE game = ?", event.game);
      }
      if (events.some(dropsName)) this.#database.scrub("record");
    });
    this.#record = record;
    for (const event of events)
      if (event.type === "finished" || event.type === "ruled") this.#boards?.delete(event.game);
    const wake = nextWake(record, at);
    if (wake !== nextWake(before, at) || hasDebts(record)) setAlarm(this.#storage, wake);
  }

  /** Sets the alarm after it has rung. Each ring that delivers nothing waits longer. */
  resetAlarm(record: TournamentRecord): void {
    const failures = hasDebts(record) ? countFailure(this.#storage, String(record.revision)) : 0;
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
    this.#record = null;
    return this.#row.deleteAll();
  }
}

function dropsName(event: TournamentEvent): boolean {
  return (
    event.type === "removed" ||
    event.type === "struck" ||
    (event.type === "changed" && "name" in event.changes)
  );
}
