export const MAILBOX_MIGRATIONS = [
  `CREATE TABLE mailbox (id INTEGER PRIMARY KEY, state TEXT NOT NULL);
  CREATE TABLE retries (
    endpoint TEXT, tag TEXT, kind TEXT NOT NULL, tries INTEGER NOT NULL, due INTEGER NOT NULL,
    not_before INTEGER NOT NULL, PRIMARY KEY (endpoint, tag)
  ) WITHOUT ROWID`,
  "UPDATE mailbox SET state = json_set(json_remove(state, '$.recoveries'), '$.earlier', state -> 'players')",
];

export const PUSH_KEYS_MIGRATIONS = ["CREATE TABLE keys (id INTEGER PRIMARY KEY, keys TEXT NOT NULL)"];
