// Learns the evaluation's weights from self-play, starting from material alone, and rewrites
// src/engine/weights.ts. It is seeded: the same engine always gives the same file.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Chance, chanceFrom, pick } from "../src/engine/chance.ts";
import { useWeights, type Weights } from "../src/engine/evaluate.ts";
import { isForced } from "../src/engine/score.ts";
import { search } from "../src/engine/search.ts";
import { countOf } from "../src/rules/bitboard.ts";
import { advance, type Game, gameFrom } from "../src/rules/game.ts";
import { legalMoves } from "../src/rules/moves.ts";
import { opposite, type Position, SIDES, START } from "../src/rules/position.ts";
import { fit, type Lesson, materialOnly, prospectsOf, weightsOf, worthOfMan } from "./tune-fit.ts";

/** The games of each round, which are played with the weights that the round before it fitted. */
const ROUNDS = [1500, 2500, 4000, 12_000];
/** Many shallow games teach more than a few deep ones in the same time. */
const NODES = 400;
const FEWEST_RANDOM_PLIES = 4;
const MOST_RANDOM_PLIES = 14;
/** TD(λ): how much of a position's worth comes from later in the game, and not from its own search. */
const HINDSIGHT = 0.94;
/** A game is stopped after this many quiet plies, and teaches nothing after half of them. */
const LONGEST_SHUFFLE = 30;
/** What each extra piece is worth then. */
const UNFINISHED_LEAD = 200;
const WEIGHTS_FILE = fileURLToPath(new URL("../src/engine/weights.ts", import.meta.url));

interface Judged {
  readonly game: Game;
  readonly score: number;
}

/** Plays a game until one side sees a forced win, or neither gets anywhere. */
function selfPlay(chance: Chance): Judged[] {
  const randomPlies = FEWEST_RANDOM_PLIES + chance() * (MOST_RANDOM_PLIES - FEWEST_RANDOM_PLIES);
  const judged: Judged[] = [];
  let game = gameFrom(START);
  while (game.quiet < LONGEST_SHUFFLE) {
    const legal = legalMoves(game.position);
    if (legal.length === 1 || (legal.length > 1 && game.ply < randomPlies)) {
      game = advance(game, pick(legal, chance));
      continue;
    }
    const { move, score } = search(game, { nodes: NODES, favour: () => Math.floor(chance() * 4) });
    judged.push({ game, score });
    if (!move || isForced(score)) return judged;
    game = advance(game, move);
  }
  // So shallow a search can't finish every won ending, and mustn't learn that they are draws.
  const { position } = game;
  const lead = countOf(position[position.turn]) - countOf(position[opposite(position.turn)]);
  return [...judged, { game, score: lead * UNFINISHED_LEAD }];
}

/** A lesson for each quiet position. `man` is a man's worth in log-odds. */
function lessonsOf(judged: readonly Judged[], man: number): Lesson[] {
  const lessons: Lesson[] = [];
  let forRed: number | undefined;
  for (const { game, score } of judged.toReversed()) {
    const { position } = game;
    const redMoves = position.turn === "red";
    const seen = prospectsOf(((redMoves ? score : -score) / 100) * man);
    forRed = HINDSIGHT * (forRed ?? seen) + (1 - HINDSIGHT) * seen;
    if (isForced(score) || game.quiet > LONGEST_SHUFFLE / 2 || !isQuiet(position)) continue;
    lessons.push({ position, prospects: redMoves ? forRed : 1 - forRed });
  }
  return lessons;
}

function isQuiet(position: Position): boolean {
  return SIDES.every((turn) => !legalMoves({ ...position, turn })[0]?.captures.length);
}

function save(weights: Weights): void {
  const source = `// Written by scripts/tune.ts.

import type { Weights } from "../src/engine/evaluate.ts";

export const WEIGHTS: Weights = ${JSON.stringify(weights).replaceAll(/"(\w+)":/g, "$1:")};
`;
  writeFileSync(WEIGHTS_FILE, source);
  execFileSync("npx", ["biome", "format", "--write", WEIGHTS_FILE]);
}

let weights = materialOnly();
let man = 2;
for (const [round, games] of ROUNDS.entries()) {
  useWeights(weights);
  const chance = chanceFrom(round);
  const lessons = Array.from({ length: games }, () => lessonsOf(selfPlay(chance), man)).flat();
  const fitted = fit(lessons, chance);
  man = worthOfMan(lessons, fitted);
  weights = weightsOf(fitted, man);
  console.log(
    `round ${round + 1}: ${games} games, ${lessons.length} positions, a man is ${man.toFixed(2)} log-odds`,
  );
}
save(weights);
