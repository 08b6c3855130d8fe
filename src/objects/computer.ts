import { bestMove, chooseMove, takesDraw } from "../engine/opponent.ts";
import type { Fault } from "../faults.ts";
import { type Command, checkTurn } from "../match/decide.ts";
import type { MatchState } from "../match/state.ts";
import type { Result } from "../result.ts";
import { fail, ok } from "../result.ts";
import { makeMove } from "../rules/notation.ts";
import { outcomeOf } from "../rules/outcome.ts";
import type { Side } from "../rules/position.ts";

/** The deployment's cap on one search, from ENGINE_NODES. */
export function nodeCap(setting: string): number {
  return Number(setting) >= 1 ? Number(setting) : Infinity;
}

/** What the computer does when it is due: the same commands that a person would send. */
export function computerCommands(match: MatchState, side: Side, maxNodes: number): Command[] {
  const { game, terms, version } = match;
  // Tournament rules would have drawn the game by now.
  const dead = outcomeOf(game, "tournament") !== null;
  const offer = match.offers.find(({ by }) => by !== side);
  if (offer) {
    const { kind } = offer;
    const granted = kind !== "draw" || dead || takesDraw(game, side, maxNodes);
    return [granted ? { type: "accept", kind, version } : { type: "dismiss", kind }];
  }
  const move = chooseMove(game, { level: terms.level ?? 1, seed: terms.seed, maxNodes });
  const play: Command = { type: "move", version, move: makeMove(move) };
  return dead ? [{ type: "offer", kind: "draw", version }, play] : [play];
}

export function hintFor(match: MatchState, side: Side, maxNodes: number): Result<string, Fault> {
  if (match.terms.opponent !== "computer") return fail({ reason: "no_hint" });
  const turn = checkTurn(match, side, match.version);
  return turn.ok ? ok(makeMove(bestMove(match.game, maxNodes))) : turn;
}
