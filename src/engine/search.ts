import type { Game } from "../rules/game.ts";
import { MOVE_SIZE } from "../rules/generate.ts";
import { type Move, readMove } from "../rules/moves.ts";
import { extendLine, ROOT, startLine } from "./line.ts";
import { clearHistory, moves } from "./order.ts";
import { INFINITE, isForced, WIN } from "./score.ts";
import { bucketOf, clearTable, MAX_DEPTH, MISSING, moveOf, recall } from "./table.ts";
import { budget, searchNode, writeMoves } from "./tree.ts";

export interface Limits {
  readonly nodes: number;
  readonly depth?: number;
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

/** Searches one ply deeper at a time until a limit is reached. The first ply is always finished. */
export function search(game: Game, limits: Limits): Verdict {
  const nodes = Math.max(1, Math.min(Math.floor(limits.nodes), MOST_NODES) || 1);
  const deepest = Math.min(limits.depth ?? MAX_DEPTH, MAX_DEPTH);
  startLine(game);
  clearTable(nodes);
  clearHistory();
  budget.nodes = 0;

  const candidates: Candidate[] = [];
  const end = writeMoves(ROOT, 0);
  for (let move = 0; move < end; move += MOVE_SIZE) {
    candidates.push({ move, favour: limits.favour?.() ?? 0, score: 0 });
  }

  let depth = 0;
  let timesForced = 0;
  while (candidates[0] && depth < deepest && timesForced < CONFIRMATIONS) {
    budget.limit = depth === 0 ? MOST_NODES : nodes;
    if (!searchRoot(candidates, depth + 1)) break;
    depth++;
    timesForced = isForced(candidates[0].score) ? timesForced + 1 : 0;
  }
  const [best] = candidates;
  if (!best) return { move: null, score: -WIN, depth, nodes: 0 };
  return { move: readMove(game.position, moves, best.move), score: best.score, depth, nodes: budget.nodes };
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
function searchRoot(candidates: Candidate[], depth: number): boolean {
  const free = candidates.length * MOVE_SIZE;
  let best = -INFINITE;
  for (const [index, candidate] of [...candidates].entries()) {
    const bar = index === 0 ? -INFINITE : favoured(best, -candidate.favour);
    extendLine(ROOT, moves, candidate.move);
    let score = index === 0 ? INFINITE : 0 - searchNode(1, depth - 1, -bar - 1, 0 - bar, free);
    if (score > bar) score = 0 - searchNode(1, depth - 1, -INFINITE, 0 - bar, free);
    if (budget.nodes > budget.limit) return false;
    if (score <= bar) continue;
    candidate.score = score;
    best = favoured(score, candidate.favour);
    candidates.unshift(...candidates.splice(index, 1));
  }
  return true;
}

/** No favour makes a slow win look better than a quick one. */
function favoured(score: number, favour: number): number {
  return isForced(score) ? score : score + favour;
}
