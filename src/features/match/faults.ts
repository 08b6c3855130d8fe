import type { Codes } from "../../platform/faults.ts";
import type { MatchRefusal } from "./domain/commands.ts";

export type MatchFault =
  | MatchRefusal
  | { readonly reason: "no_such_match" | "message_empty" }
  | { readonly reason: "message_too_long" | "note_too_long" | "too_many_sockets"; readonly limit: number };

declare module "../../platform/faults.ts" {
  interface Faults {
    match: MatchFault;
  }
}

export const CODES: Codes<MatchFault> = {
  move_in_hand: "incomplete_jump",
  match_over: "match_over",
  not_your_turn: "not_your_turn",
  seat_taken: "seat_taken",
  no_offer: "no_offer",
  no_opponent_yet: "not_possible",
  already_joined: "not_possible",
  not_over_yet: "not_possible",
  was_cancelled: "not_possible",
  nothing_to_take_back: "not_possible",
  no_clock: "not_possible",
  own_clock: "not_possible",
  needs_two_people: "not_possible",
  no_hint: "not_possible",
  already_seated: "not_possible",
  opening_and_position: "invalid_request",
  head_start_and_position: "invalid_request",
  not_accepted: "not_possible",
  chat_off: "not_possible",
  kept_for_another: "seat_taken",
  note_changed: "stale_version",
  line_past_end: "illegal_move",
  plan_on_own_turn: "not_possible",
  plan_unanswered: "invalid_request",
  plan_conflict: "not_possible",
  offers_this_turn: "limit_reached",
  offers_in_match: "limit_reached",
  too_many_messages: "limit_reached",
  too_many_plans: "limit_reached",
  plan_too_long: "limit_reached",
  plan_edits: "limit_reached",
  too_much_time: "limit_reached",
  holiday_too_long: "limit_reached",
  holiday_changes: "limit_reached",
  holiday_in_past: "invalid_request",
  note_too_long: "invalid_request",
  too_many_sockets: "limit_reached",
  not_in_tournament: "not_possible",
  message_too_long: "invalid_request",
  message_empty: "invalid_request",
  not_your_seat: "not_your_seat",
  no_such_match: "not_found",
};
