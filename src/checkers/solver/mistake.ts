import type { Mistake } from "../engine/review.ts";
import type { Line } from "../pdn/tree.ts";
import { type Game, rewind } from "../rules/game.ts";
import { GOOD_MOVE, type Puzzle } from "./attempt.ts";

/** A review's mistake as a one-move puzzle. */
export function mistakePuzzle(game: Game, mistake: Mistake): Puzzle {
  const { ply, played, better, punishment, alternatives = [] } = mistake;
  const variations = [{ move: played, reply: punishment[0], good: false }, ...alternatives].map(
    ({ move, reply, good }): Line =>
      good ? [{ text: move, glyphs: [GOOD_MOVE] }] : [{ text: move }, ...(reply ? [{ text: reply }] : [])],
  );
  return { start: rewind(game, ply).position, line: [{ text: better, variations }] };
}
