const ERASURE_TABLES = `
  CREATE TABLE erasures (
    kind TEXT NOT NULL, id TEXT NOT NULL, player TEXT NOT NULL, tries INTEGER NOT NULL, due INTEGER NOT NULL
  )`;

const PROFILE_TABLE = `
  CREATE TABLE profile (feed_key TEXT, erased_at INTEGER NOT NULL);
  INSERT INTO profile VALUES (NULL, 0)`;

const TOURNAMENTS_TABLE =
  "CREATE TABLE tournaments (id TEXT PRIMARY KEY, added_at INTEGER NOT NULL, listed INTEGER NOT NULL) WITHOUT ROWID";

const STUDIES_TABLE = "CREATE TABLE studies (id TEXT NOT NULL UNIQUE, name TEXT NOT NULL)";

const RETRIES_WITHOUT_WORDS = `
  ALTER TABLE retries RENAME COLUMN note TO kind;
  ALTER TABLE retries ADD COLUMN not_before INTEGER NOT NULL DEFAULT 0;
  UPDATE retries SET kind = 'news'`;

export const PLAYER_MIGRATIONS = [
  `CREATE TABLE matches (id TEXT PRIMARY KEY, added_at INTEGER NOT NULL, ended_at INTEGER) WITHOUT ROWID;
  CREATE TABLE subscribers (endpoint TEXT PRIMARY KEY, subscriber TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE retries (
    endpoint TEXT, tag TEXT, note TEXT NOT NULL, tries INTEGER NOT NULL, due INTEGER NOT NULL,
    PRIMARY KEY (endpoint, tag)
  ) WITHOUT ROWID`,
  [
    "CREATE INDEX matches_by_end ON matches (ended_at)",
    PROFILE_TABLE,
    RETRIES_WITHOUT_WORDS,
    STUDIES_TABLE,
    ERASURE_TABLES,
    TOURNAMENTS_TABLE,
  ].join(";"),
];

/** Format 1 is one entry of the key-value store, and needs no table. */
export const DEVICE_LINK_MIGRATIONS = [""];
