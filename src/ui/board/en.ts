import type { Move } from "../../checkers/rules/moves.ts";
import type { Piece, Side } from "../../checkers/rules/position.ts";
import type { Square } from "../../checkers/rules/square.ts";
import { byRank, listOf } from "../phrases.ts";
import { isWhite } from "./set.ts";

export const SIDE_NAMES = {
  red: "Red",
  get black(): string {
    return isWhite() ? "White" : "Black";
  },
};

/** "the man on 14 or 15, or the king on 22". */
export function anyOf(pieces: readonly Piece[]): string {
  return byRank(pieces)
    .map(({ king, squares }) => `the ${king ? "king" : "man"} on ${listOf(squares, "or")}`)
    .join(", or ");
}

function piece({ side, king }: Omit<Piece, "square">): string {
  return `${SIDE_NAMES[side].toLowerCase()} ${king ? "king" : "man"}`;
}

function route({ path, captures }: Move): string {
  const squares = path.slice(1).join(" then ");
  return captures.length > 0 ? `${squares}, taking ${listOf(captures, "and")}` : squares;
}

export const board = {
  sides: SIDE_NAMES,
  caption: (bottom: Side): string => `Board, with ${SIDE_NAMES[bottom]} at the bottom`,
  piece,
  letter: ({ side, king }: Omit<Piece, "square">): string =>
    (side === "red" ? "rR" : isWhite() ? "wW" : "bB").charAt(Number(king)),
  legend: (): string =>
    isWhite()
      ? "In a text browser r and w are red and white men, and R and W are kings."
      : "In a text browser r and b are red and black men, and R and B are kings.",
  pick: (held: Piece, moves: readonly Move[]): string =>
    `${piece(held)} on ${held.square}, ${moves[0]?.captures.length ? "jumps" : "moves"} to ${moves.map(route).join(", or ")}`,
  land: (square: Square, jump: boolean): string => `${jump ? "Jump" : "Move"} to ${square}`,
  tips: {
    blocked: "A blocked piece can’t move: it has no free square.",
    mustJump: "Jumping is compulsory, and that piece can’t jump.",
    theirs: (turn: Side): string => `Only the ${SIDE_NAMES[turn].toLowerCase()} pieces can move now.`,
    keys: "Arrows pick a piece. Tab or Shift+Tab finds its squares.",
  },
  idle: {
    waiting: "You can move when it’s your turn.",
    watching: "You’re watching. Only the players can move.",
    over: "The game is over.",
    past: "This is an earlier position, so you can’t move here.",
  },
  fork: "Which way? Tap the next square.",
  confirmQuestion: "Play this move?",
  routes: (routes: readonly string[]): string => listOf(routes, "or"),
  confirm: "Confirm",
  putBack: "Put it back",
  typeMove: "Type a move",
  play: "Play",
  inWords: "The position in words",
  pieces: (side: Side, pieces: readonly Piece[]): string => {
    const groups = byRank(pieces).map(({ king, squares }) => {
      const [one, many] = king ? ["a king", "kings"] : ["a man", "men"];
      return `${squares.length > 1 ? many : one} on ${listOf(squares, "and")}`;
    });
    return `${SIDE_NAMES[side]}: ${groups.join("; ") || "no pieces"}.`;
  },
  legalMoves: (moves: readonly string[]): string => `Legal moves: ${moves.join(", ") || "none"}.`,
  moves: "Moves",
  noMoves: "No moves yet.",
  earlierMoves: "Earlier moves",
  laterMoves: "Later moves",
  replay: "Replay",
  steps: { first: "Start", previous: "Back", next: "Forward", last: "Latest" },
  flip: "Flip board",
};
