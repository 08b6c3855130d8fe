import type { GameFault, PdnFault } from "../checkers/pdn/record.ts";
import type { TreeFault } from "../checkers/pdn/tree.ts";
import type { Refusal } from "../features/match/domain/commands.ts";
import type { StudyRefusal } from "../features/study/domain/commands.ts";
import type { TournamentRefusal } from "../features/tournament/domain/commands.ts";

/** What can be wrong with a request, before any match is asked. */
export type RequestFault =
  | { readonly reason: "bad_field"; readonly field: string; readonly expected: string | null }
  | {
      readonly reason:
        | "name_too_long"
        | "message_too_long"
        | "note_too_long"
        | "body_too_large"
        | "too_many_matches"
        | "too_many_secrets"
        | "too_many_subscriptions"
        | "too_many_sockets";
      readonly limit: number;
    }
  | { readonly reason: "no_such_puzzle"; readonly count: number }
  | {
      readonly reason:
        | "bad_body"
        | "message_empty"
        | "not_our_link"
        | "tree_unreadable"
        | "needs_cookies"
        | "cross_site"
        | "no_key"
        | "no_such_page"
        | "no_such_match"
        | "no_such_seat"
        | "no_such_tournament"
        | "name_empty"
        | "no_games"
        | "link_expired"
        | "bad_address"
        | "too_many_mails"
        | "mail_expired"
        | "not_all_erased"
        | "rate_limited"
        | "server_error";
    };

/** Every reason that the product gives for a no. `i18n` words each, and `CODES` gives its API code. */
export type Fault =
  Refusal | TournamentRefusal | StudyRefusal | GameFault | TreeFault | PdnFault | RequestFault;

export const HTTP_STATUSES = {
  invalid_request: 400,
  no_key: 401,
  not_your_seat: 403,
  not_found: 404,
  stale_version: 409,
  not_your_turn: 409,
  seat_taken: 409,
  match_over: 409,
  no_offer: 409,
  not_possible: 409,
  limit_reached: 409,
  too_large: 413,
  illegal_move: 422,
  must_jump: 422,
  incomplete_jump: 422,
  ambiguous_move: 422,
  invalid_fen: 422,
  invalid_pdn: 422,
  rate_limited: 429,
  server_error: 500,
} as const;

export type Code = keyof typeof HTTP_STATUSES;

const CODES: Readonly<Record<Exclude<Fault["reason"], "in_line">, Code>> = {
  bad_body: "invalid_request",
  bad_field: "invalid_request",
  name_too_long: "invalid_request",
  message_too_long: "invalid_request",
  message_empty: "invalid_request",
  name_empty: "invalid_request",
  note_too_long: "invalid_request",
  holiday_in_past: "invalid_request",
  bad_address: "invalid_request",
  not_our_link: "invalid_request",
  tree_unreadable: "invalid_request",
  needs_cookies: "invalid_request",
  opening_and_position: "invalid_request",
  plan_unanswered: "invalid_request",

  no_key: "no_key",
  not_your_seat: "not_your_seat",
  cross_site: "not_your_seat",
  not_organiser: "not_your_seat",
  not_entrant: "not_your_seat",
  not_your_study: "not_your_seat",

  no_such_page: "not_found",
  no_such_puzzle: "not_found",
  no_such_match: "not_found",
  no_such_seat: "not_found",
  no_such_tournament: "not_found",
  no_such_entrant: "not_found",
  no_such_study_game: "not_found",
  no_games: "not_found",
  no_such_study: "not_found",
  no_such_game: "not_found",
  no_such_study_link: "not_found",
  link_expired: "not_found",
  mail_expired: "not_found",

  stale_version: "stale_version",
  not_your_turn: "not_your_turn",
  seat_taken: "seat_taken",
  match_over: "match_over",
  no_offer: "no_offer",

  no_opponent_yet: "not_possible",
  already_joined: "not_possible",
  not_over_yet: "not_possible",
  was_cancelled: "not_possible",
  not_all_erased: "not_possible",
  nothing_to_take_back: "not_possible",
  no_clock: "not_possible",
  own_clock: "not_possible",
  needs_two_people: "not_possible",
  no_hint: "not_possible",
  not_in_tournament: "not_possible",
  name_taken: "not_possible",
  too_few_entrants: "not_possible",
  entries_closed: "not_possible",
  tournament_over: "not_possible",
  plan_on_own_turn: "not_possible",
  plan_conflict: "not_possible",

  offers_this_turn: "limit_reached",
  offers_in_match: "limit_reached",
  too_many_messages: "limit_reached",
  too_many_plans: "limit_reached",
  plan_too_long: "limit_reached",
  plan_edits: "limit_reached",
  tree_full: "limit_reached",
  too_many_devices: "limit_reached",
  tournament_full: "limit_reached",
  too_much_time: "limit_reached",
  holiday_too_long: "limit_reached",
  holiday_changes: "limit_reached",
  too_many_matches: "limit_reached",
  too_many_secrets: "limit_reached",
  too_many_subscriptions: "limit_reached",
  too_many_sockets: "limit_reached",
  too_many_studies: "limit_reached",
  study_full: "limit_reached",
  study_day_full: "limit_reached",
  study_site_full: "limit_reached",

  body_too_large: "too_large",
  pdn_too_large: "too_large",
  pdn_too_many_games: "too_large",

  unreadable_move: "illegal_move",
  no_such_square: "illegal_move",
  empty_square: "illegal_move",
  not_your_piece: "illegal_move",
  square_taken: "illegal_move",
  man_backwards: "illegal_move",
  crowning_ends_turn: "illegal_move",
  unreachable: "illegal_move",
  line_past_end: "illegal_move",
  must_jump: "must_jump",
  incomplete_jump: "incomplete_jump",
  move_in_hand: "incomplete_jump",
  ambiguous_move: "ambiguous_move",

  fen_unreadable: "invalid_fen",
  fen_turn_unknown: "invalid_fen",
  fen_square_range: "invalid_fen",
  fen_square_twice: "invalid_fen",
  fen_too_many: "invalid_fen",
  fen_uncrowned: "invalid_fen",
  fen_empty: "invalid_fen",

  pdn_no_game: "invalid_pdn",
  pdn_not_text: "invalid_pdn",
  pdn_too_deep: "invalid_pdn",
  pdn_other_variant: "invalid_pdn",
  pdn_maybe_other_variant: "invalid_pdn",
  pdn_unclosed_comment: "invalid_pdn",
  pdn_unclosed_variation: "invalid_pdn",
  pdn_move_after_result: "invalid_pdn",
  pdn_too_long: "invalid_pdn",
  pdn_too_many_tags: "invalid_pdn",

  rate_limited: "rate_limited",
  too_many_mails: "rate_limited",
  server_error: "server_error",
};

export function codeOf(fault: Fault): Code {
  return fault.reason === "in_line" ? codeOf(fault.cause) : CODES[fault.reason];
}

export function statusFor(fault: Fault): (typeof HTTP_STATUSES)[Code] {
  return HTTP_STATUSES[codeOf(fault)];
}
