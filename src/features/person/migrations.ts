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

const ONE_LIST_OF_HOLDINGS = `
  ALTER TABLE matches RENAME TO holdings;
  ALTER TABLE holdings ADD COLUMN kind TEXT NOT NULL DEFAULT 'match';
  ALTER TABLE holdings ADD COLUMN label TEXT;
  INSERT INTO holdings SELECT id, added_at, iif(listed, NULL, added_at), 'tournament', NULL FROM tournaments;
  INSERT INTO holdings SELECT id, rowid, NULL, 'study', name FROM studies;
  DROP TABLE tournaments;
  DROP TABLE studies`;

const CHORES_TABLE = `
  ALTER TABLE erasures RENAME TO chores;
  ALTER TABLE chores DROP COLUMN player;
  ALTER TABLE chores ADD COLUMN job TEXT NOT NULL DEFAULT 'erase';
  ALTER TABLE chores ADD COLUMN quiet INTEGER NOT NULL DEFAULT 0`;

const PERSON_TABLE = `
  CREATE TABLE person (id INTEGER PRIMARY KEY, person TEXT NOT NULL);
  INSERT INTO person SELECT 1, json_object('feedKey', feed_key, 'erasedAt', erased_at)
    FROM profile WHERE feed_key NOT NULL OR erased_at > 0;
  DROP TABLE profile`;

const ENVELOPE_IDS = `
  ALTER TABLE retries ADD COLUMN id TEXT NOT NULL DEFAULT '';
  UPDATE retries SET id = hex(randomblob(12))`;

const LISTINGS_TABLES = `
  CREATE TABLE listings (
    id TEXT PRIMARY KEY, against TEXT, entry TEXT, changed_at INTEGER NOT NULL, name INTEGER,
    told_at INTEGER NOT NULL,  unseen INTEGER NOT NULL, listing TEXT NOT NULL
  ) WITHOUT ROWID;
  CREATE INDEX listings_by_time ON listings (changed_at) WHERE entry NOT NULL;
  CREATE INDEX listings_by_opponent ON listings (against, changed_at, entry) WHERE entry NOT NULL;
  ALTER TABLE holdings ADD COLUMN unread INTEGER NOT NULL DEFAULT 1;
  CREATE INDEX unread_matches ON holdings (ended_at) WHERE unread AND kind = 'match' AND ended_at > 0;
  CREATE TABLE names (id INTEGER PRIMARY KEY, name TEXT NOT NULL)`;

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
  [ONE_LIST_OF_HOLDINGS, CHORES_TABLE, PERSON_TABLE, ENVELOPE_IDS, LISTINGS_TABLES].join(";"),
];
