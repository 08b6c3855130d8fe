import { CAPTURED, FROM, MOVE_SIZE } from "../rules/generate.ts";
import { QUIET_PLY_LIMIT } from "../rules/outcome.ts";
import { DRAWN, indexOf, lookUp, STRIDE } from "./database.ts";
import { canJump, extendLine, FRAME, KINGS, line, OWN, QUIET, ROOT, repeats } from "./line.ts";
import { moves, writeMoves } from "./order.ts";

// What the endgame database says of frames of the line. `moves` is free from each function's `start`.

/** The frame's byte, as database.ts describes it, with any jumps played out. */
export function valueAt(at: number, start: number): number {
  if (line[at + OWN] === 0) return 1;
  if (!canJump(at, OWN)) return lookUp(at);
  const end = writeMoves(at, start);
  let best = 1;
  for (let move = start; move < end; move += MOVE_SIZE) {
    const value = valueOfMove(at, move, end);
    if (meritOf(value) > meritOf(best)) best = value;
  }
  return best;
}

/** The byte that the frame would have if this were its only move. */
export function valueOfMove(at: number, move: number, start: number): number {
  extendLine(at, moves, move);
  const value = valueAt(at + FRAME, start);
  return value === DRAWN ? DRAWN : value + 1;
}

/** Above zero for a win and below it for a loss. A quick win is the highest, and a quick loss the lowest. */
export function meritOf(value: number): number {
  if (value === DRAWN) return 0;
  return value & 1 ? value - 256 : 256 - value;
}

/** Whether the game has gone round in a circle since a capture or a man's move, or is half way to a draw. */
export function isDrifting(): boolean {
  const quiet = line[ROOT + QUIET] ?? 0;
  if (quiet >= QUIET_PLY_LIMIT / 2) return true;
  return Array.from({ length: quiet }, (_, back) => ROOT - back * FRAME).some(repeats);
}

/**
 * The move that gets on fastest in a won root with more than EXACT_PIECES: to a capture, a man's
 * move, or a position that the database puts a stride nearer to one. None of those can go on for
 * ever, so these moves always finish the game.
 */
export function progressingMove(candidates: readonly number[], start: number): number | undefined {
  const goal = lookUp(ROOT) - STRIDE;
  const known = new Map<number, boolean>();

  /** Whether the move keeps the win, and the winner gets on within `plies`, this move included. */
  const getsOn = (at: number, move: number, plies: number, free: number): boolean => {
    const winnerMoves = (at - ROOT) % (2 * FRAME) === 0;
    const value = valueOfMove(at, move, free);
    if (winnerMoves && meritOf(value) <= 0) return false;
    if (moves[move + CAPTURED] !== 0 || ((moves[move + FROM] ?? 0) & (line[at + KINGS] ?? 0)) === 0)
      return true;
    const next = at + FRAME;
    if (!winnerMoves && canJump(next, OWN)) return true;
    if (!winnerMoves && value - 1 !== goal + STRIDE) return value - 1 <= goal;
    if (plies === 1) return false;

    const key = indexOf(next) * 2 * STRIDE + plies;
    let verdict = known.get(key);
    if (verdict === undefined) {
      // One reply must do after the loser's move, and every reply after the winner's.
      verdict = winnerMoves;
      const end = writeMoves(next, free);
      for (let reply = free; reply < end && verdict === winnerMoves; reply += MOVE_SIZE) {
        verdict = getsOn(next, reply, plies - 1, end);
      }
      known.set(key, verdict);
    }
    return verdict;
  };

  for (let plies = 1; plies <= STRIDE; plies++) {
    const move = candidates.find((candidate) => getsOn(ROOT, candidate, plies, start));
    if (move !== undefined) return move;
  }
  return undefined;
}
