/** As 0xRRGGBB. */
export type Colour = number;

/** An edge pixel is covered in this many steps. */
export const SHADES = 8;
const MOST_COLOURS = 16;

/** `over` laid on `under`, with an opacity from 0 to 1. */
export function mix(under: Colour, over: Colour, opacity: number): Colour {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const from = (under >> shift) & 0xff;
    mixed |= Math.round(from + (((over >> shift) & 0xff) - from) * opacity) << shift;
  }
  return mixed;
}

/** The few colours that a picture has. Any other is drawn as the nearest of them. */
export class Palette {
  readonly colours: readonly Colour[];
  readonly #blends = new Int8Array(MOST_COLOURS * MOST_COLOURS * SHADES).fill(-1);

  constructor(colours: readonly Colour[]) {
    if (colours.length > MOST_COLOURS) throw new RangeError(`A palette holds ${MOST_COLOURS} colours`);
    this.colours = colours;
  }

  indexOf(colour: Colour): number {
    const differences = this.colours.map((entry) => differenceOf(entry, colour));
    return differences.indexOf(Math.min(...differences));
  }

  /** The entry for a pixel of `under` with `shade` of its SHADES parts covered by `over`. */
  blend(under: number, over: number, shade: number): number {
    const slot = (under * MOST_COLOURS + over) * SHADES + shade;
    const known = this.#blends[slot] ?? -1;
    if (known >= 0) return known;
    const index = this.indexOf(mix(this.colours[under] ?? 0, this.colours[over] ?? 0, shade / SHADES));
    this.#blends[slot] = index;
    return index;
  }
}

function differenceOf(a: Colour, b: Colour): number {
  let sum = 0;
  for (let shift = 0; shift < 24; shift += 8) sum += (((a >> shift) & 0xff) - ((b >> shift) & 0xff)) ** 2;
  return sum;
}
