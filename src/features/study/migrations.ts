export const STUDY_MIGRATIONS = [
  `CREATE TABLE study (id INTEGER PRIMARY KEY, study TEXT NOT NULL);
  CREATE TABLE games (first INTEGER PRIMARY KEY, entries TEXT NOT NULL, games TEXT NOT NULL)`,
  // The explorer's index of a row's games. It is null until the study is next read.
  "ALTER TABLE games ADD COLUMN positions BLOB",
];

export const QUOTA_MIGRATIONS = [
  `CREATE TABLE studies (id TEXT PRIMARY KEY, bytes INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE today (address TEXT PRIMARY KEY, bytes INTEGER NOT NULL) WITHOUT ROWID`,
];
