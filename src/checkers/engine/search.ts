import type { Game } from "../rules/game.ts";
import { MOVE_SIZE } from "../rules/generate.ts";
import { type Move, readMove } from "../rules/moves.ts";
import { makeMove } from "../rules/notation.ts";
import { DATABASE_PIECES, EXACT_PIECES } from "./database.ts";
import { isDrifting, meritOf, progressingMove, valueOfMove } from "./endings.ts";
import { requireData } from "./install.ts";
import { canJump, extendLine, OWN, piecesAt, ROOT, startLine } from "./line.ts";
import { clearHistory, moves, writeMoves } from "./order.ts";
import { COUNTED, INFINITE, isForced, UNCOUNTED, WIN } from "./score.ts";
import { bucketOf, clearTable, MAX_DEPTH, MISSING, moveOf, recall } from "./table.ts";
import { budget, searchNode } from "./tree.ts";

export interface Limits {
  /** The most that may be searched. A search stops when it has a settled answer, on average at a third. */
  readonly nodes: number;
  readonly depth?: number;
  /** The largest endings to take from the database. All of them, unless this is given. */
  readonly pieces?: number;
  /** Moves to leave out, in notation. */
  readonly without?: readonly string[];
  /** Called once for each move: what to add to its score when choosing. */
  readonly favour?: () => number;
}

export interface Verdict {
  /** Null when the side to move has lost. */
  readonly move: Move | null;
  /** For the side to move, without any favour. */
  readonly score: number;
  /** The deepest search that was finished. */
  readonly depth: number;
  readonly nodes: number;
}

interface Candidate {
  /** Its index in `moves`. */
  readonly move: number;
  readonly favour: number;
  score: number;
}

const MOST_NODES = 1_000_000_000;
/** Reductions can hide a quicker win, so the search goes on until this many depths have found one. */
const CONFIRMATIONS = 3;
/** How far the best move's score is first expected to be from its last. */
const ASPIRATION = 12;

export function search(game: Game, limits: Limits): Verdict {
  requireData();
  startLine(game);
  budget.nodes = 0;
  const free = writeMoves(ROOT, 0);
  const candidates: Candidate[] = [];
  for (let move = 0; move < free; move += MOVE_SIZE) {
    if (limits.without?.includes(makeMove(readMove(game.position, moves, move)))) continue;
    candidates.push({ move, favour: limits.favour?.() ?? 0, score: 0 });
  }
  const known = limits.pieces ?? DATABASE_PIECES;
  const pieces = piecesAt(ROOT);
  // Inside the database, looking up the next position would make every draw look the same.
  budget.pieces = Math.min(known, pieces - 1);
  const { best, depth } = (pieces <= known ? searchEnding : deepen)(candidates, limits, free);
  if (!best) return { move: null, score: -WIN, depth, nodes: 0 };
  return { move: readMove(game.position, moves, best.move), score: best.score, depth, nodes: budget.nodes };
}

interface Choice {
  readonly best: Candidate | undefined;
  readonly depth: number;
}

/** Chooses among the moves that keep the database's result. */
function searchEnding(candidates: Candidate[], limits: Limits, free: number): Choice {
  const values = candidates.map(({ move }) => valueOfMove(ROOT, move, free));
  const merit = Math.max(...values.map(meritOf));
  const sign = Math.sign(merit);
  if (sign !== 0 && piecesAt(ROOT) <= EXACT_PIECES) {
    const index = values.map(meritOf).indexOf(merit);
    const best = candidates[index];
    return { best: best && { ...best, score: sign * (WIN + 1 - (values[index] ?? 0)) }, depth: 0 };
  }

  const keeping = candidates.filter((_, index) => Math.sign(meritOf(values[index] ?? 0)) === sign);
  const { best, depth } = deepen(keeping, limits, free);
  if (!best) return { best, depth };
  const counted = sign * best.score >= COUNTED;
  const score = counted ? best.score : sign * UNCOUNTED;
  // The search's win is usually the shorter. But it may see one now and lose sight of it next move.
  if (sign <= 0 || canJump(ROOT, OWN) || (counted && !isDrifting()))
    return { best: { ...best, score }, depth };
  const winning = keeping.map(({ move }) => move);
  return { best: { ...best, move: progressingMove(winning, free) ?? best.move, score }, depth };
}

/** Searches one ply deeper at a time until a limit is reached. The first ply is always finished. */
function deepen(candidates: Candidate[], limits: Limits, free: number): Choice {
  const nodes = Math.max(1, Math.min(Math.floor(limits.nodes), MOST_NODES) || 1);
  const deepest = Math.min(limits.depth ?? MAX_DEPTH, MAX_DEPTH);
  clearTable(nodes);
  clearHistory();
  let depth = 0;
  let timesCounted = 0;
  let timesBest = 0;
  while (candidates[0] && depth < deepest && timesCounted < CONFIRMATIONS) {
    const favourite: Candidate = candidates[0];
    budget.limit = depth === 0 ? MOST_NODES : nodes;
    if (!searchRoot(candidates, depth + 1, free)) break;
    depth++;
    timesCounted = Math.abs(candidates[0].score) >= COUNTED ? timesCounted + 1 : 0;
    timesBest = candidates[0] === favourite ? timesBest + 1 : 0;
    if (budget.nodes > nodes * shareToSpend(timesBest)) break;
  }
  return { best: candidates[0], depth };
}

/** No deeper search starts past this share of the nodes. The longer a move has been best, the less it needs. */
function shareToSpend(timesBest: number): number {
  if (timesBest >= 6) return 0.13;
  return timesBest >= 2 ? 0.23 : 0.4;
}

/** The move that the last search expects in a position that it went through, if it remembers one. */
export function expectedMove(game: Game): Move | null {
  startLine(game);
  const entry = recall(bucketOf(ROOT), ROOT);
  const end = writeMoves(ROOT, 0);
  if (entry === MISSING && end !== MOVE_SIZE) return null;
  return readMove(game.position, moves, moveOf(entry) * MOVE_SIZE);
}

/** Brings the best candidate to the front, and tells whether the nodes lasted for all of them. */
function searchRoot(candidates: Candidate[], depth: number, free: number): boolean {
  let best = -INFINITE;
  for (const [index, candidate] of [...candidates].entries()) {
    const bar = index === 0 ? -INFINITE : favoured(best, -candidate.favour);
    extendLine(ROOT, moves, candidate.move);
    let score =
      index === 0
        ? scoreNear(candidate.score, depth, free)
        : 0 - searchNode(1, depth - 1, -bar - 1, 0 - bar, free);
    if (index > 0 && score > bar) score = 0 - searchNode(1, depth - 1, -INFINITE, 0 - bar, free);
    if (budget.nodes > budget.limit) return false;
    if (score <= bar) continue;
    candidate.score = score;
    best = favoured(score, candidate.favour);
    candidates.unshift(...candidates.splice(index, 1));
  }
  return true;
}

/** The score of the move that was last played from the root, looked for in ever wider windows. */
function scoreNear(expected: number, depth: number, free: number): number {
  let score = expected;
  for (let width = depth < 4 || isForced(expected) ? 2 * INFINITE : ASPIRATION; ; width *= 4) {
    const alpha = Math.max(score - width, -INFINITE);
    const beta = Math.min(score + width, INFINITE);
    score = 0 - searchNode(1, depth - 1, 0 - beta, 0 - alpha, free);
    if ((score > alpha && score < beta) || budget.nodes > budget.limit) return score;
  }
}

/** No favour makes a slow win look better than a quick one. */
function favoured(score: number, favour: number): number {
  return isForced(score) ? score : score + favour;
}
