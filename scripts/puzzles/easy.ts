// Adds the puzzles of grade 0 to src/features/learn/domain/mined.json, after the mined ones, and names each puzzle's theme
// again. No puzzle changes its number.

import { readFileSync, writeFileSync } from "node:fs";
import { chanceFrom, pick } from "../../src/checkers/engine/chance.ts";
import { legalMoves } from "../../src/checkers/rules/moves.ts";
import { solutionOf } from "../../src/checkers/solver/attempt.ts";
import { MINED_COUNT } from "../../src/features/learn/domain/collection.ts";
import type { Theme } from "../../src/features/learn/domain/record.ts";
import { makeRecord, parseRecord } from "../../src/features/learn/domain/record.ts";
import { scattered } from "./scatter.ts";
import "../engine/load.ts";
import { canJump, forcesGain } from "./forcing.ts";
import { themeOf } from "./grade.ts";
import { solve } from "./solve.ts";

const FILE = new URL("../../src/features/learn/domain/mined.json", import.meta.url);
const WANTED: Partial<Record<Theme, number>> = { "two-for-one": 70, breeches: 15, trap: 15 };

const puzzles = (JSON.parse(readFileSync(FILE, "utf8")) as string[]).slice(0, MINED_COUNT).map(parseRecord);
const ideas = new Set(puzzles.map((puzzle) => solutionOf(puzzle).join()));
const chance = chanceFrom(1);
while (Object.values(WANTED).some((count) => count > 0)) {
  const [each, kings] = [pick([2, 3, 3], chance), pick([0, 0, 1], chance)];
  const position = scattered(
    chance,
    { red: each - kings, black: each - kings },
    { red: kings, black: kings },
  );
  if (!position || canJump(position) || legalMoves(position).length < 3 || !forcesGain(position, 2)) continue;
  const quick = solve(position, { nodes: 5000, winning: 90, notWinning: 30 });
  if (quick?.line.length !== 3 || !WANTED[themeOf(quick)] || ideas.has(solutionOf(quick).join())) continue;
  const puzzle = solve(position, { nodes: 300_000, winning: 95, notWinning: 25 });
  if (!puzzle || solutionOf(puzzle).join() !== solutionOf(quick).join()) continue;
  const theme = themeOf(puzzle);
  WANTED[theme] = (WANTED[theme] ?? 0) - 1;
  ideas.add(solutionOf(puzzle).join());
  puzzles.push({ ...puzzle, difficulty: 0, theme });
}
writeFileSync(
  FILE,
  `${JSON.stringify(
    puzzles.map((puzzle) => makeRecord({ ...puzzle, theme: themeOf(puzzle) })),
    null,
    2,
  )}\n`,
);
