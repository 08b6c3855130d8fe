import { DAY } from "../../base/duration.ts";
import { Database } from "../../platform/database.ts";
import { Row } from "../../platform/row.ts";
import type { Holding } from "./domain/holdings.ts";
import { OPEN_MATCHES } from "./domain/holdings.ts";
import type { PersonRecord, Successor } from "./domain/state.ts";
import { absorbed, BLANK } from "./domain/state.ts";
import type { Answers, ListCommand, Parcel, PersonQuery } from "./formats.ts";
import { PLAYER_MIGRATIONS } from "./migrations.ts";
import { ListingStore } from "./store/listings.ts";

const HOLDINGS = "SELECT kind, id, added_at AS addedAt, ended_at AS endedAt, label FROM holdings";
/** Matches that others start, and merging, can pass every limit. A list shows this many, the newest. */
const LISTED = 5 * OPEN_MATCHES;
/** A missing object may be a file that is being mended, so a list looks for a few again, for a time. */
const MISSING = { each: 5, lookedFor: 30 * DAY };
const CARRIED = ["chores", "subscribers", "retries"] as const;

/** One person's record and holdings. */
export class PersonStore {
  readonly database: Database;
  readonly listings: ListingStore;
  readonly #sql: SqlStorage;
  readonly #row: Row<Partial<PersonRecord>>;

  constructor(storage: DurableObjectStorage) {
    this.database = new Database(storage, PLAYER_MIGRATIONS);
    this.listings = new ListingStore(this.database);
    this.#sql = storage.sql;
    this.#row = new Row(this.database, "person");
  }

  get record(): PersonRecord {
    return { ...BLANK, ...this.#row.value };
  }

  change(changes: Partial<PersonRecord>, more?: () => void): void {
    this.#row.save({ ...this.#row.value, ...changes }, more);
  }

  open(): Holding[] {
    return [
      ...this.#select("WHERE ended_at IS NULL ORDER BY added_at DESC LIMIT ?", LISTED),
      ...this.#select(
        "WHERE ended_at < ? ORDER BY random() LIMIT ?",
        MISSING.lookedFor - Date.now(),
        MISSING.each,
      ),
    ];
  }

  holding(id: string): Holding | undefined {
    return this.#select("WHERE id = ?", id)[0];
  }

  matches({
    range,
    limit,
    finished,
    against,
  }: Extract<PersonQuery, { type: "matches" }>): Answers["matches"] {
    const all = this.#select(
      `WHERE kind = 'match' AND id >= ?1 AND id < ?2
  AND NOT (?3 AND id NOT IN (SELECT id FROM listings WHERE entry NOT NULL AND against = ifnull(?4, against)))
       ORDER BY added_at`,
      ...range,
      Number(finished),
      against,
    );
    return { count: all.length, ids: all.slice(0, limit).map(({ id }) => id) };
  }

  holdsAny(): boolean {
    return this.#select("LIMIT 1").length > 0;
  }

  hasRoomFor(match: string): boolean {
    return this.#select("WHERE ended_at IS NULL AND kind = 'match' AND id <> ?", match).length < OPEN_MATCHES;
  }

  list({ holding, endings = [], dropped = [] }: Omit<ListCommand, "type">): void {
    // The time is renewed, so that a reader doesn't drop the entry before its seat is taken.
    if (holding)
      this.database.write(() => this.#put({ endedAt: null, label: null, ...holding, addedAt: Date.now() }));
    if (!this.database.open()) return;
    if (holding) this.listings.doubt(holding.id);
    for (const [id, at] of endings)
      this.#sql.exec("UPDATE holdings SET ended_at = ?1 WHERE id = ?2 AND ended_at IS NOT ?1", at, id);
    for (const { id, addedAt = null } of dropped) {
      const drop = "DELETE FROM holdings WHERE id = ? AND added_at = coalesce(?, added_at)";
      if (this.#sql.exec(drop, id, addedAt).rowsWritten > 0) this.listings.remove(id);
    }
  }

  parcel(from: string): Parcel {
    const [chores = [], subscribers = [], retries = []] = CARRIED.map((table) => [
      ...this.#sql.exec(`SELECT * FROM ${table}`).raw(),
    ]);
    return {
      from,
      record: this.record,
      holdings: this.#select(""),
      listings: this.listings.all(),
      rows: { chores, subscribers, retries },
    };
  }

  /** Takes all of a parcel, or none. `more` is in the same transaction. */
  absorb({ from, record, holdings, listings, rows }: Parcel, more: () => void): void {
    this.change(absorbed(this.record, from, record), () => {
      for (const holding of holdings) this.#put(holding);
      for (const kept of listings) {
        const { id } = kept.listing.summary;
        const both = this.listings.get(id);
        this.listings.put(kept);
        // How a match stands depends on all the seats that the two have together.
        if (both || !kept.listing.done) this.listings.doubt(id);
      }
      for (const table of ["chores", "retries"] as const)
        for (const row of rows[table])
          this.#sql.exec(`INSERT OR IGNORE INTO ${table} VALUES (${row.map(() => "?")})`, ...row);
      more();
    });
  }

  /** Leaves only the way to the successor. `formerly` stays, to know a parcel that comes again. */
  empty(successor: Successor): void {
    this.#row.save({ formerly: this.record.formerly, successor }, () => {
      for (const table of ["holdings", "listings", "names", ...CARRIED])
        this.#sql.exec(`DELETE FROM ${table}`);
      this.scrub();
    });
  }

  /** Leaves nothing in the file of a name or an address that has been taken out. */
  scrub(): void {
    this.database.scrub("person", "subscribers", "retries", "names");
  }

  #put({ id, addedAt, endedAt, kind, label }: Holding): void {
    this.#sql.exec(
      `INSERT INTO holdings (id, added_at, ended_at, kind, label) VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE
        SET added_at = ?2, ended_at = iif(?3 IS NULL, NULL, ended_at), label = coalesce(?5, label)`,
      id,
      addedAt,
      endedAt,
      kind,
      label,
    );
  }

  #select(clause: string, ...values: SqlStorageValue[]): Holding[] {
    return this.database.open() ? this.#sql.exec<Holding>(`${HOLDINGS} ${clause}`, ...values).toArray() : [];
  }
}
