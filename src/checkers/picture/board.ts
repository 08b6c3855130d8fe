import type { Move } from "../rules/moves.ts";
import { type Position, piecesOf, SIDES, type Side } from "../rules/position.ts";
import { columnOf, rowOf, SQUARES, type Square } from "../rules/square.ts";
import { Canvas } from "./canvas.ts";
import { BOARD_PALETTE, GOLD, RED_SQUARE, ROUTE } from "./colours.ts";
import { makePng } from "./png.ts";
import { line, type Point } from "./shape.ts";
import { LAST_TILES, PIECE_RADIUS, SQUARE, TILES } from "./tiles.ts";

const WIDTH = 1200;
const HEIGHT = 630;
const BOARD = 8 * SQUARE;
// Centred, because chat apps often crop a preview to its middle square.
const LEFT = (WIDTH - BOARD) / 2;
const TOP = (HEIGHT - BOARD) / 2;
const ROUTE_WIDTH = 4;
const CROSS_REACH = 12;
const CROSS_WIDTH = 6;

const EMPTY_BOARD = drawEmptyBoard();

/** A PNG for link previews. `move` is the one that led to the position. */
export function boardPicture(
  position: Position,
  move: Move | null,
  bottom: Side = "red",
): Uint8Array<ArrayBuffer> {
  return makePng(drawPosition(position, move, bottom));
}

/** The same without its margins, for a mail, which is read on a narrow screen. */
export function squarePicture(position: Position, move: Move | null, bottom: Side): Uint8Array<ArrayBuffer> {
  const rows = drawPosition(position, move, bottom)
    .toTile()
    .slice(TOP, TOP + BOARD);
  const canvas = new Canvas(BOARD, BOARD, BOARD_PALETTE);
  // A byte holds two pixels.
  canvas.stamp(
    rows.map((row) => row.subarray(LEFT / 2, (LEFT + BOARD) / 2)),
    { x: 0, y: 0 },
  );
  return makePng(canvas);
}

function drawPosition(position: Position, move: Move | null, bottom: Side): Canvas {
  // Turning the board round reverses the numbers of its squares.
  const place = (square: Square): Square => (bottom === "red" ? square : SQUARES.length + 1 - square);
  const last = move && {
    ...move,
    from: place(move.from),
    to: place(move.to),
    path: move.path.map(place),
    captures: move.captures.map(place),
  };
  const canvas = EMPTY_BOARD.copy();
  if (last) canvas.stamp(LAST_TILES.vacant, cornerOf(last.from));
  for (const { side, king, square } of SIDES.flatMap((side) => piecesOf(position, side))) {
    const tiles = square === move?.to ? LAST_TILES : TILES;
    canvas.stamp(tiles[side][king ? "king" : "man"], cornerOf(place(square)));
  }
  if (last) drawJumps(canvas, last);
  return canvas;
}

/** Each hop, and a cross where it took a piece. */
function drawJumps(canvas: Canvas, move: Move): void {
  // The route stops short of the piece that made it.
  const end = (square: Square, over: Square): Point =>
    towards(centreOf(square), centreOf(over), square === move.to ? PIECE_RADIUS + ROUTE_WIDTH / 2 : 0);
  move.captures.forEach((over, hop) => {
    const [from = over, to = over] = move.path.slice(hop);
    canvas.fill(line(end(from, over), end(to, over), ROUTE_WIDTH), ROUTE);
    const { x, y } = centreOf(over);
    for (const slant of [-CROSS_REACH, CROSS_REACH]) {
      canvas.fill(
        line({ x: x - CROSS_REACH, y: y - slant }, { x: x + CROSS_REACH, y: y + slant }, CROSS_WIDTH),
        GOLD,
      );
    }
  });
}

function drawEmptyBoard(): Canvas {
  const canvas = new Canvas(WIDTH, HEIGHT, BOARD_PALETTE);
  canvas.fillBox({ x: LEFT, y: TOP }, BOARD, BOARD, RED_SQUARE);
  for (const square of SQUARES) canvas.stamp(TILES.vacant, cornerOf(square));
  return canvas;
}

function cornerOf(square: Square): Point {
  return { x: LEFT + columnOf(square) * SQUARE, y: TOP + (7 - rowOf(square)) * SQUARE };
}

function centreOf(square: Square): Point {
  const { x, y } = cornerOf(square);
  return { x: x + SQUARE / 2, y: y + SQUARE / 2 };
}

/** The point that is `distance` from a square's centre, on the way to a neighbour's. */
function towards(from: Point, to: Point, distance: number): Point {
  const part = distance / (SQUARE * Math.SQRT2);
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}
