import { PIECES_A_SIDE } from "../rules/position.ts";
import * as facts from "./features.ts";
import * as frames from "./line.ts";
import { FORCED } from "./score.ts";
import * as slots from "./slots.ts";

const { FEATURES, features, listFeatures } = facts;
const { line, piecesAt, QUIET } = frames;
const { ENTRY, HASH_BITS, hashOf, holds, keep, SLOT } = slots;

export const ALL_PIECES = 2 * PIECES_A_SIDE;
/** Weights are in quarters of a point, where a man is a hundred points. */
export const WEIGHT_UNITS = 4;
/** Past this many quiet plies a lead starts to fade, so that the leader prefers a line that gets on. */
const PATIENCE = 16;
const FADE_PLIES = 160;

/** For each feature: its weight with a full board in the low 16 bits, and with an empty one above. */
let weights: Int32Array = new Int32Array(0);

/** Many of a search's positions were met a moment before. An entry is twice the position's sum. */
const CACHE_BITS = 14;
const cache = new Int32Array(SLOT << CACHE_BITS);

export function useWeights(pairs: Int32Array): void {
  if (pairs.length !== FEATURES) throw new RangeError("The weights are for other features");
  weights = pairs;
  cache.fill(0);
}

/** The score of frame `at` of the line, for the side to move, without looking ahead. */
export function evaluate(at: number): number {
  const slot = SLOT * (hashOf(at) >>> (HASH_BITS - CACHE_BITS));
  if (!holds(cache, slot, at)) keep(cache, slot, at, sumOf(at) << 1);
  const score = (cache[slot + ENTRY] ?? 0) >> 1;
  const idle = Math.min((line[at + QUIET] ?? 0) - PATIENCE, FADE_PLIES / 2);
  return idle > 0 ? (score * (1 - idle / FADE_PLIES)) | 0 : score;
}

function sumOf(at: number): number {
  const pairs = weights;
  let opening = 0;
  let ending = 0;
  for (let index = listFeatures(at) - 1; index >= 0; index--) {
    const pair = pairs[features[index] ?? 0] ?? 0;
    opening = (opening + ((pair << 16) >> 16)) | 0;
    ending = (ending + (pair >> 16)) | 0;
  }
  const pieces = piecesAt(at);
  const blended = ((opening * pieces + ending * (ALL_PIECES - pieces)) / (ALL_PIECES * WEIGHT_UNITS)) | 0;
  return Math.max(1 - FORCED / 2, Math.min(FORCED / 2 - 1, blended));
}
