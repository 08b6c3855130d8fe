// Holds the rules, the deck and the PDN reader to public data that the repository may not ship.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { readPdn } from "../src/checkers/pdn/read.ts";
import type { ImportedGame } from "../src/checkers/pdn/record.ts";
import { ballotNumbered, ELEVEN_MAN_DECK } from "../src/checkers/rules/eleven-man.ts";
import { makeFen, parseFen } from "../src/checkers/rules/fen.ts";
import { gameFrom, playLine } from "../src/checkers/rules/game.ts";
import { legalMoves } from "../src/checkers/rules/moves.ts";
import { makeMove } from "../src/checkers/rules/notation.ts";
import { OPENINGS, openingOf } from "../src/checkers/rules/openings.ts";
import { type Position, START } from "../src/checkers/rules/position.ts";
import { perft } from "../test/checkers/rules/perft.ts";

/** The first count that a king's two ways round a ring changes, at depth 12, is just below this. */
const MOST_NODES = 400_000_000;
/** The data counts these as playable, because its referee does not check a FEN. */
const BAD_FENS: Readonly<Record<string, number>> = {
  "beginner.pdn": 10,
  "bridges.pdn": 14,
  "goulds.pdn": 93,
};

type Row = (column: string) => string;
type Comparison = readonly [what: string, actual: unknown, expected: unknown];

function rowsOf(path: string): Row[] {
  const lines = readFileSync(path, "utf8").split(/\r?\n/).filter(Boolean);
  const [header = [], ...rows] = lines.map((line) => line.split("\t"));
  return rows.map((cells) => (column) => {
    const cell = cells[header.indexOf(column)];
    if (cell === undefined) throw new Error(`${path} has a row without "${column}"`);
    return cell;
  });
}

function positionIn(row: Row): Position {
  const position = parseFen(row("fen"));
  if (!position.ok) throw new Error(`${row("fen")} is refused: ${position.fault.reason}`);
  return position.value;
}

function ruleCases(folder: string): Comparison[] {
  return rowsOf(join(folder, "rule-cases.tsv")).map((row) => [
    row("shows"),
    legalMoves(positionIn(row)).map(makeMove).sort(),
    row("legal moves").split(" ").sort(),
  ]);
}

function perftCounts(folder: string): Comparison[] {
  return rowsOf(join(folder, "data/perft.tsv"))
    .filter((row) => Number(row("nodes")) <= MOST_NODES && row("duplicate_captures") !== "once")
    .map((row) => [
      `${row("fen")} to depth ${row("depth")}`,
      perft(positionIn(row), Number(row("depth"))),
      Number(row("nodes")),
    ]);
}

function ballots(folder: string): Comparison[] {
  const rows = rowsOf(join(folder, "data/ballots.tsv"));
  const deck = rows.filter((row) => row("in_156") === "yes");
  const openings = deck.map((row, index): Comparison => {
    const moves = OPENINGS[index] ?? [];
    const game = playLine(gameFrom(START), moves);
    return [
      `opening ${row("acf_number")}`,
      [moves.join(" "), game.ok && makeFen(game.value.position)],
      [row("moves"), row("fen_after")],
    ];
  });
  const numbers = rows.map(
    (row): Comparison => [
      `the number of ${row("moves")}`,
      openingOf(START, row("moves").split(" ")).number,
      Number(row("acf_number")),
    ],
  );
  return [["the size of the deck", OPENINGS.length, deck.length], ...openings, ...numbers];
}

function pdnFiles(folder: string): Comparison[] {
  return rowsOf(join(folder, "data/pdn/expected.tsv")).flatMap((row) => {
    const games = readPdn(readFileSync(join(folder, "data/pdn", row("file")), "utf8"));
    return games.ok ? pdnFile(row, games.value) : [[row("file"), games.fault, "no refusal"] as const];
  });
}

function pdnFile(row: Row, games: readonly ImportedGame[]): Comparison[] {
  const file = row("file");
  const failures = (row("failures") === "-" ? [] : row("failures").split("; ")).map((failure) => {
    const [number, ply, move, reason] = failure.split(",");
    return { number: Number(number), ply: Number(ply), move, reason };
  });
  const playable = games.filter((_, index) => failures.every(({ number }) => number !== index + 1));
  // The referee also gives up at prose and at a short jump with two routes. The reader must not.
  const illegal = failures.filter(({ reason }) => reason === "illegal");
  const badFen = BAD_FENS[file];
  return [
    [`${file}: games`, games.length, Number(row("games"))],
    [`${file}: plies`, playable.reduce((sum, { moves }) => sum + moves.length, 0), Number(row("plies"))],
    [
      `${file}: errors, as game, ply and move`,
      games.flatMap(({ moves, error }, index) => (error ? [[index + 1, moves.length + 1, error.move]] : [])),
      [
        ...(badFen ? [[badFen, 1, null]] : []),
        ...illegal.map(({ number, ply, move }) => [number, ply, move]),
      ],
    ],
    ...failures.map(({ number, ply, reason }): Comparison => {
      const read = games[number - 1]?.moves.length ?? 0;
      return [
        `${file}: game ${number} reaches ply ${ply}`,
        read >= (reason === "ambiguous" ? ply : ply - 1),
        true,
      ];
    }),
  ];
}

function otherVariants(folder: string): Comparison[] {
  const path = join(folder, "data/pdn/other-variants");
  return readdirSync(path).map((file) => {
    const text = readFileSync(join(path, file), "latin1");
    const games = readPdn(text);
    const fault = games.ok ? null : games.fault;
    const refusal = fault?.reason === "pdn_other_variant" ? fault.variant : fault?.reason;
    return [file, refusal, text.includes("[GameType") ? file.split("-")[0] : "pdn_maybe_other_variant"];
  });
}

function elevenManBallots(folder: string): Comparison[] {
  const text = readFileSync(join(folder, "data/pdn/11_man_english.pdn"), "utf8");
  const theirs = new Set(
    [...text.matchAll(/FEN "(.+?)"/g)].map(([, fen = ""]) => makeFen(positionIn(() => fen))),
  );
  const ours = ELEVEN_MAN_DECK.map(ballotNumbered).map(({ start, moves }) => {
    const game = playLine(gameFrom(start), moves);
    return game.ok ? makeFen(game.value.position) : moves.join(" ");
  });
  return [
    ["the number of ballots", new Set(ours).size, theirs.size],
    ...ours.map((fen): Comparison => [fen, theirs.has(fen), true]),
  ];
}

const CHECKS = {
  "rule cases": ruleCases,
  "perft counts": perftCounts,
  "three-move deck": ballots,
  "eleven-man deck": elevenManBallots,
  "PDN files": pdnFiles,
  "other variants": otherVariants,
};

const folder = process.argv[2];
if (!folder || !existsSync(join(folder, "rule-cases.tsv"))) {
  console.error("Usage: node scripts/check-data.ts DIR, where DIR holds rule-cases.tsv and data/");
  process.exit(2);
}
for (const [name, check] of Object.entries(CHECKS)) {
  const comparisons = check(folder);
  const mismatches = comparisons.filter(([, actual, expected]) => !isDeepStrictEqual(actual, expected));
  console.log(`${name}: ${comparisons.length - mismatches.length} of ${comparisons.length} agree`);
  for (const [what, actual, expected] of mismatches) {
    console.error(`  ${what}: got ${JSON.stringify(actual)}, expected ${JSON.stringify(expected)}`);
  }
  if (mismatches.length > 0 || comparisons.length === 0) process.exitCode = 1;
}
