export const TOURNAMENT_MIGRATIONS = [
  `CREATE TABLE record (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
  CREATE TABLE moves (game INTEGER PRIMARY KEY, moves TEXT NOT NULL)`,
  // Entrants may have guests, whom an earlier release would not shut out.
  "",
];
