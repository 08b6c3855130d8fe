import { opposite } from "../../../checkers/rules/position.ts";
import type { Database } from "../../../platform/database.ts";
import type { Listing } from "../../match/domain/listing.ts";
import type { Opponent, Score } from "../domain/record.ts";

/** A listing with what the list knows of it. */
export interface Kept {
  readonly listing: Listing;
  readonly toldAt: number;
  /** The changes that have come since the person last saw their list. */
  readonly unseen: number;
}

type Row = { listing: string; name: string | null; told_at: number; unseen: number };

const COLUMNS = "listing, (SELECT name FROM names WHERE names.id = listings.name) AS name, told_at, unseen";
const SCORE = ["won", "lost", "drawn"]
  .map((entry) => `ifnull(sum(entry = '${entry}'), 0) AS ${entry}`)
  .join();
const IN_PLAY = "id IN (SELECT id FROM holdings WHERE ended_at IS NULL)";
/** With null as its first value, it is against anyone. */
const RECORD = "FROM listings WHERE entry NOT NULL AND (?1 IS NULL OR against = ?1)";
const UNREAD = `
  FROM holdings LEFT JOIN listings USING (id)
  WHERE ended_at > 0 AND kind = 'match' AND ifnull(good_until, 0) = 0`;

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

  inPlay(): Kept[] {
    return this.#select(`FROM listings WHERE ${IN_PLAY}`);
  }

  /** The latest first. */
  finished(against: string | null, skip: number, count: number): Kept[] {
    return this.#select(`${RECORD} ORDER BY changed_at DESC, id LIMIT ?2 OFFSET ?3`, against, count, skip);
  }

  totals(against: string | null): Score & { count: number } {
    return this.#database.sql
      .exec<Record<keyof Score | "count", number>>(`SELECT count(*) AS count, ${SCORE} ${RECORD}`, against)
      .one();
  }

  opponents(against: string | null, count: number): Opponent[] {
    // Beside `max`, SQLite takes the other columns from the row that has it.
    const rows = this.#database.sql.exec<Row & Record<keyof Score, number>>(
      `SELECT ${COLUMNS}, ${SCORE}, max(changed_at) AS latest ${RECORD} AND entry <> 'declined'
       GROUP BY against ORDER BY latest DESC LIMIT ?2`,
      against,
      count,
    );
    return rows
      .toArray()
      .map(({ won, lost, drawn, ...row }) => ({ won, lost, drawn, last: keptIn(row).listing }));
  }

  /** The finished matches that have never said how they ended, or must say it again. The latest come first. */
  unread(): string[] {
    return this.#database.sql
      .exec<{ id: string }>(`SELECT id ${UNREAD} ORDER BY ended_at DESC`)
      .toArray()
      .map(({ id }) => id);
  }

  put({ listing, toldAt, unseen }: Kept): void {
    const { summary, against, entry, until } = listing;
    const name = summary.names.red ?? summary.names.black;
    const nameless = { ...listing, summary: { ...summary, names: { red: null, black: null } } };
    this.#changing(summary.id, () =>
      this.#database.sql.exec(
        "INSERT OR REPLACE INTO listings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        ...[summary.id, against, entry, summary.changedAt, name && this.#idOf(name)],
        ...[toldAt, until, unseen, JSON.stringify(nameless)],
      ),
    );
  }

  remove(id: string): void {
    this.#changing(id, () => this.#database.sql.exec("DELETE FROM listings WHERE id = ?", id));
  }

  /** It stays in the record, and its match is asked again. */
  doubt(id: string): void {
    this.#database.sql.exec(
      "UPDATE listings SET good_until = 0, listing = json_set(listing, '$.until', 0) WHERE id = ? AND good_until > 0",
      id,
    );
  }

  markSeen(): void {
    this.#database.sql.exec(`UPDATE listings SET unseen = 0 WHERE unseen > 0 AND ${IN_PLAY}`);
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

function keptIn({ listing: json, name, told_at: toldAt, unseen }: Row): Kept {
  const listing = JSON.parse(json) as Listing;
  const { summary } = listing;
  const names = { ...summary.names, [opposite(summary.you ?? summary.host)]: name };
  return { listing: { ...listing, summary: { ...summary, names } }, toldAt, unseen };
}
