import { bitOf, countOf, turned } from "../rules/bitboard.ts";
import { SQUARES } from "../rules/square.ts";
import * as frames from "./line.ts";

const { ENEMY, KINGS, line, OWN, RED_MOVES } = frames;

/**
 * The endgame database has one byte for each position, in the view of the side to move: DRAWN, or
 * one more than a number of plies, which is odd for a win and even for a loss.
 *
 * - Up to EXACT_PIECES, the plies run to the end of the game.
 * - With DATABASE_PIECES, a win's plies run to the next capture or move of a man, and are rounded
 *   up to one short of a multiple of STRIDE. A loss's are 0. That leaves long runs of equal bytes.
 *
 * A position whose mover can jump has no value, and takes its neighbour's byte.
 */
export const DRAWN = 0;
export const EXACT_PIECES = 4;
export const DATABASE_PIECES = 5;
export const STRIDE = 12;
/** No run crosses from one block of positions to the next, so that a look-up reads just one block. */
export const BLOCK = 256;

/** A piece is a man on one of 28 squares or a king on one of 32, and a side is a choice of those. */
const MAN_PLACES = 28;
const PLACES = MAN_PLACES + 32;

function choose(from: number, count: number): number {
  return count === 0 ? 1 : (choose(from - 1, count - 1) * from) / count;
}

/** At `count * 64 + from`. */
const CHOICES = Int32Array.from({ length: DATABASE_PIECES * 64 }, (_, at) => choose(at & 63, at >> 6));

/** At `own * 8 + enemy`: the index of the first position with that many pieces a side. */
const FIRST_INDEX = new Int32Array(64);
/** By a number of pieces: how many indexes the positions with no more than that take. */
export const INDEXES_UP_TO = [0, 0];
for (let pieces = 2, index = 0; pieces <= DATABASE_PIECES; pieces++) {
  for (let own = 1; own < pieces; own++) {
    FIRST_INDEX[own * 8 + pieces - own] = index;
    index += choose(PLACES, own) * choose(PLACES, pieces - own);
  }
  index = Math.ceil(index / BLOCK) * BLOCK;
  INDEXES_UP_TO.push(index);
}
export const EXACT_INDEXES = INDEXES_UP_TO[EXACT_PIECES] ?? 0;

/**
 * For Black and then Red, each byte of a bitboard and each value of the byte: the same squares as
 * bits 0 to 31, counted from that side's back row. Neighbouring indexes are then alike.
 */
const IN_ORDER = new Int32Array(2 * 4 * 256);
for (const square of SQUARES) {
  for (const [side, bit] of [turned(bitOf(square)), bitOf(square)].entries()) {
    const byte = (31 - Math.clz32(bit)) >> 3;
    for (let value = 0; value < 256; value++) {
      const at = side * 1024 + byte * 256 + value;
      if ((value << (8 * byte)) & bit) IN_ORDER[at] = (IN_ORDER[at] ?? 0) | (1 << (square - 1));
    }
  }
}

/** Where frame `at` of the line is in the database. Each side must have a piece. */
export function indexOf(at: number): number {
  const own = countOf(line[at + OWN] ?? 0);
  const enemy = countOf(line[at + ENEMY] ?? 0);
  const first = FIRST_INDEX[own * 8 + enemy] ?? 0;
  // The larger side varies faster, since the result hangs less on where one of its pieces is.
  return own > enemy
    ? first + rankOf(at, ENEMY) * (CHOICES[own * 64 + PLACES] ?? 0) + rankOf(at, OWN)
    : first + rankOf(at, OWN) * (CHOICES[enemy * 64 + PLACES] ?? 0) + rankOf(at, ENEMY);
}

/** The side's place among all the choices of as many pieces, in the combinatorial number system. */
function rankOf(at: number, side: typeof OWN | typeof ENEMY): number {
  const table = ((line[at + RED_MOVES] ?? 0) ^ side) * 1024;
  const pieces = line[at + side] ?? 0;
  const kings = pieces & (line[at + KINGS] ?? 0);
  let rank = 0;
  let row = 64;
  for (let kind = 0; kind < 2; kind++) {
    const bits = kind === 0 ? pieces ^ kings : kings;
    let rest =
      (IN_ORDER[table + (bits & 255)] ?? 0) |
      (IN_ORDER[table + 256 + ((bits >>> 8) & 255)] ?? 0) |
      (IN_ORDER[table + 512 + ((bits >>> 16) & 255)] ?? 0) |
      (IN_ORDER[table + 768 + (bits >>> 24)] ?? 0);
    for (; rest !== 0; rest &= rest - 1, row += 64) {
      rank += CHOICES[row + kind * MAN_PLACES + 31 - Math.clz32(rest & -rest)] ?? 0;
    }
  }
  return rank;
}

let exact: Uint8Array = new Uint8Array(0);
let runValues: Uint8Array = exact;
/** Each one less than the run's length. */
let runLengths: Uint8Array = exact;
let firstRuns = new Int32Array(0);

/** `bytes` holds the exact positions one by one, then the others' runs: all values, then all lengths. */
export function useDatabase(bytes: Uint8Array): void {
  const runs = (bytes.length - EXACT_INDEXES) / 2;
  const lengths = bytes.subarray(EXACT_INDEXES + runs);
  const firsts = new Int32Array(((INDEXES_UP_TO[DATABASE_PIECES] ?? 0) - EXACT_INDEXES) / BLOCK);
  let index = 0;
  for (let run = 0; run < runs; index += (lengths[run++] ?? 0) + 1) {
    if (index % BLOCK === 0) firsts[index / BLOCK] = run;
  }
  if (index !== firsts.length * BLOCK) throw new RangeError("The endgame database has the wrong size");
  exact = bytes.subarray(0, EXACT_INDEXES);
  runValues = bytes.subarray(EXACT_INDEXES, EXACT_INDEXES + runs);
  runLengths = lengths;
  firstRuns = firsts;
}

/** The byte of frame `at` of the line, which has at most DATABASE_PIECES, and no jump for its mover. */
export function lookUp(at: number): number {
  const index = indexOf(at);
  if (index < EXACT_INDEXES) return exact[index] ?? DRAWN;
  let run = firstRuns[((index - EXACT_INDEXES) / BLOCK) | 0] ?? 0;
  for (let left = index % BLOCK; left > (runLengths[run] ?? BLOCK); run++) left -= (runLengths[run] ?? 0) + 1;
  return runValues[run] ?? DRAWN;
}
