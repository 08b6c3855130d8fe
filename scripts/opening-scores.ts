// Writes src/checkers/rules/opening-scores.ts. It takes a minute or two.

import { writeFileSync } from "node:fs";
import { analyse } from "../src/checkers/engine/analysis.ts";
import { gameFrom, playLine } from "../src/checkers/rules/game.ts";
import { OPENINGS } from "../src/checkers/rules/openings.ts";
import { START } from "../src/checkers/rules/position.ts";
import "./engine/load.ts";

const scores = OPENINGS.map((moves) => {
  const game = playLine(gameFrom(START), moves);
  if (!game.ok) throw new Error(`${moves} is not legal`);
  return 0 - analyse(game.value).score;
});

writeFileSync(
  new URL("../src/checkers/rules/opening-scores.ts", import.meta.url),
  `/** Level 5's score for Red after each of \`OPENINGS\`, as \`node scripts/opening-scores.ts\` writes it. */
export const OPENING_SCORES: readonly number[] = ${JSON.stringify(scores)};\n`,
);
