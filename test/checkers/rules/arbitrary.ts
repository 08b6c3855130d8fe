import * as fc from "fast-check";
import { advance, type Game, gameFrom } from "../../../src/checkers/rules/game.ts";
import { legalMoves } from "../../../src/checkers/rules/moves.ts";
import {
  type Piece,
  type Position,
  positionOf,
  SIDES,
  type Side,
  START,
} from "../../../src/checkers/rules/position.ts";
import { SQUARES, type Square } from "../../../src/checkers/rules/square.ts";

/** Fixed, so that a failure is the code's and not the day's. */
export const SEED = 1847;

/** The squares that can be jumped by a king on 2, 4, 9, 11, 18, 20, 25 or 27. */
const LATTICE: readonly Square[] = [6, 7, 8, 14, 15, 16, 22, 23, 24];

function place(square: Square, side: Side, king: boolean): Piece {
  return { square, side, king: king || (side === "red" ? square > 28 : square < 5) };
}

const scattered: fc.Arbitrary<Position> = fc
  .record({
    squares: fc.shuffledSubarray([...SQUARES], { minLength: 24, maxLength: 24 }),
    red: fc.array(fc.boolean(), { minLength: 1, maxLength: 12 }),
    black: fc.array(fc.boolean(), { minLength: 1, maxLength: 12 }),
    turn: fc.constantFrom(...SIDES),
  })
  .map(({ squares, red, black, turn }) => {
    const pieces = squares.flatMap((square, index) => {
      const king = index < 12 ? red[index] : black[index - 12];
      return king === undefined ? [] : [place(square, index < 12 ? "red" : "black", king)];
    });
    return positionOf(pieces, turn);
  });

// Chance alone seldom makes the long jumps, forks and circles where a generator goes wrong.
const ringed: fc.Arbitrary<Position> = fc
  .record({
    prey: fc.subarray([...LATTICE], { minLength: 4 }),
    hunters: fc.subarray([2, 4, 9, 11, 18, 20, 25, 27], { minLength: 1, maxLength: 2 }),
    king: fc.boolean(),
    turn: fc.constantFrom(...SIDES),
  })
  .map(({ prey, hunters, king, turn }) => {
    const pieces = [
      ...hunters.map((square) => place(square, turn, king)),
      ...prey.map((square) => place(square, turn === "red" ? "black" : "red", false)),
    ];
    return positionOf(pieces, turn);
  });

export const anyPosition: fc.Arbitrary<Position> = fc.oneof(scattered, scattered, ringed);

export const anyGame: fc.Arbitrary<Game> = fc
  .tuple(fc.oneof(fc.constant(START), anyPosition), fc.array(fc.nat(1000), { maxLength: 120, size: "max" }))
  .map(([start, choices]) =>
    choices.reduce((game, choice) => {
      const moves = legalMoves(game.position);
      const move = moves[choice % moves.length];
      return move ? advance(game, move) : game;
    }, gameFrom(start)),
  );

/** Text made of a notation's own pieces, which gets further into a parser than noise does. */
export function jumbleOf(pieces: readonly string[], maxLength: number): fc.Arbitrary<string> {
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...pieces), weight: 8 },
    { arbitrary: fc.nat(40).map(String), weight: 3 },
    { arbitrary: fc.string({ unit: "binary", maxLength: 2 }), weight: 1 },
  );
  return fc.array(piece, { maxLength, size: "max" }).map((parts) => parts.join(""));
}
