import type { GameFault, PdnFault } from "../checkers/pdn/record.ts";
import type { TreeFault } from "../checkers/pdn/tree.ts";
import type { LineFault } from "../checkers/rules/game.ts";
import type { MoveFault } from "../checkers/rules/notation.ts";
import type { ReturnRefusal } from "./returns.ts";

// A fault is why something was refused. It is plain data with a `reason`, because an error loses its class over RPC.

/** A move of a list can't be played. */
export interface InLineFault {
  readonly reason: "in_line";
  readonly ply: number;
  readonly move: string;
  readonly cause: MoveFault;
}

/** A fault in a line of moves that was played from `since`. */
export function lineRefusal({ game, text, cause }: LineFault, since = 0): InLineFault {
  return { reason: "in_line", ply: game.ply - since + 1, move: text.slice(0, 40), cause };
}

/** The faults that belong to no one feature. */
export type SharedFault =
  | GameFault
  | TreeFault
  | PdnFault
  | InLineFault
  | ReturnRefusal
  | { readonly reason: "quota_spent"; readonly wait: number }
  | { readonly reason: "bad_field"; readonly field: string; readonly expected: string | null }
  | { readonly reason: "name_too_long" | "body_too_large" | "too_many_devices"; readonly limit: number }
  | {
      readonly reason:
        | "bad_body"
        | "name_empty"
        | "tree_unreadable"
        | "stale_version"
        | "needs_cookies"
        | "cross_site"
        | "no_key"
        | "no_such_page"
        | "no_such_seat"
        | "rate_limited"
        | "server_error";
    };

/** Each feature's `faults.ts` adds its own. */
export interface Faults {
  shared: SharedFault;
}

export type Fault = Faults[keyof Faults];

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

/** The API's code for each of some faults. A fault in a line has the code of its cause. */
export type Codes<Some extends Fault> = Readonly<Record<Exclude<Some["reason"], "in_line">, Code>>;

export const CODES: Codes<SharedFault> = {
  bad_body: "invalid_request",
  bad_field: "invalid_request",
  name_too_long: "invalid_request",
  name_empty: "invalid_request",
  tree_unreadable: "invalid_request",
  needs_cookies: "invalid_request",
  no_key: "no_key",
  cross_site: "not_your_seat",
  no_such_page: "not_found",
  no_such_seat: "not_found",
  stale_version: "stale_version",
  tree_full: "limit_reached",
  too_many_devices: "limit_reached",
  returns_closed: "not_possible",
  too_many_returns: "limit_reached",
  no_such_return: "not_found",
  body_too_large: "too_large",
  pdn_too_large: "too_large",
  pdn_too_many_games: "too_large",
  unreadable_move: "illegal_move",
  several_moves: "illegal_move",
  no_such_square: "illegal_move",
  empty_square: "illegal_move",
  not_your_piece: "illegal_move",
  square_taken: "illegal_move",
  man_backwards: "illegal_move",
  crowning_ends_turn: "illegal_move",
  unreachable: "illegal_move",
  must_jump: "must_jump",
  incomplete_jump: "incomplete_jump",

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
  server_error: "server_error",
  quota_spent: "server_error",
};
