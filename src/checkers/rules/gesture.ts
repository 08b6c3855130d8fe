import { fail, ok, type Result } from "../../base/result.ts";
import { bitboardOf } from "./bitboard.ts";
import { advance, type Game } from "./game.ts";
import { legalMoves, type Move, movesAlong } from "./moves.ts";
import { findMove, type MoveFault, makeMove, parseMove } from "./notation.ts";
import { type Piece, type Position, pieceOn } from "./position.ts";
import type { Square } from "./square.ts";

/** How far a player has got with a move: all of it, or a jump as far as its routes fork. */
export type Progress = { readonly move: Move } | { readonly path: readonly Square[] };

/** What someone did on a board: typed a move, or tapped a square after the squares in `path`. */
export type Gesture = { readonly text: string } | { readonly path: readonly Square[]; readonly tap: Square };

export function follow(position: Position, gesture: Gesture): Result<Progress, MoveFault> {
  return "text" in gesture
    ? followText(position, gesture.text)
    : followTap(position, gesture.path, gesture.tap);
}

function followText(position: Position, text: string): Result<Progress, MoveFault> {
  const move = parseMove(position, text);
  if (move.ok) return ok({ move: move.value });
  if (move.fault.reason !== "incomplete_jump") return move;
  const { routes } = move.fault;
  return ok(progressAmong(legalMoves(position).filter((legal) => routes.includes(makeMove(legal)))));
}

function followTap(position: Position, path: readonly Square[], tap: Square): Result<Progress, MoveFault> {
  const routes = routesThrough(movesAlong(legalMoves(position), path), path, tap);
  // A text browser shows every landing square at once, so one can be tapped with no piece picked.
  if (routes.some((move) => move.from !== routes[0]?.from)) {
    return fail({ reason: "ambiguous_move", routes: routes.map(makeMove) });
  }
  if (routes.length > 0) return ok(progressAmong(routes));
  const move = findMove(position, [...path, tap]);
  return move.ok ? ok({ move: move.value }) : move;
}

/** The routes whose next landing square is the one tapped. Failing that, those that land there later, soonest first. */
function routesThrough(open: readonly Move[], path: readonly Square[], tap: Square): Move[] {
  const reached = Math.max(1, path.length);
  const next = open.filter((move) => move.path[reached] === tap);
  if (next.length > 0) return next;
  return open
    .filter((move) => move.path.includes(tap, reached))
    .sort((a, b) => a.path.indexOf(tap, reached) - b.path.indexOf(tap, reached));
}

/** The two ways round a king's ring leave the same board, so the first stands for both. */
function progressAmong(all: readonly Move[]): Progress {
  const routes = all.filter((move, index) => all.findIndex((other) => haveSameEffect(move, other)) === index);
  const [first] = routes;
  if (first && routes.length === 1) return { move: first };
  const path = first?.path ?? [];
  const fork = path.findIndex((square, index) => routes.some((move) => move.path[index] !== square));
  return { path: path.slice(0, fork) };
}

function haveSameEffect(a: Move, b: Move): boolean {
  return a.from === b.from && a.to === b.to && bitboardOf(a.captures) === bitboardOf(b.captures);
}

/** A board that keeps its state in its address: analysis, a lesson, a plan. */
export interface Explored {
  readonly game: Game;
  readonly path: readonly Square[];
  readonly fault: MoveFault | null;
}

/** The board after someone's gesture on it, if they made one. */
export function explore(game: Game, gesture: Gesture | null, path: readonly Square[] = []): Explored {
  if (!gesture) return { game, path, fault: null };
  const progress = follow(game.position, gesture);
  if (!progress.ok) return { game, path: [], fault: progress.fault };
  if ("path" in progress.value) return { game, path: progress.value.path, fault: null };
  return { game: advance(game, progress.value.move), path: [], fault: null };
}

/** What a board offers its player, given the squares of a move that is under way. */
export interface Choices {
  /** The routes still open. */
  readonly moves: readonly Move[];
  /** The move so far. Empty when no piece is in hand. */
  readonly path: readonly Square[];
  /** The move is whole, and waits to be confirmed. */
  readonly whole: Move | null;
  /** The piece on a square, with the one in hand shown where it has got to. */
  pieceAt(square: Square): Piece | null;
  /** Where a tap on this square would lead, for each piece that can land there. */
  tapsOn(square: Square): Progress[];
}

/** A path that fits no legal move, as in an old link, is no path. */
export function choicesOn(position: Position, wanted: readonly Square[]): Choices {
  const all = legalMoves(position);
  const open = wanted.length > 0 ? movesAlong(all, wanted) : [];
  const path = open.length > 0 ? wanted : [];
  const moves = open.length > 0 ? open : all;
  const [from] = path;
  const inHand = from === undefined ? null : pieceOn(position, from);
  const pieceAt = (square: Square): Piece | null => {
    if (inHand && square === path.at(-1)) return { ...inHand, square };
    return square === from ? null : pieceOn(position, square);
  };
  return {
    moves,
    path,
    whole: moves.find((move) => move.path.length === path.length) ?? null,
    pieceAt,
    // A king's circle ends under the king itself, so it is chosen by an earlier square.
    tapsOn: (square) => (pieceAt(square) ? [] : tapsAmong(moves, path, square)),
  };
}

function tapsAmong(open: readonly Move[], path: readonly Square[], tap: Square): Progress[] {
  const landing = open.filter((move) => move.path.includes(tap, Math.max(1, path.length)));
  const byPiece = [...Map.groupBy(landing, ({ from }) => from).values()];
  const taps = byPiece.map((routes) => progressAmong(routesThrough(routes, path, tap)));
  // At a fork, a later square that several routes share would only ask the same question again.
  return taps.filter((progress) => "move" in progress || progress.path.length > path.length);
}
