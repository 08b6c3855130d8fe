import { DAY } from "../../base/duration.ts";
import { wakeBy } from "../../platform/alarm.ts";
import { Database } from "../../platform/database.ts";
import { Row } from "../../platform/row.ts";
import { type MailboxState, nextWake, withoutExpired } from "./domain/state.ts";
import { MAILBOX_MIGRATIONS } from "./migrations.ts";

/** One mailbox's state, as one row. */
export class MailboxStore {
  readonly #row: Row<MailboxState>;
  readonly #database: Database;
  readonly #storage: DurableObjectStorage;

  constructor(storage: DurableObjectStorage) {
    this.#database = new Database(storage, MAILBOX_MIGRATIONS);
    this.#storage = storage;
    this.#row = new Row(this.#database, "mailbox");
  }

  /** Null if there is none, or all of it has expired. */
  load(): MailboxState | null {
    const state = this.#row.value && withoutExpired(this.#row.value, Date.now());
    return state && (state.address || Date.now() < state.keptUntil) ? state : null;
  }

  save(state: MailboxState): void {
    const now = Date.now();
    const kept = withoutExpired({ ...state, keptUntil: now + DAY }, now);
    this.#row.save(kept);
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
    return this.#row.deleteAll();
  }
}
