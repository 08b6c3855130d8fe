import type { Move } from "../../checkers/rules/moves.ts";
import { makeMove } from "../../checkers/rules/notation.ts";
import type { Piece } from "../../checkers/rules/position.ts";
import { anyOf, SIDE_NAMES } from "../board/en.ts";
import { type Ending, listOf, type Who } from "../phrases.ts";

const NOUNS = { you: "You", opponent: "Your opponent", computer: "The computer" };

function entrant(number: number): string {
  return `Entrant ${number}`;
}

export function subject(who: Who): string {
  if (who.kind === "named") return who.name;
  if (who.kind === "entrant") return entrant(who.number);
  if (who.kind === "player") return `Player ${who.number}`;
  return who.kind === "side" ? SIDE_NAMES[who.side] : NOUNS[who.kind];
}

export function does(who: Who, you: string, other: string): string {
  return `${subject(who)} ${who.kind === "you" ? you : other}`;
}

function effects({ captures, crowns }: Move): string {
  const taking = captures.length > 0 ? `, taking ${listOf(captures, "and")}` : "";
  return taking + (crowns ? ", and crowned a king" : "");
}

export const game = {
  versus: (red: string, black: string): string => `${red} vs. ${black}`,
  label: subject,
  entrant,
  turn: (who: Who): string => (who.kind === "you" ? "Your turn" : `${subject(who)}’s turn`),
  mustJump: (who: Who, jumpers: readonly Piece[] | null): string =>
    `${subject(who)} must jump${jumpers ? ` with ${anyOf(jumpers)}` : ""}.`,
  outcome: (reason: Ending, winner: Who | null): string => {
    if (winner) return winner.kind === "you" ? "You won!" : `${subject(winner)} won`;
    return reason === "cancelled" ? "Match cancelled" : "Draw";
  },
  ending: (reason: Ending, loser: Who | null): string => {
    const who = loser ?? { kind: "opponent" };
    return {
      captured: `${does(who, "have", "has")} no pieces left.`,
      blocked: `${does(who, "have", "has")} no move left.`,
      resigned: `${subject(who)} resigned.`,
      timeout: `${subject(who)} ran out of time.`,
      forfeit: `${subject(who)} lost by forfeit.`,
      ruling: "The organiser ruled so.",
      agreement: "Both sides agreed.",
      repetition: "The same position, three times.",
      "no-progress": "Forty moves each with no progress.",
      "move-limit": "The limit is 1,000 moves each.",
      cancelled: "No one had joined.",
    }[reason];
  },
  drawnOpening: "The opening was drawn by lot.",
  moved: (who: Who, move: Move): string => `${subject(who)} played ${makeMove(move)}${effects(move)}.`,
  /** For someone who sees the board, and no numbers on it. */
  movedPlainly: (who: Who, { captures: { length }, crowns }: Move): string => {
    const took = length > 0 && `took ${length === 1 ? "a piece" : `${length} pieces`}`;
    const deeds = [took, crowns && "crowned a king"].filter(Boolean).join(" and ");
    return deeds || who.kind !== "you" ? `${subject(who)} ${deeds || "moved"}.` : "Your move is saved.";
  },
  bothSides: "You move both sides.",
};
