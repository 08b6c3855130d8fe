import type { Result } from "../../../src/base/result.ts";
import { parseFen } from "../../../src/checkers/rules/fen.ts";
import { type Game, gameFrom, playLine } from "../../../src/checkers/rules/game.ts";
import { legalMoves } from "../../../src/checkers/rules/moves.ts";
import { makeMove } from "../../../src/checkers/rules/notation.ts";
import type { Piece, Position, Side } from "../../../src/checkers/rules/position.ts";
import { checkSetup } from "../../../src/checkers/rules/setup.ts";
import { squareAt } from "../../../src/checkers/rules/square.ts";

/**
 * A position as Red sees it, from the far row down. Rows left out are empty. Men are `r` and `b`,
 * and kings `R` and `B`.
 *
 *     .  32  .  31  .  30  .  29
 *    28   . 27   . 26   . 25   .
 *     .  24  .  23  .  22  .  21
 *    20   . 19   . 18   . 17   .
 *     .  16  .  15  .  14  .  13
 *    12   . 11   . 10   .  9   .
 *     .   8  .   7  .   6  .   5
 *     4   .  3   .  2   .  1   .
 */
export function diagram(turn: Side, picture: string): Position {
  const rows = picture.trim().split("\n");
  const pieces = rows.flatMap((row, fromFar) =>
    row
      .trim()
      .split(" ")
      .flatMap((letter, column): Piece[] => {
        if (letter === ".") return [];
        const square = squareAt(7 - fromFar, column);
        if (square === null) throw new Error(`A piece is on a red square in "${row.trim()}"`);
        return [{ square, side: /r/i.test(letter) ? "red" : "black", king: /[RB]/.test(letter) }];
      }),
  );
  return unwrap(checkSetup({ pieces, turn }));
}

export function fromFen(fen: string): Position {
  return unwrap(parseFen(fen));
}

export function movesOf(position: Position): string[] {
  return legalMoves(position).map(makeMove);
}

/** The game after some moves, written with spaces between them. */
export function played(start: Position, line: string): Game {
  return unwrap(playLine(gameFrom(start), line.split(" ").filter(Boolean)));
}

export function unwrap<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.fault)}`);
  return result.value;
}

export function faultOf<Fault>(result: Result<unknown, Fault>): Fault | null {
  return result.ok ? null : result.fault;
}
