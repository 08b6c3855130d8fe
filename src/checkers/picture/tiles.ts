import type { Side } from "../rules/position.ts";
import { Canvas, type Tile } from "./canvas.ts";
import { BLACK_SQUARE, BOARD_PALETTE, GOLD, LAST_SQUARE } from "./colours.ts";
import type { Colour } from "./palette.ts";
import { drawKing, drawMan } from "./piece.ts";
import type { Point } from "./shape.ts";

/** A square's side, in pixels. */
export const SQUARE = 70;
export const PIECE_RADIUS = 28;
const EDGE = 2;
const CENTRE: Point = { x: SQUARE / 2, y: SQUARE / 2 };

type Tiles = { readonly vacant: Tile } & Readonly<Record<Side, { readonly man: Tile; readonly king: Tile }>>;

// Every look that a black square can have is drawn as the module loads, because a free Worker has a
// second to start but only 10 ms for a request.
export const TILES: Tiles = tilesOn(BLACK_SQUARE, BLACK_SQUARE);
/** For the squares of the last move. */
export const LAST_TILES: Tiles = tilesOn(LAST_SQUARE, GOLD);

function tilesOn(ground: Colour, edge: Colour): Tiles {
  const tile = (draw?: (canvas: Canvas) => void): Tile => {
    const canvas = new Canvas(SQUARE, SQUARE, BOARD_PALETTE);
    canvas.fillBox({ x: 0, y: 0 }, SQUARE, SQUARE, edge);
    canvas.fillBox({ x: EDGE, y: EDGE }, SQUARE - 2 * EDGE, SQUARE - 2 * EDGE, ground);
    draw?.(canvas);
    return canvas.toTile();
  };
  const piecesOf = (side: Side): Tiles[Side] => ({
    man: tile((canvas) => drawMan(canvas, side, CENTRE, PIECE_RADIUS)),
    king: tile((canvas) => drawKing(canvas, side, CENTRE, PIECE_RADIUS)),
  });
  return { vacant: tile(), red: piecesOf("red"), black: piecesOf("black") };
}
