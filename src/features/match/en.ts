import type { Move } from "../../checkers/rules/moves.ts";
import { makeMove } from "../../checkers/rules/notation.ts";
import type { Piece, Side } from "../../checkers/rules/position.ts";
import { anyOf, SIDE_NAMES } from "../../ui/board/en.ts";
import { listOf, pairsOf, type Who } from "../../ui/phrases.ts";
import type { MatchResult, OfferKind } from "./domain/events.ts";

const NOUNS = { you: "You", opponent: "Your opponent", computer: "The computer" };

function subject(who: Who): string {
  if (who.kind === "named") return who.name;
  if (who.kind === "player") return `Player ${who.number}`;
  return who.kind === "side" ? SIDE_NAMES[who.side] : NOUNS[who.kind];
}

function does(who: Who, you: string, other: string): string {
  return `${subject(who)} ${who.kind === "you" ? you : other}`;
}

function effects({ captures, crowns }: Move): string {
  const taking = captures.length > 0 ? `, taking ${listOf(captures, "and")}` : "";
  return taking + (crowns ? ", and crowned a king" : "");
}

const OFFERS = { draw: "the draw offer", takeback: "the takeback request", rematch: "the rematch offer" };

type Reason = MatchResult["reason"];

export const match = {
  versus: (red: string, black: string): string => `${red} vs. ${black}`,
  previewTitle: (players: string): string => `Checkers: ${players}`,
  computer: (level: number): string => `Computer, level ${level}`,
  label: subject,
  you: "you",
  freeSeat: "Your friend",
  nameless: "Match with a friend",
  oneDevice: "On one device",
  invitation: "Invitation",
  taken: (count: number): string => `${count} taken`,

  turn: (who: Who): string => (who.kind === "you" ? "Your turn" : `${subject(who)}’s turn`),
  mustJump: (who: Who, jumpers: readonly Piece[] | null): string =>
    `${subject(who)} must jump${jumpers ? ` with ${anyOf(jumpers)}` : ""}.`,
  awaitingFriend: "Waiting for your friend",
  messageWaits: "You have a message",
  offerWaits: "You have an offer",
  outcome: (reason: Reason, winner: Who | null): string => {
    if (winner) return winner.kind === "you" ? "You won!" : `${subject(winner)} won`;
    return reason === "cancelled" ? "Match cancelled" : "Draw";
  },
  ending: (reason: Reason, loser: Who | null): string => {
    const who = loser ?? { kind: "opponent" };
    return {
      captured: `${does(who, "have", "has")} no pieces left.`,
      blocked: `${does(who, "have", "has")} no move left.`,
      resigned: `${subject(who)} resigned.`,
      timeout: `${subject(who)} ran out of time.`,
      forfeit: `${subject(who)} lost by forfeit.`,
      agreement: "Both sides agreed.",
      repetition: "The same position came up three times.",
      "no-progress": "Forty moves each went by with no capture and no man moved.",
      "move-limit": "The game reached its limit of 1,000 moves each.",
      cancelled: "No one had joined.",
    }[reason];
  },

  begun: "The board is set.",
  drawnOpening: "The opening was drawn by lot.",
  moved: (who: Who, move: Move): string => `${subject(who)} played ${makeMove(move)}${effects(move)}.`,
  /** For someone who sees the board, and no numbers on it. */
  movedPlainly: (who: Who, { captures: { length }, crowns }: Move): string => {
    const took = length > 0 && `took ${length === 1 ? "a piece" : `${length} pieces`}`;
    const deeds = [took, crowns && "crowned a king"].filter(Boolean).join(" and ");
    return deeds || who.kind !== "you" ? `${subject(who)} ${deeds || "moved"}.` : "Your move is saved.";
  },
  wasPlanned: "It was a conditional move.",
  declinedByMove: (who: Who): string => `${subject(who)} declined the draw by moving.`,
  joined: (who: Who): string => `${subject(who)} joined the match.`,
  tookBack: (who: Who): string => `${subject(who)} took back a move.`,
  extended: (who: Who): string => `${subject(who)} added a day to the clock.`,
  offered: (who: Who, kind: OfferKind): string =>
    kind === "takeback" ? `${subject(who)} asked to take back a move.` : `${subject(who)} offered a ${kind}.`,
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
  backToMatch: "Back to the match",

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
    rules: "American rules: you must jump.",
    learn: "Learn",
  },
  join: "Accept and play",
  invite: "Invite a friend",
  inviteHint: "Send the invitation. You can move meanwhile.",
  inviteName: "Your name, for the invitation",
  inviteLink: "The link for your friend",
  inviteText: "Let’s play checkers.",
  showQr: "Show it as a QR code",
  tell: (name: string | null): string => `Tell ${name ?? "your friend"}`,
  tellText: "Your turn in our game of checkers:",
  next: "Next match",
  reload: "Check for news",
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
  undo: "Undo",
  agreeDraw: "Agree to a draw",
  resignAs: (side: Side): string => `Resign as ${SIDE_NAMES[side]}`,
  resignQuestion: (side: Side): string => `Does ${SIDE_NAMES[side]} resign?`,
  giveTime: "Give one more day",
  hint: "Hint",
  hintIs: (move: string | null): string => `Hint: try ${move ?? "the move marked in blue"}.`,
  checkRematch: "Check for the answer",
  toRematch: "Go to the rematch",
  previous: "Previous match",
  note: { title: "Private note", label: "Only you see this", yours: "Your note:" },
  markRead: "Mark as read",
  about: "About this match",

  repeated: "Same position twice. A third time is a draw.",
  quiet: (left: number): string =>
    `A draw in ${left} ${left === 1 ? "move" : "moves"}, unless a piece is taken or a man moves.`,
  done: { erased: "Your name and messages are erased.", voided: "The old link is void. Save this new one." },
  plansLost: {
    left: "Your conditional moves didn’t fit, and are cleared.",
    takeback: "The takeback cleared your conditional moves.",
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
  },

  seat: {
    title: "Your seat",
    link: "Your personal link. Don’t share it",
    save: "Save your link:",
    send: "send it to myself",
    sendSubject: "My personal link to a checkers match. Not for sharing.",
    saved: "Done",
    explanation: "It opens this match and its rematches on any device. Whoever has it can play as you.",
    name: "Your name in this match",
    both: {
      title: "This is your opponent’s link",
      text: "You already play the other side here. If you go on, this browser holds both seats, and can read and move for both. Tell your opponent to void this link instead, unless you share this device.",
      yes: "Take both seats",
      no: "Back to my side",
    },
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
      "Open your personal link here, or link this browser from Settings on a device that still has the match.",
    copy: "Continue in a copy",
    orCopy:
      "If you can’t get back into the match, you can go on in a copy. It has every move so far, and a new invitation for your opponent.",
    copyAs: (side: Side): string => `Continue as ${SIDE_NAMES[side]}`,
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
    void: {
      link: "Void my personal link",
      title: "Void your personal link?",
      text: "The old link stops working, and the browsers that opened it lose this seat, in rematches too. You get a new link to save.",
      yes: "Yes, make a new link",
      no: "Keep it",
    },
    erase: {
      link: "Erase my name and messages",
      title: "Erase your name and messages?",
      text: "They are removed from this match, and you can’t undo it. The moves and your seat stay.",
      yes: "Yes, erase them",
      no: "Keep them",
    },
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
    `This is for all the matches that you have going now. Each allows ${allowance} days in all.`,
  until: "I’m away until the end of",
  start: "Stop my clock",
  end: "I’m back",
  youAre: (day: string): string => `You’re away until ${day}.`,
  away: (day: string): string => `away until ${day}`,
  stopped: (count: number): string => `You’re away in ${count} ${count === 1 ? "match" : "matches"}.`,
  short: (count: number): string =>
    `In ${count} ${count === 1 ? "match" : "matches"} you couldn’t be given all of it: see the list of your games.`,
  back: "You’re back, and your clocks run again.",
};
