import { DraughtsPlayer } from "rapid-draughts";
import { EnglishDraughts, EnglishDraughtsComputerFactory } from "rapid-draughts/english";
import { chooseMove } from "../../src/checkers/engine/opponent.ts";
import type { Game } from "../../src/checkers/rules/game.ts";
import { legalMoves, type Move } from "../../src/checkers/rules/moves.ts";
import { cpuTime } from "./clock.ts";
import { describeTally, duel, type Player } from "./duel.ts";
import { type Account, meanOf, paced } from "./pace.ts";

const GAMES = 100;
/** rapid-draughts has no clock, so it deepens until one search takes this long. Only that one is charged. */
const LONG_ENOUGH_MS = 12;
const DEEPEST = 20;

async function rivalMove({ position }: Game, maxDepth: number): Promise<Move> {
  // Its bits are laid out as ours are, with its light side where Red is.
  const game = EnglishDraughts.setup({
    player: position.turn === "red" ? DraughtsPlayer.LIGHT : DraughtsPlayer.DARK,
    board: { light: position.red >>> 0, dark: position.black >>> 0, king: position.kings >>> 0 },
  });
  const chosen = await EnglishDraughtsComputerFactory.alphaBeta({ maxDepth })(game);
  const captures = chosen.captures.map((index) => 32 - index);
  const legal = legalMoves(position).filter(
    (move) => move.from === 32 - chosen.origin && captures.every((square) => move.captures.includes(square)),
  );
  // It stops a circular jump short, and is then given the whole jump.
  const move = legal.find(({ to }) => to === 32 - chosen.destination) ?? legal[0];
  if (!move) throw new Error(`rapid-draughts chose an illegal move: ${JSON.stringify(chosen)}`);
  return move;
}

function rival(account: Account): Player {
  return async (game) => {
    const [first, second] = legalMoves(game.position);
    if (first && !second) return first;
    for (let depth = 2; ; depth++) {
      const start = cpuTime();
      const move = await rivalMove(game, depth);
      const ms = cpuTime() - start;
      if (ms < LONG_ENOUGH_MS && depth < DEEPEST) continue;
      account.ms += ms;
      account.moves++;
      return move;
    }
  };
}

export async function benchRival(): Promise<void> {
  const [ours, theirs] = [
    { ms: 0, moves: 0 },
    { ms: 0, moves: 0 },
  ];
  const damas = paced(
    ours,
    () => meanOf(theirs) || LONG_ENOUGH_MS,
    (game, maxNodes) => chooseMove(game, { level: 5, seed: 1, maxNodes }),
  );
  const tally = await duel(
    GAMES,
    () => damas,
    () => rival(theirs),
  );
  console.log(describeTally(tally));
  console.log(`A move: Damas ${meanOf(ours).toFixed(1)} ms, rapid-draughts ${meanOf(theirs).toFixed(1)} ms`);
}
