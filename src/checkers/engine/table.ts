import * as hashing from "./slots.ts";

const { ENTRY, HASH_BITS, hashOf, holds, keep, SLOT } = hashing;

/**
 * The transposition table, one for the whole isolate: a search never yields, so no two overlap.
 * A slot's entry is packed:
 *
 *     bits  30-16   15-9   8-3     2-1     0
 *           score   move   depth   bound   Red moves
 */

/** Two slots: the first keeps the deeper search, and the second the latest. */
const BUCKET = 2 * SLOT;
const FEWEST_BUCKET_BITS = 6;
/** Four megabytes. */
const MOST_BUCKET_BITS = 17;
const NODES_A_BUCKET = 8;

export const MAX_DEPTH = 63;

/** The true score is at least the stored one. */
export const LOWER = 1;
/** The true score is at most the stored one. */
export const UPPER = 2;
export const EXACT = LOWER | UPPER;
/** The entry of a position that isn't stored. It has neither bound. */
export const MISSING = 0;

let slots = new Int32Array(0);
let hashShift = 0;

/** Empties the table, so that no search depends on an earlier one. A small search uses only its start. */
export function clearTable(nodes: number): void {
  const wanted = Math.ceil(Math.log2(nodes / NODES_A_BUCKET));
  const bits = Math.max(FEWEST_BUCKET_BITS, Math.min(MOST_BUCKET_BITS, wanted));
  if (slots.length === 0) slots = new Int32Array(BUCKET << MOST_BUCKET_BITS);
  else slots.fill(0, 0, BUCKET << bits);
  hashShift = HASH_BITS - bits;
}

/** Where the position in frame `at` of the line belongs. */
export function bucketOf(at: number): number {
  return (hashOf(at) >>> hashShift) * BUCKET;
}

export function recall(bucket: number, at: number): number {
  if (holds(slots, bucket, at)) return slots[bucket + ENTRY] ?? MISSING;
  return holds(slots, bucket + SLOT, at) ? (slots[bucket + SLOT + ENTRY] ?? MISSING) : MISSING;
}

export function store(bucket: number, at: number, entry: number): void {
  const first = depthOf(entry) >= depthOf(slots[bucket + ENTRY] ?? MISSING) || holds(slots, bucket, at);
  keep(slots, first ? bucket : bucket + SLOT, at, entry);
}

/** `move` is the best move's place in the order that the generator writes them. */
export function entryOf(score: number, move: number, depth: number, bound: number): number {
  return (score << 16) | (move << 9) | (depth << 3) | (bound << 1);
}

export function scoreOf(entry: number): number {
  return entry >> 16;
}

export function moveOf(entry: number): number {
  return (entry >> 9) & 127;
}

export function depthOf(entry: number): number {
  return (entry >> 3) & MAX_DEPTH;
}

export function boundOf(entry: number): number {
  return (entry >> 1) & EXACT;
}
