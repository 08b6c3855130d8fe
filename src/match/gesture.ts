import type { Result } from "../result.ts";
import { ok } from "../result.ts";
import type { Gesture } from "../rules/gesture.ts";
import { follow } from "../rules/gesture.ts";
import { makeMove } from "../rules/notation.ts";
import type { Side } from "../rules/position.ts";
import type { Square } from "../rules/square.ts";
import { checkTurn, type MoveCommand } from "./decide.ts";
import type { Refusal } from "./refusal.ts";
import { type MatchState, playedOn } from "./state.ts";

export interface GestureCommand {
  readonly type: "gesture";
  readonly version: number;
  readonly gesture: Gesture;
  /** Show a whole move before playing it. */
  readonly confirm: boolean;
}

/** A move to decide on, or the squares to show while the player is asked again. */
export type Reading = MoveCommand | { readonly type: "ask"; readonly path: readonly Square[] };

export function readGesture(
  match: MatchState,
  side: Side,
  command: GestureCommand,
): Result<Reading, Refusal> {
  const { version, gesture } = command;
  const turn = checkTurn(match, side, version);
  if (!turn.ok) {
    // The second tap of a double tap was made on the board before the first. `decide` knows a repeat.
    const before = playedOn(match, version)?.before.position;
    const again = before && follow(before, gesture);
    return again?.ok && "move" in again.value
      ? ok({ type: "move", version, move: makeMove(again.value.move) })
      : turn;
  }
  const progress = follow(match.game.position, gesture);
  if (!progress.ok) return progress;
  if ("path" in progress.value) return ok({ type: "ask", path: progress.value.path });
  const { move } = progress.value;
  return ok(
    command.confirm ? { type: "ask", path: move.path } : { type: "move", version, move: makeMove(move) },
  );
}
