import * as bitboard from "../rules/bitboard.ts";
import { columnOf, rowOf, SQUARES } from "../rules/square.ts";
import * as frames from "./line.ts";
import * as regions from "./regions.ts";

const { bitboardOf, countOf, downLeft, downRight, squareOf, turned, upLeft, upRight } = bitboard;
const { ENEMY, KINGS, line, OWN, RED_MOVES } = frames;
const { digitsOf, PAIRS, REGIONS, SMALL_REGIONS } = regions;

/**
 * A feature is one fact about a position, in the view of the side to move, and has a number. Each
 * kind of fact takes a range of numbers, which starts at the constant named for it.
 */
let taken = 0;
function range(size: number): number {
  taken += size;
  return taken - size;
}

/** By region: its pattern of men. */
export const MEN = Int32Array.from(REGIONS, ({ length }) => range(3 ** length));
/** Two for each small region: its pattern of all pieces if the mover has a king there, and if the enemy has. */
const AROUND_KINGS = Int32Array.from(
  SMALL_REGIONS.flatMap((region) => [region, region]),
  ({ length }) => range(3 ** length),
);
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
/** In an ending, for each side: a king's square, with the kind and square of another piece. */
const BESIDE_KING = range(2 * 32 * 4 * 32);
export const FEATURES = taken;

const SMALL_PAIRS = SMALL_REGIONS.length / 2;
const ENDING_PIECES = 10;
const EVEN_ROWS = bitboardOf(SQUARES.filter((square) => rowOf(square) % 2 === 0));

/** A king's steps between two squares, each given by its bit's count of leading zeros. */
const STEPS_BETWEEN = Uint8Array.from({ length: 32 * 32 }, (_, pair) => {
  const [a, b] = [squareOf(1 << (31 - (pair >> 5))), squareOf(1 << (31 - (pair & 31)))];
  return Math.max(Math.abs(rowOf(a) - rowOf(b)), Math.abs(columnOf(a) - columnOf(b)));
});

/** The board as each player sees it, with their own men going up: OWN, ENEMY and KINGS, twice. */
const views = new Int32Array(6);
const MOVER = 0;
const WAITER = 1;

export const features = new Int32Array(128);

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
  const kings = views[KINGS] ?? 0;
  const ownMen = (views[OWN] ?? 0) & ~kings;
  const enemyMen = (views[ENEMY] ?? 0) & ~kings;
  const ownKings = (views[OWN] ?? 0) & kings;
  const enemyKings = (views[ENEMY] ?? 0) & kings;
  let count = 0;
  for (let pair = 0; pair < PAIRS; pair++) {
    const men = (digitsOf(ownMen, pair) + (digitsOf(enemyMen, pair) << 1)) | 0;
    features[count++] = (MEN[2 * pair] ?? 0) + (men & 0xffff);
    features[count++] = (MEN[2 * pair + 1] ?? 0) + (men >>> 16);
    if (kings === 0 || pair >= SMALL_PAIRS) continue;
    const ours = digitsOf(ownKings, pair);
    const theirs = digitsOf(enemyKings, pair);
    const all = men + ours + 2 * theirs;
    if (ours & 0xffff) features[count++] = (AROUND_KINGS[4 * pair] ?? 0) + (all & 0xffff);
    if (theirs & 0xffff) features[count++] = (AROUND_KINGS[4 * pair + 1] ?? 0) + (all & 0xffff);
    if (ours >> 16) features[count++] = (AROUND_KINGS[4 * pair + 2] ?? 0) + (all >> 16);
    if (theirs >> 16) features[count++] = (AROUND_KINGS[4 * pair + 3] ?? 0) + (all >> 16);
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
  count = listKingPairs(count);

  const lead = Math.sign(own - enemy || ownKings - enemyKings);
  if (lead !== 0)
    features[count++] = lead > 0 ? DISTANCE + distanceOf(MOVER) : DISTANCE + 16 + distanceOf(WAITER);
  // The players' own rule: an odd number of pieces in the files that start on the mover's back row.
  const opposition = countOf(((views[OWN] ?? 0) | (views[ENEMY] ?? 0)) & EVEN_ROWS) & 1;
  if (own === enemy) features[count++] = OPPOSITION + 2 * (lead + 1) + opposition;
  return count;
}

function listKingPairs(start: number): number {
  let count = start;
  for (let side = 0; side < 2; side++) {
    for (let kings = piecesOf(2 + side); kings !== 0; kings &= kings - 1) {
      const king = BESIDE_KING + (32 * side + Math.clz32(kings & -kings)) * 4 * 32;
      // Each pair of kings is listed once.
      for (let kind = 0; kind <= 2 + side; kind++) {
        let others = kind === 2 + side ? kings & (kings - 1) : piecesOf(kind);
        for (; others !== 0; others &= others - 1) {
          features[count++] = king + 32 * kind + Math.clz32(others & -others);
        }
      }
    }
  }
  return count;
}

/** In the mover's view. The kinds are its men, the enemy's men, its kings and the enemy's kings. */
function piecesOf(kind: number): number {
  return (views[kind & 1] ?? 0) & (kind < 2 ? ~(views[KINGS] ?? 0) : (views[KINGS] ?? 0));
}

function forceOf(pieces: number, kings: number): number {
  return (pieces - kings) * KING_COUNTS + Math.min(kings, KING_COUNTS - 1);
}

/** 0 if the side has no king. */
function distanceOf(side: number): number {
  const foes = views[3 * side + ENEMY] ?? 0;
  let steps = 0;
  let pairs = 0;
  const ownKings = (views[3 * side + OWN] ?? 0) & (views[3 * side + KINGS] ?? 0);
  for (let kings = ownKings; kings !== 0; kings &= kings - 1) {
    const row = Math.clz32(kings & -kings) << 5;
    for (let prey = foes; prey !== 0; prey &= prey - 1, pairs++) {
      steps += STEPS_BETWEEN[row + Math.clz32(prey & -prey)] ?? 0;
    }
  }
  return pairs === 0 ? 0 : ((2 * steps) / pairs) | 0;
}
