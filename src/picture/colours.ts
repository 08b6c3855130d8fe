import type { Side } from "../rules/position.ts";
import { type Colour, mix, Palette } from "./palette.ts";

// The stylesheet's colours, so that a picture looks like the page.

const PAGE: Colour = 0xf7f1e6;
export const DARK_PAGE: Colour = 0x191513;
export const FRAME: Colour = 0x2b1d18;
export const RED_SQUARE: Colour = 0xa8322a;
export const BLACK_SQUARE: Colour = 0x221e1d;
export const GOLD: Colour = 0xffd45e;

export interface PieceColours {
  readonly face: Colour;
  readonly rim: Colour;
  /** The wall of the piece, seen below its face. */
  readonly wall: Colour;
}

export const PIECE: Readonly<Record<Side, PieceColours>> = {
  red: { face: 0xe5483a, rim: 0xffd2c4, wall: RED_SQUARE },
  black: { face: 0x141212, rim: 0xb9b2a8, wall: 0x544e4a },
};

export const INLAY: Colour = mix(BLACK_SQUARE, GOLD, 0.6);
export const VISITED_SQUARE: Colour = mix(BLACK_SQUARE, GOLD, 0.24);

export const BOARD_PALETTE: Palette = new Palette([
  ...[PAGE, FRAME, INLAY, RED_SQUARE, BLACK_SQUARE, VISITED_SQUARE, GOLD],
  ...[PIECE.red.face, PIECE.red.rim, PIECE.black.face, PIECE.black.rim, PIECE.black.wall],
  // For smooth edges, which borrow the colours above too.
  mix(PIECE.red.face, PIECE.red.rim, 1 / 3),
  mix(PIECE.red.face, PIECE.red.rim, 2 / 3),
  mix(PIECE.red.face, GOLD, 1 / 2),
  mix(PIECE.black.wall, PIECE.black.rim, 1 / 2),
]);
