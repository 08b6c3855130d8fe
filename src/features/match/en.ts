import type { Side } from "../../checkers/rules/position.ts";
import { SIDE_NAMES } from "../../ui/board/en.ts";
import { does, subject } from "../../ui/game/en.ts";
import { type FaultTexts, pairsOf, type Who } from "../../ui/phrases.ts";
import type { OfferKind } from "./domain/events.ts";
import type { MatchFault } from "./faults.ts";

const OFFERS = { draw: "the draw offer", takeback: "the takeback request", rematch: "the rematch offer" };

export const match = {
  previewTitle: (players: string): string => `Checkers: ${players}`,
  computer: (level: number): string => `Computer, level ${level}`,
  you: "you",
  freeSeat: "Your friend",
  nameless: "Match with a friend",
  oneDevice: "On one device",
  invitation: "Invitation",
  taken: (count: number): string => `${count} taken`,

  awaiting: (name: string | null): string => `Waiting for ${name ?? "your friend"}`,
  messageWaits: "You have a message",
  offerWaits: { draw: "Offers a draw", takeback: "Asks for a takeback", rematch: "Offers a rematch" },
  invitationWaits: "Invites you to play",
  movedAgo: (own: boolean, ago: string): string => `${own ? "You moved" : "Moved"} ${ago}`,
  begunAgo: (ago: string): string => `Started ${ago}`,

  begun: "The board is set.",
  wasPlanned: "It was a conditional move.",
  declinedByMove: (who: Who): string => `${subject(who)} declined the draw by moving.`,
  joined: (who: Who): string => `${subject(who)} joined the match.`,
  tookBack: (who: Who): string => `${subject(who)} took back a move.`,
  extended: (who: Who): string => `${subject(who)} added a day to the clock.`,
  outage: "Time ran out while the site was down, so a day was added.",
  offered: (who: Who, kind: OfferKind): string =>
    kind === "takeback" ? `${does(who, "want", "wants")} a takeback.` : `${subject(who)} offered a ${kind}.`,
  withdrawn: (who: Who, kind: OfferKind): string => `${subject(who)} withdrew ${OFFERS[kind]}.`,
  declined: (who: Who, kind: OfferKind): string => `${subject(who)} declined ${OFFERS[kind]}.`,
  reminder: (left: string): string => `It’s your turn, with ${left}.`,
  rematchBegun: "The rematch has begun.",
  score: (leader: Who | null, won: number, lost: number, draws: number): string =>
    `${leader ? does(leader, "lead", "leads") : "It’s level at"} ${won}–${lost}${draws > 0 ? `, with ${draws} drawn` : ""}.`,

  lookingBack: "Looking back",
  atMove: (number: number | null, text: string): string =>
    number === null ? "The starting position." : `Move ${number}${text && `: ${text}`}.`,
  backToPresent: "Back to the current position",

  invites: (host: Who): string =>
    host.kind === "named" ? `${host.name} invites you to play` : "You’re invited to play",
  terms: {
    side: (side: Side, first: boolean): string =>
      `You play ${SIDE_NAMES[side]}${first ? ", and it’s your move" : ""}.`,
    clock: (days: number | null): string =>
      days === null
        ? "No clock: move when you like."
        : `${days} ${days === 1 ? "day" : "days"} for each move, or you lose.`,
    draws: {
      agreement: "Draws only by agreement.",
      tournament: "Draws also by repetition or 40 idle moves.",
    },
    headStart: (who: Who, men: number): string =>
      `${does(who, "have", "has")} a head start of ${men} ${men === 1 ? "man" : "men"}.`,
    elevenMan: "Eleven men each, and the first moves drawn by lot.",
    setUp: "It doesn’t start from the usual position.",
    rules: "American rules: you must jump.",
    learn: "Learn",
  },
  join: "Accept and play",
  again: {
    sent: (name: string | null): string => `${name ?? "Your friend"} has your invitation.`,
    declined: "Invitation declined",
    declinedBy: (who: Who): string => `${subject(who)} said no this time.`,
    forAnother: "This invitation is for one person. If that is you, open it on a device that has your games.",
  },
  invite: "Invite a friend",
  inviteHint: "Send the invitation. You can move meanwhile.",
  inviteName: "Your name, for the invitation",
  inviteLink: "The link for your friend",
  inviteText: "Let’s play checkers.",
  showQr: "Show it as a QR code",
  tell: (name: string | null): string => `Tell ${name ?? "your friend"}`,
  tellText: "Your turn in our game of checkers:",
  next: "Next match",
  newMatch: "New match",

  tools: { title: "Match", chat: "Chat", more: "More" },
  unread: "unread",
  noMessages: "Only the two of you see what you write here.",
  message: (name: string | null): string => `Message ${name ?? "your opponent"}`,
  send: "Send",
  reply: "Reply",

  ask: { draw: "Offer a draw", takeback: "Ask for a takeback", rematch: "Rematch" },
  accept: { draw: "Accept", takeback: "Allow", rematch: "Accept rematch" },
  decline: "Decline",
  withdraw: "Withdraw",
  agreeDraw: "Agree to a draw",
  resignAs: (side: Side): string => `Resign as ${SIDE_NAMES[side]}`,
  resignQuestion: (side: Side): string => `Does ${SIDE_NAMES[side]} resign?`,
  giveTime: "Give one more day",
  hint: "Hint",
  hintIs: (move: string | null): string => `Hint: try ${move ?? "the move marked in blue"}.`,
  checkRematch: "Check for the answer",
  toRematch: "Go to the rematch",
  previous: "Previous match",
  note: { title: "Private note", label: "A note that only you see", yours: "Your note:" },
  markRead: "Mark as read",
  about: "About this match",
  planning: "Note, plans and time away",

  repeated: "Same position twice. A third time is a draw.",
  quiet: (left: number): string =>
    `A draw in ${left} ${left === 1 ? "move" : "moves"}, unless a piece is taken or a man moves.`,
  done: {
    erased: "Your name and messages are erased.",
    voided: "The old link is void. Save this new one.",
    noted: "Saved.",
    blocked: "You’ll get no more invitations from them.",
  },
  plansLost: {
    left: "Your conditional moves didn’t fit, and are cleared.",
    takeback: "The takeback cleared your conditional moves.",
    voided: "Conditional moves from another device were cleared.",
  },
  plans: {
    link: (count: number): string => (count > 0 ? `Conditional moves (${count})` : "Conditional moves"),
    title: "Conditional moves",
    explanation: "Only you see these. If your opponent plays that move, your answer is played at once.",
    theirMove: "If your opponent plays…",
    yourAnswer: "Then you answer…",
    ends: "This line ends here.",
    line: (moves: readonly string[]): string =>
      pairsOf(moves)
        .map(([theirs, mine]) => `If ${theirs}, then ${mine ? `${mine}.` : "…"}`)
        .join(" "),
    save: "Save this line",
    saved: "Saved lines",
    kept: (count: number): string =>
      count === 1 ? "You have one line saved." : `You have ${count} lines saved.`,
    none: "None yet.",
    remove: "Remove",
    removed: "Removed.",
    howToPlan: "Play your opponent’s next move and your answer, and you can save them as conditional moves.",
    savePlan: "Save as conditional moves",
  },

  seat: {
    title: "Your board, name and link",
    save: "to keep this game.",
    myLink: "Save your link",
    send: "Send yourself its link",
    sendSubject: "My personal link to a checkers match. Not for sharing.",
    saved: "Done",
    explanation: "It opens this match and its rematches on any device. Whoever has it can play as you.",
    name: "Your name in this match",

    open: {
      title: "Open your seat here",
      text: (players: string, side: Side): string =>
        `This is the personal link of ${SIDE_NAMES[side]} in ${players}. Don’t share it: whoever opens it can play for that side.`,
      yes: "Open my seat",
      no: "Just watch",
    },
  },
  lost: {
    title: "Already playing this match?",
    openLink:
      "If you saved your link, open it in this browser. It is in Settings on any device that still has the match.",
    copy: "Continue in a copy",
    orCopy:
      "If you can’t get back into the match, you can go on in a copy. It has every move so far, and a new invitation for your opponent.",
    copyAs: (side: Side): string => `Continue as ${SIDE_NAMES[side]}`,
  },
  returning: {
    iAm: (name: string | null, side: Side): string => (name ? `I’m ${name}` : `I play ${SIDE_NAMES[side]}`),
    opponentIsAsked: "Your opponent will be asked to let you back in.",
    organiserIsAsked: "The tournament’s organiser will be asked to let you back in.",
    yourCode: (code: string): string => `Your code is ${code}`,
    tell: (name: string | null): string =>
      `Tell ${name ?? "the organiser"} this code, by phone or in your chat:`,
    wait: "Once they say yes, you can play on here. You can close this page and come back to it.",
    declined: "Your request was declined",
    waits: "Someone asks to be let back in",

    youAreIn: "You’re back in, and can play on.",
    alert: "Someone was let in to play as you. If it wasn’t you, open the match and shut them out.",
    letIn: "Someone was let in to play as you.",
    notYou: "Not you? Shut them out",
    shutOut: {
      title: "Shut them out?",
      text: "They lose this seat, and no one can be let in to it again, not even you: so save your link, from Settings. This seat’s own link is replaced.",
      yes: "Yes, shut them out",
      no: "No, it’s me",
    },
    guest:
      "You were let back in with no link. So this seat’s own link, and what was written before, stay hidden.",
    erase:
      "Your name, your note and your messages since you were let back in are removed, for good. The moves stay.",
  },
  confirmations: {
    draw: {
      title: "Offer a draw?",
      text: "If your opponent accepts, the match ends and no one wins.",
      yes: "Yes, offer it",
      no: "Keep playing",
    },
    agreement: {
      title: "Agree to a draw?",
      text: "The match ends, and no one wins.",
      yes: "Yes, it’s a draw",
      no: "Keep playing",
    },
    resign: {
      link: "Resign",
      title: "Resign this match?",
      text: "Your opponent wins. This can’t be undone.",
      yes: "Yes, resign",
      no: "Keep playing",
    },
    cancel: {
      link: "Cancel match",
      title: "Cancel this match?",
      text: "No one will be able to join it.",
      yes: "Yes, cancel it",
      no: "Keep it",
    },
    block: {
      link: "No more invitations",
      title: "Take no more invitations from them?",
      text: "This one is declined, and they can’t send you another. You can allow them again from your finished games.",
      yes: "Yes, take no more",
      no: "Go back",
    },
    void: {
      link: "Void my personal link",
      title: "Void your personal link?",
      text: "The old link stops working, and whoever opened it loses this seat, in rematches too. Whoever started or joined the match keeps it. Conditional moves from other devices are cleared. You get a new link.",
      yes: "Yes, make a new link",
      no: "Keep it",
    },
    erase: {
      link: "Erase my name and messages",
      title: "Erase your name and messages?",
      text: "They and your private note are removed from this match, and you can’t undo it. The moves and your seat stay.",
      yes: "Yes, erase them",
      no: "Keep them",
    },
  },
  wrote: (name: string, message: string): string => `${name} wrote: “${message}”`,
  nudge: "It’s still your turn, whenever you have a moment.",
  hasMessage: "a message",
  analysisOf: (players: string): string => `Analysis: ${players}`,
  mistake: {
    numbered: (number: number, count: number): string => `Your mistake ${number} of ${count}`,
    played: (number: number, move: string): string => `At move ${number} you played ${move}.`,
    same: "That is what you played",
    other: "There is a better one",
    solved: (better: string, played: string): string => `${better} is better than ${played}.`,
  },
  inTournament: {
    of: (name: string, round: number): string => `${name}, round ${round}`,
    next: "Next game",
    back: "Standings",
    erase:
      "Your name is removed from the whole tournament, and your messages and note from this game, for good. The moves and your place stay.",

    cancelled: "The tournament’s organiser cancelled it.",
  },
};

