import { opposite } from "../../../checkers/rules/position.ts";
import type { Database } from "../../../platform/database.ts";
import type { Listing } from "../../match/domain/listing.ts";
import type { Score } from "../domain/record.ts";

/** The finished matches against one opponent. */
export interface Tally extends Score {
  readonly count: number;
  /** The id of their last game. */
  readonly last: string;
}

/** A listing with what the list knows of it. */
export interface Kept {
  readonly listing: Listing;
  readonly toldAt: number;
  /** The changes that have come since the person last saw their list. */
  readonly unseen: number;
}

type Row = { listing: string; name: string | null; told_at: number; unseen: number };

const COLUMNS = "listing, (SELECT name FROM names WHERE names.id = listings.name) AS name, told_at, unseen";

/**
 * What a person's list keeps of each match. Opponents' names have a small table of their own, so that one that is
 * erased can be scrubbed from the file without writing every game anew.
 */
export class ListingStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  get(id: string): Kept | undefined {
    return this.#select("FROM listings WHERE id = ?", id)[0];
  }

  all(): Kept[] {
    return this.#select("FROM listings");
  }

  /** The latest first. */
  finished(against: string | null, skip: number, count: number): Kept[] {
    return this.#select(
      `FROM listings ${recordOf(against)} ORDER BY changed_at DESC LIMIT ?2 OFFSET ?3`,
      against,
      count,
      skip,
    );
  }

  /** The latest opponent first. */
  tallies(against: string | null): Tally[] {
    const score = ["won", "lost", "drawn"].map((entry) => `sum(entry = '${entry}') AS ${entry}`).join();
    // Beside `max`, SQLite takes `id` from the row that has it.
    const rows = this.#database.sql.exec<Record<keyof Score | "count" | "at", number> & { id: string }>(
      `SELECT count(*) AS count, ${score}, id, max(changed_at) AS at
       FROM listings ${recordOf(against)} GROUP BY against`,
      against,
    );
    return rows
      .toArray()
      .sort((a, b) => b.at - a.at)
      .map(({ at: _, id, ...tally }) => ({ ...tally, last: id }));
  }

  /** The finished matches that have never said how they ended, or must say it again. The latest come first. */
  unread(): string[] {
    return this.#database.sql
      .exec<{ id: string }>(
        "SELECT id FROM holdings INDEXED BY unread_matches WHERE unread AND kind = 'match' AND ended_at > 0 ORDER BY ended_at DESC",
      )
      .toArray()
      .map(({ id }) => id);
  }

  put({ listing, toldAt, unseen }: Kept): void {
    const { summary, against, entry } = listing;
    const name = summary.names.red ?? summary.names.black;
    const nameless = { ...listing, summary: { ...summary, names: { red: null, black: null } } };
    this.#changing(summary.id, () =>
      this.#database.sql.exec(
        "INSERT OR REPLACE INTO listings VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        ...[summary.id, against, entry, summary.changedAt, name && this.#idOf(name)],
        ...[toldAt, unseen, JSON.stringify(nameless)],
      ),
    );
    this.#markUnread(summary.id, false);
  }

  remove(id: string): void {
    this.#changing(id, () => this.#database.sql.exec("DELETE FROM listings WHERE id = ?", id));
    this.#markUnread(id, true);
  }

  /** It stays in the record, and its match is asked again. */
  doubt(id: string): void {
    this.#database.sql.exec("UPDATE listings SET listing = json_set(listing, '$.until', 0) WHERE id = ?", id);
    this.#markUnread(id, true);
  }

  markSeen(id: string): void {
    this.#database.sql.exec("UPDATE listings SET unseen = 0 WHERE id = ?", id);
  }

  #markUnread(id: string, unread: boolean): void {
    this.#database.sql.exec(
      "UPDATE holdings SET unread = ?1 WHERE id = ?2 AND unread <> ?1",
      Number(unread),
      id,
    );
  }

  /** A name goes with the last listing that has it. */
  #changing(id: string, change: () => void): void {
    const { sql } = this.#database;
    const nameIn = (): SqlStorageValue =>
      sql.exec("SELECT name FROM listings WHERE id = ?", id).next().value?.name ?? null;
    const before = nameIn();
    change();
    if (before === null || before === nameIn()) return;
    const unused = "DELETE FROM names WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM listings WHERE name = ?1)";
    if (sql.exec(unused, before).rowsWritten > 0) this.#database.scrub("names");
  }

  #idOf(name: string): number {
    const first = (query: string): number | undefined =>
      this.#database.sql.exec<{ id: number }>(query, name).toArray()[0]?.id;
    return (
      first("SELECT id FROM names WHERE name = ?") ??
      Number(first("INSERT INTO names (name) VALUES (?) RETURNING id"))
    );
  }

  #select(clause: string, ...values: SqlStorageValue[]): Kept[] {
    return this.#database.sql
      .exec<Row>(`SELECT ${COLUMNS} ${clause}`, ...values)
      .toArray()
      .map(keptIn);
  }
}

/** The clause for the whole record, or for one opponent's part. `?1` is the opponent either way. */
function recordOf(against: string | null): string {
  return `WHERE entry NOT NULL AND ${against === null ? "?1 IS NULL" : "against = ?1"}`;
}

function keptIn({ listing: json, name, told_at: toldAt, unseen }: Row): Kept {
  const listing = JSON.parse(json) as Listing;
  const { summary } = listing;
  const names = { ...summary.names, [opposite(summary.you ?? summary.host)]: name };
  return { listing: { ...listing, summary: { ...summary, names } }, toldAt, unseen };
}
