import * as bitboard from "../rules/bitboard.ts";
import { columnOf, rowOf, SQUARES } from "../rules/square.ts";
import * as frames from "./line.ts";

const { bitboardOf, countOf, downLeft, downRight, squareOf, turned, upLeft, upRight } = bitboard;
const { ENEMY, KINGS, line, OWN, RED_MOVES } = frames;

/**
 * A feature is one fact about a position, in the view of the side to move, and has a number. Each
 * kind of fact takes a range of numbers, which starts at the constant named for it.
 */
let taken = 0;
function range(size: number): number {
  taken += size;
  return taken - size;
}

/**
 * A region is four rows by four columns, so eight squares. Sliding it over the board rotates its
 * bits, so each region is one rotation away from REGION_BITS. These are their nearest left corners.
 */
// biome-ignore format: a table
const CORNERS = [
  [0, 0], [0, 4], [4, 0], [4, 4],
  [0, 2], [2, 0], [2, 2], [2, 4], [4, 2],
  [1, 1], [1, 3], [3, 1], [3, 3],
] as const;
export const ROTATIONS = Int32Array.from(CORNERS, ([row, column]) => (12 + 4 * row - 3 * column) & 31);
export const REGION_BITS = [0, 1, 6, 7, 8, 9, 14, 15];
const REGION_MASK = REGION_BITS.reduce((mask, bit) => mask | (1 << bit), 0);
/** The first four regions tile the board, and the first nine also have patterns for kings. */
export const QUARTERS = 4;
const KING_REGIONS = 9;
/** Each square of a region is empty, the mover's or the enemy's. */
export const PATTERNS = 3 ** REGION_BITS.length;

/** A region's pattern of men. */
export const MEN = range(CORNERS.length * PATTERNS);
/** A region's pattern of all pieces, if it holds a king of the mover's, and then the same for the enemy. */
const AROUND_KINGS = range(2 * KING_REGIONS * PATTERNS);
/** A side's men, from 0 to 12, with its kings, from 0 to 5 or more. */
export const KING_COUNTS = 6;
export const FORCES = 13 * KING_COUNTS;
/** Both sides' forces. */
export const MATERIAL = range(FORCES * FORCES);
/** For each side, a king's square with its safe steps, from 0 to 4. */
export const EXITS = 5;
export const KING = range(2 * 32 * EXITS);
/** For each side, the squares that its men can safely step to, and its men that have none. */
const SAFE_STEPS = range(2 * 32);
const STUCK_MEN = range(2 * 16);
/** For the side that leads an ending, its kings' mean distance from their prey, in half steps. */
const DISTANCE = range(2 * 16);
/** In an ending with equal numbers: who has more kings, and who has the opposition. */
const OPPOSITION = range(3 * 2);
export const FEATURES = taken;

const ENDING_PIECES = 10;
const EVEN_ROWS = bitboardOf(SQUARES.filter((square) => rowOf(square) % 2 === 0));

/** A region's bits as the digits of a number in base three. */
const TERNARY = new Uint16Array(REGION_MASK + 1);
for (let bits = REGION_MASK; bits > 0; bits = (bits - 1) & REGION_MASK) {
  TERNARY[bits] = REGION_BITS.reduce((sum, bit, digit) => sum + ((bits >> bit) & 1) * 3 ** digit, 0);
}

/** A king's steps between two squares, each given by its bit's count of leading zeros. */
const STEPS_BETWEEN = Uint8Array.from({ length: 32 * 32 }, (_, pair) => {
  const [a, b] = [squareOf(1 << (31 - (pair >> 5))), squareOf(1 << (31 - (pair & 31)))];
  return Math.max(Math.abs(rowOf(a) - rowOf(b)), Math.abs(columnOf(a) - columnOf(b)));
});

/** The board as each player sees it, with their own men going up: OWN, ENEMY and KINGS, twice. */
const views = new Int32Array(6);
const MOVER = 0;
const WAITER = 1;

export const features = new Int32Array(64);

/** Writes the features of frame `at` of the line into `features`, and returns how many there are. */
export function listFeatures(at: number): number {
  const own = line[at + OWN] ?? 0;
  const enemy = line[at + ENEMY] ?? 0;
  const kings = line[at + KINGS] ?? 0;
  const redMoves = line[at + RED_MOVES] === 1;
  const redView = 3 * (redMoves ? MOVER : WAITER);
  views[redView + OWN] = redMoves ? own : enemy;
  views[redView + ENEMY] = redMoves ? enemy : own;
  views[redView + KINGS] = kings;
  views[3 - redView + OWN] = turned(redMoves ? enemy : own);
  views[3 - redView + ENEMY] = turned(redMoves ? own : enemy);
  views[3 - redView + KINGS] = kings && turned(kings);
  return listMaterial(listFreedom(WAITER, listFreedom(MOVER, listPatterns())));
}

