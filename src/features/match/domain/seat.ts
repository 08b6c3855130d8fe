import type { Side } from "../../../checkers/rules/position.ts";
import type { Holder } from "../../../platform/access.ts";

/** Who holds a side. Stored beside the log, so that it can be changed and erased. */
export interface Seat extends Holder {
  readonly name: string | null;
  /** The player has said that they saved their personal link. */
  readonly linkSaved: boolean;
  /** How many of the match's remarks the player has had on their screen. */
  readonly remarksRead?: number;
  /** Only in a tournament. */
  readonly entrant?: EntrantSeat;
  /** What the player has written for themselves. */
  readonly note?: string | null;
  /** A mail has gone since the player last opened the match. */
  readonly mailed?: true | undefined;
  readonly unsent?: UnsentAlert | undefined;
}

/** The computer has no seat, and a match on one device has only its host's. */
export type Seats = Readonly<Record<Side, Seat | null>>;

export type AlertKind = "news" | "message" | "reminder";

/** An alert that one of the seat's players could not be given. The alarm tries it again. */
export interface UnsentAlert {
  readonly kind: AlertKind;
  /** The hashes of the endpoints that have had it. */
  readonly told: readonly string[];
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
  /** The first remark that the present link opens. */
  readonly remarksFrom: number;
}
