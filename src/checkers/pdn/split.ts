import { fail, ok, type Result } from "../../base/result.ts";
import type { Unclosed } from "./annotations.ts";
import type { Note } from "./notes.ts";
import { ONLY_MOVE } from "./notes.ts";
import { parsePositionWords } from "./position-words.ts";
import { type PdnFault, parseResult } from "./record.ts";
import { Scanner, type Token } from "./scan.ts";
import type { Tag } from "./tag.ts";
import { Transcript, type Written } from "./transcript.ts";
import { MAX_NESTING } from "./tree.ts";

/** The games of a text, one at a time. A fault is the last thing it yields. */
export function* splitGames(text: string): Generator<Result<Transcript, PdnFault>> {
  const scanner = new Scanner(text);
  const splitter = new Splitter(scanner);
  for (let token = scanner.next(); token; token = scanner.next()) {
    if (token.kind === "too-deep") {
      yield fail({ reason: "pdn_too_deep", limit: MAX_NESTING, line: token.line });
      return;
    }
    splitter.take(token);
    if (splitter.finished.length > 0) yield* splitter.finished.splice(0).map(ok);
  }
  splitter.close();
  yield* splitter.finished.map(ok);
}

/** A result, or a `*`, after which the game may yet go on. */
interface Ending {
  readonly line: number;
  readonly touchesMove: boolean;
}

/** Decides where each game begins and ends. Files leave out any of tags, results and blank lines. */
class Splitter {
  readonly finished: Transcript[] = [];
  readonly #scanner: Scanner;
  #game = new Transcript();
  /** The game before, held back because its footnotes may be yet to come. */
  #previous: Transcript | null = null;
  #part: "nothing" | "tags" | "moves" = "nothing";
  /** The moves written in this game, those past a fault included. */
  #plies = 0;
  /** A tag whose name the game already has. The next one tells whether it begins another game. */
  #repeat: { readonly tag: Tag; readonly line: number } | null = null;
  /** The token before this one, if it is a move number. */
  #number: string | null = null;
  #ending: Ending | null = null;
  /** The last line of prose between games. */
  #proseLine = 0;
  #isLoose = false;

  constructor(scanner: Scanner) {
    this.#scanner = scanner;
  }

  take(token: Token): void {
    const { kind, line } = token;
    if (kind === "tag") this.#takeTag(token.tag, line);
    else if (kind === "fen") this.#takeFen(token);
    else if (kind === "position") this.#takePosition(token);
    else if (kind === "move") this.#takeMove(token);
    else if (kind === "loose-move") this.#takeLooseMove(token);
    else if (kind === "word") this.#takeWord(token);
    else if (kind === "result" || kind === "star") this.#takeResult(token, kind === "star");
    else if (kind === "unclosed") this.#takeUnclosed(token.reason, line);
    else if (kind === "footnote") this.#takeFootnote(token.mark, token);
    else if (kind === "comment" || kind === "variation" || kind === "glyph" || kind === "mark") {
      this.#takeNote({ kind, text: token.text, line });
      return;
    }
    this.#number = kind === "number" ? token.text : null;
  }

