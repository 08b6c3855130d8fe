export const MATCH_MIGRATIONS = [
  `CREATE TABLE log (seq INTEGER PRIMARY KEY, at INTEGER NOT NULL, events TEXT NOT NULL);
  CREATE TABLE seats (id INTEGER PRIMARY KEY, edits INTEGER NOT NULL, seats TEXT NOT NULL);
  CREATE TABLE messages (id INTEGER PRIMARY KEY, text TEXT NOT NULL);
  CREATE TABLE review (id INTEGER PRIMARY KEY, review TEXT NOT NULL)`,
  "ALTER TABLE seats ADD COLUMN relays TEXT NOT NULL DEFAULT '[]'",
  // Seats may have guests, whom an earlier release would not shut out.
  "",
];
