import { type Colour, type Palette, SHADES } from "./palette.ts";
import type { Point, Shape } from "./shape.ts";

/** Rows of pixels cut from a canvas, to be stamped on any that has the same palette. */
export type Tile = readonly Uint8Array[];

/**
 * A picture of four bits a pixel, because deflating is most of its cost and goes by the byte.
 * It starts as its palette's first colour. Whatever is drawn must lie inside it.
 */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly palette: Palette;
  /** As PNG wants them: each row is a zero for "unfiltered", then pairs of pixels, the left one high. */
  readonly scanlines: Uint8Array<ArrayBuffer>;
  readonly #stride: number;

  constructor(width: number, height: number, palette: Palette) {
    this.width = width;
    this.height = height;
    this.palette = palette;
    this.#stride = 1 + Math.ceil(width / 2);
    this.scanlines = new Uint8Array(this.#stride * height);
  }

  copy(): Canvas {
    const copy = new Canvas(this.width, this.height, this.palette);
    copy.scanlines.set(this.scanlines);
    return copy;
  }

  toTile(): Tile {
    return Array.from({ length: this.height }, (_, y) =>
      this.scanlines.subarray(y * this.#stride + 1, (y + 1) * this.#stride),
    );
  }

  /** Whole bytes are copied, so the corner's `x` and the tile's width must be even. */
  stamp(tile: Tile, corner: Point): void {
    const start = corner.y * this.#stride + 1 + corner.x / 2;
    tile.forEach((row, y) => {
      this.scanlines.set(row, start + y * this.#stride);
    });
  }

  /** At whole pixels. */
  fillBox(corner: Point, width: number, height: number, colour: Colour): void {
    const index = this.palette.indexOf(colour);
    for (let y = corner.y; y < corner.y + height; y++) this.#fillRun(corner.x, y, width, index);
  }

  /** With smooth edges. */
  fill(shape: Shape, colour: Colour): void {
    const index = this.palette.indexOf(colour);
    for (let y = Math.floor(shape.top); y < shape.bottom; y++) {
      for (let x = Math.floor(shape.left); x < shape.right; ) {
        const distance = shape.distance(x + 0.5, y + 0.5);
        const shade = Math.round((0.5 - distance) * SHADES);
        // No edge is nearer than the distance, so that many pixels are all alike.
        const run = Math.floor(Math.abs(distance) + 0.5) || 1;
        if (shade >= SHADES) this.#fillRun(x, y, run, index);
        else if (shade > 0) this.#setPixel(x, y, this.palette.blend(this.#pixelAt(x, y), index, shade));
        x += run;
      }
    }
  }

  #fillRun(x: number, y: number, length: number, index: number): void {
    const end = x + length;
    if (x & 1) this.#setPixel(x, y, index);
    if (end & 1) this.#setPixel(end - 1, y, index);
    if (length > 1) this.scanlines.fill(index * 0x11, this.#offsetOf(x + 1, y), this.#offsetOf(end, y));
  }

  #pixelAt(x: number, y: number): number {
    const pair = this.scanlines[this.#offsetOf(x, y)] ?? 0;
    return x & 1 ? pair & 0x0f : pair >> 4;
  }

  #setPixel(x: number, y: number, index: number): void {
    const offset = this.#offsetOf(x, y);
    const pair = this.scanlines[offset] ?? 0;
    this.scanlines[offset] = x & 1 ? (pair & 0xf0) | index : (pair & 0x0f) | (index << 4);
  }

  #offsetOf(x: number, y: number): number {
    return y * this.#stride + 1 + (x >> 1);
  }
}
