import { countOf } from "../rules/bitboard.ts";
import { type Game, gameFrom } from "../rules/game.ts";
import { legalMoves, type Move } from "../rules/moves.ts";
import { QUIET_PLY_LIMIT } from "../rules/outcome.ts";
import type { Side } from "../rules/position.ts";
import { chanceFrom, pick } from "./chance.ts";
import { type Level, STRENGTHS } from "./levels.ts";
import { FORCED } from "./score.ts";
import { type Limits, search } from "./search.ts";

export interface MoveOptions {
  readonly level: Level;
  readonly seed: number;
  /** The deployment's cap on one search. */
  readonly maxNodes?: number;
}

/** Several first moves are about as good as each other, and the best one every time would be dull. */
const OPENING_PLIES = 6;
const OPENING_WHIM = 10;
/** A set problem starts at ply 0 too, and may have only one good move. */
const OPENING_PIECES = 18;
const DRAW_NODES = 600_000;
/** The smallest lead that is worth playing on for. */
const AHEAD = 30;

/** The computer's move, which depends on nothing but the arguments. The game must have a legal move. */
export function chooseMove(game: Game, { level, seed, maxNodes = Infinity }: MoveOptions): Move {
  const { nodes, depth, pieces, whim, careless } = STRENGTHS[level];
  const chance = chanceFrom(seed, game.ply);
  if (chance() < careless) return pick(legalMoves(game.position), chance);
  const spread = isOpening(game) ? Math.max(whim, OPENING_WHIM) : whim;
  const favour = (): number => Math.floor(chance() * (spread + 1));
  return moveWithin(game, { nodes: Math.min(nodes, maxNodes), depth, pieces, favour });
}

/** A hint: the top level's search, with nothing left to chance. The game must have a legal move. */
export function bestMove(game: Game, maxNodes = Infinity): Move {
  return moveWithin(game, { nodes: Math.min(STRENGTHS[5].nodes, maxNodes) });
}

/** Whether `side` isn't ahead. A lead that has led nowhere for forty moves doesn't count. */
export function takesDraw(game: Game, side: Side, maxNodes = Infinity): boolean {
  // Without the game's past, or one repeated position would pass for a draw.
  const { score } = search(gameFrom(game.position), { nodes: Math.min(DRAW_NODES, maxNodes) });
  const lead = side === game.position.turn ? score : -score;
  return lead < (game.quiet >= QUIET_PLY_LIMIT ? FORCED : AHEAD);
}

function isOpening({ ply, position }: Game): boolean {
  return ply < OPENING_PLIES && countOf(position.red | position.black) >= OPENING_PIECES;
}

function moveWithin(game: Game, limits: Limits): Move {
  const legal = legalMoves(game.position);
  const move = legal.length > 1 ? search(game, limits).move : legal[0];
  if (!move) throw new RangeError("The side to move has no legal move");
  return move;
}
