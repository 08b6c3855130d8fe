// A search of forcing moves alone, which counts pieces and nothing else. It takes a few microseconds, so it
// can sift millions of positions for the few that are worth the engine's time.

import { BOTTOM_ROW, countOf, TOP_ROW } from "../../src/checkers/rules/bitboard.ts";
import {
  CAPTURED,
  FROM,
  generateMoves,
  jumpersOf,
  MAX_MOVES,
  MOVE_SIZE,
  TO,
} from "../../src/checkers/rules/generate.ts";
import { opposite, type Position } from "../../src/checkers/rules/position.ts";

const MOST_GIVEN = 3;
const DEEPEST = 16;
const list = new Int32Array(DEEPEST * MAX_MOVES * MOVE_SIZE);

/** Whether the side to move gets a piece ahead in so many moves, each a jump or a sacrifice, but for one threat. */
export function forcesGain(position: Position, moves: number): boolean {
  const { turn, kings } = position;
  return attack(position[turn], position[opposite(turn)], kings, turn === "red", moves, true, 0);
}

function attack(
  own: number,
  enemy: number,
  kings: number,
  red: boolean,
  moves: number,
  mayThreaten: boolean,
  start: number,
): boolean {
  const lead = countOf(own) - countOf(enemy);
  if (lead > 0) return true;
  if (moves === 0 || lead < -MOST_GIVEN) return false;
  const end = generateMoves(own, enemy, kings, red, list, start);
  for (let move = start; move < end; move += MOVE_SIZE) {
    const mine = moved(own, move);
    const theirs = enemy ^ (list[move + CAPTURED] ?? 0);
    const crowned = kingsAfter(kings, move);
    const forced = hasJump(theirs, mine, crowned, !red);
    if (!forced && countOf(mine) > countOf(theirs)) return true;
    if (!forced && !(mayThreaten && hasJump(mine, theirs, crowned, red))) continue;
    if (!defend(theirs, mine, crowned, !red, moves - 1, mayThreaten && forced, end)) return true;
  }
  return false;
}

function defend(
  own: number,
  enemy: number,
  kings: number,
  red: boolean,
  moves: number,
  mayThreaten: boolean,
  start: number,
): boolean {
  const end = generateMoves(own, enemy, kings, red, list, start);
  for (let move = start; move < end; move += MOVE_SIZE) {
    const attackers = enemy ^ (list[move + CAPTURED] ?? 0);
    if (!attack(attackers, moved(own, move), kingsAfter(kings, move), !red, moves, mayThreaten, end))
      return true;
  }
  return false;
}

function moved(pieces: number, move: number): number {
  return pieces ^ (list[move + FROM] ?? 0) ^ (list[move + TO] ?? 0);
}

function kingsAfter(kings: number, move: number): number {
  const from = list[move + FROM] ?? 0;
  const to = list[move + TO] ?? 0;
  return (kings & ~(from | (list[move + CAPTURED] ?? 0))) | (kings & from ? to : to & (TOP_ROW | BOTTOM_ROW));
}

function hasJump(own: number, enemy: number, kings: number, red: boolean): boolean {
  return jumpersOf(red ? own : own & kings, red ? own & kings : own, enemy, ~(own | enemy)) !== 0;
}

export function canJump(position: Position): boolean {
  const { turn, kings } = position;
  return hasJump(position[turn], position[opposite(turn)], kings, turn === "red");
}
