import { type Chance, pick } from "../../../src/checkers/engine/chance.ts";
import { type Review, reviewSteps } from "../../../src/checkers/engine/review.ts";
import { advance, type Game, gameFrom } from "../../../src/checkers/rules/game.ts";
import { legalMoves, type Move } from "../../../src/checkers/rules/moves.ts";
import { outcomeOf } from "../../../src/checkers/rules/outcome.ts";
import { type Position, START } from "../../../src/checkers/rules/position.ts";

/** Plays on until the tournament rules end the game. */
export function finish(start: Game, choose: (game: Game) => Move): Game {
  let game = start;
  while (!outcomeOf(game, "tournament")) game = advance(game, choose(game));
  return game;
}

export function randomGame(chance: Chance): Game {
  return finish(gameFrom(START), (game) => pick(legalMoves(game.position), chance));
}

/** Kings shuffle, with no jump on offer to either side, until the game is `plies` long. */
export function shuffle(start: Game, plies: number, chance: Chance): Game {
  let game = start;
  while (game.ply < plies) {
    const next = legalMoves(game.position).map((move) => advance(game, move));
    game = pick(
      next.filter(({ position }) => isCalm(position) && isCalm({ ...position, turn: game.position.turn })),
      chance,
    );
  }
  return game;
}

function isCalm(position: Position): boolean {
  return legalMoves(position)[0]?.captures.length === 0;
}

/** A review in one go. */
export function reviewGame(...terms: Parameters<typeof reviewSteps>): Review {
  const steps = reviewSteps(...terms);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