export const holiday = {
  link: "I’m away until…",
  title: "Going away",
  explanation:
    "Your clock and your reminders stop, and your opponent sees that you’re away. You can still move.",
  left: (days: number, allowance: number): string =>
    `You have ${days} of your ${allowance} days left in this match.`,
  everywhere: (allowance: number): string =>
    `This is for all your matches, and any that begin meanwhile. Each allows ${allowance} days in all.`,
  until: "My last day away",
  start: "Stop my clock",
  change: "Change",
  end: "I’m back",
  youAre: (day: string): string => `You’re away until ${day}.`,
  away: (day: string): string => `away until ${day}`,
};

export const start = {
  playFriend: "Play a friend",
  playComputer: "Play the computer",
  options: "Name and options",
  computerOptions: (level: string): string => `Difficulty: ${level}`,
  playAgain: "Play again",
  againOptions: "Options",
  moreOptions: "Draws, opening and more",
  start: "Start",
  side: (first: Side): string => `Your side (${SIDE_NAMES[first]} moves first)`,
  sides: {
    red: "Red",
    get black(): string {
      return SIDE_NAMES.black;
    },
    random: "Random",
  },
  clock: "Time for each move",
  noClock: "No clock",
  daysPerMove: (count: number): string => `${count} ${count === 1 ? "day" : "days"}`,
  draws: "Draws",
  drawRules: { agreement: "By agreement", tournament: "Tournament: also by repetition or 40 idle moves" },
  opening: "Opening",
  openings: {
    standard: "Standard",
    "three-move": "Random three-move opening",
    "eleven-man": "Eleven-man ballot: a man off each side, and the first moves drawn",
  },
  headStart: "Head start for the weaker player",
  noHeadStart: "None",
  headStartOf: (own: boolean, men: number): string =>
    `${own ? "I start" : "My opponent starts"} ${men} ${men === 1 ? "man" : "men"} ahead`,
  bothSides: "Both sides on this device",
  level: "The computer’s level",
  levels: { 1: "Beginner", 2: "Casual", 3: "Intermediate", 4: "Club player", 5: "Expert" },
  playFromHere: "Play from this position",
};

