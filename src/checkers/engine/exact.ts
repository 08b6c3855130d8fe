import { gameFrom } from "../rules/game.ts";
import { opposite, type Position } from "../rules/position.ts";
import { DATABASE_PIECES, DRAWN, EXACT_PIECES } from "./database.ts";
import { meritOf, valueAt } from "./endings.ts";
import { requireData } from "./install.ts";
import { piecesAt, ROOT, startLine } from "./line.ts";

/** How an ending comes out for the side to move, with no draw rule. */
export interface Exact {
  readonly result: "win" | "draw" | "loss";
  /** To the end of the game, under best play by both. Null for a draw, and with five pieces. */
  readonly plies: number | null;
}

/** Null unless the position is in the endgame database. */
export function exactOf(position: Position): Exact | null {
  requireData();
  startLine(gameFrom(position));
  const pieces = piecesAt(ROOT);
  if (pieces > DATABASE_PIECES || position[opposite(position.turn)] === 0) return null;
  const value = valueAt(ROOT, 0);
  if (value === DRAWN) return { result: "draw", plies: null };
  return { result: meritOf(value) > 0 ? "win" : "loss", plies: pieces <= EXACT_PIECES ? value - 1 : null };
}
