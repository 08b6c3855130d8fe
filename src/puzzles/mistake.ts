import type { Mistake } from "../engine/review.ts";
import { type Game, rewind } from "../rules/game.ts";
import type { Puzzle } from "./attempt.ts";

/** A review's mistake as a one-move puzzle. The review knows the answer to one wrong move: the one played. */
export function mistakePuzzle(game: Game, { ply, played, better, punishment }: Mistake): Puzzle {
  const wrong = [played, ...punishment.slice(0, 1)].map((text) => ({ text }));
  return { start: rewind(game, ply).position, line: [{ text: better, variations: [wrong] }] };
}
