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

  /** Creates the tables, unless they are there. */
  create(): void {
    if (this.open()) return;
    this.#storage.transactionSync(() => {
      this.#storage.sql.exec("CREATE TABLE format (version INTEGER NOT NULL); INSERT INTO format VALUES (0)");
      this.#migrate(0);
    });
  }

  delete(): Promise<void> {
    this.#current = false;
    return this.#storage.deleteAll();
  }

  #migrate(from: number): void {
    const { sql } = this.#storage;
    for (const migration of this.#migrations.slice(from)) if (migration) sql.exec(migration);
    sql.exec("UPDATE format SET version = ?", this.#migrations.length);
  }
}
