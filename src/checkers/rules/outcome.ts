import type { Game } from "./game.ts";
import { legalMoves } from "./moves.ts";
import { opposite, type Side, samePosition } from "./position.ts";

export const DRAW_RULES = ["agreement", "tournament"] as const;
export type DrawRule = (typeof DRAW_RULES)[number];

/** Forty moves by each side. */
export const QUIET_PLY_LIMIT = 80;
/** A limit on storage, far past any real game. */
export const PLY_LIMIT = 2000;

export type Outcome =
  | { readonly winner: Side; readonly reason: "captured" | "blocked" }
  | { readonly winner: null; readonly reason: "repetition" | "no-progress" | "move-limit" };

/** How the rules end the game here, or null while it goes on. A win comes before any draw. */
export function outcomeOf(game: Game, draws: DrawRule): Outcome | null {
  const { position } = game;
  if (legalMoves(position).length === 0) {
    return {
      winner: opposite(position.turn),
      reason: position[position.turn] === 0 ? "captured" : "blocked",
    };
  }
  if (draws === "tournament") {
    if (occurrencesOf(game) >= 3) return { winner: null, reason: "repetition" };
    if (game.quiet >= QUIET_PLY_LIMIT) return { winner: null, reason: "no-progress" };
  }
  return game.ply >= PLY_LIMIT ? { winner: null, reason: "move-limit" } : null;
}

/** How often the present position has stood, this time included. */
export function occurrencesOf(game: Game): number {
  let count = 1;
  // Nothing from before a capture or a man's move can come back.
  for (let earlier = game; earlier.last && earlier.quiet > 0; earlier = earlier.last.before) {
    if (samePosition(earlier.last.before.position, game.position)) count++;
  }
  return count;
}
