/** Numbers from 0 up to but not including 1. */
export type Chance = () => number;

/** The same seed and stream always give the same numbers. */
export function chanceFrom(seed: number, stream = 0): Chance {
  let state = scramble(scramble(seed) + stream);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (scramble(state) >>> 0) / 2 ** 32;
  };
}

export function pick<Item>(items: readonly Item[], chance: Chance): Item {
  const item = items[Math.floor(chance() * items.length)];
  if (item === undefined) throw new RangeError("There is nothing to pick from");
  return item;
}

function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
