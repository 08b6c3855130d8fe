// Where puzzles come from: the engine's games against itself.

import { chanceFrom, pick } from "../../src/checkers/engine/chance.ts";
import { chooseMove } from "../../src/checkers/engine/opponent.ts";
import { countOf } from "../../src/checkers/rules/bitboard.ts";
import { advance, type Game, gameFrom, playLine } from "../../src/checkers/rules/game.ts";
import { legalMoves, play } from "../../src/checkers/rules/moves.ts";
import { OPENINGS } from "../../src/checkers/rules/openings.ts";
import { type Position, START } from "../../src/checkers/rules/position.ts";
import { canJump } from "./forcing.ts";
import { leadOf } from "./solve.ts";

/** It plays like a club's player: soundly, and with some variety. */
const LEVEL = 3;
const LONGEST_SHUFFLE = 10;
const FEWEST_PIECES = 6;

/**
 * Plays a game from a three-move opening, and returns the positions that are one step by each side away
 * from it. The engine sees a shot coming, so the game itself would hold few.
 */
export function positionsNearGame(seed: number): Position[] {
  const opened = playLine(gameFrom(START), pick(OPENINGS, chanceFrom(seed)));
  if (!opened.ok) throw new Error("An opening of the deck is illegal");
  const near: Position[] = [];
  for (
    let game = opened.value;
    isClose(game);
    game = advance(game, chooseMove(game, { level: LEVEL, seed }))
  ) {
    if (leadOf(game.position) === 0) near.push(...stepsFrom(game.position).flatMap(stepsFrom));
  }
  return near;
}

function stepsFrom(position: Position): Position[] {
  return canJump(position) ? [] : legalMoves(position).map((move) => play(position, move));
}

function isClose({ quiet, position }: Game): boolean {
  return (
    quiet < LONGEST_SHUFFLE &&
    countOf(position.red | position.black) >= FEWEST_PIECES &&
    legalMoves(position).length > 0 &&
    (Math.abs(leadOf(position)) < 2 || canJump(position))
  );
}
