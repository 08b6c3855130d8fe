import { type Annotation, Annotations, type Unclosed } from "./annotations.ts";
import { SCORE } from "./record.ts";
import { TAG_START, type Tag, tagAt } from "./tag.ts";

export type Token = { readonly line: number } & (
  | { readonly kind: "tag"; readonly tag: Tag }
  | { readonly kind: "unclosed"; readonly reason: Unclosed }
  | { readonly kind: "too-deep" }
  | { readonly kind: WordKind; readonly text: string }
);

/** A `star` is a `*` that touches a move: the game's end, or the books' mark for an only move. */
type WordKind = "fen" | "result" | "star" | "move" | "number" | "word";

const JOIN = String.raw`(?::|[^\S\n]{0,2}[\p{Pd}−x×]\s{0,2})`;
const NUMERIC_MOVE = String.raw`\d{1,3}(?:${JOIN}\d{1,3}){1,16}(?!\d|[\p{Pd}−x×:/]\d|[\p{Pd}−x×](?!\p{L}))`;
const ALGEBRAIC_MOVE = String.raw`[a-j]\d\d?(?:[-x:][a-j]\d\d?){1,16}`;
const MOVE = `(?:${NUMERIC_MOVE}|${ALGEBRAIC_MOVE})`;

const FEN = String.raw`[BW?]:[BW][K\d, \p{Pd}]{0,200}: ?[BW](?:[K\d,\p{Pd}]|(?<=,) ){0,200}(?::[HF]\d{1,4}){0,2}\.?`;

// Every repeat has a bound, so that a pattern that fails costs the same in a file of any size.
const sticky = (pattern: string): RegExp => new RegExp(pattern, "iuy");

/** In the order that they are tried. */
const WORDS: readonly (readonly [WordKind, RegExp])[] = [
  ["result", sticky(SCORE)],
  ["move", sticky(MOVE)],
  ["number", sticky(String.raw`\d{1,4}(?: ?[.…][. …]{0,8}|\)?(?=\s{1,8}${MOVE}))`)],
  ["star", sticky(String.raw`(?<=[\d!?])\*`)],
  ["result", sticky(String.raw`\*`)],
  ["fen", sticky(String.raw`(?:FEN[: ]{0,3})?"?${FEN}"?\]?`)],
];
const WORD = sticky(String.raw`[^][^\s\p{Cc}{}()[\]*]{0,79}`);

/** Spaces, Ctrl-Z, a BOM where files were joined, a mail's `>`, punctuation, and the marks of a move's strength. */
const BLANKS = sticky(String.raw`[\s\p{Cc}\p{Cf}\p{Pd},.…!?‼⁇⁈⁉+=#±∓_~|>"“”]{1,4096}`);
/** A glyph, a letter that refers to a note, a remark in brackets, or a brace closed twice. */
const NOTE = sticky(String.raw`\$\d{1,3}|(?<=\d)[a-wyz](?![\p{L}\d])|\[[^[\]"\n]{0,200}\]|(?<=\})\}`);
/** A semicolon that touches the move before it, or is the first of several, and has a move after it. */
const LIST_SEMICOLON = sticky(
  String.raw`(?<=\d); ?(?:\d{1,4}\. ?)?${MOVE}|(?<=\d ); ?(?:\d{1,4}\. ?)?${MOVE}(?: ${MOVE})? ?;`,
);
const END_OF_PROSE = new RegExp(
  String.raw`\n|\{|${TAG_START}|\b${FEN}|(?<![\d.])1\. {0,8}${MOVE}|(?<= )${MOVE},? ${MOVE}`,
  "giu",
);

/** Cuts PDN into tokens, and passes over comments, variations and glyphs. */
export class Scanner {
  readonly #text: string;
  readonly #annotations: Annotations;
  #at = 0;
  #line = 1;
  /** The line whose semicolons are known to stand between moves. */
  #listLine = 0;

  constructor(text: string) {
    this.#text = text;
    this.#annotations = new Annotations(text);
  }

  next(): Token | null {
    while (this.#at < this.#text.length) {
      const token = this.#step();
      if (token) return token;
    }
    return null;
  }

  /** Passes over the rest of a line of prose, or as far as a game that starts in it. */
  skipProse(): void {
    END_OF_PROSE.lastIndex = this.#at;
    this.#moveTo(END_OF_PROSE.exec(this.#text)?.index ?? this.#text.length);
  }

  #step(): Token | null {
    const line = this.#line;
    const first = this.#text[this.#at];
    if (first === " " || first === "\n") return this.#moveTo(this.#at + 1);
    if (first === "{") return this.#skipAnnotation(this.#annotations.comment(this.#at));
    if (first === "(") return this.#skipAnnotation(this.#annotations.variation(this.#at));
    if (first === ";" && this.#separatesMoves()) return this.#moveTo(this.#at + 1);
    if (first === ";" || first === "%") return this.#skipLine();

    const found = first === "[" && tagAt(this.#text, this.#at);
    if (found) {
      this.#moveTo(found.end);
      return { kind: "tag", tag: found.tag, line };
    }
    for (const [kind, pattern] of WORDS) {
      const text = this.#take(pattern);
      if (text) return { kind, text, line };
    }
    return this.#take(BLANKS) || this.#take(NOTE) ? null : { kind: "word", text: this.#take(WORD), line };
  }

  // A semicolon starts a comment, but `11-15; 23-19` must not lose its second move.
  #separatesMoves(): boolean {
    LIST_SEMICOLON.lastIndex = this.#at;
    if (LIST_SEMICOLON.test(this.#text)) this.#listLine = this.#line;
    return this.#listLine === this.#line;
  }

  #skipAnnotation({ end, fault }: Annotation): Token | null {
    const opened = this.#line;
    this.#moveTo(end);
    if (fault === "pdn_too_deep") return { kind: "too-deep", line: this.#line };
    return fault && { kind: "unclosed", reason: fault, line: opened };
  }

  #skipLine(): null {
    const end = this.#text.indexOf("\n", this.#at);
    return this.#moveTo(end < 0 ? this.#text.length : end);
  }

  #take(pattern: RegExp): string {
    const start = this.#at;
    pattern.lastIndex = start;
    if (!pattern.test(this.#text)) return "";
    this.#moveTo(pattern.lastIndex);
    return this.#text.slice(start, this.#at);
  }

  #moveTo(end: number): null {
    for (; this.#at < end; this.#at++) if (this.#text[this.#at] === "\n") this.#line++;
    return null;
  }
}
