import type { Database } from "./database.ts";

/** A value that is stored as JSON, in the one row of a table `(id INTEGER PRIMARY KEY, value TEXT)`. */
export class Row<Value> {
  readonly #database: Database;
  readonly #table: string;
  #value: Value | null | undefined;

  constructor(database: Database, table: string) {
    this.#database = database;
    this.#table = table;
  }

  /** Null if none is stored. It is read once, and then kept in memory. */
  get value(): Value | null {
    if (this.#value !== undefined) return this.#value;
    const [row] = this.#database.open() ? this.#database.sql.exec(`SELECT * FROM ${this.#table}`).raw() : [];
    this.#value = row ? (JSON.parse(String(row[1])) as Value) : null;
    return this.#value;
  }

  /** `more` writes to other tables, in the same transaction. */
  save(value: Value, more?: (sql: SqlStorage) => void): void {
    this.#database.write((sql) => {
      sql.exec(`INSERT OR REPLACE INTO ${this.#table} VALUES (1, ?)`, JSON.stringify(value));
      more?.(sql);
    });
    this.#value = value;
  }

  /** Deletes all that the object stores. */
  deleteAll(): Promise<void> {
    this.#value = null;
    return this.#database.delete();
  }
}
