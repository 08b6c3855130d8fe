import type { Result } from "../result.ts";
import { ok } from "../result.ts";
import { opposite, type Side } from "../rules/position.ts";
import type { Square } from "../rules/square.ts";
import { type Command, decide, decideJoin, type Moment } from "./decide.ts";
import { refuse } from "./decision.ts";
import type { MatchEvent } from "./events.ts";
import { type GestureCommand, readGesture } from "./gesture.ts";
import type { MatchRecord } from "./record.ts";
import type { Refusal } from "./refusal.ts";
import { type Credential, changeSeat, type Seat, type SeatCommand, seatHeld, sideOfSeat } from "./seats.ts";

/** Everything that a page or the API can ask of a match. */
export type Action =
  | Command
  | GestureCommand
  | SeatCommand
  | { readonly type: "join"; readonly name: string | null; readonly key: string };

/** What one action changes. All of it is stored, or none. */
export interface Change {
  readonly events?: readonly MatchEvent[];
  readonly seat?: readonly [Side, Seat];
  /** The text of the `said` event among the events. */
  readonly message?: string;
  /** The side whose messages go. */
  readonly erase?: Side;
}

export interface Effect extends Change {
  /** The seat that acted. */
  readonly actor: Side;
  /** A move to show and ask about, instead of playing it. */
  readonly path?: readonly Square[];
}

/** The one gate to a match: who may act, and what follows. */
export function act(
  record: MatchRecord,
  credential: Credential,
  action: Action,
  moment: Moment,
): Result<Effect, Refusal> {
  const { match, seats } = record;
  const actor = seatHeld(match, seats, credential);
  const seat = actor && seats[actor];
  if (action.type === "join") {
    // Joining again, by a double tap or a retry, finds the seat already held.
    const held = actor ?? seatHeld(match, seats, { key: action.key, players: [] });
    return held ? ok({ actor: held }) : join(record, { ...credential, key: action.key }, action.name);
  }
  if (!actor || !seat) return refuse("not_your_seat");

  const side = sideOfSeat(match, actor);
  const decided = (command: Command, more?: Change): Result<Effect, Refusal> => {
    const events = decide(match, side, command, moment);
    return events.ok ? ok({ actor, events: events.value, ...more }) : events;
  };
  switch (action.type) {
    case "gesture": {
      const reading = readGesture(match, side, action);
      if (!reading.ok) return reading;
      return reading.value.type === "ask" ? ok({ actor, path: reading.value.path }) : decided(reading.value);
    }
    case "say":
      return decided(action, { message: action.text });
    case "claim":
    case "void_link":
    case "link_saved":
    case "rename":
    case "erase": {
      const changed = changeSeat(seat, action, credential);
      if (!changed.ok) return changed;
      return ok({ actor, seat: [actor, changed.value], ...(action.type === "erase" && { erase: actor }) });
    }
    default:
      return decided(action);
  }
}

function join(
  { match }: MatchRecord,
  holder: Pick<Seat, "key" | "players">,
  name: string | null,
): Result<Effect, Refusal> {
  const events = decideJoin(match);
  if (!events.ok) return events;
  const actor = opposite(match.terms.host);
  return ok({ actor, events: events.value, seat: [actor, { ...holder, name, linkSaved: false }] });
}
