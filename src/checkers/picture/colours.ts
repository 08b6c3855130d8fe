import type { Side } from "../rules/position.ts";
import { type Colour, mix, Palette } from "./palette.ts";

// The stylesheet's colours, so that a picture looks like the page.

const PAGE: Colour = 0xf7f1e6;
export const RED_SQUARE: Colour = 0x8f4a40;
export const BLACK_SQUARE: Colour = 0x57514d;
export const LAST_SQUARE: Colour = 0x766b4b;
export const GOLD: Colour = 0xffd45e;

/** A piece's `edge` is its side, and the ring on a man. */
export const PIECE: Readonly<Record<Side, Readonly<Record<"face" | "rim" | "edge", Colour>>>> = {
  red: { face: 0xf4563f, rim: 0xffc7b5, edge: 0xa82a1b },
  black: { face: 0x0f0e0e, rim: 0xc4bdb3, edge: 0x302c29 },
};

export const ROUTE: Colour = mix(BLACK_SQUARE, GOLD, 0.44);

export const BOARD_PALETTE: Palette = new Palette([
  ...[PAGE, RED_SQUARE, BLACK_SQUARE, LAST_SQUARE, GOLD, ROUTE],
  ...Object.values(PIECE).flatMap(({ face, rim, edge }) => [face, rim, edge]),
  // For smooth edges, which borrow the colours above too.
  mix(PIECE.red.face, PIECE.red.rim, 1 / 2),
  mix(PIECE.red.face, PIECE.red.edge, 1 / 2),
  mix(BLACK_SQUARE, PIECE.black.rim, 1 / 3),
  mix(BLACK_SQUARE, PIECE.black.rim, 2 / 3),
]);
