import { MOVE, sticky } from "./patterns.ts";
import { TAG_START } from "./tag.ts";

// Books put a mark after a move, as in `4-8 (a)` or `4-8---A`, and its note under the game.

const NOTE = String.raw`(?:not[ae]|var(?:iation|iante|\.)?) ?`;
const NAME = String.raw`(?:[a-z]|\d\d?)`;
const SIGN = "[¹²³⁴⁵⁶⁷⁸⁹†‡]{1,2}";
const BRACKETED = String.raw`[([] ?(?:${NOTE})?${NAME} ?[)\]]`;
const LONE = String.raw`(?![\p{L}\d])`;

export const MARK = [
  BRACKETED,
  SIGN,
  String.raw`(?<=[\d!?*])\p{Pd}{2,4}\d\d?(?![\d\p{Pd}x])`,
  String.raw`(?<=[\d!?*])(?:\p{Pd}{1,4}[a-z]|[a-wyz])${LONE}`,
  String.raw`(?<=[\d!?*] )\p{Pd}{0,4}[a-wz](?=[,.;]| ?\n|$| (?:\d{1,3}\. ?)?${MOVE})`,
].join("|");

/** `a)`, `A.`, `A—` or `Note 2`. A number alone must not be the number of a move. */
const LABEL = sticky(
  String.raw`(?:${BRACKETED}|${SIGN}|${NOTE}${NAME}${LONE}|[a-z](?= ?[).:\p{Pd}])|\d\d?(?=[).:](?! ?${MOVE}(?! \p{L}))))[ \t).:\p{Pd}]{0,8}`,
);
/** A paragraph such as "9-14 is better", whose move is not the game's next. */
const REMARK = sticky(
  String.raw`(?=${MOVE}[!?*]{0,2},? (?!and |y |etc|draw|tablas|res)\p{L}{2}(?![^\n]{0,200}\d\. ?${MOVE}))`,
);
const AFTER_BLANK_LINE = sticky(String.raw`(?<=\n[ \t]{0,8}\n[ \t]{0,8})`);
const NOT_A_NOTE = sticky(String.raw`[ \t]{0,8}(?:\n|$|${TAG_START}|\d{1,3}\. ?${MOVE})`);

/** `(A)`, `---a` and `Note A` are one mark. */
export function markIn(text: string): string {
  const name = text.normalize("NFKC").toLowerCase();
  return name.match(/\d+|[a-z†‡]/g)?.at(-1) ?? "";
}

export interface Footnote {
  /** Empty for a note that has none. */
  readonly mark: string;
  readonly text: string;
  readonly end: number;
}

/** The footnote that starts a line under a game. `marks` are those that still wait for their notes. */
export function footnoteAt(text: string, at: number, marks: ReadonlySet<string>): Footnote | null {
  const label = labelAt(text, at, marks);
  if (label === null) return null;
  const start = at + label.length;
  let end = endOfLine(text, start);
  while (end < text.length && matchAt(NOT_A_NOTE, text, end + 1) === null) {
    if (labelAt(text, end + 1, marks) !== null) break;
    end = endOfLine(text, end + 1);
  }
  return { mark: markIn(label), text: text.slice(start, end), end };
}

function labelAt(text: string, at: number, marks: ReadonlySet<string>): string | null {
  const label = matchAt(LABEL, text, at);
  if (label !== null && marks.has(markIn(label))) return label;
  if (matchAt(AFTER_BLANK_LINE, text, at) === null) return null;
  return label !== null && !/^\d|^[([]\d/.test(label) ? label : matchAt(REMARK, text, at);
}

function matchAt(pattern: RegExp, text: string, at: number): string | null {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? null;
}

export function endOfLine(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}
