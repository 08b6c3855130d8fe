import { randomEnding } from "../../scripts/engine/random-ending.ts";
import { type Chance, chanceFrom, pick } from "../../src/checkers/engine/chance.ts";
import { exactOf } from "../../src/checkers/engine/exact.ts";
import { countOf } from "../../src/checkers/rules/bitboard.ts";
import { makeFen, parseFen } from "../../src/checkers/rules/fen.ts";
import { gameFrom } from "../../src/checkers/rules/game.ts";
import { type Position, positionOf } from "../../src/checkers/rules/position.ts";
import { SQUARES, type Square } from "../../src/checkers/rules/square.ts";
import { computer, playOut } from "./duel.ts";

const SCATTERED = 10;
const FIVE_PIECE_WINS = 100;
const NAMED = {
  "First Position": "W:WK23,K27:B12,K28",
  "First Position, from further back": "W:WK19,K23:B4,K28",
  "Second Position": "B:W12,13,K8:BK1,3,6",
};
/** The defender's best squares: one double corner, or both. */
const SHELTERS: Readonly<Record<number, Square[][]>> = {
  1: [[32], [28]],
  2: [
    [28, 32],
    [32, 1],
    [28, 5],
  ],
};

function kings(red: readonly Square[], black: readonly Square[]): Position {
  const pieces = [
    ...red.map((square) => ({ square, side: "red" as const, king: true })),
    ...black.map((square) => ({ square, side: "black" as const, king: true })),
  ];
  return positionOf(pieces, "red");
}

function scatter(count: number, among: readonly Square[], chance: Chance): Square[] {
  const squares = new Set<Square>();
  while (squares.size < count) squares.add(pick(among, chance));
  return [...squares];
}

/** Red has one king more, and the move. Nobody starts in contact. */
function endings(defenders: number): Position[] {
  const chance = chanceFrom(defenders);
  const attackers = (among: readonly Square[]): Square[] => scatter(defenders + 1, among, chance);
  return [
    ...(SHELTERS[defenders] ?? []).map((shelter) => kings(attackers([3, 4, 7, 8, 11, 12, 15, 16]), shelter)),
    ...Array.from({ length: SCATTERED }, () =>
      kings(attackers(SQUARES.slice(0, 12)), scatter(defenders, SQUARES.slice(20), chance)),
    ),
  ];
}

/** Red is to move and wins, with two or three pieces. */
function fivePieceWins(): Position[] {
  const chance = chanceFrom(5);
  const wins: Position[] = [];
  while (wins.length < FIVE_PIECE_WINS) {
    const position = randomEnding(5, chance);
    const isThreeToTwo = Math.abs(countOf(position.red) - countOf(position.black)) === 1;
    if (isThreeToTwo && exactOf(position)?.result === "win") wins.push(position);
  }
  return wins;
}

export async function benchEndings(maxNodes = Infinity): Promise<void> {
  for (const defenders of [1, 2]) {
    const starts = endings(defenders);
    const lengths: number[] = [];
    for (const [seed, position] of starts.entries()) {
      const { game, outcome } = await playOut(gameFrom(position), () => computer(5, seed, maxNodes));
      if (outcome.winner === "red") lengths.push(Math.ceil(game.ply / 2));
      else console.log(`  not won (${outcome.reason}): ${makeFen(position)}`);
    }
    const won = `${lengths.length} of ${starts.length} won, the longest in ${Math.max(0, ...lengths)} moves`;
    console.log(`${defenders + 1} kings against ${defenders}: ${won}`);
  }
  for (const [name, fen] of Object.entries(NAMED)) {
    const position = parseFen(fen);
    if (!position.ok) throw new Error(`${name} can't be read`);
    const { game, outcome } = await playOut(gameFrom(position.value), () => computer(5, 1, maxNodes));
    console.log(`${name}: ${outcome.winner ?? "nobody"} wins, after ${game.ply} plies (${outcome.reason})`);
  }
  const wins = fivePieceWins();
  let finished = 0;
  for (const [seed, position] of wins.entries()) {
    const { outcome } = await playOut(gameFrom(position), () => computer(5, seed, maxNodes));
    if (outcome.winner === "red") finished++;
    else console.log(`  not won (${outcome.reason}): ${makeFen(position)}`);
  }
  console.log(`Random wins of three pieces against two: ${finished} of ${wins.length} finished`);
}
