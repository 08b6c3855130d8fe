import { DAY } from "../../../base/duration.ts";
import type { Side } from "../../../checkers/rules/position.ts";
import type { OfferKind } from "./events.ts";
import { LIMITS } from "./limits.ts";
import type { Seat } from "./seat.ts";
import { sideOfSeat } from "./seating.ts";
import type { MatchRecord, MatchState, Played, PublicState, SideState } from "./state.ts";
import { turnOf } from "./state.ts";

/** A match as one reader may see it. It holds no one else's key, plans or, for a watcher, messages. */
export interface MatchView extends PublicState {
  readonly names: Readonly<Record<Side, string | null>>;
  /** The moves made in the match itself, with their times, from the latest back. */
  readonly played: Played | null;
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
  readonly note: string | null;
  readonly waiting: readonly Waiting[];
}

/** Something that another person is waiting on the reader for. */
export interface Waiting {
  readonly kind: "move" | OfferKind | "message";
  /** Tells it from others of its kind in the match. */
  readonly number: number;
  readonly at: number;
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
    holidays: match.holidays,
    played: match.played,
    result: match.result,
    rematch: match.rematch,
    names: { red: seats.red?.name ?? null, black: seats.black?.name ?? null },
    you: seat && ownSeat(record, seat, now),
    revision: eventCount + record.seatEdits,
    now,
  };
}

function ownSeat({ match, seats, messages }: MatchRecord, seat: Side, now: number): OwnSeat | null {
  const held = seats[seat];
  if (!held) return null;
  const side = sideOfSeat(match, seat);
  const { plans, plansLost, remarksSeen } = match.sides[side];
  const read = Math.max(remarksSeen, held.remarksRead ?? 0);
  const kept = match.remarks.flatMap(({ side: by, ply, at }, index) => {
    const text = index < (held.entrant?.remarksFrom ?? 0) ? undefined : messages.get(index);
    return text === undefined ? [] : [{ by, ply, at, text, index, unread: by !== side && index >= read }];
  });
  const waiting = waitingOn(match, side, kept, now);
  return {
    seat,
    side,
    key: held.key,
    linkSaved: held.linkSaved,
    plans,
    plansLost,
    messages: kept,
    note: held.note ?? null,
    waiting,
  };
}

/**
 * The one definition of what waits on a player, for the list, the title, `/next` and the feed. It takes
 * a second person: no one waits in an invitation, against the computer or on one device.
 */
function waitingOn(match: MatchState, side: Side, messages: readonly Message[], now: number): Waiting[] {
  if (!match.joined) return [];
  const waiting: Waiting[] = [];
  if (!match.result && turnOf(match) === side)
    waiting.push({ kind: "move", number: match.version, at: match.changedAt });
  for (const { kind, by } of match.offers) {
    let past = by === side ? null : match.history;
    while (past && !(past.event.type === "offered" && past.event.kind === kind && past.event.side === by))
      past = past.earlier;
    if (past) waiting.push({ kind, number: past.number, at: past.at });
  }
  const unread = messages.findLast((message) => message.unread);
  if (unread) waiting.push({ kind: "message", number: unread.index, at: unread.at });
  return waiting.filter(({ at }) => !match.result || now - at < LIMITS.daysWaitingAfterEnd * DAY);
}
