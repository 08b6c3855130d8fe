import { fail, ok, type Result } from "../../base/result.ts";
import { bitOf } from "./bitboard.ts";
import type { Piece, Position, Side } from "./position.ts";
import { crowningRow, PIECES_A_SIDE, positionOf, SIDES } from "./position.ts";
import type { Square } from "./square.ts";

/** Pieces as someone wrote or placed them, before any check that they make a position. */
export interface Setup {
  readonly pieces: readonly Piece[];
  readonly turn: Side;
}

export type SetupFault =
  | { readonly reason: "fen_square_twice"; readonly square: Square }
  | { readonly reason: "fen_too_many"; readonly side: Side }
  | { readonly reason: "fen_uncrowned"; readonly square: Square }
  | { readonly reason: "fen_empty" };

export function checkSetup({ pieces, turn }: Setup): Result<Position, SetupFault> {
  if (pieces.length === 0) return fail({ reason: "fen_empty" });
  const twice = pieces.find(
    (piece, index) => pieces.findIndex(({ square }) => square === piece.square) < index,
  );
  if (twice) return fail({ reason: "fen_square_twice", square: twice.square });
  const crowded = SIDES.find((side) => pieces.filter((piece) => piece.side === side).length > PIECES_A_SIDE);
  if (crowded) return fail({ reason: "fen_too_many", side: crowded });
  const uncrowned = pieces.find(({ king, side, square }) => !king && bitOf(square) & crowningRow(side));
  if (uncrowned) return fail({ reason: "fen_uncrowned", square: uncrowned.square });
  return ok(positionOf(pieces, turn));
}

export const BRUSHES = ["red-man", "red-king", "black-man", "black-king"] as const;
export type Brush = (typeof BRUSHES)[number];

/** Puts the brush's piece on a square, or takes it off if it is there already. The far row crowns a man. */
export function paint({ pieces, turn }: Setup, brush: Brush, square: Square): Setup {
  const side = brush.startsWith("red") ? "red" : "black";
  const king = brush.endsWith("king") || (bitOf(square) & crowningRow(side)) !== 0;
  const others = pieces.filter((piece) => piece.square !== square);
  const wasThere = pieces.some(
    (piece) => piece.square === square && piece.side === side && piece.king === king,
  );
  return { pieces: wasThere ? others : [...others, { square, side, king }], turn };
}
