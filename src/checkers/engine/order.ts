import { FROM, generateMoves, MAX_MOVES, MOVE_SIZE, TO } from "../rules/generate.ts";
import { ENEMY, FRAME, KINGS, line, MAX_PLY, OWN, RED_MOVES } from "./line.ts";

/** The moves of every node on the line, one node's after another's. */
export const moves = new Int32Array((MAX_PLY + 1) * MAX_MOVES * MOVE_SIZE);
/** How promising each of them is, at its index in `moves` divided by MOVE_SIZE. */
const promise = new Int32Array((MAX_PLY + 1) * MAX_MOVES);
/** By side, starting square and landing square: how often the move has lately been the best. */
const history = new Int32Array(2 * 32 * 32);
/** By frame of the line, as indexes into `history`: the move being searched, and the last that refuted there. */
const tried = new Int32Array(line.length / FRAME);
const killers = new Int32Array(tried.length);
/** By move: the reply that last refuted it. */
const counters = new Int16Array(history.length);

const HISTORY_LIMIT = 1 << 14;
const KILLER_BONUS = HISTORY_LIMIT;
const COUNTER_BONUS = HISTORY_LIMIT >> 1;
const FIRST = 4 * HISTORY_LIMIT;
const TRIED = -FIRST;

/** Writes the moves of frame `at` of the line from index `start`, and returns where they end. */
export function writeMoves(at: number, start: number): number {
  const redMoves = line[at + RED_MOVES] === 1;
  return generateMoves(
    line[at + OWN] ?? 0,
    line[at + ENEMY] ?? 0,
    line[at + KINGS] ?? 0,
    redMoves,
    moves,
    start,
  );
}

export function clearHistory(): void {
  for (const memory of [history, tried, killers, counters]) memory.fill(0);
}

/** Prepares the moves between `start` and `end` for `nextMove`, with `favourite` ahead of them all. */
export function rankMoves(at: number, start: number, end: number, favourite: number): void {
  const frame = (at / FRAME) | 0;
  const killer = killers[frame];
  const counter = counters[tried[frame - 1] ?? 0];
  for (let move = start; move < end; move += MOVE_SIZE) {
    const index = historyIndex(at, move);
    const bonus = (index === killer ? KILLER_BONUS : 0) + (index === counter ? COUNTER_BONUS : 0);
    promise[move >> 2] = move === favourite ? FIRST : (history[index] ?? 0) + bonus;
  }
}

/** The most promising move not yet tried. Most nodes need only one, so sorting would be wasted. */
export function nextMove(at: number, start: number, end: number): number {
  let best = start >> 2;
  for (let index = best + 1; index < end >> 2; index++) {
    if ((promise[index] ?? 0) > (promise[best] ?? 0)) best = index;
  }
  promise[best] = TRIED;
  tried[(at / FRAME) | 0] = historyIndex(at, best << 2);
  return best << 2;
}

/** Credits the move that refuted a line, at the cost of those that were tried before it. */
export function rewardMove(at: number, start: number, end: number, best: number, depth: number): void {
  const frame = (at / FRAME) | 0;
  killers[frame] = historyIndex(at, best);
  counters[tried[frame - 1] ?? 0] = historyIndex(at, best);
  const reward = Math.min(depth * depth * 8, HISTORY_LIMIT >> 3);
  for (let move = start; move < end; move += MOVE_SIZE) {
    if (promise[move >> 2] !== TRIED) continue;
    const index = historyIndex(at, move);
    const past = history[index] ?? 0;
    history[index] = past + (move === best ? reward : -reward) - ((past * reward) >> 14);
  }
}

function historyIndex(at: number, move: number): number {
  const from = Math.clz32(moves[move + FROM] ?? 0);
  return ((line[at + RED_MOVES] ?? 0) << 10) | (from << 5) | Math.clz32(moves[move + TO] ?? 0);
}
