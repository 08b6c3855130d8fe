import { type Game, pliesOf } from "../rules/game.ts";
import { PLY_LIMIT } from "../rules/outcome.ts";
import type { Position } from "../rules/position.ts";
import { type Warning, warn } from "./record.ts";
import { replay } from "./replay.ts";
import { type NoteKind, Scanner, type Written } from "./scan.ts";
import { type GameTree, type Line, MAX_NESTING, type TreeMove } from "./tree.ts";

// From a game's written moves and the notes among them to its tree.

/** PDN's glyphs 1 to 6, as they are written after a move. */
export const GLYPH_SIGNS = ["!", "?", "!!", "??", "!?", "?!"];
/** The books' `*`, for the only move that holds. */
export const ONLY_MOVE = "$7";

export interface Note extends Written {
  /** `before` is a comment between a move's number and the move. */
  readonly kind: NoteKind | "before";
  /** A variation inside another is scanned with it. */
  readonly scanned?: WrittenLine;
}

export interface WrittenMove extends Written {
  notes?: Note[];
}

interface WrittenLine {
  readonly moves: WrittenMove[];
  readonly hasProse: boolean;
}

export function addNote(move: Pick<WrittenMove, "notes">, note: Note): void {
  move.notes ??= [];
  move.notes.push(note);
}

/** `played` is the game as far as `moves` are legal. */
export function makeTree(
  start: Position,
  opening: readonly Note[],
  moves: readonly WrittenMove[],
  played: Game,
  warnings: Warning[],
): GameTree {
  const line = lineOf(moves, played, warnings);
  const comment = commentOf([...opening.map(asText), ...(line.length === 0 ? moves.map(withNotes) : [])]);
  return { start, ...(comment && { comment }), line };
}

function lineOf(written: readonly WrittenMove[], played: Game, warnings: Warning[], since = 0): Line {
  const plies = pliesOf(played, since);
  let carried: Note[] = [];
  return plies.map(({ text, before }, index) => {
    const notes = [...carried, ...(written[index]?.notes ?? [])];
    const unplayed = index === plies.length - 1 ? written.slice(plies.length).map(withNotes) : [];
    carried = [];
    if (notes.length + unplayed.length === 0) return { text };
    return annotated(text, before, notes, unplayed, warnings, index < plies.length - 1 ? carried : null);
  });
}

/** A comment that follows a variation is `carried` to the next move, if there is one, and so stays after it. */
function annotated(
  text: string,
  game: Game,
  notes: readonly Note[],
  unplayed: readonly string[],
  warnings: Warning[],
  carried: Note[] | null,
): TreeMove {
  const [earlier, later]: [string[], string[]] = [[], []];
  const glyphs: number[] = [];
  const variations: Line[] = [];
  for (const note of notes) {
    const lines = note.kind === "variation" ? variationsOf(note, game, warnings) : [];
    if (note.kind === "mark") warn(warnings, { ...note, reason: "footnote_missing" });
    if (lines.length > 0) variations.push(...lines);
    else if (note.kind === "glyph") glyphs.push(glyphOf(note.text));
    else if (carried && variations.length > 0 && note.kind === "comment")
      carried.push({ ...note, kind: "before" });
    else (note.kind === "before" ? earlier : later).push(asText(note));
  }
  const [before, after] = [commentOf(earlier), commentOf([...later, ...unplayed])];
  return {
    text,
    ...(before && { before }),
    ...(after && { after }),
    ...(glyphs.length > 0 && { glyphs }),
    ...(variations.length > 0 && { variations }),
  };
}

/** The variation, and those to its own first move. None if the brackets hold prose, or no legal move. */
function variationsOf(note: Note, game: Game, warnings: Warning[]): Line[] {
  const { moves, hasProse } = note.scanned ?? scanLine(new Scanner(note.text, note.line), note.text);
  if (hasProse || moves.length === 0) return [];
  const { played } = replay(game, moves.slice(0, PLY_LIMIT - game.ply));
  const illegal = moves[played.ply - game.ply];
  if (illegal) warn(warnings, { ...illegal, reason: "variation_illegal" });
  const [first, ...rest] = lineOf(moves, played, warnings, game.ply);
  if (!first) return [];
  const { variations = [], ...move } = first;
  return [[move, ...rest], ...variations];
}

/** Reads as far as the `)` that closes the line. A remark can hide one, as in `([)]`, so depth is checked again. */
function scanLine(scanner: Scanner, source: string, depth = 1): WrittenLine {
  const moves: WrittenMove[] = [];
  let waiting: Note[] = [];
  let afterNumber = false;
  let hasProse = false;
  for (let token = scanner.next(); token && token.kind !== "close"; token = scanner.next()) {
    const { kind, line } = token;
    const text = "text" in token ? token.text : "";
    const last = moves.at(-1);
    if (kind === "move") {
      moves.push({ text, line, notes: waiting });
      [waiting, afterNumber] = [[], false];
    } else if (kind === "number") afterNumber = true;
    else if (kind === "comment" && (afterNumber || !last)) waiting.push({ kind: "before", text, line });
    else if (kind === "result" && last) addNote(last, { kind: "comment", text: text.replace("*", ""), line });
    else if (kind === "star" && last) addNote(last, { kind: "glyph", text: ONLY_MOVE, line });
    else if (kind === "open" && depth < MAX_NESTING) {
      const start = scanner.offset;
      const scanned = scanLine(scanner, source, depth + 1);
      const inner = source.slice(start, scanner.offset - 1);
      if (last) addNote(last, { kind: "variation", text: inner, line, scanned });
      else hasProse = true;
    } else if (last && (kind === "comment" || kind === "glyph" || kind === "mark"))
      addNote(last, { kind, text, line });
    else hasProse = true;
  }
  return { moves, hasProse: hasProse || waiting.length > 0 };
}

function glyphOf(text: string): number {
  if (text.startsWith("$")) return Number(text.slice(1));
  return GLYPH_SIGNS.indexOf(text.normalize("NFKC").replace(/[()]/g, "").slice(0, 2)) + 1;
}

function asText({ kind, text }: Note): string {
  return kind === "variation" ? `(${text})` : text;
}

function withNotes({ text, notes = [] }: WrittenMove): string {
  return [text, ...notes.map(asText)].join(" ");
}

/** Files wrap their lines anywhere, so only a blank line stays a break. */
function commentOf(parts: readonly string[]): string {
  return parts
    .join(" ")
    .replace(/[\s\p{Cc}]{2,}|\p{Cc}/gu, (gap) => (gap.indexOf("\n") < gap.lastIndexOf("\n") ? "\n\n" : " "))
    .trim();
}
