export const MAILBOX_MIGRATIONS = [
  `CREATE TABLE mailbox (id INTEGER PRIMARY KEY, state TEXT NOT NULL);
  CREATE TABLE retries (
    endpoint TEXT, tag TEXT, kind TEXT NOT NULL, tries INTEGER NOT NULL, due INTEGER NOT NULL,
    not_before INTEGER NOT NULL, PRIMARY KEY (endpoint, tag)
  ) WITHOUT ROWID`,
  // A link to someone's games named no one, and now names the address's latest player.
  `UPDATE mailbox SET state = json_set(json_remove(state, '$.recoveries'), '$.earlier', state -> 'players', '$.links', (
    SELECT json_group_array(json(iif(value ->> 'kind' = 'games' AND state ->> '$.players[0]' IS NOT NULL,
      json_set(value, '$.players', json_array(state ->> '$.players[#-1]')), value)))
    FROM json_each(state, '$.links')
  ));
  ALTER TABLE retries ADD COLUMN id TEXT NOT NULL DEFAULT '';
  UPDATE retries SET id = hex(randomblob(12))`,
];

export const PUSH_KEYS_MIGRATIONS = ["CREATE TABLE keys (id INTEGER PRIMARY KEY, keys TEXT NOT NULL)"];
