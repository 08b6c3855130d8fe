import { advance, type Game, lineOf, rewind } from "../rules/game.ts";
import { type Move, movesBetween } from "../rules/moves.ts";
import { findMove, movesNamed } from "../rules/notation.ts";
import type { Position } from "../rules/position.ts";
import type { GameError } from "./record.ts";
import type { Written } from "./scan.ts";

/** How many readings of a game's short jumps are followed at once. Real games need two. */
const MAX_READINGS = 8;

export interface Replayed {
  /** The game after the last move that could be played. */
  readonly played: Game;
  readonly error: GameError | null;
}

/**
 * Plays written moves as far as they are legal. Where a short jump fits several routes it follows
 * them all, until the later moves leave one.
 */
export function replay(start: Game, written: readonly Written[]): Replayed {
  let readings = [start];
  for (const { text } of written) {
    const squares = squaresIn(text);
    const next: Game[] = [];
    for (const game of readings) {
      for (const move of movesFitting(game.position, squares)) next.push(advance(game, move));
    }
    if (next.length === 0 || next.length > MAX_READINGS) break;
    readings = next;
  }

  const [first = start] = readings;
  const [line = [], ...others] = readings.length > 1 ? readings.map((game) => lineOf(game, start.ply)) : [];
  const fork = line.findIndex((move, ply) => others.some((other) => other[ply] !== move));
  const played = fork < 0 ? first : rewind(first, start.ply + fork);
  return { played, error: errorAt(written[played.ply - start.ply], played.position) };
}

function errorAt(written: Written | undefined, position: Position): GameError | null {
  if (!written) return null;
  const move = findMove(position, squaresIn(written.text));
  return move.ok ? null : { line: written.line, move: written.text, fault: move.fault };
}

/** None for a move in algebraic notation. */
export function squaresIn(text: string): number[] {
  return /^\d/.test(text) ? (text.match(/\d+/g) ?? []).map(Number) : [];
}

function movesFitting(position: Position, squares: readonly number[]): Move[] {
  return movesNamed(movesBetween(position, squares[0] ?? 0, squares.at(-1) ?? 0), squares);
}
