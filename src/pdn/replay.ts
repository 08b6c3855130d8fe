import { bitOf } from "../rules/bitboard.ts";
import { advance, type Game, lineOf, rewind } from "../rules/game.ts";
import { FROM, generateMoves, MAX_MOVES, MOVE_SIZE, TO } from "../rules/generate.ts";
import { type Move, readMove } from "../rules/moves.ts";
import { findMove, movesNamed } from "../rules/notation.ts";
import { opposite, type Position } from "../rules/position.ts";
import type { GameError } from "./record.ts";
import type { Written } from "./transcript.ts";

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

const scratch = new Int32Array(MAX_MOVES * MOVE_SIZE);

// A file may hold a million moves, so only those with the right ends are made into objects.
function movesFitting(position: Position, squares: readonly number[]): Move[] {
  const { turn, kings } = position;
  const from = bitOf(squares[0] ?? 0);
  const to = bitOf(squares.at(-1) ?? 0);
  const end = generateMoves(position[turn], position[opposite(turn)], kings, turn === "red", scratch, 0);
  const moves: Move[] = [];
  for (let at = 0; at < end; at += MOVE_SIZE) {
    if (scratch[at + FROM] === from && scratch[at + TO] === to) moves.push(readMove(position, scratch, at));
  }
  return movesNamed(moves, squares);
}
