import { type Bitboard, BOTTOM_ROW, bitboardOf, bitOf, squaresOf, TOP_ROW } from "./bitboard.ts";
import { SQUARES, type Square } from "./square.ts";

export const SIDES = ["red", "black"] as const;
export type Side = (typeof SIDES)[number];

export const PIECES_A_SIDE = 12;

export interface Position {
  readonly red: Bitboard;
  readonly black: Bitboard;
  /** The kings of both sides. */
  readonly kings: Bitboard;
  readonly turn: Side;
}

export interface Piece {
  readonly square: Square;
  readonly side: Side;
  readonly king: boolean;
}

export const START: Position = {
  red: bitboardOf(SQUARES.slice(0, PIECES_A_SIDE)),
  black: bitboardOf(SQUARES.slice(-PIECES_A_SIDE)),
  kings: 0,
  turn: "red",
};

export function opposite(side: Side): Side {
  return side === "red" ? "black" : "red";
}

export function crowningRow(side: Side): Bitboard {
  return side === "red" ? TOP_ROW : BOTTOM_ROW;
}

export function pieceOn(position: Position, square: Square): Piece | null {
  const bit = bitOf(square);
  if (((position.red | position.black) & bit) === 0) return null;
  return { square, side: position.red & bit ? "red" : "black", king: (position.kings & bit) !== 0 };
}

/** In the order of their squares. */
export function piecesOf(position: Position, side: Side): Piece[] {
  return squaresOf(position[side]).map((square) => ({
    square,
    side,
    king: (position.kings & bitOf(square)) !== 0,
  }));
}

/** Places the pieces as they are given. `checkSetup` is what tells whether they can be played. */
export function positionOf(pieces: readonly Piece[], turn: Side): Position {
  const where = (test: (piece: Piece) => boolean): Bitboard =>
    bitboardOf(pieces.filter(test).map((piece) => piece.square));
  return {
    red: where((piece) => piece.side === "red"),
    black: where((piece) => piece.side === "black"),
    kings: where((piece) => piece.king),
    turn,
  };
}

export function samePosition(a: Position, b: Position): boolean {
  return a.red === b.red && a.black === b.black && a.kings === b.kings && a.turn === b.turn;
}
