import { advance, type Game, rewind } from "../rules/game.ts";
import { legalMoves } from "../rules/moves.ts";
import { makeMove } from "../rules/notation.ts";
import { analyse } from "./analysis.ts";
import type { Alternative, Mistake, Review } from "./review.ts";

const NODES = 20_000;
/** Scores that are nearer than this, in hundredths of a man, are as good as each other. */
const MARGIN = 20;

/**
 * Judges every other move that could have been made at each mistake, so that trying one needs no search.
 * Like `reviewSteps`, it yields between its steps.
 */
export function* alternativeSteps(game: Game, review: Review, maxNodes = Infinity): Generator<void, Review> {
  const mistakes: Mistake[] = [];
  for (const mistake of review.mistakes) {
    const alternatives = alternativesTo(mistake, rewind(game, mistake.ply), Math.min(NODES, maxNodes));
    mistakes.push({ ...mistake, alternatives });
    yield;
  }
  return { ...review, mistakes };
}

function alternativesTo({ played, better }: Mistake, before: Game, nodes: number): Alternative[] {
  const judged = legalMoves(before.position).map((move) => {
    const { bestMove, score } = analyse(advance(before, move), nodes);
    return { move: makeMove(move), reply: bestMove, score: -score };
  });
  const scoreOf = (text: string): number => judged.find(({ move }) => move === text)?.score ?? 0;
  // A search too short to see what was wrong with the move played can't vouch for another like it.
  const bar = Math.max(scoreOf(better) - MARGIN, scoreOf(played) + MARGIN);
  return judged
    .filter(({ move }) => move !== played && move !== better)
    .map(({ move, reply, score }) => ({ move, reply, good: score >= bar }));
}
