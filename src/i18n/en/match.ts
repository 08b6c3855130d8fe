import type { MatchResult, OfferKind, Score, Terms } from "../../match/events.ts";
import type { Move } from "../../rules/moves.ts";
import { makeMove } from "../../rules/notation.ts";
import type { Piece, Side } from "../../rules/position.ts";
import { listOf, pairsOf, type Who } from "../phrases.ts";
import { anyOf, SIDE_NAMES } from "./board.ts";

const NOUNS = { you: "You", opponent: "Your opponent", computer: "The computer" };

function subject(who: Who): string {
  if (who.kind === "named") return who.name;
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
  you: "you",
  yourOpponent: "your opponent",
  freeSeat: "Open seat",
  nameless: "Match with a friend",
  oneDevice: "Match on one device",
  invitation: "Invitation",
  taken: (count: number): string => `${count} taken`,
  timeLeft: (span: string): string => `${span} left`,

  turn: (who: Who): string => (who.kind === "you" ? "Your turn" : `${subject(who)}’s turn`),
  mustJump: (who: Who, jumpers: readonly Piece[]): string =>
    who.kind === "you"
      ? `You must jump with ${anyOf(jumpers)}.`
      : `A jump is compulsory, with ${anyOf(jumpers)}.`,
  awaitingFriend: "Waiting for your friend",
  seatIsFree: "You’re invited",
  offerWaits: "You have an offer",
  outcome: (reason: Reason, winner: Who | null): string =>
    winner ? `${subject(winner)} won` : reason === "cancelled" ? "Match cancelled" : "Draw",
  ending: (reason: Reason, loser: Who | null): string => {
    const who = loser ?? { kind: "opponent" };
    return {
      captured: `${does(who, "have", "has")} no pieces left.`,
      blocked: `${does(who, "have", "has")} no move left.`,
      resigned: `${subject(who)} resigned.`,
      timeout: `${subject(who)} ran out of time.`,
      agreement: "Both sides agreed.",
      repetition: "The same position came up three times.",
      "no-progress": "Forty moves each went by with no capture and no man moved.",
      "move-limit": "The game reached its limit of 1,000 moves each.",
      cancelled: "No one had joined.",
    }[reason];
  },

  begun: "The board is set.",
  invites: (host: Who): string => `${subject(host)} invites you to a game of checkers.`,
  moved: (who: Who, move: Move): string => `${subject(who)} played ${makeMove(move)}${effects(move)}.`,
  wasPlanned: "It was a conditional move.",
  joined: (who: Who): string => `${subject(who)} joined the match.`,
  tookBack: (who: Who): string => `${subject(who)} took back a move.`,
  extended: (who: Who): string => `${subject(who)} added a day to the clock.`,
  offered: (who: Who, kind: OfferKind): string =>
    kind === "takeback" ? `${subject(who)} asked to take back a move.` : `${subject(who)} offered a ${kind}.`,
  withdrawn: (who: Who, kind: OfferKind): string => `${subject(who)} withdrew ${OFFERS[kind]}.`,
  declined: (who: Who, kind: OfferKind): string => `${subject(who)} declined ${OFFERS[kind]}.`,
  reminder: (span: string): string => `You have ${span} left to move.`,
  rematchBegun: "The rematch has begun.",

  lookingBack: (move: { number: number; text: string } | null): string =>
    move
      ? `You’re looking back, at move ${move.number}: ${move.text}.`
      : "You’re looking back, at the start.",
  latest: (move: string): string => `The latest move is ${move}.`,
  backToPresent: "Back to the current position",
  backToMatch: "Back to the match",

  invite: "Send this link to your friend",
  inviteText: "Let’s play checkers.",
  showQr: "Show the invitation as a QR code",
  join: (side: Side): string => `Join as ${SIDE_NAMES[side]}`,
  tell: "Tell your opponent",
  tellText: (move: Move | null): string =>
    move ? `I moved from ${move.from} to ${move.to}${effects(move)}. Your turn:` : "Your turn:",
  next: "Next match where it’s my turn",
  reload: "Check for news",
  newMatch: "New match",
  message: "Message to your opponent",
  send: "Send",

  ask: { draw: "Offer a draw", takeback: "Ask for a takeback", rematch: "Rematch" },
  asked: { draw: "Draw offered", takeback: "Takeback requested" },
  accept: { draw: "Accept draw", takeback: "Accept takeback", rematch: "Accept rematch" },
  decline: "Decline",
  withdraw: "Withdraw",
  undo: "Undo move",
  agreeDraw: "Agree to a draw",
  giveTime: "Give one more day",
  hint: "Hint",
  hintIs: (move: string): string => `Hint: try ${move}.`,
  toRematch: "Go to the rematch",
  previous: "Previous match",
  score: (red: string, black: string, score: Score): string =>
    `Score: ${red} ${score.red}, ${black} ${score.black}${score.draws > 0 ? `, drawn ${score.draws}` : ""}.`,
  repeated: "This position has come up twice. A third time is a draw.",
  quiet: (moves: number, limit: number): string =>
    `${moves} of ${limit} moves with no capture and no man moved. At ${limit} it’s a draw.`,
  terms: ({ daysPerMove: days, draws, opening }: Terms): string =>
    [
      days === null ? "No clock." : `${days} ${days === 1 ? "day" : "days"} a move.`,
      draws === "tournament" ? "Tournament draw rules." : "Draws by agreement only.",
      opening === "three-move" ? "The first three moves were drawn by lot." : "",
    ].join(" "),

  plansLost: {
    left: "Your opponent played something else, so your conditional moves were cleared.",
    takeback: "A move was taken back, so your conditional moves were cleared.",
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
  },

  seat: {
    title: "Your seat",
    link: "Your personal link. Don’t share it",
    saveTitle: "Save your personal link",
    saveWhy:
      "It gets you back into this match on any device. Save it, especially if you opened this page from a chat app.",
    saved: "I’ve saved it",
    explanation: "Anyone who has your personal link can play as you.",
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
    title: "Lost your seat?",
    openLink:
      "Open your personal link here, or link this browser from Settings on a device that still has the match.",
    copy: "Continue in a copy",
    orCopy:
      "If you can’t get back into the match, you can go on in a copy. It has every move so far, and a new invitation for your opponent.",
    copyAs: (side: Side): string => `Continue as ${SIDE_NAMES[side]}`,
  },
  confirmations: {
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
      text: "The old link stops working, and the browsers that opened it lose this seat. You get a new link to save.",
      yes: "Yes, make a new link",
      no: "Keep it",
    },
    erase: {
      link: "Erase my name and messages",
      title: "Erase your name and messages?",
      text: "They are removed from this match for good. The moves and your seat stay.",
      yes: "Yes, erase them",
      no: "Keep them",
    },
  },
};