  /** At the end of the text. What follows the last game is reported with it. */
  close(): void {
    this.#finish();
    if (!this.#previous) return;
    for (const warning of this.#game.warnings) this.#previous.warn(warning, warning.reason);
    for (const note of this.#game.opening) this.#previous.addNote(note);
    this.finished.push(this.#previous);
  }

  #finish(): void {
    if (this.#part === "nothing") return;
    this.#dropRepeat();
    this.#game.close();
    if (this.#previous) this.finished.push(this.#previous);
    this.#previous = this.#game;
    this.#game = new Transcript();
    this.#part = "nothing";
    this.#plies = 0;
    this.#ending = null;
    this.#isLoose = false;
  }

  #dropRepeat(): void {
    if (!this.#repeat) return;
    const { tag, line } = this.#repeat;
    this.#repeat = null;
    if (tag.text && tag.text !== this.#game.tags.get(tag.name)?.text)
      this.#game.warn({ text: `[${tag.name} "${tag.text}"]`, line }, "passed_over");
  }

  #takeNote(note: Note): void {
    if (this.#ending && note.line - this.#ending.line > 1 && !this.#ending.touchesMove) this.#finish();
    const leads = note.kind === "comment" && this.#number !== null;
    if (this.#part === "nothing" && note.kind !== "comment") this.#game.warn(note, "passed_over");
    else this.#game.addNote(leads ? { ...note, kind: "before" } : note);
  }

  #takeFootnote(mark: string, note: Written): void {
    const game = this.#part === "nothing" ? this.#previous : this.#game;
    if (game) game.addFootnote(mark, note);
    else this.#game.warn(note, "passed_over");
  }

  #takePosition({ text, line }: Written): void {
    const { fen, terms, result } = parsePositionWords(text);
    this.#takeTag({ name: "FEN", text: fen }, line);
    this.#game.lacksTurn = terms === "";
    this.#game.addNote({ kind: "comment", text: terms, line });
    if (result !== "*") this.#game.result = result;
  }

  #takeLooseMove(move: Written): void {
    this.#takeMove(move);
    if (!this.#isLoose) this.#game.warn(move, "loose_moves");
    this.#isLoose = true;
  }

  #takeTag(tag: Tag, line: number): void {
    if (this.#part === "moves") this.#finish();
    const { tags } = this.#game;
    if (tags.has(tag.name)) {
      const earlier = this.#repeat;
      this.#repeat = null;
      // Problems may follow each other with nothing between their tags, and one game may repeat a tag.
      const afterProblem = tags.has("FEN") && (tag.name === "FEN" || tag.name === tags.keys().next().value);
      if (earlier || afterProblem) this.#finish();
      else this.#repeat = { tag, line };
      if (earlier) this.#game.addTag(earlier.tag, earlier.line);
    } else {
      this.#dropRepeat();
    }
    this.#game.addTag(tag, line);
    this.#part = "tags";
  }

  #takeFen(fen: Written): void {
    if (this.#part === "moves" && !this.#ending) this.#game.stopAt(fen);
    else this.#takeTag({ name: "FEN", text: fen.text.replace(/^FEN[: ]*|["\]]/gi, "") }, fen.line);
  }

  #takeUnclosed(reason: Unclosed, line: number): void {
    if (this.#ending) this.#finish();
    this.#game.stop(line, null, { reason });
    this.#part = "moves";
  }

  #takeMove(move: Written): void {
    const number = this.#number === null ? null : Number.parseInt(this.#number, 10);
    const { tags, isNumbered } = this.#game;
    // Both sides' first moves may have the number 1, but a heading's moves have none.
    const pliesNumberedOne = isNumbered || tags.size > 0 ? 2 : 1;
    if (this.#ending) this.#passEnding(this.#ending, number, move);
    else if (number === 1 && this.#plies >= pliesNumberedOne) this.#finish();
    if (move.line === this.#proseLine) this.#game.startsInProse = true;
    this.#game.addMove(move, this.#number);
    this.#plies++;
    this.#part = "moves";
  }

  #passEnding(ending: Ending, number: number | null, move: Written): void {
    const game = this.#game;
    const wasMark = number === null ? ending.touchesMove : number > 1 && game.result === "*";
    const cameFirst = this.#plies === 0 && game.result !== "*";
    const runsOn = number === null ? game.tags.size > 0 && move.line - ending.line < 2 : number > 1;
    if (wasMark) game.result = null;
    if (wasMark && ending.touchesMove) game.addNote({ kind: "glyph", text: ONLY_MOVE, line: ending.line });
    if (wasMark || cameFirst) this.#ending = null;
    else if (runsOn) game.stop(move.line, move.text, { reason: "pdn_move_after_result" });
    else this.#finish();
  }

  #takeWord(word: Written): void {
    // After the mark of an only move, words are no sign that the game is over.
    if (this.#ending && !this.#ending.touchesMove) this.#finish();
    if (this.#part === "nothing") {
      this.#game.warn({ ...word, text: word.text + this.#scanner.takeProse() }, "passed_over");
      this.#proseLine = word.line;
    } else {
      this.#game.addWord(word, this.#number);
    }
  }

  #takeResult({ text, line }: Written, touchesMove: boolean): void {
    if (this.#part === "nothing") return;
    if ((this.#game.result ?? "*") === "*") this.#game.result = parseResult(text);
    this.#ending = { line, touchesMove };
    this.#part = "moves";
  }
}
