import type { Result } from "../result.ts";
import { fail, ok } from "../result.ts";
import type { LineFault } from "../rules/game.ts";
import type { MatchEvent } from "./events.ts";
import type { Objection, Refusal } from "./refusal.ts";

/** The events that a command adds to the log. None, when it asks for what is already so. */
export type Decision = Result<readonly MatchEvent[], Refusal>;

export function accept(...events: readonly MatchEvent[]): Decision {
  return ok(events);
}

export function refuse(reason: Objection): Result<never, Refusal> {
  return fail({ reason });
}

/** A fault in a line of moves that was played from `since`. */
export function lineRefusal({ game, text, cause }: LineFault, since = 0): Refusal {
  return { reason: "in_line", ply: game.ply - since + 1, move: text.slice(0, 40), cause };
}
