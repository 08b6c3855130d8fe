import type { GameTree, TreeMove } from "../pdn/tree.ts";
import { advance, type Game, gameFrom, playLine } from "../rules/game.ts";
import { type Explored, explore, type Gesture } from "../rules/gesture.ts";
import { legalMoves, type Move, play } from "../rules/moves.ts";
import { parseMove } from "../rules/notation.ts";
import { samePosition } from "../rules/position.ts";

/**
 * Something to solve: a lesson, a mined puzzle or a mistake in a review. The tree's main line is the
 * solution, which starts and ends with the solver's move. A variation is a wrong move and its answer.
 * One that is marked GOOD_MOVE solves the puzzle too. With no line at all, any legal move does.
 */
export type Puzzle = GameTree;

/** PDN's glyph for `!`. */
export const GOOD_MOVE = 1;

/** What an address says of someone's try: their own moves so far, and what they have just done. */
export interface Answer {
  readonly moves: readonly string[];
  readonly gesture: Gesture | null;
}

export interface Attempt extends Explored {
  readonly verdict: "open" | "wrong" | "solved";
  /** The solver's moves that were right. */
  readonly right: readonly string[];
  /** The move that ended the try, if it was wrong. */
  readonly wrong: string | null;
  /** The solution's move on this board. */
  readonly next: Move | null;
}

export const NO_ANSWER: Answer = { moves: [], gesture: null };

/** Plays an answer against the puzzle's replies, as far as it is legal and right. It never searches. */
export function judge(puzzle: Puzzle, { moves, gesture }: Answer): Attempt {
  const gestures = [...moves.map((text) => ({ text })), ...(gesture ? [gesture] : [])];
  let attempt = openAt(puzzle, gameFrom(puzzle.start), []);
  for (const each of gestures) {
    const explored = explore(attempt.game, each);
    if (explored.game === attempt.game) return { ...attempt, ...explored };
    attempt = afterMove(puzzle, attempt, explored.game);
    if (attempt.verdict !== "open") break;
  }
  return attempt;
}

/** The moves that lead `judge` back to an attempt. */
export function movesOf({ right, wrong }: Attempt): string[] {
  return wrong ? [...right, wrong] : [...right];
}

export function solutionOf({ line }: Puzzle): string[] {
  return line.map(({ text }) => text);
}

function openAt({ line }: Puzzle, game: Game, right: readonly string[]): Attempt {
  const next = parseMove(game.position, line[game.ply]?.text ?? "");
  return {
    verdict: "open",
    game,
    path: [],
    fault: null,
    right,
    wrong: null,
    next: next.ok ? next.value : null,
  };
}

function afterMove(puzzle: Puzzle, before: Attempt, game: Game): Attempt {
  const text = game.last?.text ?? "";
  const [expected, reply] = puzzle.line.slice(before.game.ply);
  const [variation, answer] = expected?.variations?.find(([move]) => move?.text === text) ?? [];
  const right = [...before.right, text];
  // By position, because two routes round one ring of pieces come to the same thing.
  const follows = !before.next || samePosition(game.position, play(before.game.position, before.next));
  if (follows && reply) return openAt(puzzle, withReply(game, reply), right);
  return follows || variation?.glyphs?.includes(GOOD_MOVE)
    ? { ...before, verdict: "solved", game, right, next: null }
    : { ...before, verdict: "wrong", game: withReply(game, answer), wrong: text, next: null };
}

/** A reply that is the only legal move needn't be in the tree. */
function withReply(game: Game, reply: TreeMove | undefined): Game {
  const played = reply && playLine(game, [reply.text]);
  if (played?.ok) return played.value;
  const [only, other] = legalMoves(game.position);
  return only && !other ? advance(game, only) : game;
}
