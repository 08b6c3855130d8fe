import type { SharedFault } from "../../platform/faults.ts";
import { anyOf, SIDE_NAMES } from "../board/en.ts";
import { capitalized, type FaultTexts, listOf } from "../phrases.ts";
import { timeLeft } from "../time.ts";

export const faults: FaultTexts<SharedFault> = {
  several_moves: () => "Type one move at a time.",
  unreadable_move: () => "That isn’t a move. Type its squares, like 11-15.",
  no_such_square: ({ square }) => `There is no square ${square}: they go from 1 to 32.`,
  empty_square: ({ square }) => `There is no piece on ${square}.`,
  not_your_piece: ({ square }) => `The piece on ${square} belongs to the other side.`,
  square_taken: ({ square }) => `Square ${square} is occupied.`,
  man_backwards: ({ square }) => `The man on ${square} can’t go backwards. Only kings can.`,
  crowning_ends_turn: ({ square }) => `The man is crowned on ${square}, and that ends the turn.`,
  unreachable: ({ from, to }) => `The piece on ${from} can’t go to ${to} that way.`,
  must_jump: ({ jumpers }) => `You must jump with ${anyOf(jumpers)}.`,
  incomplete_jump: ({ routes }) => `The jump must be completed: ${listOf(routes, "or")}.`,
  ambiguous_move: ({ routes }) => `That could be ${listOf(routes, "or")}. Give every square.`,
  in_line: ({ ply, move }) => `Move ${ply} of the list, “${move}”, can’t be played.`,

  fen_unreadable: () => "That isn’t a valid FEN. Example: B:W18,K22:B1-3,K10.",
  fen_turn_unknown: () => "The FEN doesn’t say who moves. Begin it with B for Red or W for Black.",
  fen_square_range: ({ square }) => `Square ${square} is out of range: they go from 1 to 32.`,
  fen_square_twice: ({ square }) => `Square ${square} is used twice.`,
  fen_too_many: ({ side }) => `${SIDE_NAMES[side]} has more than twelve pieces.`,
  fen_uncrowned: ({ square }) =>
    `The man on ${square} stands uncrowned on its crowning row. It must be a king.`,
  fen_empty: () => "The board has no pieces.",

  pdn_no_game: () => "No game was found. Choose a PDN file, or paste moves such as 1. 11-15 23-19.",
  pdn_not_text: () => "This is not a PDN file. Choose one that holds games as plain text.",
  pdn_too_large: () => "The file is larger than 4 MB. Split it, and import each part.",
  pdn_too_many_games: ({ limit }) => `The file has more than ${limit} games. Split it, and import each part.`,
  pdn_too_deep: ({ limit, line }) => `On line ${line}, variations are nested more than ${limit} deep.`,
  pdn_other_variant: ({ gameType, variant }) =>
    `This is ${variant === "unknown" ? "another kind of" : capitalized(variant)} draughts (GameType ${gameType}). Only American checkers, GameType 21, opens here.`,
  pdn_maybe_other_variant: () =>
    "This may be another kind of draughts: its squares or its first move don’t fit American checkers.",
  pdn_unclosed_comment: () => "A comment opens with { and is never closed.",
  pdn_unclosed_variation: () => "A variation opens with ( and is never closed.",
  pdn_move_after_result: () => "The moves go on after the game’s result.",
  tree_full: () => "The board has no room for that. Delete a variation or a comment first.",
  tree_unreadable: () => "This address is damaged or cut short, so only part of its game can be read.",
  pdn_too_long: ({ limit }) => `The game has more than ${limit} moves, counting both sides’.`,
  pdn_too_many_tags: ({ limit }) => `The game has more than ${limit} tags.`,

  stale_version: () => "The board has changed since you last saw it. Look again before you go on.",

  too_many_devices: ({ limit }) =>
    `This link is open in ${limit} browsers. Void it from one of them to start afresh.`,

  returns_closed: () => "This seat takes no more requests. Open your link, or go on in a copy of the match.",
  too_many_returns: () =>
    "Too many people have asked for this seat today. Open your link, or ask again tomorrow.",
  no_such_return: () => "That request has been answered already, or is too old.",

  name_empty: () => "A name is needed.",

  bad_body: () => "The request’s body can’t be read. The API takes a JSON object.",
  bad_field: ({ field, expected }) =>
    `“${field}” is missing or not valid${expected ? `: expected ${expected}` : ""}.`,
  name_too_long: ({ limit }) => `A name can have at most ${limit} characters.`,
  body_too_large: ({ limit }) => `The request is larger than ${limit / 1024} KB.`,
  needs_cookies: () =>
    "This needs cookies, and this browser sent none. Without them, play through each match’s personal link.",
  cross_site: () => "That request came from another site, so it was refused.",
  no_key: () => "This needs a seat’s key, sent as “Authorization: Bearer KEY”.",
  no_such_page: () => "There is no page at this address.",
  no_such_seat: () => "This personal link doesn’t work. It may be incomplete, or it may have been voided.",
  rate_limited: () => "That’s too many requests in a short time. Try again in a minute.",
  quota_spent: ({ wait }) =>
    `This site has used up what its host allows for one day. It will be back at midnight UTC (${timeLeft("en", wait)}). Your games are safe, and no one loses on time meanwhile.`,
  server_error: () => "The fault is ours, and your games are safe. Try again in a moment.",
};
