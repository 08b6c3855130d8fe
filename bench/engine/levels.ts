import { chanceFrom, pick } from "../../src/checkers/engine/chance.ts";
import { LEVELS } from "../../src/checkers/engine/levels.ts";
import { legalMoves } from "../../src/checkers/rules/moves.ts";
import { computer, describeTally, duel, type Player } from "./duel.ts";

const GAMES = 100;
/** A game at the top level takes seconds. */
const TOP_GAMES = 20;

function atRandom(seed: number): Player {
  return (game) => pick(legalMoves(game.position), chanceFrom(seed, game.ply));
}

export async function benchLevels(): Promise<void> {
  for (const [index, level] of LEVELS.entries()) {
    const below = LEVELS[index - 1];
    const tally = await duel(
      level === LEVELS.at(-1) ? TOP_GAMES : GAMES,
      (seed) => computer(level, seed),
      (seed) => (below ? computer(below, seed) : atRandom(seed)),
    );
    const against = below ? `level ${below}` : "random moves";
    console.log(`Level ${level} against ${against}: ${describeTally(tally)}`);
  }
}
