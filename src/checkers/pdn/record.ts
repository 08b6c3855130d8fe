import type { FenFault } from "../rules/fen.ts";
import type { MoveFault } from "../rules/notation.ts";
import type { Side } from "../rules/position.ts";
import type { GameTree } from "./tree.ts";

/** The first number is Red's score. `0-0` is a double forfeit, and `*` is no result. */
export const PDN_RESULTS = ["1-0", "0-1", "1/2-1/2", "0-0", "*"] as const;
export type PdnResult = (typeof PDN_RESULTS)[number];

export interface ImportedGame {
  /** The standard's own tags have its spelling here, whatever their case in the file. */
  tags: Record<string, string>;
  /** The starting position, or null if it is invalid or belongs to another kind of draughts. */
  fen: string | null;
  /** In full notation, as far as the game is legal. */
  moves: string[];
  result: PdnResult;
  error: GameError | null;
  /** Null when `fen` is. Moves past an error are in its last comment. */
  tree: GameTree | null;
  warnings: Warning[];
}

/** Something that the reader guessed or passed over. */
export interface Warning {
  readonly line: number;
  readonly reason:
    | "passed_over"
    | "prose_as_comment"
    | "footnote"
    | "footnote_unplaced"
    | "footnote_missing"
    | "turn_assumed"
    | "loose_moves"
    | "columns"
    | "variation_illegal"
    | "results_differ"
    | "tag_cut"
    | "too_annotated"
    | "more_warnings";
  /** The start of the text that it is about. */
  readonly text: string;
}

export const MAX_WARNINGS = 30;
const LONGEST_EXCERPT = 60;

/** Adds a warning to a game's list, whose last place says that there were more. */
export function warn(warnings: Warning[], { line, reason, text }: Warning): void {
  if (warnings.length > MAX_WARNINGS) return;
  const excerpt = text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;
  warnings.push({
    line,
    reason: warnings.length < MAX_WARNINGS ? reason : "more_warnings",
    text: excerpt
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .toWellFormed(),
  });
}

export interface GameError {
  /** In the file, from 1. */
  line: number;
  /** As the file has it. Null when the fault is not in a move. */
  move: string | null;
  fault: GameFault;
}

/** The kinds of draughts that PDN numbers, by GameType. */
export const VARIANTS = {
  20: "international",
  22: "italian",
  23: "pool",
  24: "spanish",
  25: "russian",
  26: "brazilian",
  27: "canadian",
  28: "portuguese",
  29: "czech",
  30: "turkish",
  31: "thai",
  40: "frisian",
  41: "spantsiretti",
} as const;
export type Variant = (typeof VARIANTS)[keyof typeof VARIANTS] | "unknown";

/** A fault of one game, or of the file when none of its games is ours. */
export type VariantFault =
  /** The GameType names another kind of draughts. */
  | { readonly reason: "pdn_other_variant"; readonly gameType: number; readonly variant: Variant }
  /** There is no GameType, and the squares or the first move suggest another kind of draughts. */
  | { readonly reason: "pdn_maybe_other_variant" };

/** Why one game stops short. Text that stands where a move should is an `unreadable_move`. */
export type GameFault =
  | MoveFault
  | FenFault
  | VariantFault
  /** A `{` has no `}`, so the rest of the game can't be told from the comment. */
  | { readonly reason: "pdn_unclosed_comment" }
  /** A `(` has no `)`, so the rest of the game can't be told from the variation. */
  | { readonly reason: "pdn_unclosed_variation" }
  /** The moves go on after the game's result. */
  | { readonly reason: "pdn_move_after_result" }
  /** The game has more than `limit` plies. */
  | { readonly reason: "pdn_too_long"; readonly limit: number }
  /** The game has more than `limit` tags. */
  | { readonly reason: "pdn_too_many_tags"; readonly limit: number };

/** Why a whole file is refused. */
export type PdnFault =
  | VariantFault
  /** The file has more than MAX_PDN_BYTES. */
  | { readonly reason: "pdn_too_large" }
  /** The file is a picture, a document or the like. */
  | { readonly reason: "pdn_not_text" }
  /** The file has neither a tag nor a move. */
  | { readonly reason: "pdn_no_game" }
  /** On `line`, variations are nested more than `limit` deep. */
  | { readonly reason: "pdn_too_deep"; readonly limit: number; readonly line: number }
  /** The file has more than `limit` games. */
  | { readonly reason: "pdn_too_many_games"; readonly limit: number };

/** PDN calls the first mover Black. A file that has a Red tag instead means the same side by it. */
export function playerNames(tags: Readonly<Record<string, string>>): {
  red: string | null;
  black: string | null;
} {
  const [red, black] = "Red" in tags ? [tags.Red, tags.White ?? tags.Black] : [tags.Black, tags.White];
  return { red: nameIn(red), black: nameIn(black) };
}

function nameIn(tag: string | undefined): string | null {
  const name = tag?.trim();
  return name && name !== "?" ? name : null;
}

/** The result of a finished game. No winner is a draw. */
export function resultOf(winner: Side | null): PdnResult {
  if (winner === null) return "1/2-1/2";
  return winner === "red" ? "1-0" : "0-1";
}

export function winnerOf(result: PdnResult): Side | null {
  if (result === "1-0") return "red";
  return result === "0-1" ? "black" : null;
}

const DASH = String.raw`(?::| ?[\p{Pd}−] ?)`;
const HALF = "(?:1[/⁄]2|½|0?[.,]5)";

/**
 * The pattern of a result, also as draughts scores it, with two points a game. None is a move:
 * there is no square 0, and no king can jump in a circle from square 1.
 */
export const SCORE = String.raw`(?:${HALF}${DASH}${HALF}|1/2|½|[12]${DASH}0|0${DASH}[012]|1${DASH}1)(?![\d/]|[-x:]\d)`;
/** A result in words. As in the books, Black is the side that moves first. */
export const OUTCOME =
  "(?:drawn?|tablas|(?:black|red|white) (?:wins|won)|ganan (?:las )?(?:negras|rojas|blancas))";

const WHOLE_OUTCOME = new RegExp(String.raw`^${OUTCOME}\.?$`, "i");
const ANY_DASH = new RegExp(DASH, "u");
const WHOLE_SCORE = new RegExp(`^${SCORE}`, "iu");

/** Anything but a score or an `OUTCOME` is `*`. */
export function parseResult(text: string): PdnResult {
  const written = text.trim();
  if (WHOLE_OUTCOME.test(written))
    return /^(draw|tablas)/i.test(written) ? "1/2-1/2" : /white|blancas/i.test(written) ? "0-1" : "1-0";
  const score = WHOLE_SCORE.exec(written)?.[0].replace(ANY_DASH, "-");
  if (score === undefined) return "*";
  if (score === "1-0" || score === "2-0") return "1-0";
  if (score === "0-1" || score === "0-2") return "0-1";
  return score === "0-0" ? score : "1/2-1/2";
}
