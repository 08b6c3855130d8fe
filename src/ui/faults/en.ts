import { anyOf, SIDE_NAMES } from "../board/en.ts";
import { capitalized, type FaultTexts, listOf } from "../phrases.ts";

export const faults: FaultTexts = {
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
  move_in_hand: () => "The move isn’t finished yet.",
  ambiguous_move: ({ routes }) => `That could be ${listOf(routes, "or")}. Give every square.`,
  in_line: ({ ply, move }) => `Move ${ply} of the list, “${move}”, can’t be played.`,
  line_past_end: () => "The list of moves goes on after the game has ended.",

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

  no_such_study: () =>
    "There is no such study. Check that the link is complete. One that nobody kept is deleted after a week.",
  no_such_study_game: () => "The study has no such game. It may have been removed.",
  no_such_study_link: () =>
    "This personal link doesn’t work. It may be incomplete, or it may have been voided.",
  not_your_study: () => "Only its owner can change this study. Make a copy, or open your personal link.",
  study_full: () => "That doesn’t fit in one study, which holds 10,000 games and 8 MB.",
  study_day_full: () =>
    "Your address has added as much to studies as it may in one day. There is room again tomorrow.",
  study_site_full: () => "This site has no more room for studies. Matches go on as usual.",
  too_many_studies: ({ limit }) => `You keep ${limit} studies. Delete one first.`,

  stale_version: () => "The board has changed since you last saw it. Look again before you go on.",
  not_your_turn: () => "It isn’t your turn.",
  seat_taken: () => "Both seats are taken. You can still watch.",
  match_over: () => "The match is over.",
  no_offer: () => "There is no such offer now. It may have been withdrawn.",
  no_opponent_yet: () => "No one has joined yet.",
  already_joined: () => "The match has begun, so it can’t be cancelled. You can resign.",
  not_over_yet: () => "That has to wait until the match is over.",
  was_cancelled: () => "No one joined this match, so it has no rematch.",
  nothing_to_take_back: () => "You have no move to take back.",
  no_clock: () => "No clock is running in this match.",
  own_clock: () => "You can give time only when it’s your opponent’s turn.",
  needs_two_people: () => "That is only for a match between two people on their own devices.",
  no_hint: () => "Hints are only for matches against the computer.",
  opening_and_position: () =>
    "A three-move opening starts from the usual position, with no FEN and no moves.",
  plan_on_own_turn: () => "It’s your turn. Conditional moves are for when you wait.",
  plan_unanswered: () => "A line needs your answer to each of your opponent’s moves.",
  plan_conflict: () => "Two lines answer the same move differently. Remove one.",

  offers_this_turn: ({ limit }) =>
    `You can ask for the same thing only ${limit} times until the board changes.`,
  offers_in_match: ({ limit }) => `You have used the ${limit} offers and takebacks that a match allows.`,
  too_many_messages: ({ limit }) => `You have sent the ${limit} messages that a match allows.`,
  too_many_plans: ({ limit }) => `You can keep at most ${limit} lines. Remove one first.`,
  plan_too_long: ({ limit }) => `A line can have at most ${limit} moves.`,
  plan_edits: ({ limit }) => `You have changed your lines ${limit} times, the most that a match allows.`,
  too_many_devices: ({ limit }) =>
    `This seat is open in ${limit} browsers. Void its link from one of them to start afresh.`,
  too_much_time: ({ limit }) => `A deadline can’t be more than ${limit} days away.`,
  holiday_too_long: ({ limit }) =>
    `You can be away for ${limit} days in all in a match, and that is more than you have left.`,
  holiday_changes: ({ limit }) =>
    `You have changed your holiday ${limit} times, the most that a match allows.`,
  holiday_in_past: () => "Choose a day that hasn’t passed.",
  note_too_long: ({ limit }) => `A note can have at most ${limit} characters.`,
  too_many_matches: ({ limit }) => `You have ${limit} matches going. Finish or cancel one first.`,
  too_many_secrets: ({ limit }) =>
    `One browser can join the games of at most ${limit} devices. Use personal links for the rest.`,
  too_many_subscriptions: ({ limit }) =>
    `Notifications are on for ${limit} devices. Turn them off on one first.`,
  too_many_sockets: ({ limit }) =>
    `${limit} people are watching this match live. Reload the page to see new moves.`,

  no_such_tournament: () =>
    "There is no such tournament. Check that the link is complete. One that never starts is deleted after 30 days.",
  no_such_entrant: () => "That person isn’t in this tournament.",
  no_such_game: () => "That game isn’t part of this tournament.",
  not_organiser: () => "Only the organiser can do that. If that’s you, open your organiser’s link.",
  not_entrant: () => "That key isn’t one of this tournament’s. It may have been replaced.",
  name_empty: () => "A name is needed.",
  name_taken: ({ name }) => `Two entrants can’t both be “${name}”. Add a surname or an initial.`,
  tournament_full: ({ limit }) => `A tournament has room for ${limit} entrants.`,
  too_few_entrants: ({ limit }) => `It takes at least ${limit} entrants to start.`,
  entries_closed: () => "The tournament has started. Ask the organiser to add you.",
  tournament_over: () => "The tournament is over.",
  not_in_tournament: () => "A tournament’s game has no rematch, and its names come from the table.",

  bad_body: () => "The request’s body can’t be read. The API takes a JSON object.",
  bad_field: ({ field, expected }) =>
    `“${field}” is missing or not valid${expected ? `: expected ${expected}` : ""}.`,
  name_too_long: ({ limit }) => `A name can have at most ${limit} characters.`,
  message_too_long: ({ limit }) => `A message can have at most ${limit} characters.`,
  message_empty: () => "The message is empty.",
  body_too_large: ({ limit }) => `The request is larger than ${limit / 1024} KB.`,
  not_our_link: () => "That isn’t a link to a match or a device of this site.",
  needs_cookies: () =>
    "This needs cookies, and this browser sent none. Without them, play through each match’s personal link.",
  cross_site: () => "That request came from another site, so it was refused.",
  no_key: () => "This needs a seat’s key, sent as “Authorization: Bearer KEY”.",
  not_your_seat: () => "You don’t hold a seat in this match. If you did, open your personal link.",
  no_such_page: () => "There is no page at this address.",
  no_such_puzzle: ({ count }) => `There is no such puzzle: they go from 1 to ${count}.`,
  no_such_match: () =>
    "There is no such match. Check that the link is complete. Unused matches are deleted after 30 days.",
  no_such_seat: () => "This personal link doesn’t work. It may be incomplete, or it may have been voided.",
  no_games: () => "This browser has no games yet.",
  bad_address: () => "That doesn’t look like an email address. Check it and try again.",
  too_many_mails: () => "Too many mails have been asked for. Use the last one that came, or try again later.",
  mail_expired: () => "This mail’s link has expired or was cancelled. Ask for a new one.",
  link_expired: () => "This device link was used or has expired. Make a new one in Settings.",
  not_all_erased: () =>
    "Your list of games couldn’t be read, so not everything was erased. Try again later, or erase from each match’s own page.",
  rate_limited: () => "That’s too many requests in a short time. Try again in a minute.",
  server_error: () => "The fault is ours, and your games are safe. Try again in a moment.",
};
