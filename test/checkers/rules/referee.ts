import { type Piece, type Position, piecesOf, SIDES } from "../../../src/checkers/rules/position.ts";

// The rule book on a plain grid, slowly. It shares no geometry with the bitboards that it checks.

const GRID: readonly (readonly number[])[] = [
  [4, 0, 3, 0, 2, 0, 1, 0],
  [0, 8, 0, 7, 0, 6, 0, 5],
  [12, 0, 11, 0, 10, 0, 9, 0],
  [0, 16, 0, 15, 0, 14, 0, 13],
  [20, 0, 19, 0, 18, 0, 17, 0],
  [0, 24, 0, 23, 0, 22, 0, 21],
  [28, 0, 27, 0, 26, 0, 25, 0],
  [0, 32, 0, 31, 0, 30, 0, 29],
];

type Direction = readonly [rows: number, columns: number];

export interface Ruling {
  readonly text: string;
  /** The pieces after the move, in the order of their squares. */
  readonly after: readonly Piece[];
}

export function piecesIn(position: Position): Piece[] {
  return inOrder(SIDES.flatMap((side) => piecesOf(position, side)));
}

export function rulingsOf(position: Position): Ruling[] {
  const pieces = piecesIn(position);
  const movers = pieces.filter(({ side }) => side === position.turn);
  const allOf = (movesOf: typeof stepsOf): Ruling[] =>
    movers.flatMap((piece) =>
      movesOf(
        piece,
        pieces.filter((other) => other !== piece),
      ),
    );
  const jumps = allOf(jumpsOf);
  return jumps.length > 0 ? jumps : allOf(stepsOf);
}

function stepsOf(piece: Piece, others: readonly Piece[]): Ruling[] {
  return directionsOf(piece).flatMap((direction) => {
    const to = beyond(piece.square, direction, 1);
    if (!to || others.some(({ square }) => square === to)) return [];
    return [{ text: `${piece.square}-${to}`, after: inOrder([...others, landed(piece, to)]) }];
  });
}

function jumpsOf(piece: Piece, others: readonly Piece[]): Ruling[] {
  return directionsOf(piece).flatMap((direction) => {
    const prey = others.find(({ square }) => square === beyond(piece.square, direction, 1));
    const to = beyond(piece.square, direction, 2);
    if (!prey || prey.side === piece.side || !to || others.some(({ square }) => square === to)) return [];
    const rest = others.filter((other) => other !== prey);
    const moved = landed(piece, to);
    const onward = moved.king && !piece.king ? [] : jumpsOf(moved, rest);
    const endings = onward.length > 0 ? onward : [{ text: `${to}`, after: inOrder([...rest, moved]) }];
    return endings.map(({ text, after }) => ({ text: `${piece.square}x${text}`, after }));
  });
}

function directionsOf({ king, side }: Piece): Direction[] {
  const forward = side === "red" ? 1 : -1;
  return (king ? [1, -1] : [forward]).flatMap((rows): Direction[] => [
    [rows, -1],
    [rows, 1],
  ]);
}

function beyond(square: number, [rows, columns]: Direction, distance: number): number | undefined {
  const row = GRID.findIndex((squares) => squares.includes(square));
  const column = GRID[row]?.indexOf(square) ?? Number.NaN;
  return GRID[row + rows * distance]?.[column + columns * distance];
}

function landed(piece: Piece, square: number): Piece {
  const farRow = piece.side === "red" ? GRID.at(-1) : GRID.at(0);
  return { square, side: piece.side, king: piece.king || farRow?.includes(square) === true };
}

function inOrder(pieces: readonly Piece[]): Piece[] {
  return pieces.toSorted((a, b) => a.square - b.square);
}
