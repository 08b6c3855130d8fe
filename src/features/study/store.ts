import type { Exploration } from "../../checkers/pdn/explorer.ts";
import { makeIndex, searchIndex } from "../../checkers/pdn/explorer.ts";
import type { Position } from "../../checkers/rules/position.ts";
import { Database } from "../../platform/database.ts";
import { Row } from "../../platform/row.ts";
import type { Change, Games } from "./domain/decide.ts";
import { fromFormat1 } from "./domain/edit.ts";
import { bytesOf, digestOf, type Entry, type Numbered, numbered, type StudyGame } from "./domain/game.ts";
import type { StudyRecord } from "./domain/state.ts";
import { STUDY_MIGRATIONS } from "./migrations.ts";

/** Games share rows of about this size. With a row each, one file could use up a free plan's day of writes. */
const ROW_BYTES = 128 * 1024;

type GamesRow = { first: number; entries: string; games: string };

/** One study's record and games, in SQLite. Only the record stays in memory. */
export class StudyStore implements Games {
  readonly #sql: SqlStorage;
  readonly #database: Database;
  readonly #row: Row<StudyRecord>;
  #indexed = false;

  constructor(storage: DurableObjectStorage) {
    this.#sql = storage.sql;
    this.#database = new Database(storage, STUDY_MIGRATIONS);
    this.#row = new Row(this.#database, "study");
  }

  /** Null if there is no such study. */
  get record(): StudyRecord | null {
    return this.#row.value;
  }

  entries(): Entry[] {
    const rows = this.#sql.exec<Pick<GamesRow, "entries">>("SELECT entries FROM games ORDER BY first");
    return [...rows].flatMap(({ entries }) => JSON.parse(entries) as Entry[]);
  }

  find(id: number): Numbered | null {
    return gamesIn(this.#rowOf(id)).find(({ entry }) => entry.id === id) ?? null;
  }

  explore(position: Position): Exploration {
    const rows = this.#sql.exec<{ positions: ArrayBuffer }>(
      "SELECT positions FROM games WHERE positions NOT NULL ORDER BY first",
    );
    return searchIndex(
      Iterator.from(rows).map(({ positions }) => new Float64Array(positions)),
      position,
    );
  }

  /** Whether some games were stored before there was an index. */
  get lacksIndex(): boolean {
    this.#indexed ||= this.#unindexed() === undefined;
    return !this.#indexed;
  }

  /** Writes those games' rows anew, one in each step. */
  *indexingSteps(): Generator<void, void> {
    for (let first = this.record && this.#unindexed(); first; first = this.record && this.#unindexed()) {
      const id = first;
      this.#database.write(() =>
        this.#rewrite(id, (games) => games.map(({ entry, game }) => numbered(entry.id, fromFormat1(game)))),
      );
      yield;
    }
  }

  #unindexed(): number | undefined {
    return this.#sql
      .exec<{ first: number }>("SELECT first FROM games WHERE positions IS NULL LIMIT 1")
      .toArray()[0]?.first;
  }

  /** A row at a time, so that a download may take as long as it likes. */
  *all(): Generator<Numbered, void> {
    for (let row = this.#rowAfter(0); row; row = this.#rowAfter(row.first)) yield* gamesIn(row);
  }

  /** Stores all of a change, or none. */
  save({ study, added = [], replaced }: Change): void {
    this.#row.save(study, () => {
      for (const [id, game] of replaced ?? [])
        this.#rewrite(id, (games) => games.flatMap((each) => (each.entry.id === id ? (game ?? []) : each)));
      if (added.length > 0) this.#rewrite(study.lastId, (games) => [...games, ...added]);
    });
  }

  /** Leaves nothing in the file of what was taken out of its games. */
  scrub(): void {
    this.#database.scrub("games");
  }

  delete(): Promise<void> {
    return this.#row.deleteAll();
  }

  #rowOf(id: number): GamesRow | undefined {
    return this.#sql
      .exec<GamesRow>(
        "SELECT first, entries, games FROM games WHERE first <= ? ORDER BY first DESC LIMIT 1",
        id,
      )
      .toArray()[0];
  }

  #rowAfter(first: number): GamesRow | undefined {
    return this.#sql
      .exec<GamesRow>("SELECT first, entries, games FROM games WHERE first > ? ORDER BY first LIMIT 1", first)
      .toArray()[0];
  }

  /** Changes the games in the row where an id belongs, and splits it if it has grown. */
  #rewrite(id: number, change: (games: Numbered[]) => Numbered[]): void {
    const row = this.#rowOf(id);
    if (row) this.#sql.exec("DELETE FROM games WHERE first = ?", row.first);
    let start = 0;
    let bytes = 0;
    const all = change(gamesIn(row));
    for (const [index, game] of all.entries()) {
      bytes += bytesOf(game);
      if (bytes < ROW_BYTES && index < all.length - 1) continue;
      const games = all.slice(start, index + 1);
      this.#sql.exec(
        "INSERT INTO games VALUES (?, ?, ?, ?)",
        games[0]?.entry.id,
        JSON.stringify(games.map(({ entry }) => entry)),
        JSON.stringify(games.map((each) => each.game)),
        makeIndex(
          games.map(({ entry, game }) => ({
            id: entry.id,
            result: game.result,
            positions: digestOf(game).positions,
          })),
        ).buffer,
      );
      [start, bytes] = [index + 1, 0];
    }
  }
}

function gamesIn(row: GamesRow | undefined): Numbered[] {
  if (!row) return [];
  const games = JSON.parse(row.games) as StudyGame[];
  return (JSON.parse(row.entries) as Entry[]).map((entry, index) => ({
    entry,
    game: games[index] as StudyGame,
  }));
}
