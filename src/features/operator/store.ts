import { DAY, MINUTE } from "../../base/duration.ts";
import { Database } from "../../platform/database.ts";
import type { Kind, Named } from "../../platform/operator.ts";
import { DIRECTORY_MIGRATIONS } from "../../platform/operator.ts";

export interface Overview {
  readonly counts: { kind: Kind; count: number }[];
  readonly matchesToday: number;
  readonly errors: { at: number; place: string; text: string }[];
}

const PAGE = 1000;
const ERRORS_KEPT = 20;
const GUESSES = { count: 10, within: 15 * MINUTE };

/** The directory of a site's objects, and the little else that its operator needs. */
export class DirectoryStore {
  readonly #database: Database;

  constructor(storage: DurableObjectStorage) {
    this.#database = new Database(storage, DIRECTORY_MIGRATIONS);
  }

  #exec<Row extends Record<string, SqlStorageValue>>(
    query: string,
    ...values: SqlStorageValue[]
  ): SqlStorageCursor<Row> {
    this.#database.create();
    return this.#database.sql.exec<Row>(query, ...values);
  }

  add([kind, name]: Named, createdAt: number | null): void {
    this.#exec("INSERT OR IGNORE INTO objects VALUES (NULL, ?, ?, ?)", kind, name, createdAt);
  }

  drop([kind, name]: Named): void {
    this.#exec("DELETE FROM objects WHERE name = ? AND kind = ?", name, kind);
  }

  after(place: number): [number, Kind, string][] {
    return [
      ...this.#exec(
        "SELECT place, kind, name FROM objects WHERE place > ? ORDER BY place LIMIT ?",
        place,
        PAGE,
      ).raw<[number, Kind, string]>(),
    ];
  }

  overview(now: number): Overview {
    const rows = this.#exec<{ kind: Kind; count: number; today: number }>(
      "SELECT kind, count(*) AS count, total(created_at >= ?) AS today FROM objects GROUP BY kind",
      now - (now % DAY),
    ).toArray();
    return {
      counts: rows.map(({ kind, count }) => ({ kind, count })),
      matchesToday: rows.find(({ kind }) => kind === "Match")?.today ?? 0,
      errors: this.#exec<Overview["errors"][number]>("SELECT * FROM errors ORDER BY rowid DESC").toArray(),
    };
  }

  noteError(at: number, place: string, text: string): void {
    this.#exec("INSERT INTO errors VALUES (?, ?, ?)", at, place, text);
    this.#exec("DELETE FROM errors WHERE rowid <= (SELECT max(rowid) FROM errors) - ?", ERRORS_KEPT);
  }

  /** False for an address that has guessed wrongly too often of late, whatever it says now. */
  mayGuess(address: string, right: boolean, now: number): boolean {
    this.#exec("DELETE FROM guesses WHERE at < ?", now - GUESSES.within);
    if (this.#exec("SELECT 1 FROM guesses WHERE address = ?", address).toArray().length >= GUESSES.count)
      return false;
    if (!right) this.#exec("INSERT INTO guesses VALUES (?, ?)", address, now);
    return true;
  }

  /** How far this archive's restore has got. Null if the site is in use. */
  beginRestore(archive: string): number | null {
    const [begun] = this.#exec<{ archive: string; step: number }>("SELECT * FROM restoring").toArray();
    if (begun?.archive === archive) return begun.step;
    // A visitor's old cookie makes a person, who is no reason to refuse.
    if (
      !this.#exec("SELECT 1 FROM objects WHERE kind IN ('Match', 'Tournament', 'Study') LIMIT 1").next().done
    )
      return null;
    this.noteRestored(undefined);
    this.#exec("INSERT INTO restoring VALUES (?, 0)", archive);
    return 0;
  }

  /** With no step, it is over. */
  noteRestored(step: number | undefined): void {
    if (step === undefined) this.#exec("DELETE FROM restoring");
    else this.#exec("UPDATE restoring SET step = ?", step);
  }

  /** Matches that are to go with their tournament. */
  doom(names: readonly string[]): void {
    this.#exec("INSERT OR IGNORE INTO doomed SELECT value FROM json_each(?)", JSON.stringify(names));
  }

  doomed(count: number): string[] {
    return this.#exec<{ name: string }>("SELECT name FROM doomed LIMIT ?", count)
      .toArray()
      .map(({ name }) => name);
  }

  spare(name: string): void {
    this.#exec("DELETE FROM doomed WHERE name = ?", name);
  }
}
