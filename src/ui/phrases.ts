import type { Outcome } from "../checkers/rules/outcome.ts";
import type { Piece, Side } from "../checkers/rules/position.ts";
import type { Square } from "../checkers/rules/square.ts";
import type { Fault } from "../platform/faults.ts";

// What both languages build their sentences from.

/** Someone in a sentence. Each language gives them their noun and their verb's form. */
export type Who =
  | { readonly kind: "you" | "opponent" | "computer" }
  | { readonly kind: "side"; readonly side: Side }
  /** One of two who share a device, and change colours with each rematch. */
  | { readonly kind: "player"; readonly number: number }
  /** A tournament's entrant whose name is erased. */
  | { readonly kind: "entrant"; readonly number: number }
  | { readonly kind: "named"; readonly name: string };

/** `a, b and c`, with the given word before the last. */
export function listOf(items: readonly (string | number)[], word: string): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}`;
}

/** The men's squares, then the kings'. A rank with no piece is left out. */
export function byRank(pieces: readonly Piece[]): { king: boolean; squares: Square[] }[] {
  return [false, true]
    .map((king) => ({
      king,
      squares: pieces.filter((piece) => piece.king === king).map(({ square }) => square),
    }))
    .filter(({ squares }) => squares.length > 0);
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A plan's moves in pairs: theirs, and the answer. */
export function pairsOf(line: readonly string[]): (readonly [string, string | undefined])[] {
  return line.flatMap((move, index) => (index % 2 === 0 ? [[move, line[index + 1]] as const] : []));
}

/** Why a game ended: by the rules, or by what its players did or failed to do. */
export type Ending =
  Outcome["reason"] | "resigned" | "timeout" | "forfeit" | "ruling" | "agreement" | "cancelled";

/** A sentence for each of some faults, from that fault's own details. */
export type FaultTexts<Some extends Fault> = {
  readonly [Each in Some as Each["reason"]]: (fault: Each) => string;
};