export const faults: FaultTexts<MatchFault> = {
  match_over: () => "The match is over.",
  not_your_turn: () => "It isn’t your turn.",
  seat_taken: () => "Both seats are taken. You can still watch.",
  no_offer: () => "There is no such offer now. It may have been withdrawn.",
  no_opponent_yet: () => "No one has joined yet.",
  already_joined: () => "The match has begun, so it can’t be cancelled. You can resign.",
  not_over_yet: () => "That has to wait until the match is over.",
  was_cancelled: () => "No one joined this match, so it has no rematch.",
  nothing_to_take_back: () => "You have no move to take back.",
  no_clock: () => "No clock is running in this match.",
  own_clock: () => "You can give time only when it’s your opponent’s turn.",
  needs_two_people: () => "That is only for a match between two people on their own devices.",
  already_seated: () => "You already play the other side of this match.",
  no_hint: () => "Hints are only for matches against the computer.",
  opening_and_position: () =>
    "An opening that is drawn by lot starts from the usual position, with no FEN and no moves.",
  head_start_and_position: () => "A head start goes only with the standard opening, from the usual position.",
  chat_off: () => "The tournament’s organiser has turned chat off.",
  not_accepted: () => "Accept the invitation first.",
  kept_for_another: () => "This invitation is for someone else.",
  note_changed: () =>
    "Your note was changed on another device. Both texts are in it now: check it, and save again.",
  line_past_end: () => "The list of moves goes on after the game has ended.",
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
  too_much_time: ({ limit }) => `A deadline can’t be more than ${limit} days away.`,
  holiday_too_long: ({ limit }) =>
    `You can be away for ${limit} days in all in a match, and that is more than you have left.`,
  holiday_changes: ({ limit }) =>
    `You have changed your holiday ${limit} times, the most that a match allows.`,
  holiday_in_past: () => "Choose a day that hasn’t passed.",
  note_too_long: ({ limit }) => `A note can have at most ${limit} characters.`,
  too_many_sockets: ({ limit }) =>
    `${limit} people are watching this match live. Reload the page to see new moves.`,
  not_in_tournament: () => "A tournament’s game has no rematch, and its names come from the table.",
  message_too_long: ({ limit }) => `A message can have at most ${limit} characters.`,
  message_empty: () => "The message is empty.",
  not_your_seat: () => "You don’t hold a seat in this match. If you did, open your personal link.",
  no_such_match: () =>
    "There is no such match. Check that the link is complete. Unused matches are deleted after 30 days.",
  move_in_hand: () => "The move isn’t finished yet.",
};
