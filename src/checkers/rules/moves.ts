import { bitboardOf, bitOf, countOf, squareOf } from "./bitboard.ts";
import { CAPTURED, DIRECTIONS, FROM, generateMoves, MAX_MOVES, MOVE_SIZE, ROUTE, TO } from "./generate.ts";
import { crowningRow, opposite, type Position } from "./position.ts";
import type { Square } from "./square.ts";

export interface Move {
  readonly from: Square;
  readonly to: Square;
  /** The starting square, then every landing square. */
  readonly path: readonly Square[];
  /** The squares jumped over, in order. Empty for a step. */
  readonly captures: readonly Square[];
  readonly crowns: boolean;
}

const scratch = new Int32Array(MAX_MOVES * MOVE_SIZE);

/** Sorted by their squares. */
export function legalMoves(position: Position): Move[] {
  const { turn, kings } = position;
  const end = generateMoves(position[turn], position[opposite(turn)], kings, turn === "red", scratch, 0);
  const moves: Move[] = [];
  for (let at = 0; at < end; at += MOVE_SIZE) moves.push(readMove(position, scratch, at));
  return moves.sort(byPath);
}

/** The legal moves with these ends. Only they are made into objects, so a long game replays quickly. */
export function movesBetween(position: Position, from: Square, to: Square): Move[] {
  const { turn, kings } = position;
  const end = generateMoves(position[turn], position[opposite(turn)], kings, turn === "red", scratch, 0);
  const moves: Move[] = [];
  for (let at = 0; at < end; at += MOVE_SIZE) {
    if (scratch[at + FROM] === bitOf(from) && scratch[at + TO] === bitOf(to))
      moves.push(readMove(position, scratch, at));
  }
  return moves;
}

/** Reads the move that `generateMoves` wrote at index `at` of a list. */
export function readMove(position: Position, list: Int32Array, at: number): Move {
  const from = list[at + FROM] ?? 0;
  const to = list[at + TO] ?? 0;
  const route = list[at + ROUTE] ?? 0;
  const path = [squareOf(from)];
  const captures: Square[] = [];
  let on = from;
  for (let left = countOf(list[at + CAPTURED] ?? 0) - 1; left >= 0; left--) {
    const step = DIRECTIONS[((route >> (2 * left)) & 3) as 0 | 1 | 2 | 3];
    captures.push(squareOf(step(on)));
    on = step(step(on));
    path.push(squareOf(on));
  }
  if (captures.length === 0) path.push(squareOf(to));
  const crowns = (position.kings & from) === 0 && (to & crowningRow(position.turn)) !== 0;
  return { from: squareOf(from), to: squareOf(to), path, captures, crowns };
}

function byPath(a: Move, b: Move): number {
  const fork = a.path.findIndex((square, index) => square !== b.path[index]);
  return (a.path[fork] ?? 0) - (b.path[fork] ?? 0);
}

/** The position after a move that is legal in this one. */
export function play(position: Position, move: Move): Position {
  const from = bitOf(move.from);
  const to = bitOf(move.to);
  const captured = bitboardOf(move.captures);
  const own = (position[position.turn] & ~from) | to;
  const enemy = position[opposite(position.turn)] & ~captured;
  const isKing = move.crowns || (position.kings & from) !== 0;
  const kings = (position.kings & ~from & ~captured) | (isKing ? to : 0);
  return position.turn === "red"
    ? { red: own, black: enemy, kings, turn: "black" }
    : { red: enemy, black: own, kings, turn: "red" };
}

/** The legal moves that begin with these squares. */
export function movesAlong(moves: readonly Move[], path: readonly Square[]): Move[] {
  return moves.filter((move) => path.every((square, index) => move.path[index] === square));
}
