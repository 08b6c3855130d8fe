import { opposite, SIDES, type Side } from "../../../checkers/rules/position.ts";
import type { RecordEvent } from "./events.ts";
import type { AlertKind } from "./seats.ts";
import { type MatchState, turnOf } from "./state.ts";

function concerns(match: MatchState, event: RecordEvent, side: Side): boolean {
  switch (event.type) {
    case "joined":
      return side === match.terms.host || match.terms.tournament !== undefined;
    case "moved":
    case "took_back":
    case "reminded":
      return side === turnOf(match);
    case "offered":
    case "said":
      return side === opposite(event.side);
    case "ended":
    case "rematch_opened":
      return true;
    default:
      return false;
  }
}

/** The sides to notify of events that led to `match`. No one is told of what they did themselves. */
export function sidesToAlert(match: MatchState, events: readonly RecordEvent[], actor: Side | null): Side[] {
  // With no second person, only the clock acts while the player is away.
  if (match.terms.opponent !== "friend")
    return actor === null && events.some((event) => concerns(match, event, match.terms.host))
      ? [match.terms.host]
      : [];
  return SIDES.filter((side) => side !== actor && events.some((event) => concerns(match, event, side)));
}

export function alertKindOf(events: readonly RecordEvent[]): AlertKind {
  if (events.some(({ type }) => type === "reminded")) return "reminder";
  return events.some(({ type }) => type === "said") ? "message" : "news";
}
