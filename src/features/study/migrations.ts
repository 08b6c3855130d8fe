export const STUDY_MIGRATIONS = [
  `CREATE TABLE study (id INTEGER PRIMARY KEY, study TEXT NOT NULL);
  CREATE TABLE games (first INTEGER PRIMARY KEY, entries TEXT NOT NULL, games TEXT NOT NULL)`,
  // A saved match may say whose it is, which an earlier release's Erase would pass over.
  "",
];

export const QUOTA_MIGRATIONS = [
  `CREATE TABLE studies (id TEXT PRIMARY KEY, bytes INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE today (address TEXT PRIMARY KEY, bytes INTEGER NOT NULL) WITHOUT ROWID`,
];
