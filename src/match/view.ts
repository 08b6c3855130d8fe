import type { Side } from "../rules/position.ts";
import { type Seat, sideOfSeat } from "./seats.ts";
import type { MatchRecord, PublicState, SideState } from "./state.ts";

/** A match as one reader may see it. It holds no one else's key, plans or, for a watcher, messages. */
export interface MatchView extends PublicState {
  readonly names: Readonly<Record<Side, string | null>>;
  /** Null for a watcher. */
  readonly you: OwnSeat | null;
  /** Rises with every change that both players can see. */
  readonly revision: number;
  readonly now: number;
}

export interface OwnSeat extends Pick<Seat, "key" | "linkSaved">, Pick<SideState, "plans" | "plansLost"> {
  readonly seat: Side;
  /** The side that the seat acts for now. */
  readonly side: Side;
  /** Those that have not been erased, oldest first. */
  readonly messages: readonly Message[];
}

export interface Message {
  readonly by: Side;
  /** The moves made when it was sent. */
  readonly ply: number;
  readonly at: number;
  readonly text: string;
  /** Its place among the match's remarks, erased ones too. */
  readonly index: number;
  readonly unread: boolean;
}

/** The one place where secrets are filtered. Fields are copied by name, so a new one stays private. */
export function viewFor(record: MatchRecord, seat: Side | null, now: number): MatchView {
  const { match, seats } = record;
  const { id, terms, createdAt, changedAt, version, eventCount, joined, game, offers, clock, news } = match;
  return {
    ...{ id, terms, createdAt, changedAt, version, eventCount, joined, game, offers, clock, news },
    result: match.result,
    rematch: match.rematch,
    names: { red: seats.red?.name ?? null, black: seats.black?.name ?? null },
    you: seat && ownSeat(record, seat),
    revision: eventCount + record.seatEdits,
    now,
  };
}

function ownSeat({ match, seats, messages }: MatchRecord, seat: Side): OwnSeat | null {
  const held = seats[seat];
  if (!held) return null;
  const side = sideOfSeat(match, seat);
  const { plans, plansLost, remarksSeen } = match.sides[side];
  const read = Math.max(remarksSeen, held.remarksRead ?? 0);
  const kept = match.remarks.flatMap(({ side: by, ply, at }, index) => {
    const text = messages.get(index);
    return text === undefined ? [] : [{ by, ply, at, text, index, unread: by !== side && index >= read }];
  });
  return { seat, side, key: held.key, linkSaved: held.linkSaved, plans, plansLost, messages: kept };
}
