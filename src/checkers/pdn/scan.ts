import { type Annotation, Annotations, type Unclosed } from "./annotations.ts";
import { endOfLine, footnoteAt, MARK, markIn } from "./footnotes.ts";
import { LOOSE_MOVE, MOVE, sticky } from "./patterns.ts";
import { POSITION_WORDS } from "./position-words.ts";
import { OUTCOME, SCORE } from "./record.ts";
import { TAG_START, type Tag, tagAt } from "./tag.ts";

export type Token = { readonly line: number } & (
  | { readonly kind: "tag"; readonly tag: Tag }
  | { readonly kind: "unclosed"; readonly reason: Unclosed }
  | { readonly kind: "too-deep" }
  | { readonly kind: "footnote"; readonly mark: string; readonly text: string }
  | { readonly kind: WordKind | NoteKind | "open" | "close"; readonly text: string }
);

/** A `star` is a `*` that touches a move: the game's end, or the books' mark for an only move. */
type WordKind = "fen" | "position" | "result" | "star" | "move" | "loose-move" | "number" | "word";
export type NoteKind = "comment" | "variation" | "glyph" | "mark";

const FEN = String.raw`[BW?]:[BW][K\d, \p{Pd}]{0,200}: ?[BW](?:[K\d,\p{Pd}]|(?<=,) ){0,200}(?::[HF]\d{1,4}){0,2}\.?`;
const STRENGTH = "(?:[!?]{1,3}|[‼⁇⁈⁉])";
const GLYPH = sticky(String.raw`\$\d{1,3}|${STRENGTH}|\(${STRENGTH}\)`);
const NOTE_MARK = sticky(MARK);

/** In the order that they are tried. */
const WORDS: readonly (readonly [WordKind | NoteKind, RegExp])[] = [
  ["result", sticky(SCORE)],
  ["move", sticky(MOVE)],
  ["number", sticky(String.raw`\d{1,4}(?: ?[.…][. …]{0,8}|\)?(?=\s{1,8}${MOVE}))`)],
  ["star", sticky(String.raw`(?<=[\d!?])\*`)],
  ["result", sticky(String.raw`\*`)],
  [
    "result",
    sticky(String.raw`(?<=\d[!?*]{0,2}[,.]?\s{1,3})${OUTCOME}\.?(?=[ \t]{0,8}(?:\n?$|\n[ \t]{0,8}\n))`),
  ],
  ["fen", sticky(String.raw`(?:FEN[: ]{0,3})?"?${FEN}"?\]?`)],
  ["position", sticky(POSITION_WORDS)],
  ["glyph", GLYPH],
  ["mark", NOTE_MARK],
  // Who stands better, as in `+-`, and a remark in brackets.
  ["comment", sticky(String.raw`(?<![-+=])(?:[+=±∓][-+=/]{0,2}|-/?\+)(?![-+=])|\[[^[\]"\n]{0,200}\]`)],
];
/** The rest of a line such as "Game 2", after its first word. */
const HEADING = sticky(
  String.raw`(?<=\n(?:game|partida|problema?)) (?:no\.? ?|#)?\d{1,4}[.:]?(?=[ \t]{0,8}\n)`,
);
const WORD = sticky(String.raw`[^][^\s\p{Cc}{}()[\]*]{0,79}`);

const LOOSE = sticky(LOOSE_MOVE);
/** One pair of numbers may be a slip or a date. Two in a row are a way of writing moves. */
const TWO_LOOSE = sticky(String.raw`${LOOSE_MOVE}[\s,;]{1,8}(?:\d{1,3}\. )?${LOOSE_MOVE}`);

/** Spaces, Ctrl-Z, a BOM where files were joined, a mail's `>`, punctuation, a brace closed twice, and a heading. */
const BLANKS = sticky(
  String.raw`[\p{Zs}\t\p{Cf}\p{Pd},.…+=#_~|>"“”]{1,4096}|\p{Cc}|(?<=\})\}|(?:solu[tc]i[oó]n|answer|respuesta|moves|jugadas|not[ae]s) ?(?:[:.\p{Pd}]|(?=\n))`,
);
/** A semicolon that touches the move before it, or is the first of several, and has a move after it. */
const LIST_SEMICOLON = sticky(
  String.raw`(?<=\d); ?(?:\d{1,4}\. ?)?(?:${MOVE}|${LOOSE_MOVE})|(?<=\d ); ?(?:\d{1,4}\. ?)?${MOVE}(?: ${MOVE})? ?;`,
);
const END_OF_PROSE = new RegExp(
  String.raw`\n|\{|${TAG_START}|\b${FEN}|\b${POSITION_WORDS}|(?<![\d.])1\. {0,8}${MOVE}|(?<= )${MOVE},? ${MOVE}`,
  "giu",
);

