import { chanceFrom } from "../../src/checkers/engine/chance.ts";
import type { Level } from "../../src/checkers/engine/levels.ts";
import { chooseMove } from "../../src/checkers/engine/opponent.ts";
import { advance, type Game, gameFrom, playLine } from "../../src/checkers/rules/game.ts";
import type { Move } from "../../src/checkers/rules/moves.ts";
import { OPENINGS } from "../../src/checkers/rules/openings.ts";
import { type Outcome, outcomeOf } from "../../src/checkers/rules/outcome.ts";
import { SIDES, type Side, START } from "../../src/checkers/rules/position.ts";

export type Player = (game: Game) => Move | Promise<Move>;

interface Tally {
  wins: number;
  draws: number;
  losses: number;
}

export function computer(level: Level, seed: number, maxNodes = Infinity): Player {
  return (game) => chooseMove(game, { level, seed, maxNodes });
}

/** Plays to the end under the tournament rules: threefold repetition, and forty moves without progress. */
export async function playOut(
  start: Game,
  playerOf: (side: Side) => Player,
): Promise<{ game: Game; outcome: Outcome }> {
  for (let game = start; ; game = advance(game, await playerOf(game.position.turn)(game))) {
    const outcome = outcomeOf(game, "tournament");
    if (outcome) return { game, outcome };
  }
}

/** Plays `games` games from a fixed shuffle of the three-move openings, each with both colours. */
export async function duel(
  games: number,
  first: (seed: number) => Player,
  second: (seed: number) => Player,
): Promise<Tally> {
  const tally = { wins: 0, draws: 0, losses: 0 };
  for (const [seed, start] of openings(games / 2).entries()) {
    for (const side of SIDES) {
      const { outcome } = await playOut(start, (turn) => (turn === side ? first(seed) : second(~seed)));
      tally[outcome.winner === null ? "draws" : outcome.winner === side ? "wins" : "losses"]++;
    }
  }
  return tally;
}

function openings(count: number): Game[] {
  const chance = chanceFrom(1);
  return OPENINGS.map((moves) => ({ line: playLine(gameFrom(START), moves), place: chance() }))
    .sort((a, b) => a.place - b.place)
    .flatMap(({ line }) => (line.ok ? [line.value] : []))
    .slice(0, count);
}

function shareOf({ wins, draws, losses }: Tally): number {
  return (wins + draws / 2) / (wins + draws + losses);
}

export function describeTally(tally: Tally): string {
  const { wins, draws, losses } = tally;
  return `${(100 * shareOf(tally)).toFixed(1)}% of the points (${wins} won, ${draws} drawn, ${losses} lost)`;
}
