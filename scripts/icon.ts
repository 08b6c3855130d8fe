import { Canvas } from "../src/checkers/picture/canvas.ts";
import { GOLD, PIECE } from "../src/checkers/picture/colours.ts";
import { type Colour, mix, Palette } from "../src/checkers/picture/palette.ts";
import { drawKing } from "../src/checkers/picture/piece.ts";
import { makePng } from "../src/checkers/picture/png.ts";

/** As in the stylesheet. */
const DARK_PAGE: Colour = 0x191513;

/** Keeps the whole piece inside the circle that a launcher's mask spares, whose radius is 0.4. */
const RADIUS = 0.33;

/** The app's icon, as a square PNG. */
export function iconPicture(size: number): Uint8Array<ArrayBuffer> {
  const { face, rim, edge } = PIECE.red;
  const palette = new Palette([
    ...[DARK_PAGE, face, rim, edge, GOLD],
    ...shadesBetween(DARK_PAGE, rim, 3),
    ...shadesBetween(DARK_PAGE, edge, 2),
    ...shadesBetween(rim, face, 3),
    ...shadesBetween(face, GOLD, 3),
  ]);
  const canvas = new Canvas(size, size, palette);
  drawKing(canvas, "red", { x: size / 2, y: size / 2 }, size * RADIUS);
  return makePng(canvas);
}

function shadesBetween(from: Colour, to: Colour, count: number): Colour[] {
  return Array.from({ length: count }, (_, index) => mix(from, to, (index + 1) / (count + 1)));
}