/** Cuts PDN into tokens. */
export class Scanner {
  readonly #text: string;
  readonly #annotations: Annotations;
  readonly #inVariation: boolean;
  /** The marks that have had no footnote yet. */
  readonly #marks = new Set<string>();
  #at = 0;
  #line: number;
  /** The line of the last token. */
  #tokenLine = 0;
  /** The line whose semicolons are known to stand between moves. */
  #listLine = 0;
  #moves: "none" | "usual" | "loose" = "none";

  /** In a file, a variation is one token. Its text can then be scanned, given the line that it is on. */
  constructor(text: string, variationLine?: number) {
    this.#text = text;
    this.#annotations = new Annotations(text);
    this.#inVariation = variationLine !== undefined;
    this.#line = variationLine ?? 1;
  }

  /** Where the last token ended. */
  get offset(): number {
    return this.#at;
  }

  next(): Token | null {
    while (this.#at < this.#text.length) {
      const token = this.#step();
      if (!token) continue;
      this.#tokenLine = this.#line;
      if (token.kind === "mark") this.#marks.add(markIn(token.text));
      if (token.kind === "loose-move") this.#moves = "loose";
      if (token.kind === "move" && this.#moves === "none") this.#moves = "usual";
      if (token.kind === "tag" || token.kind === "position") this.#moves = "none";
      return token;
    }
    return null;
  }

  /** Whether the last word began the heading of another game. */
  isInHeading(): boolean {
    return this.#sees(HEADING);
  }

  /** The rest of a line of prose, or as far as a game that starts in it. */
  takeProse(): string {
    END_OF_PROSE.lastIndex = this.#at;
    return this.#takeTo(END_OF_PROSE.exec(this.#text)?.index ?? this.#text.length);
  }

  #step(): Token | null {
    const first = this.#text[this.#at];
    if (first === " " || first === "\n") return this.#moveTo(this.#at + 1);
    if (first === "{") return this.#annotation("comment", this.#annotations.comment(this.#at));
    if (first === ";" && this.#separatesMoves()) return this.#moveTo(this.#at + 1);

    const line = this.#line;
    if (first === ";" || first === "%")
      return { kind: "comment", text: this.#takeTo(endOfLine(this.#text, this.#at)).slice(1), line };
    const found = first === "[" && tagAt(this.#text, this.#at);
    if (found) {
      this.#moveTo(found.end);
      return { kind: "tag", tag: found.tag, line };
    }
    return this.#footnote() ?? this.#bracket() ?? this.#word();
  }

  #footnote(): Token | null {
    const line = this.#line;
    if (this.#inVariation || this.#moves === "none" || line === this.#tokenLine) return null;
    const note = footnoteAt(this.#text, this.#at, this.#marks);
    if (!note) return null;
    this.#marks.delete(note.mark);
    this.#moveTo(note.end);
    return { kind: "footnote", mark: note.mark, text: note.text, line };
  }

  #bracket(): Token | null {
    const first = this.#text[this.#at];
    const opens = first === "(" && !this.#sees(GLYPH) && !this.#sees(NOTE_MARK);
    if (!this.#inVariation)
      return opens ? this.#annotation("variation", this.#annotations.variation(this.#at)) : null;
    if (!opens && first !== ")") return null;
    return { kind: opens ? "open" : "close", line: this.#line, text: this.#takeTo(this.#at + 1) };
  }

  #word(): Token | null {
    const line = this.#line;
    const loose = this.#moves === "loose" || (this.#moves === "none" && this.#sees(TWO_LOOSE));
    if (loose && this.#sees(LOOSE) && !this.#text.startsWith("1/2", this.#at))
      return { kind: "loose-move", text: this.#take(LOOSE), line };
    for (const [kind, pattern] of WORDS) {
      const text = this.#take(pattern);
      if (text) return { kind, text, line };
    }
    return this.#take(BLANKS) ? null : { kind: "word", text: this.#take(WORD), line };
  }

  // A semicolon starts a comment, but `11-15; 23-19` must not lose its second move.
  #separatesMoves(): boolean {
    if (this.#sees(LIST_SEMICOLON)) this.#listLine = this.#line;
    return this.#listLine === this.#line;
  }

  #annotation(kind: "comment" | "variation", { end, fault }: Annotation): Token {
    const line = this.#line;
    const text = this.#takeTo(end).slice(1, -1);
    if (fault === "pdn_too_deep") return { kind: "too-deep", line: this.#line };
    return fault ? { kind: "unclosed", reason: fault, line } : { kind, text, line };
  }

  #sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.#at;
    return pattern.test(this.#text);
  }

  #take(pattern: RegExp): string {
    return this.#sees(pattern) ? this.#takeTo(pattern.lastIndex) : "";
  }

  #takeTo(end: number): string {
    const start = this.#at;
    this.#moveTo(end);
    return this.#text.slice(start, end);
  }

  #moveTo(end: number): null {
    for (; this.#at < end; this.#at++) if (this.#text[this.#at] === "\n") this.#line++;
    return null;
  }
}

/** A piece of the file, and the line that it is on. */
export interface Written {
  readonly text: string;
  readonly line: number;
}
