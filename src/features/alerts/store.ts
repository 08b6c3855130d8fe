import { DAY } from "../../base/duration.ts";
import { wakeBy } from "../../platform/alarm.ts";
import { Database } from "../../platform/database.ts";
import { lapsed, type MailboxState, nextWake } from "./domain/state.ts";

const MIGRATIONS = [
  `CREATE TABLE mailbox (id INTEGER PRIMARY KEY, state TEXT NOT NULL);
  CREATE TABLE retries (
    endpoint TEXT, tag TEXT, kind TEXT NOT NULL, tries INTEGER NOT NULL, due INTEGER NOT NULL,
    not_before INTEGER NOT NULL, PRIMARY KEY (endpoint, tag)
  ) WITHOUT ROWID`,
];

/** One mailbox's state, as one row. */
export class MailboxStore {
  readonly #sql: SqlStorage;
  readonly #database: Database;
  readonly #storage: DurableObjectStorage;

  constructor(storage: DurableObjectStorage) {
    this.#sql = storage.sql;
    this.#database = new Database(storage, MIGRATIONS);
    this.#storage = storage;
  }

  /** Null if there is none, or all of it has lapsed. */
  load(): MailboxState | null {
    if (!this.#database.open()) return null;
    const [row] = this.#sql.exec<{ state: string }>("SELECT state FROM mailbox");
    const state = row && lapsed(JSON.parse(row.state) as MailboxState, Date.now());
    return state && (state.address || Date.now() < state.keptUntil) ? state : null;
  }

  save(state: MailboxState): void {
    const now = Date.now();
    const kept = lapsed({ ...state, keptUntil: now + DAY }, now);
    this.#database.create();
    this.#sql.exec("INSERT OR REPLACE INTO mailbox VALUES (1, ?)", JSON.stringify(kept));
    if (state.address && !kept.address) this.#database.scrub("mailbox");
    void this.setAlarm();
  }

  setAlarm(): Promise<void> {
    const state = this.load();
    return wakeBy(this.#storage, state ? nextWake(state) : Date.now());
  }

  /** Changes the state as it is now, which after a wait may not be as it was. */
  change(change: (state: MailboxState) => MailboxState): void {
    const state = this.load();
    if (state) this.save(change(state));
  }

  delete(): Promise<void> {
    return this.#database.delete();
  }
}
