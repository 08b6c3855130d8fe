import type { Side } from "../../../checkers/rules/position.ts";
import type { Holder } from "../../../platform/access.ts";
import type { Return } from "../../../platform/returns.ts";
import { guestsIn } from "../../../platform/returns.ts";

/** Who holds a side. Stored beside the log, so that it can be changed and erased. */
export interface Seat extends Holder {
  readonly name: string | null;
  /** A player with no cookies has said that they saved the seat's link. */
  readonly linkSaved: boolean;
  /** How many of the match's remarks the player has had on their screen. */
  readonly remarksRead?: number;
  /** Only in a tournament. */
  readonly entrant?: EntrantSeat;
  /** What the player has written for themselves. */
  readonly note?: string | null;
  /** What each guest keeps, by their code. */
  readonly guests?: Readonly<Record<string, GuestSeat>>;
  /** The version at which a mail told the player that it is their turn. Opening the match clears it. */
  readonly mailedTurn?: number | undefined;
  /** The last alert found nowhere to go, so the next is not worth the rows that would make it sure. */
  readonly unsubscribed?: true | undefined;
  readonly unsent?: UnsentAlert | undefined;
  /** A list keeps a copy of how the match stands, so it must be told of every change. */
  readonly listed?: true | undefined;
  readonly stale?: StaleLists | undefined;
}

/** The computer has no seat, and a match on one device has only its host's. */
export type Seats = Readonly<Record<Side, Seat | null>>;

export type AlertKind = "news" | "message" | "reminder" | "return_asked" | "returned";

/** An alert that some of the seat's players have yet to be given. The alarm tries it again. */
export interface UnsentAlert {
  /** Format 2 has none. */
  readonly id?: string;
  readonly kind: AlertKind;
  /** The hashes of the endpoints that have had it. */
  readonly told: readonly string[];
  readonly failures: number;
  readonly due: number;
}

/** The lists of the seat's players have yet to be told of a change. The alarm tries again. */
export interface StaleLists {
  readonly id: string;
  /** Players who no longer have the seat. */
  readonly lost: readonly string[];
  readonly failures: number;
  readonly due: number;
}

/** What an entrant's seat keeps besides. */
export interface EntrantSeat {
  /** Of the latest settings taken. */
  readonly edition: number;
  readonly reissues: number;
  /** The tournament is waiting to hear that this key is in use. */
  readonly unused: boolean;
  /** Their place in the order of entry, from 1. */
  readonly number?: number;
  /** The organiser has turned chat off. */
  readonly silent?: boolean;
  /** On Red's seat: the tournament's page doesn't show this board, so it needn't hear of each move. */
  readonly unfollowed?: boolean;
  /** The first remark that the present link opens. */
  readonly remarksFrom: number;
}

export interface GuestSeat {
  /** The first remark that was made after they were let in. */
  readonly remarksFrom: number;
  readonly note: string | null;
}

/** Someone at a seat. */
export interface Sitter {
  readonly seat: Side;
  /** Their code, if they were let in with no link. */
  readonly guest: string | null;
}

/** The seat with these returns. A new guest starts from the next remark. */
export function withReturns(seat: Seat, returns: readonly Return[], remarks: number): Seat {
  const guests = guestsIn(returns).map(({ code }) => [
    code,
    seat.guests?.[code] ?? { remarksFrom: remarks, note: null },
  ]);
  return { ...seat, returns, guests: Object.fromEntries(guests) };
}

/** Everyone who plays from a seat. */
export function playersAt(seat: Seat | null): string[] {
  return seat ? [...seat.players, ...guestsIn(seat.returns).flatMap(({ players }) => players)] : [];
}

export function noteOf(seat: Seat, guest: string | null): string | null {
  return (guest === null ? seat.note : seat.guests?.[guest]?.note) ?? null;
}

/** What a seat keeps from one match to the next. A guest stays one, since the key opens the earlier matches too. */
export function carried(seat: Seat | null): Seat | null {
  if (!seat) return null;
  const { key, players, ownerless, name, linkSaved, returns } = seat;
  const kept = { key, players, name, linkSaved, ...(ownerless && { ownerless }) };
  return returns
    ? withReturns(
        kept,
        returns.filter(({ state }) => state === "admitted" || state === "shut_out"),
        0,
      )
    : kept;
}
