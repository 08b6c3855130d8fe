// The written forms of a move, which the scanner and the footnotes both look for.
// Every repeat has a bound, so that a pattern that fails costs the same in a file of any size.

const JOIN = String.raw`(?::|[^\S\n]{0,2}[\p{Pd}−x×]\s{0,2})`;
const NUMERIC_MOVE = String.raw`\d{1,3}(?:${JOIN}\d{1,3}){1,16}(?!\d|[\p{Pd}−x×:/]\d|[\p{Pd}−x×](?!\p{Pd}{0,3}[\p{L}(]|\p{Pd}{1,3}\d))`;
const ALGEBRAIC_MOVE = String.raw`[a-j]\d\d?(?:[-x:][a-j]\d\d?){1,16}`;
export const MOVE = `(?:${NUMERIC_MOVE}|${ALGEBRAIC_MOVE})`;

const SQUARE = String.raw`(?:[12]\d|3[0-2]|0?[1-9])(?!\d)`;
/** A move with something else for its dash: `11 15`, `11.15`, `11/15`, `11 to 15`. */
export const LOOSE_MOVE = String.raw`${SQUARE}(?:(?:[./·_>→]${SQUARE}){1,9}|(?:[ \t]{1,2}| (?:to|al?) )${SQUARE})(?![\p{Pd}x×/]\d)`;

export function sticky(pattern: string): RegExp {
  return new RegExp(pattern, "iuy");
}
