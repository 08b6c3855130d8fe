import { fail, ok, type Result } from "../../../base/result.ts";
import type { Gesture } from "../../../checkers/rules/gesture.ts";
import type { Side } from "../../../checkers/rules/position.ts";
import type { Square } from "../../../checkers/rules/square.ts";
import type { Holder, LinkCommand, PersonCommand } from "../../../platform/access.ts";
import type { SharedFault } from "../../../platform/faults.ts";
import type { ReturnAnswer } from "../../../platform/returns.ts";
import type { MatchResult, OfferKind, Plan, RecordEvent, RelayCommand } from "./events.ts";
import type { Seat } from "./seat.ts";

/** What can be asked of a match, by a page, the API, the computer, another match or its tournament. */
export type Command = PlayCommand | SeatCommand | ReturnCommand | PersonCommand | MatchSettings;

export type PlayCommand = (
  | { readonly type: "move"; readonly version: number; readonly move: string }
  | GestureCommand
  | OfferCommand
  | DismissCommand
  | PlanCommand
  | { readonly type: "say"; readonly text: string }
  | { readonly type: "extend"; readonly version?: number | undefined }
  /** On one device, `side` says who gives up. It is otherwise the side to move. */
  | { readonly type: "resign"; readonly side?: Side | undefined }
  | { readonly type: "cancel" }
  | HolidayCommand
) & {
  /** The match's `eventCount` as the sender last saw it. With it, the command is safe to send twice. */
  readonly seen?: number | undefined;
};

/** A move from a page, which may turn out to be only part of one. */
export interface GestureCommand {
  readonly type: "gesture";
  readonly version: number;
  readonly gesture: Gesture;
  /** Show a whole move before playing it. */
  readonly confirm: boolean;
}

export interface OfferCommand {
  readonly type: "offer" | "accept";
  readonly kind: OfferKind;
  readonly version: number;
}

export interface DismissCommand {
  readonly type: "dismiss";
  readonly kind: OfferKind;
  /** Whose offer. By default the opponent's, or failing that one's own. */
  readonly by?: Side | undefined;
}

export interface PlanCommand {
  readonly type: "plan";
  readonly version: number;
  /** What to do with these lines: keep only them, add them to those there, or remove them. */
  readonly edit: "set" | "add" | "remove";
  readonly lines: readonly Plan[];
  readonly device?: string;
}

export interface HolidayCommand {
  readonly type: "holiday";
  /** Null ends it now. */
  readonly until: number | null;
  readonly offset?: number;
  /** Take what is left of the allowance, if that is too little, and don't refuse. */
  readonly orLess?: boolean;
}

export type SeatCommand =
  | ({ readonly type: "join" } & Omit<Seat, "linkSaved">)
  | LinkCommand
  | RelayCommand
  | { readonly type: "link_saved" }
  /** `old` is the note that its writer saw. With it, one that was saved elsewhere since is not overwritten. */
  | { readonly type: "note"; readonly note: string | null; readonly old?: string | null }
  | { readonly type: "read"; readonly count: number }
  | { readonly type: "rename"; readonly name: string | null };

export type ReturnCommand =
  /** `draw` is a random whole number, for the code. */
  | {
      readonly type: "ask_return";
      readonly side: Side;
      readonly players: readonly string[];
      readonly draw: number;
    }
  | ReturnAnswer;

/** From the tournament: who holds each seat now, and how to end, if the match must. No route makes it. */
export interface MatchSettings {
  readonly type: "settings";
  readonly edition: number;
  readonly holders: Readonly<Record<Side, SeatedEntrant & { readonly number: number }>>;
  readonly chat: boolean;
  readonly ruling: MatchResult | null;
  /** The ruling takes the place of a result that the match has. */
  readonly overrules: boolean;
}

/** An entrant, as their seats know them. */
export interface SeatedEntrant extends Holder {
  readonly name: string | null;
  /** When a link of theirs was last opened. Null if none ever was. */
  readonly usedAt: number | null;
  /** The organiser made the link and no one has used it, so the organiser may still see it. */
  readonly toHandOut: boolean;
  /** How many times the organiser has replaced the link. */
  readonly reissues: number;
  /** The device that last replaced the key. */
  readonly device?: string | null;
}

/** The events that a command causes. None, if it has nothing to change. */
export type Decision = Result<readonly RecordEvent[], Refusal>;

/** Why a match won't do what it was asked. */
export type Refusal = SharedFault | MatchRefusal;

export type MatchRefusal =
  /** A jump has reached a fork, or a whole move waits to be confirmed. */
  | { readonly reason: "move_in_hand"; readonly path: readonly Square[] }
  | { readonly reason: PlainReason }
  | {
      readonly reason:
        | "offers_this_turn"
        | "offers_in_match"
        | "too_many_messages"
        | "too_many_plans"
        | "plan_too_long"
        | "plan_edits"
        | "holiday_too_long"
        | "holiday_changes"
        | "too_much_time";
      readonly limit: number;
    };

/** The reasons that carry no other field. */
type PlainReason =
  | "not_your_seat"
  | "not_your_turn"
  | "seat_taken"
  | "match_over"
  | "no_offer"
  | "no_opponent_yet"
  | "already_joined"
  | "not_over_yet"
  | "was_cancelled"
  | "nothing_to_take_back"
  | "holiday_in_past"
  | "no_clock"
  | "own_clock"
  | "needs_two_people"
  | "no_hint"
  | "not_in_tournament"
  | "opening_and_position"
  | "head_start_and_position"
  | "not_accepted"
  | "chat_off"
  | "kept_for_another"
  | "note_changed"
  | "line_past_end"
  | "plan_on_own_turn"
  | "plan_unanswered"
  | "plan_conflict"
  | "already_seated";

export function accept(...events: readonly RecordEvent[]): Decision {
  return ok(events);
}

export function refuse(reason: PlainReason | "stale_version"): Result<never, Refusal> {
  // TypeScript won't try so many reasons one by one.
  return fail({ reason } as Refusal);
}
