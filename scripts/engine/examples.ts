import * as frames from "../../src/checkers/engine/line.ts";

const { ENEMY, KINGS, line, OWN, RED_MOVES, ROOT } = frames;

/**
 * What the evaluation learns from, EXAMPLE integers each: a position as a frame of the line starts,
 * and then its prospects. Millions of objects would not fit in memory.
 */
export type Examples = Int32Array;
export const EXAMPLE = 5;
const PROSPECTS = 4;
const CERTAIN = 1 << 16;

/** The line's root as an example. `prospects` are from 0 to 1, for the side to move. */
export function exampleOfRoot(prospects: number): number[] {
  return [...line.subarray(ROOT, ROOT + PROSPECTS), Math.round(prospects * CERTAIN)];
}

/** Makes an example the line's root, and returns its prospects. */
export function loadExample(examples: Examples, index: number): number {
  const at = index * EXAMPLE;
  line[ROOT + OWN] = examples[at + OWN] ?? 0;
  line[ROOT + ENEMY] = examples[at + ENEMY] ?? 0;
  line[ROOT + KINGS] = examples[at + KINGS] ?? 0;
  line[ROOT + RED_MOVES] = examples[at + RED_MOVES] ?? 0;
  return (examples[at + PROSPECTS] ?? 0) / CERTAIN;
}

export function joinExamples(batches: readonly Examples[]): Examples {
  return new Int32Array(Buffer.concat(batches.map(({ buffer }) => new Uint8Array(buffer))).buffer);
}
