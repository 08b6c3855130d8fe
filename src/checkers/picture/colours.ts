import type { Side } from "../rules/position.ts";
import { type Colour, mix, Palette } from "./palette.ts";

// The stylesheet's colours, so that a picture looks like the page.

const PAGE: Colour = 0xf7f1e6;
export const RED_SQUARE: Colour = 0xc9533f;
export const BLACK_SQUARE: Colour = 0x544d49;
export const LAST_SQUARE: Colour = 0x85733f;
export const GOLD: Colour = 0xffd45e;
/** The ring on a red man. */
export const GROOVE: Colour = 0xb92c1e;

export const PIECE: Readonly<Record<Side, { readonly face: Colour; readonly rim: Colour }>> = {
  red: { face: 0xee5340, rim: 0xffd2c4 },
  black: { face: 0x0f0e0e, rim: 0xcfc8be },
};

export const ROUTE: Colour = mix(BLACK_SQUARE, GOLD, 0.44);

export const BOARD_PALETTE: Palette = new Palette([
  ...[PAGE, RED_SQUARE, BLACK_SQUARE, LAST_SQUARE, GOLD, GROOVE, ROUTE],
  ...[PIECE.red.face, PIECE.red.rim, PIECE.black.face, PIECE.black.rim],
  // For smooth edges, which borrow the colours above too.
  mix(PIECE.red.face, PIECE.red.rim, 1 / 3),
  mix(PIECE.red.face, PIECE.red.rim, 2 / 3),
  mix(PIECE.red.face, GOLD, 1 / 2),
  mix(BLACK_SQUARE, PIECE.black.rim, 1 / 3),
  mix(BLACK_SQUARE, PIECE.black.rim, 2 / 3),
]);
