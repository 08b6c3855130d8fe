import { countOf } from "../rules/bitboard.ts";
import { PIECES_A_SIDE } from "../rules/position.ts";
import { FEATURES, features, listFeatures } from "./features.ts";
import { ENEMY, line, OWN, QUIET } from "./line.ts";
import { FORCED } from "./score.ts";

export const ALL_PIECES = 2 * PIECES_A_SIDE;
/** Weights are in quarters of a point, where a man is a hundred points. */
export const WEIGHT_UNITS = 4;
/** Past this many quiet plies a lead starts to fade, so that the leader prefers a line that gets on. */
const PATIENCE = 16;
const FADE_PLIES = 160;

/** A pair for each feature: its weight with a full board, and with an empty one. */
let weights: Int16Array = new Int16Array(0);

export function useWeights(pairs: Int16Array): void {
  if (pairs.length !== 2 * FEATURES) throw new RangeError("The weights are for other features");
  weights = pairs;
}

/** The score of frame `at` of the line, for the side to move, without looking ahead. */
export function evaluate(at: number): number {
  const pairs = weights;
  const list = features;
  let opening = 0;
  let ending = 0;
  for (let index = listFeatures(at) - 1; index >= 0; index--) {
    const pair = 2 * (list[index] ?? 0);
    opening += pairs[pair] ?? 0;
    ending += pairs[pair + 1] ?? 0;
  }
  const pieces = countOf((line[at + OWN] ?? 0) | (line[at + ENEMY] ?? 0));
  const blended = (opening * pieces + ending * (ALL_PIECES - pieces)) / (ALL_PIECES * WEIGHT_UNITS);
  const idle = Math.max(0, Math.min((line[at + QUIET] ?? 0) - PATIENCE, FADE_PLIES / 2));
  const score = (blended * (1 - idle / FADE_PLIES)) | 0;
  return Math.max(1 - FORCED / 2, Math.min(FORCED / 2 - 1, score));
}
