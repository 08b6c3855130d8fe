import type { Side } from "../rules/position.ts";
import type { Canvas } from "./canvas.ts";
import { GOLD, GROOVE, PIECE } from "./colours.ts";
import { disc, type Point, polygon } from "./shape.ts";

// Every length here is a fraction of the piece's radius.
const RIM = 0.09;
const CROWN: readonly Point[] = [
  { x: -0.42, y: 0.36 },
  { x: -0.54, y: -0.28 },
  { x: -0.23, y: 0.02 },
  { x: 0, y: -0.48 },
  { x: 0.23, y: 0.02 },
  { x: 0.54, y: -0.28 },
  { x: 0.42, y: 0.36 },
];

export function drawMan(canvas: Canvas, side: Side, centre: Point, radius: number): void {
  drawBlank(canvas, side, centre, radius);
  // A ring tells the sides apart without their colours.
  if (side === "red") {
    canvas.fill(disc(centre, radius * 0.64), GROOVE);
    canvas.fill(disc(centre, radius * 0.56), PIECE.red.face);
  }
}

export function drawKing(canvas: Canvas, side: Side, centre: Point, radius: number): void {
  drawBlank(canvas, side, centre, radius);
  const crown = CROWN.map(({ x, y }) => ({ x: centre.x + x * radius, y: centre.y + y * radius }));
  canvas.fill(polygon(crown, radius * 0.04), GOLD);
}

function drawBlank(canvas: Canvas, side: Side, centre: Point, radius: number): void {
  canvas.fill(disc(centre, radius), PIECE[side].rim);
  canvas.fill(disc(centre, radius * (1 - RIM)), PIECE[side].face);
}
