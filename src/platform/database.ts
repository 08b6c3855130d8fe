/** In bytes: the runtime allows a row 2 MB. */
const LONGEST_VALUE = 2_000_000;

const AFTER_DELETING = new WeakMap<DurableObjectStorage, () => Promise<void>>();

export function afterDeleting(storage: DurableObjectStorage, work: () => Promise<void>): void {
  AFTER_DELETING.set(storage, work);
}

/**
 * An object's tables. Each kind of object lists its migrations, and its format number is how many
 * of them have run. Reading makes no table, so a call to an unknown id stores nothing.
 */
export class Database {
  readonly #storage: DurableObjectStorage;
  readonly #migrations: readonly string[];
  #current = false;

  constructor(storage: DurableObjectStorage, migrations: readonly string[]) {
    this.#storage = storage;
    this.#migrations = migrations;
  }

  /** Whether the object holds data. If it does, it is in today's format by the time that this returns. */
  open(): boolean {
    if (this.#current) return true;
    const { sql } = this.#storage;
    if (sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'format'").next().done) return false;
    const { version } = sql.exec<{ version: number }>("SELECT version FROM format").one();
    const latest = this.#migrations.length;
    if (version > latest)
      throw new Error(`The stored format is ${version}, and this release reads ${latest}`);
    if (version < latest) this.#storage.transactionSync(() => this.#migrate(version));
    this.#current = true;
    return true;
  }

  get sql(): SqlStorage {
    return this.#storage.sql;
  }

  /** Writes all of something or none of it, with the tables made first if need be. */
  write(change: (sql: SqlStorage) => void): void {
    this.#storage.transactionSync(() => {
      this.create();
      change(this.sql);
    });
  }

  /** Creates the tables, unless they are there. */
  create(): void {
    if (this.open()) return;
    this.#storage.transactionSync(() => {
      this.#storage.sql.exec("CREATE TABLE format (version INTEGER NOT NULL); INSERT INTO format VALUES (0)");
      this.#migrate(0);
    });
  }

  /**
   * Writes small tables anew, so that what was deleted from them is no longer in the file. SQLite leaves old
   * rows in the unused parts of its pages, and the runtime allows neither `secure_delete` nor `VACUUM`.
   */
  scrub(...tables: readonly string[]): void {
    const { sql } = this.#storage;
    this.#storage.transactionSync(() => {
      const copies = tables.map((table) => ({
        table,
        schema: sql
          .exec<{ sql: string }>("SELECT sql FROM sqlite_master WHERE tbl_name = ? AND sql NOT NULL", table)
          .toArray(),
        rows: [...sql.exec(`SELECT * FROM ${table}`).raw()],
      }));
      const size = sql.databaseSize;
      for (const table of tables) sql.exec(`DROP TABLE ${table}`);
      // A long value takes the pages that have just been freed, and covers each from end to end. It goes in
      // a table that is there already, since a new table would start on a freed page and leave it as it is.
      sql.exec("UPDATE format SET version = zeroblob(?)", Math.min(size, LONGEST_VALUE));
      sql.exec("UPDATE format SET version = ?", this.#migrations.length);
      for (const { table, schema, rows } of copies) {
        for (const statement of schema) sql.exec(statement.sql);
        for (const row of rows) sql.exec(`INSERT INTO ${table} VALUES (${row.map(() => "?")})`, ...row);
      }
    });
  }

  async delete(): Promise<void> {
    this.#current = false;
    await this.#storage.deleteAll();
    await AFTER_DELETING.get(this.#storage)?.();
  }

  #migrate(from: number): void {
    const { sql } = this.#storage;
    for (const migration of this.#migrations.slice(from)) if (migration) sql.exec(migration);
    sql.exec("UPDATE format SET version = ?", this.#migrations.length);
  }
}
