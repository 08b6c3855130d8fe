import { fail, ok, type Result } from "../../base/result.ts";
import { bitOf } from "./bitboard.ts";
import { type Move, play } from "./moves.ts";
import { type MoveFault, makeMove, parseMove } from "./notation.ts";
import type { Position } from "./position.ts";

/**
 * A position and how it came about. Each game points to the one before its last move, so that
 * playing a move and taking it back cost the same however long the game is.
 */
export interface Game {
  readonly position: Position;
  /** The moves made, counting both sides'. */
  readonly ply: number;
  /** The plies since a piece was captured or a man moved. */
  readonly quiet: number;
  readonly last: Ply | null;
}

export interface Ply {
  readonly move: Move;
  readonly text: string;
  readonly before: Game;
}

export function gameFrom(position: Position): Game {
  return { position, ply: 0, quiet: 0, last: null };
}

export function advance(game: Game, move: Move): Game {
  const reversible = move.captures.length === 0 && (game.position.kings & bitOf(move.from)) !== 0;
  return {
    position: play(game.position, move),
    ply: game.ply + 1,
    quiet: reversible ? game.quiet + 1 : 0,
    last: { move, text: makeMove(move), before: game },
  };
}

export interface LineFault {
  /** The game as far as the line is legal. */
  readonly game: Game;
  readonly text: string;
  readonly cause: MoveFault;
}

/** Plays written moves, one after another. */
export function playLine(start: Game, line: readonly string[]): Result<Game, LineFault> {
  let game = start;
  for (const text of line) {
    const move = parseMove(game.position, text);
    if (!move.ok) return fail({ game, text, cause: move.fault });
    game = advance(game, move.value);
  }
  return ok(game);
}

/** The game as it stood after `ply` moves. */
export function rewind(game: Game, ply: number): Game {
  let earlier = game;
  while (earlier.last && earlier.ply > ply) earlier = earlier.last.before;
  return earlier;
}

/** The plies played after the first `since`, oldest first. */
export function pliesOf(game: Game, since = 0): Ply[] {
  const plies: Ply[] = [];
  for (let last = game.last; last && last.before.ply >= since; last = last.before.last) plies.push(last);
  return plies.reverse();
}

/** The moves played after the first `since`, in notation. */
export function lineOf(game: Game, since = 0): string[] {
  return pliesOf(game, since).map((ply) => ply.text);
}

export function startOf(game: Game): Position {
  return rewind(game, 0).position;
}

/** The number that a game's record gives its next move. A move by Red and Black's reply share one. */
export function moveNumberOf({ ply, position }: Game): number {
  return ((ply + (position.turn === "red" ? 1 : 0)) >> 1) + 1;
}
