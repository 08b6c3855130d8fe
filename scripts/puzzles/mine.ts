// Mines puzzles from the engine's own games, and rewrites src/features/learn/domain/mined.json. It is seeded: the same
// engine always gives the same file. Run easy.ts after it. docs/learning.md has the method.

import { writeFileSync } from "node:fs";
import "../engine/load.ts";
import { type Chance, chanceFrom } from "../../src/checkers/engine/chance.ts";
import { makeFen } from "../../src/checkers/rules/fen.ts";
import { legalMoves } from "../../src/checkers/rules/moves.ts";
import type { Position } from "../../src/checkers/rules/position.ts";
import { type Puzzle, solutionOf } from "../../src/checkers/solver/attempt.ts";
import { DIFFICULTIES, makeRecord } from "../../src/features/learn/domain/record.ts";
import { canJump, forcesGain } from "./forcing.ts";
import { positionsNearGame } from "./games.ts";
import { hardnessOf, themeOf } from "./grade.ts";
import { type Scrutiny, solve } from "./solve.ts";

const FILE = new URL("../../src/features/learn/domain/mined.json", import.meta.url);

/** The two-movers of each theme. */
const TWO_MOVERS = { "two-for-one": 110, breeches: 40, shot: 35, trap: 15 };
/** In-and-out takes three moves or more, and is rare. Other long puzzles are taken as they come. */
const WANTED = { ...TWO_MOVERS, "in-and-out": 25, longer: 775 };

/** Each search is made only of what passed the one before. The first is short, and so it is lenient. */
const SIEVES: readonly Scrutiny[] = [
  { nodes: 600, winning: 70, notWinning: 50 },
  { nodes: 5000, winning: 90, notWinning: 30 },
  { nodes: 50_000, winning: 95, notWinning: 30 },
  { nodes: 1_000_000, winning: 95, notWinning: 25 },
];

const MOST_MOVES = 5;
const FEWEST_CHOICES = 4;
const MOST_A_GAME = 2;

/** The solver has a free choice, and a way to win a piece by force. */
function isPromising(position: Position): boolean {
  return (
    !canJump(position) && forcesGain(position, MOST_MOVES) && legalMoves(position).length >= FEWEST_CHOICES
  );
}

function shareOf(puzzle: Puzzle): keyof typeof WANTED {
  const theme = themeOf(puzzle);
  if (theme === "in-and-out") return theme;
  if (puzzle.line.length > 3) return "longer";
  return theme === "two-for-one" || theme === "breeches" || theme === "trap" ? theme : "shot";
}

/** The same moves are the same puzzle, wherever the other pieces stand, and for either colour. */
function ideaOf(puzzle: Puzzle): string {
  const moves = solutionOf(puzzle).join(" ");
  return puzzle.start.turn === "red" ? moves : moves.replace(/\d+/g, (square) => String(33 - Number(square)));
}

function sift(position: Position, isWanted: (puzzle: Puzzle) => boolean): Puzzle | null {
  let puzzle: Puzzle | null = null;
  for (const scrutiny of SIEVES) {
    puzzle = solve(position, scrutiny);
    if (!puzzle || !isWanted(puzzle)) return null;
  }
  return puzzle;
}

function mine(): Puzzle[] {
  const left = { ...WANTED };
  const found = new Map<string, Puzzle>();
  const seen = new Set<string>();
  for (let seed = 1; Object.values(left).some((count) => count > 0); seed++) {
    const onlyLonger = Object.entries(left).every(([share, count]) => count === 0 || !(share in TWO_MOVERS));
    const most = found.size + MOST_A_GAME;
    for (const position of shuffled(positionsNearGame(seed).filter(isPromising), chanceFrom(seed))) {
      const fen = makeFen(position);
      if (found.size === most || seen.has(fen) || (onlyLonger && forcesGain(position, 2))) continue;
      seen.add(fen);
      const puzzle = sift(position, (each) => left[shareOf(each)] > 0 && !found.has(ideaOf(each)));
      if (!puzzle) continue;
      left[shareOf(puzzle)]--;
      found.set(ideaOf(puzzle), puzzle);
    }
    if (seed % 100 === 0) console.log(`${seed} games, ${found.size} puzzles`);
  }
  return [...found.values()];
}

function shuffled<Item>(items: readonly Item[], chance: Chance): Item[] {
  return items
    .map((item) => ({ item, key: chance() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

// Each difficulty gets an equal share. The two-movers are found first, so the order is then shuffled.
const records = mine()
  .sort((a, b) => hardnessOf(a) - hardnessOf(b))
  .map((puzzle, rank, { length }) => {
    const difficulty = DIFFICULTIES[1 + Math.floor((rank * (DIFFICULTIES.length - 1)) / length)] ?? 1;
    return makeRecord({ ...puzzle, difficulty, theme: themeOf(puzzle) });
  });
writeFileSync(FILE, `${JSON.stringify(shuffled(records, chanceFrom(0)), null, 2)}\n`);
