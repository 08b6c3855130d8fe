import { countOf } from "../../src/checkers/rules/bitboard.ts";
import type { Game } from "../../src/checkers/rules/game.ts";
import { legalMoves, type Move } from "../../src/checkers/rules/moves.ts";
import { timed } from "./clock.ts";

/** The time spent on moves that offered a choice. */
export interface Account {
  ms: number;
  moves: number;
}

const FIRST_NODES_A_MS = 2000;
/** With fewer, searches often end early on a forced win, and that earns no credit. */
const PACED_PIECES = 9;

export function meanOf({ ms, moves }: Account): number {
  return ms / Math.max(1, moves);
}

/** Gives an engine whose budget is in nodes a mean CPU time instead, by adjusting the budget as it plays. */
export function paced(
  account: Account,
  targetMs: () => number,
  choose: (game: Game, maxNodes: number) => Move,
): (game: Game) => Move {
  let nodesAMs = FIRST_NODES_A_MS;
  return (game) => {
    const target = targetMs();
    const { value, ms } = timed(() => choose(game, nodesAMs * target));
    if (legalMoves(game.position).length === 1) return value;
    account.ms += ms;
    account.moves++;
    if (countOf(game.position.red | game.position.black) >= PACED_PIECES) {
      nodesAMs *= Math.exp(Math.max(0.02, 1 / account.moves) * Math.max(-2, 1 - ms / target));
    }
    return value;
  };
}
