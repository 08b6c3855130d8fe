import * as bitboard from "../rules/bitboard.ts";
import * as generate from "../rules/generate.ts";
import * as database from "./database.ts";
import { evaluate } from "./evaluate.ts";
import * as frames from "./line.ts";
import * as order from "./order.ts";
import * as scores from "./score.ts";
import * as table from "./table.ts";

// V8 looks an import up at every use, but compiles a module's own constants in.
const { countOf } = bitboard;
const { CAPTURED, MAX_MOVES, MOVE_SIZE } = generate;
const { DRAWN, EXACT_PIECES, lookUp } = database;
const { canJump, ENEMY, extendLine, FRAME, line, MAX_PLY, OWN, piecesAt, ROOT, repeats } = frames;
const { moves, nextMove, rankMoves, rewardMove, writeMoves } = order;
const { FORCED, INFINITE, isForced, UNCOUNTED, WIN } = scores;
const {
  boundOf,
  bucketOf,
  depthOf,
  EXACT,
  entryOf,
  LOWER,
  MAX_DEPTH,
  MISSING,
  moveOf,
  recall,
  scoreOf,
  store,
  UPPER,
} = table;

/**
 * Once `nodes` passes `limit`, every score that comes back is meaningless. A position of up to
 * `pieces` is looked up in the endgame database.
 */
export const budget = { nodes: 0, limit: 0, pieces: 0 };

const NO_MOVE = -1;
const SHALLOWEST_PROBE = 3;
const PROBE_MARGIN = 15;
/** This near the leaves, a calm position that is this far ahead for each ply left isn't searched. */
const DEEPEST_STAND = 3;
const STAND_MARGIN = 20;
const ESCAPE_MARGIN = 40;
const SHALLOWEST_REDUCTION = 3;
/** By depth and by the moves tried before: the plies taken off a late move, unless it then proves good. */
const REDUCTIONS = Uint8Array.from({ length: (MAX_DEPTH + 1) * MAX_MOVES }, (_, index) => {
  const [depth, tried] = [Math.floor(index / MAX_MOVES), index % MAX_MOVES];
  return depth < SHALLOWEST_REDUCTION ? 0 : (Math.log(depth) * Math.log(tried + 1)) / 1.7;
});
/** Of two wins of unknown length, the one with more pieces to spare is the easier. */
const SPARE_PIECE = 60;
/** A drawn ending keeps this share of its evaluation, since the side that looks better may yet be given a win. */
const DRAWN_SHARE = 1 / 16;

/**
 * Alpha-beta with null windows: the score of the line's position at `ply`, exact when it falls
 * between `alpha` and `beta`, and otherwise a bound. `moves` is free from index `start`.
 */
