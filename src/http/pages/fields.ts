import type { Gesture } from "../../rules/gesture.ts";
import type { Square } from "../../rules/square.ts";
import type { Fields } from "../context.ts";

// Readers of the fields that our own forms and links make. What they can't read counts as not given.

export function wholeNumber(text: string | undefined): number | undefined {
  return text !== undefined && /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

/** The squares of a move under way, as in `2x9`. */
export function pathIn(text: string | undefined): Square[] {
  return text !== undefined && /^\d\d?(x\d\d?){0,12}$/.test(text) ? text.split("x").map(Number) : [];
}

/** Moves, apart by commas or spaces. Move numbers are left out, so that a line from a book works. */
export function lineIn(text: string | undefined): string[] {
  return (text ?? "")
    .replace(/\b\d+\.+/g, " ")
    .split(/[\s,;]+/)
    .filter(Boolean);
}

/** The move typed in, or the square tapped on a board. */
export function gestureIn({ move, from, to }: Fields): Gesture | null {
  if (move !== undefined) return { text: move };
  const tap = wholeNumber(to);
  return tap === undefined ? null : { path: pathIn(from), tap };
}