function listPatterns(): number {
  const own = views[OWN] ?? 0;
  const enemy = views[ENEMY] ?? 0;
  const kings = views[KINGS] ?? 0;
  let count = 0;
  for (let region = 0; region < ROTATIONS.length; region++) {
    const by = ROTATIONS[region] ?? 0;
    const ours = ((own >>> by) | (own << (32 - by))) & REGION_MASK;
    const theirs = ((enemy >>> by) | (enemy << (32 - by))) & REGION_MASK;
    const crowned = ((kings >>> by) | (kings << (32 - by))) & REGION_MASK;
    const table = region * PATTERNS;
    features[count++] = MEN + table + (TERNARY[ours & ~crowned] ?? 0) + 2 * (TERNARY[theirs & ~crowned] ?? 0);
    if (crowned === 0 || region >= KING_REGIONS) continue;
    const pattern = AROUND_KINGS + table + (TERNARY[ours] ?? 0) + 2 * (TERNARY[theirs] ?? 0);
    if (ours & crowned) features[count++] = pattern;
    if (theirs & crowned) features[count++] = pattern + KING_REGIONS * PATTERNS;
  }
  return count;
}

function listFreedom(side: number, start: number): number {
  const own = views[3 * side + OWN] ?? 0;
  const foes = views[3 * side + ENEMY] ?? 0;
  const kings = views[3 * side + KINGS] ?? 0;
  const men = own & ~kings;
  const empty = ~(own | foes);

  // A step is unsafe when it ends face to face with a foe, or between a foe and an empty square.
  const foeUpLeft = downRight(foes);
  const foeUpRight = downLeft(foes);
  const foeDownLeft = upRight(foes & kings);
  const foeDownRight = upLeft(foes & kings);
  const leftward = empty & ~((foeUpRight & upRight(empty)) | (foeDownLeft & downLeft(empty)));
  const rightward = empty & ~((foeUpLeft & upLeft(empty)) | (foeDownRight & downRight(empty)));
  const goUpLeft = downRight(leftward & ~foeUpLeft);
  const goUpRight = downLeft(rightward & ~foeUpRight);

  let count = start;
  features[count++] = SAFE_STEPS + 32 * side + countOf(upLeft(men & goUpLeft) | upRight(men & goUpRight));
  features[count++] = STUCK_MEN + 16 * side + countOf(men & ~(goUpLeft | goUpRight));
  if (own === men) return count;

  const goDownRight = upLeft(leftward & ~foeDownRight);
  const goDownLeft = upRight(rightward & ~foeDownLeft);
  for (let rest = own & kings; rest !== 0; rest &= rest - 1) {
    const bit = 31 - Math.clz32(rest & -rest);
    const up = ((goUpLeft >>> bit) & 1) + ((goUpRight >>> bit) & 1);
    const down = ((goDownLeft >>> bit) & 1) + ((goDownRight >>> bit) & 1);
    features[count++] = KING + (32 * side + bit) * EXITS + up + down;
  }
  return count;
}

function listMaterial(start: number): number {
  const own = countOf(views[OWN] ?? 0);
  const enemy = countOf(views[ENEMY] ?? 0);
  const ownKings = countOf((views[OWN] ?? 0) & (views[KINGS] ?? 0));
  const enemyKings = countOf((views[ENEMY] ?? 0) & (views[KINGS] ?? 0));
  let count = start;
  features[count++] = MATERIAL + forceOf(own, ownKings) * FORCES + forceOf(enemy, enemyKings);
  if (own + enemy > ENDING_PIECES) return count;

  const lead = Math.sign(own - enemy || ownKings - enemyKings);
  if (lead !== 0)
    features[count++] = lead > 0 ? DISTANCE + distanceOf(MOVER) : DISTANCE + 16 + distanceOf(WAITER);
  // The players' own rule: an odd number of pieces in the files that start on the mover's back row.
  const opposition = countOf(((views[OWN] ?? 0) | (views[ENEMY] ?? 0)) & EVEN_ROWS) & 1;
  if (own === enemy) features[count++] = OPPOSITION + 2 * (lead + 1) + opposition;
  return count;
}

function forceOf(pieces: number, kings: number): number {
  return (pieces - kings) * KING_COUNTS + Math.min(kings, KING_COUNTS - 1);
}

/** 0 if the side has no king. */
function distanceOf(side: number): number {
  const foes = views[3 * side + ENEMY] ?? 0;
  let steps = 0;
  let pairs = 0;
  for (
    let kings = (views[3 * side + OWN] ?? 0) & (views[3 * side + KINGS] ?? 0);
    kings !== 0;
    kings &= kings - 1
  ) {
    const row = Math.clz32(kings & -kings) << 5;
    for (let prey = foes; prey !== 0; prey &= prey - 1, pairs++) {
      steps += STEPS_BETWEEN[row + Math.clz32(prey & -prey)] ?? 0;
    }
  }
  return pairs === 0 ? 0 : ((2 * steps) / pairs) | 0;
}
