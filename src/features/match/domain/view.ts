import { DAY } from "../../../base/duration.ts";
import { startOf } from "../../../checkers/rules/game.ts";
import type { Side } from "../../../checkers/rules/position.ts";
import { opposite, SIDES, START, samePosition } from "../../../checkers/rules/position.ts";
import type { Credential } from "../../../platform/access.ts";
import { guestsIn, openReturns, returnBy, returnsAfter } from "../../../platform/returns.ts";
import type { OfferKind } from "./events.ts";
import { LIMITS } from "./limits.ts";
import { plansFor } from "./plans.ts";
import type { Seat, Sitter } from "./seat.ts";
import { noteOf } from "./seat.ts";
import { sideOfSeat, sitterOf } from "./seating.ts";
import type { MatchRecord, MatchState, Played, PublicState, SideState } from "./state.ts";
import { drawnPlies, isInvited, statusOf, turnOf } from "./state.ts";

/** A match as one reader may see it. It holds no one else's key, plans or, for a watcher, messages. */
export interface MatchView extends PublicState {
  readonly names: Readonly<Record<Side, string | null>>;
  /** In a tournament, the number that each entrant goes by once their name is erased. */
  readonly numbers: Readonly<Record<Side, number | undefined>>;
  /** False where a tournament's organiser has turned it off. */
  readonly chat: boolean;
  /** The moves made in the match itself, with their times, from the latest back. */
  readonly played: Played | null;
  /** Null for a watcher. */
  readonly you: OwnSeat | null;
  /** For a watcher who has asked to be let in. */
  readonly asking: { readonly side: Side; readonly code: string; readonly declined: boolean } | null;
  /** Rises with every change that both players can see. */
  readonly revision: number;
  readonly now: number;
}

export interface OwnSeat extends Sitter, Pick<Seat, "linkSaved">, Pick<SideState, "plans" | "plansLost"> {
  /** Null for a guest. */
  readonly key: string | null;
  /** The codes of the guests whom they may shut out. */
  readonly guests: readonly string[];
  /** The codes of those who ask for the other seat, for whoever answers them. */
  readonly returnsAsked: readonly string[];
  /** The side that the seat acts for now. */
  readonly side: Side;
  /** Those that have not been erased, oldest first. */
  readonly messages: readonly Message[];
  readonly note: string | null;
  readonly waiting: readonly Waiting[];
}

/** Something that another person is waiting on the reader for. */
export interface Waiting {
  readonly kind: "move" | OfferKind | "message" | "return" | "invitation";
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
export function viewFor(record: MatchRecord, credential: Credential, now: number, wanted?: Side): MatchView {
  const { match, seats } = record;
  const sitter = sitterOf(record, credential, wanted);
  const { id, terms, createdAt, changedAt, version, eventCount, joined, game, offers, clock, news } = match;
  // Someone who was invited has not agreed to be seen here.
  const name = (side: Side): string | null =>
    sitter || joined || side === terms.host ? (seats[side]?.name ?? null) : null;
  return {
    ...{ id, terms, createdAt, changedAt, version, eventCount, joined, game, offers, clock, news },
    holidays: match.holidays,
    invitation: match.invitation,
    played: match.played,
    result: match.result,
    rematch: match.rematch,
    names: { red: name("red"), black: name("black") },
    numbers: { red: seats.red?.entrant?.number, black: seats.black?.entrant?.number },
    chat: !seats.red?.entrant?.silent,
    you: sitter && ownSeat(record, sitter, now),
    asking: sitter ? null : askingOf(record, credential, now),
    revision: eventCount + record.seatEdits,
    now,
  };
}

function askingOf({ match, seats }: MatchRecord, { players }: Credential, now: number): MatchView["asking"] {
  const requests = (match.result ? [] : SIDES).flatMap((side) => {
    const { returns = [] } = seats[side] ?? {};
    const own = returnBy(returns, players);
    const declined = own?.state === "declined";
    return own && (declined || openReturns([own], now)[0]) ? { side, code: own.code, declined } : [];
  });
  return requests.find(({ declined }) => !declined) ?? requests[0] ?? null;
}

function ownSeat(
  { match, seats, messages }: MatchRecord,
  { seat, guest }: Sitter,
  now: number,
): OwnSeat | null {
  const held = seats[seat];
  if (!held) return null;
  const side = sideOfSeat(match, seat);
  const { plansLost, remarksSeen } = match.sides[side];
  const own = guest === null ? held.entrant : held.guests?.[guest];
  const read = Math.max(remarksSeen, held.remarksRead ?? 0);
  const kept = match.remarks.flatMap(({ side: by, ply, at }, index) => {
    const text = index < (own?.remarksFrom ?? 0) ? undefined : messages.get(index);
    return text === undefined ? [] : [{ by, ply, at, text, index, unread: by !== side && index >= read }];
  });
  const asked =
    match.result || match.terms.tournament ? [] : openReturns(seats[opposite(seat)]?.returns, now);
  return {
    ...{ seat, guest, side },
    key: guest === null ? held.key : null,
    linkSaved: held.linkSaved,
    plans: plansFor(match.sides[side], guest),
    plansLost: guest === null || plansLost === "voided" ? plansLost : null,
    messages: kept,
    note: noteOf(held, guest),
    guests: guestsIn(returnsAfter(held.returns, guest)).map(({ code }) => code),
    returnsAsked: asked.map(({ code }) => code),
    waiting: [
      ...waitingOn(match, side, kept, now),
      ...asked.slice(-1).map(({ code, at }) => ({ kind: "return" as const, number: Number(code), at })),
    ],
  };
}

/**
 * The one definition of what waits on a player, for the list, the title, `/next` and the feed. It takes
 * a second person: no one waits in an open invitation, against the computer or on one device.
 */
function waitingOn(match: MatchState, side: Side, messages: readonly Message[], now: number): Waiting[] {
  if (!match.joined)
    return isInvited(match, side) ? [{ kind: "invitation", number: 0, at: match.createdAt }] : [];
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

/** The reader is looking at an invitation: one that is open to anyone, or one that is for them. */
export function isAskedToJoin(match: MatchView): boolean {
  return match.you ? isInvited(match, match.you.seat) : statusOf(match) === "waiting";
}

/** It began from a position or with moves that are neither the usual ones nor drawn by lot. */
export function isSetUp(match: MatchView): boolean {
  let given = match.game.ply;
  for (let { played } = match; played; played = played.earlier) given = played.before.ply;
  return (
    given > drawnPlies(match) ||
    (match.terms.opening === "standard" && !samePosition(startOf(match.game), START))
  );
}
