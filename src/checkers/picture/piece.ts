import type { Side } from "../rules/position.ts";
import type { Canvas } from "./canvas.ts";
import { GOLD, PIECE } from "./colours.ts";
import { disc, type Point, polygon } from "./shape.ts";

// Every length here is a fraction of the piece's radius.
const RIM = 0.08;
const DEPTH = 0.14;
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
  const top = drawBlank(canvas, side, centre, radius);
  canvas.fill(disc(top, radius * 0.68), PIECE[side].edge);
  canvas.fill(disc(top, radius * 0.61), PIECE[side].face);
}

/** One piece on another, with a crown. */
export function drawKing(canvas: Canvas, side: Side, centre: Point, radius: number): void {
  const lift = radius * DEPTH * 0.75;
  drawBlank(canvas, side, { ...centre, y: centre.y + lift }, radius);
  const top = drawBlank(canvas, side, { ...centre, y: centre.y - lift }, radius);
  const crown = CROWN.map(({ x, y }) => ({ x: top.x + x * radius, y: top.y + y * radius }));
  canvas.fill(polygon(crown, radius * 0.04), GOLD);
}

/** Gives the centre of its face. */
function drawBlank(canvas: Canvas, side: Side, { x, y }: Point, radius: number): Point {
  const top = { x, y: y - (radius * DEPTH) / 2 };
  canvas.fill(disc({ x, y: y + (radius * DEPTH) / 2 }, radius), PIECE[side].edge);
  canvas.fill(disc(top, radius), PIECE[side].rim);
  canvas.fill(disc(top, radius * (1 - RIM)), PIECE[side].face);
  return top;
}
