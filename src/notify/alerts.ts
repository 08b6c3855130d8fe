import type { Env } from "../env.ts";
import { logError } from "../log.ts";
import type { RecordEvent } from "../match/events.ts";
import { type MatchRecord, type MatchState, turnOf } from "../match/state.ts";
import { type Summary, summarize } from "../match/summary.ts";
import { viewFor } from "../match/view.ts";
import { opposite, SIDES, type Side } from "../rules/position.ts";

export interface Alert {
  readonly summary: Summary;
  /** The deadline is near. */
  readonly reminder: boolean;
}

function concerns(match: MatchState, event: RecordEvent, side: Side): boolean {
  switch (event.type) {
    case "joined":
      return side === match.terms.host;
    case "moved":
    case "took_back":
    case "reminded":
      return side === turnOf(match);
    case "offered":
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

/** Alerts a seat's players in turn, since a linked device is subscribed with each and must hear once. */
export async function alertSeat(
  env: Env,
  record: MatchRecord,
  side: Side,
  events: readonly RecordEvent[],
): Promise<void> {
  const players = record.seats[side]?.players ?? [];
  if (players.length === 0) return;
  const summary = summarize(viewFor(record, side, Date.now()));
  const alert: Alert = { summary, reminder: events.some(({ type }) => type === "reminded") };
  const told: string[] = [];
  for (const player of players) {
    try {
      told.push(...(await env.PLAYER.getByName(player).notify(alert, told)));
    } catch (error) {
      logError("notify", error);
    }
  }
}
