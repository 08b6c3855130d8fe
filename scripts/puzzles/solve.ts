// Finds a position's one winning line, or that it has none.

import { analyse } from "../../src/checkers/engine/analysis.ts";
import type { TreeMove } from "../../src/checkers/pdn/tree.ts";
import { countOf } from "../../src/checkers/rules/bitboard.ts";
import { gameFrom } from "../../src/checkers/rules/game.ts";
import { legalMoves, type Move, play } from "../../src/checkers/rules/moves.ts";
import { makeMove } from "../../src/checkers/rules/notation.ts";
import { opposite, type Position } from "../../src/checkers/rules/position.ts";
import type { Puzzle } from "../../src/checkers/solver/attempt.ts";
import { canJump } from "./forcing.ts";

export interface Scrutiny {
  /** For each legal move, at each of the solver's turns. */
  readonly nodes: number;
  /** A man is 100. The gap between these two keeps out a puzzle whose second-best move is in doubt. */
  readonly winning: number;
  readonly notWinning: number;
}

const LONGEST_SOLUTION = 11;
/** A line with more moves that leave the defender free is a plan, and no shot. */
const MOST_QUIET_MOVES = 2;

/** A move that is forced, or that loses outright with this share of the nodes, gets no longer a search. */
const BRIEF_SHARE = 1 / 10;

interface Tried {
  readonly move: Move;
  /** For the side that made the move. */
  readonly score: number;
  readonly reply: Move | undefined;
  readonly forcesReply: boolean;
}

/** The line ends with the solver's jump that leaves them a piece ahead, once the exchange is over. */
export function solve(start: Position, scrutiny: Scrutiny): Puzzle | null {
  const line: TreeMove[] = [];
  let position = start;
  let quietMoves = 0;
  while (line.length < LONGEST_SOLUTION) {
    const turn = onlyWin(position, scrutiny);
    if (!turn) return null;
    const { move, reply } = turn.right;
    const variations = turn.wrong.flatMap(({ move, reply, forcesReply }) =>
      reply && !forcesReply ? [[{ text: makeMove(move) }, { text: makeMove(reply) }]] : [],
    );
    line.push({ text: makeMove(move), ...(variations.length > 0 && { variations }) });
    if (!reply) return { start, line };
    position = play(play(position, move), reply);
    const exchanging = reply.captures.length > 0 && canJump(position);
    if (move.captures.length > 0 && !exchanging && leadOf(position) > 0) return { start, line };
    if (reply.captures.length === 0 && ++quietMoves > MOST_QUIET_MOVES) return null;
    line.push({ text: makeMove(reply) });
  }
  return null;
}

function onlyWin(position: Position, scrutiny: Scrutiny): { right: Tried; wrong: Tried[] } | null {
  const { nodes, winning, notWinning } = scrutiny;
  const moves = legalMoves(position);
  const wrong: Tried[] = [];
  let right: Tried | undefined;
  for (const move of moves) {
    const brief = tryMove(position, move, nodes * BRIEF_SHARE);
    const settled = moves.length === 1 || brief.score <= -winning;
    const tried = settled ? brief : tryMove(position, move, nodes);
    if (tried.score <= notWinning) wrong.push(tried);
    else if (right || tried.score < winning) return null;
    else right = tried;
  }
  return right ? { right, wrong } : null;
}

function tryMove(position: Position, move: Move, nodes: number): Tried {
  const after = play(position, move);
  const replies = legalMoves(after);
  const { bestMove, score } = analyse(gameFrom(after), nodes);
  const reply = replies.find((each) => makeMove(each) === bestMove);
  return { move, score: -score, reply, forcesReply: replies.length === 1 };
}

/** In pieces, for the side to move. */
export function leadOf(position: Position): number {
  return countOf(position[position.turn]) - countOf(position[opposite(position.turn)]);
}
