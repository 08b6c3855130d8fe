// What kind of puzzle a solution makes, and how hard it is to find.

import { gameFrom, type Ply, playLine, pliesOf } from "../../src/checkers/rules/game.ts";
import { legalMoves } from "../../src/checkers/rules/moves.ts";
import { type Puzzle, solutionOf } from "../../src/checkers/solver/attempt.ts";
import { isBreeches } from "../../src/checkers/solver/reason.ts";
import type { Theme } from "../../src/features/learn/domain/record.ts";
import { leadOf } from "./solve.ts";

function pliesIn(puzzle: Puzzle): Ply[] {
  const played = playLine(gameFrom(puzzle.start), solutionOf(puzzle));
  if (!played.ok) throw new Error(`A solution has the illegal move ${played.fault.text}`);
  return pliesOf(played.value);
}

export function themeOf(puzzle: Puzzle): Theme {
  const plies = pliesIn(puzzle);
  const own = plies.filter((_, index) => index % 2 === 0);
  const replies = plies.filter((_, index) => index % 2 === 1);
  if (replies.some((reply, index) => jumpsInAndOut(reply, replies[index + 1]))) return "in-and-out";
  if (own.some((ply, index) => isBreeches(ply, own[index + 1]))) return "breeches";
  const given = replies.flatMap(({ move }) => move.captures).length;
  if (given === 0) return "trap";
  const taken = own.flatMap(({ move }) => move.captures).length;
  if (given === 1 && taken === 2 && own.at(-1)?.move.captures.length === 2) return "two-for-one";
  if (replies.some(({ move }) => move.captures.length === 0)) return "threat";
  if (own.slice(0, -1).some(({ move }) => move.captures.length > 0)) return "exchange";
  if (given === 1 && taken >= 3) return "three-for-one";
  if (given === 2 && taken === 3) return own.at(-1)?.move.crowns ? "crowning" : "three-for-two";
  return given >= 3 ? "long" : "shot";
}

/** A man is made to jump into the crowning row, which ends its turn, and then to jump out again. */
function jumpsInAndOut({ move }: Ply, next: Ply | undefined): boolean {
  return (
    move.crowns && move.captures.length > 0 && next?.move.from === move.to && next.move.captures.length > 0
  );
}

/**
 * People miss a line that is long, that has many moves to choose from, that goes far behind before it
 * wins, or that leaves the defender a choice.
 */
export function hardnessOf(puzzle: Puzzle): number {
  const plies = pliesIn(puzzle);
  const turns = plies.filter((_, index) => index % 2 === 0).map(({ before }) => before.position);
  const replies = plies.filter((_, index) => index % 2 === 1);
  const choices = turns.reduce((bits, position) => bits + Math.log2(legalMoves(position).length), 0);
  const deficit = leadOf(puzzle.start) - Math.min(...turns.map(leadOf));
  const freeReplies = replies.filter(({ before }) => legalMoves(before.position).length > 1).length;
  return plies.length + choices + 1.5 * deficit + freeReplies;
}
