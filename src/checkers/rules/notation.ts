import { fail, ok, type Result } from "../../base/result.ts";
import { bitboardOf } from "./bitboard.ts";
import { legalMoves, type Move, movesAlong, movesBetween } from "./moves.ts";
import { type Piece, type Position, pieceOn, piecesOf } from "./position.ts";
import { isSquare, rowOf, type Square } from "./square.ts";

export type MoveFault =
  | { readonly reason: "unreadable_move" | "several_moves" }
  | { readonly reason: "no_such_square"; readonly square: number }
  | { readonly reason: "empty_square"; readonly square: Square }
  | { readonly reason: "not_your_piece"; readonly square: Square }
  | { readonly reason: "square_taken"; readonly square: Square }
  | { readonly reason: "man_backwards"; readonly square: Square }
  | { readonly reason: "crowning_ends_turn"; readonly square: Square }
  | { readonly reason: "unreachable"; readonly from: Square; readonly to: Square }
  | { readonly reason: "must_jump"; readonly jumpers: readonly Piece[] }
  | { readonly reason: "incomplete_jump"; readonly routes: readonly string[] }
  | { readonly reason: "ambiguous_move"; readonly routes: readonly string[] };

/** `11-15`, or a jump with every landing square: `2x9x18`. */
export function makeMove(move: Move): string {
  return move.path.join(move.captures.length > 0 ? "x" : "-");
}

const SEPARATORS = /[\s\p{Pd}−x×:,./>→]+/iu;
const LONGEST_TEXT = 80;
/** Bounds the ways to split a run of digits into squares. */
const LONGEST_RUN = 12;

/** Reads a move as people type it: `11-15`, `11 15`, `1115`, `15X22`. Only its squares count. */
export function parseMove(position: Position, text: string): Result<Move, MoveFault> {
  // Stored games are as `makeMove` wrote them, and that form is read in a tenth of the time.
  const [, from = 0, to = 0] = /^(\d\d?)(?:-|(?:x\d\d?)*x)(\d\d?)$/.exec(text) ?? [];
  const written = movesBetween(position, Number(from), Number(to)).find((move) => makeMove(move) === text);
  if (written) return ok(written);

  const typed = text.length > LONGEST_TEXT ? "" : bare(text);
  if (/\d[-x]\d\d?[!?*]{0,2}[ ,;]{1,3}(?:\d{1,3}\. ?)?\d\d?[-x]\d/.test(typed))
    return fail({ reason: "several_moves" });
  const readings = readingsOf(typed).map((squares) => findMove(position, squares));
  const fits = new Map(readings.flatMap((found) => (found.ok ? [[makeMove(found.value), found]] : [])));
  if (fits.size > 1) return fail({ reason: "ambiguous_move", routes: [...fits.keys()] });
  const [fit] = fits.values();
  const cutShort = readings.find((found) => !found.ok && found.fault.reason === "incomplete_jump");
  return fit ?? cutShort ?? readings[0] ?? fail({ reason: "unreadable_move" });
}

/** Without its number, its marks, the word between its squares, and what can't be seen. */
function bare(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/\p{Pd}/gu, "-")
    .replace(/^\d{1,4}\.{1,3} ?(?=\d\d? ?[-x×])/, "")
    .replace(/ (?:to|al?) /g, "-")
    .replace(/[!?*]{1,3}$/, "");
}

function readingsOf(text: string): number[][] {
  const words = text.split(SEPARATORS).filter(Boolean);
  if (!words.every((word) => /^\d+$/.test(word))) return [];
  if (words.length > 1) return words.every((word) => word.length <= 3) ? [words.map(Number)] : [];
  const [run = ""] = words;
  return run.length > LONGEST_RUN ? [] : splitsOf(run).filter((squares) => squares.length > 1);
}

/** Every way to read digits as squares, those with two-digit squares first. */
function splitsOf(digits: string): Square[][] {
  if (digits === "") return [[]];
  return [2, 1].flatMap((width) => {
    const square = Number(digits.slice(0, width));
    if (width > digits.length || !isSquare(square)) return [];
    return splitsOf(digits.slice(width)).map((rest) => [square, ...rest]);
  });
}

/** The one legal move that these squares name. A jump may leave out squares between its ends. */
export function findMove(position: Position, squares: readonly number[]): Result<Move, MoveFault> {
  const moves = legalMoves(position);
  const fits = movesNamed(moves, squares);
  if (fits.length > 1) return fail({ reason: "ambiguous_move", routes: fits.map(makeMove) });
  return fits[0] ? ok(fits[0]) : fail(whyIllegal(position, moves, squares));
}

/** Several moves when a short jump fits several routes; a route written in full names only itself. */
export function movesNamed(moves: readonly Move[], squares: readonly number[]): Move[] {
  if (squares.length < 2) return [];
  const fits = moves.filter(
    (move) => move.from === squares[0] && move.to === squares.at(-1) && passesThrough(move, squares),
  );
  const exact = fits.filter((move) => move.path.length === squares.length);
  if (exact.length > 0) return exact;
  // The two ways round a ring take the same pieces.
  return fits.filter(
    (move, at) => at === fits.findIndex((other) => bitboardOf(other.captures) === bitboardOf(move.captures)),
  );
}

function passesThrough(move: Move, squares: readonly number[]): boolean {
  const seen = move.path.reduce((count, square) => (square === squares[count] ? count + 1 : count), 0);
  return seen === squares.length;
}

/** The pieces that can jump. One of them must. */
export function jumpersIn(position: Position, moves: readonly Move[]): Piece[] {
  if (!moves[0]?.captures.length) return [];
  return piecesOf(position, position.turn).filter(({ square }) => moves.some((move) => move.from === square));
}

function whyIllegal(position: Position, moves: readonly Move[], squares: readonly number[]): MoveFault {
  const [from, next] = squares;
  if (from === undefined || next === undefined) return { reason: "unreadable_move" };
  const stray = squares.find((square) => !isSquare(square));
  if (stray !== undefined) return { reason: "no_such_square", square: stray };

  const piece = pieceOn(position, from);
  if (!piece) return { reason: "empty_square", square: from };
  if (piece.side !== position.turn) return { reason: "not_your_piece", square: from };

  const own = movesAlong(moves, [from]);
  const begun = own.filter((move) => passesThrough(move, squares));
  if (begun.length > 0) return { reason: "incomplete_jump", routes: begun.map(makeMove) };
  const overrun = own.find((move) => move.path.every((square, index) => square === squares[index]));
  if (overrun?.crowns) return { reason: "crowning_ends_turn", square: overrun.to };

  const jumpers = jumpersIn(position, moves);
  const setOutRight = movesAlong(own, [from, next]).length > 0;
  if (jumpers.length > 0 && !setOutRight) return { reason: "must_jump", jumpers };

  const to = squares.at(-1) ?? next;
  const advance = (rowOf(to) - rowOf(from)) * (piece.side === "red" ? 1 : -1);
  if (!piece.king && advance < 0) return { reason: "man_backwards", square: from };
  if (to !== from && pieceOn(position, to)) return { reason: "square_taken", square: to };
  return { reason: "unreachable", from, to };
}

/** Moves, separated by commas or spaces. Move numbers are left out, so that a line from a book works. */
export function lineIn(text: string | undefined): string[] {
  return (text ?? "")
    .replace(/\b\d+\.+/g, " ")
    .split(/[\s,;]+/)
    .filter(Boolean);
}