export function searchNode(ply: number, depth: number, alpha: number, beta: number, start: number): number {
  const at = ROOT + ply * FRAME;
  if (repeats(at)) {
    budget.nodes++;
    return 0;
  }
  if (depth <= 0 || ply >= MAX_PLY) return settle(ply, alpha, beta, start, true);
  if (++budget.nodes > budget.limit) return 0;
  if (alpha >= WIN - ply) return alpha;
  if (line[at + OWN] === 0) return ply - WIN;
  if (isFewPieces(at) && !canJump(at, OWN)) return endingScore(ply);

  const narrow = beta - alpha === 1;
  const bucket = bucketOf(at);
  const entry = recall(bucket, at);
  if (narrow && depthOf(entry) >= depth) {
    const known = fromRoot(scoreOf(entry), ply);
    if (boundOf(entry) & (known >= beta ? LOWER : UPPER)) return known;
  }

  const end = writeMoves(at, start);
  if (end === start) return ply - WIN;
  const jumping = moves[start + CAPTURED] !== 0;

  // A side that is well ahead at a glance, or in a shallow search, seldom falls behind in a deep one.
  if (narrow && !jumping && !isForced(beta)) {
    const glance = evaluate(at);
    if (depth <= DEEPEST_STAND && glance - STAND_MARGIN * depth >= beta && !canJump(at, ENEMY)) return glance;
    const bar = beta + PROBE_MARGIN + 3 * depth;
    if (depth >= SHALLOWEST_PROBE && glance >= bar) {
      const probed = searchNode(ply, (depth - 1) >> 1, bar - 1, bar, end);
      if (probed >= bar) return isForced(probed) ? probed : probed - (bar - beta);
    }
  }

  // A forced move costs no depth, so that a sacrifice is followed to its end.
  const below = end - start === MOVE_SIZE ? depth - (jumping ? 0 : 1) : depth - 1;
  rankMoves(at, start, end, entry === MISSING ? NO_MOVE : start + moveOf(entry) * MOVE_SIZE);
  let best = -INFINITE;
  let bestMove = start;
  for (let tried = 0; tried * MOVE_SIZE < end - start; tried++) {
    const move = nextMove(at, start, end);
    const floor = Math.max(alpha, best);
    extendLine(at, moves, move);
    let score = INFINITE;
    if (tried > 0) {
      const reduction = jumping ? 0 : (REDUCTIONS[depth * MAX_MOVES + tried] ?? 0) - (narrow ? 0 : 1);
      if (reduction > 0) score = -searchNode(ply + 1, below - reduction, -floor - 1, -floor, end);
      if (score > floor) score = -searchNode(ply + 1, below, -floor - 1, -floor, end);
    }
    if (tried === 0 || (score > floor && score < beta))
      score = -searchNode(ply + 1, below, -beta, -floor, end);
    if (budget.nodes > budget.limit) return 0;
    if (score <= best) continue;
    best = score;
    if (score > alpha || tried === 0) bestMove = move;
    if (score >= beta) {
      if (!jumping) rewardMove(at, start, end, move, depth);
      break;
    }
  }

  const bound = best >= beta ? LOWER : best > alpha ? EXACT : UPPER;
  store(bucket, at, entryOf(fromRoot(best, -ply), (bestMove - start) >> 2, depth, bound));
  return best;
}

function isFewPieces(at: number): boolean {
  return piecesAt(at) <= budget.pieces;
}

/** The score of a position that is in the endgame database. */
function endingScore(ply: number): number {
  const at = ROOT + ply * FRAME;
  const value = lookUp(at);
  if (value === DRAWN) return (evaluate(at) * DRAWN_SHARE) | 0;
  const plies = value - 1;
  const sign = plies & 1 ? 1 : -1;
  const own = countOf(line[at + OWN] ?? 0);
  const enemy = countOf(line[at + ENEMY] ?? 0);
  if (own + enemy <= EXACT_PIECES) return sign * (WIN - ply - plies);
  return sign * (UNCOUNTED - ply) + SPARE_PIECE * (own - enemy);
}

/** Plays out the jumps before evaluating. A piece under attack gets one move in which to be saved. */
function settle(ply: number, alpha: number, beta: number, start: number, mayEscape: boolean): number {
  const at = ROOT + ply * FRAME;
  budget.nodes++;
  if (line[at + OWN] === 0) return ply - WIN;
  if (ply >= MAX_PLY) return evaluate(at);
  const jumping = canJump(at, OWN);
  if (!jumping) {
    if (isFewPieces(at)) return endingScore(ply);
    const glance = evaluate(at);
    const matters = glance > alpha - ESCAPE_MARGIN && glance < beta + ESCAPE_MARGIN;
    if (!(mayEscape && matters && canJump(at, ENEMY))) return glance;
  }

  const end = writeMoves(at, start);
  let best = ply - WIN;
  for (let move = start; move < end && best < beta; move += MOVE_SIZE) {
    extendLine(at, moves, move);
    best = Math.max(best, -settle(ply + 1, -beta, -Math.max(alpha, best), end, mayEscape && jumping));
  }
  return best;
}

/** The table counts the plies to a win from the stored position, and the search from the root. */
function fromRoot(score: number, ply: number): number {
  if (score >= FORCED) return score - ply;
  return score <= -FORCED ? score + ply : score;
}
