import { PLY_LIMIT } from "../rules/outcome.ts";
import { markIn } from "./footnotes.ts";
import { addNote, type Note, type WrittenMove } from "./notes.ts";
import { type GameError, type GameFault, type PdnResult, type Warning, warn } from "./record.ts";
import type { Written } from "./scan.ts";
import type { Tag } from "./tag.ts";

export const MAX_TAGS = 100;
/** The characters of one game's comments and variations. */
export const MAX_ANNOTATION = 200_000;
/** What a note counts for besides its text, so that empty ones can't pile up. */
const NOTE_COST = 4;

/** What people write in place of a last move. */
const FAREWELL = /^(res|draw|black|white|red|[bwr]w\b|etc|time|forfeit|lost|won|win|aband|rinde|tablas)/i;
/** A word with a digit, a word shaped like a move, or a bracket that closes nothing. */
const SPOILT_MOVE = /\p{N}|^\p{L}{1,2}[-:]\p{L}{1,2}$|^[)}]/u;
const COUNT = /^\d+(st|nd|rd|th)?\W?$/;

/**
 * One game as the file has it, before any move is tried on a board. Prose outside a comment is
 * kept as a comment only where it can neither hide a move nor add one.
 */
export class Transcript {
  readonly tags = new Map<string, Written>();
  readonly moves: WrittenMove[] = [];
  /** The notes before the first move. */
  readonly opening: Note[] = [];
  readonly warnings: Warning[] = [];
  /** The result that follows the moves. */
  result: PdnResult | null = null;
  /** What cut the moves short. */
  error: GameError | null = null;
  /** Whether its first move is in the middle of a line of prose. */
  startsInProse = false;
  /** Whether there are words among its moves, outside any comment. */
  hasProse = false;
  /** Whether it starts from a position in words that doesn't say who moves. */
  lacksTurn = false;

  /** The last move number, and the ply at which the next one is due. */
  #turn: { readonly number: number; readonly nextAt: number } | null = null;
  /** The first word since the last move. */
  #prose: Written | null = null;
  /** Prose, and the ply of a move after it that may be part of its sentence. */
  #doubt: { readonly prose: Written; readonly ply: number } | null = null;
  /** The words since the last move or note. */
  #words: Written | null = null;
  /** Comments that follow a move's number, and wait for the move. */
  #waiting: Note[] = [];
  #annotation = 0;
  /** By name, where the marks that wait for their footnotes are among the moves' notes, earliest first. */
  readonly #marks = new Map<string, { readonly ply: number; readonly index: number }[]>();

  get isNumbered(): boolean {
    return this.#turn !== null;
  }

  /** Of two tags with one name, the first that says something stands. */
  addTag({ name, text, isCut }: Tag, line: number): void {
    this.#prose = null;
    if (this.tags.get(name)?.text) return;
    if (isCut) this.warn({ text: name, line }, "tag_cut");
    if (this.tags.size < MAX_TAGS) this.tags.set(name, { text, line });
    else this.stop(line, null, { reason: "pdn_too_many_tags", limit: MAX_TAGS });
  }

  /** `number` is the move number before it, as written: `12.` or `12...`. */
  addMove(move: Written, number: string | null): void {
    this.#keepWords();
    if (this.error) return;
    const ply = this.moves.length;
    const prose = this.#prose;
    if (number !== null) this.#addNumber(number);
    else if (prose && (ply > 0 || prose.line === move.line)) this.#doubt ??= { prose, ply };
    this.#prose = null;
    if (this.error) return;
    const { text, line } = move;
    if (ply >= PLY_LIMIT) this.stop(line, text, { reason: "pdn_too_long", limit: PLY_LIMIT });
    else if (this.#waiting.length === 0) this.moves.push({ text, line });
    else this.moves.push({ text, line, notes: this.#waiting.splice(0) });
  }

  addNote(note: Note): void {
    this.#keepWords();
    if (this.error || !this.#hasRoomFor(note)) return;
    const last = this.moves.at(-1);
    if (note.kind === "before") this.#waiting.push(note);
    else if (last) addNote(last, note);
    else this.opening.push(note);
    if (note.kind !== "mark" || !last?.notes) return;
    const places = this.#marks.get(markIn(note.text)) ?? [];
    places.push({ ply: this.moves.length - 1, index: last.notes.length - 1 });
    this.#marks.set(markIn(note.text), places);
  }

  /** A footnote takes the place of its mark. Without one, it goes after the last move. */
  addFootnote(mark: string, { text, line }: Written): void {
    const note = { kind: "comment", text, line } as const;
    if (!this.#hasRoomFor(note)) return;
    const place = mark ? this.#marks.get(mark)?.shift() : undefined;
    const notes = place && this.moves[place.ply]?.notes;
    if (notes) notes[place.index] = note;
    else this.addNote(note);
    this.warn(note, notes ? "footnote" : "footnote_unplaced");
  }

  addWord(word: Written, number: string | null): void {
    const replacesMove = number !== null && this.#prose === null && !FAREWELL.test(word.text);
    const isCount = this.#prose !== null && COUNT.test(word.text);
    if (replacesMove || (SPOILT_MOVE.test(word.text) && !isCount)) this.stopAt(word);
    this.#prose ??= word;
    this.hasProse = true;
    if (this.error || !this.#hasRoomFor(word)) return;
    this.#words = this.#words ? { ...this.#words, text: `${this.#words.text} ${word.text}` } : word;
  }

  close(): void {
    this.#keepWords();
    for (const note of this.#waiting.splice(0)) this.addNote({ ...note, kind: "comment" });
    this.#settleDoubt();
  }

  stop(line: number, move: string | null, fault: GameFault): void {
    this.error ??= { line, move, fault };
  }

  stopAt({ text, line }: Written): void {
    this.stop(line, text, { reason: "unreadable_move" });
  }

  warn({ text, line }: Written, reason: Warning["reason"]): void {
    warn(this.warnings, { line, reason, text });
  }

  #keepWords(): void {
    const words = this.#words;
    if (!words) return;
    this.#words = null;
    this.addNote({ ...words, kind: "comment" });
    if (!this.error) this.warn(words, "prose_as_comment");
  }

  #hasRoomFor(note: Written): boolean {
    const had = this.#annotation <= MAX_ANNOTATION;
    this.#annotation += note.text.length + NOTE_COST;
    if (had && this.#annotation > MAX_ANNOTATION) this.warn(note, "too_annotated");
    return this.#annotation <= MAX_ANNOTATION;
  }

  /** Drops the moves after any prose that no move number has vouched for. */
  #settleDoubt(): void {
    if (!this.#doubt) return;
    const { prose, ply } = this.#doubt;
    this.moves.length = ply;
    this.error = this.#doubt = null;
    this.stopAt(prose);
  }

  #addNumber(written: string): void {
    const number = Number.parseInt(written, 10);
    const ply = this.moves.length;
    const dueAt = this.#turn?.number === number - 1 ? this.#turn.nextAt : null;
    if (ply === dueAt) this.#doubt = null;
    this.#settleDoubt();
    if (this.#prose && dueAt !== null && ply < dueAt) this.stopAt(this.#prose);
    this.#turn = { number, nextAt: ply + (/…|\. ?\./.test(written) ? 1 : 2) };
  }
}
