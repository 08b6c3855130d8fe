// Cuts a file into games. Files leave out any of tags, results and blank lines, so each heuristic here
// says, beside a sample, what shows that one game has ended. This text is three games:
//
//   [Event "A"] 1. 11-15 23-19 1-0   1. 9-14 22-18   1. 10-14 *

import { fail, ok, type Result } from "../../base/result.ts";
import type { Unclosed } from "./annotations.ts";
import { type Note, ONLY_MOVE } from "./notes.ts";
import { parsePositionWords } from "./position-words.ts";
import { type PdnFault, parseResult } from "./record.ts";
import { Scanner, type Token, type Written } from "./scan.ts";
import type { Tag } from "./tag.ts";
import { Transcript } from "./transcript.ts";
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
  /** `11-15*`, which is how books mark an only move. */
  readonly touchesMove: boolean;
}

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
    // `1-0`, a blank line, `{Played in 1920}`: the comment opens the next game.
    const standsApart = this.#ending && !this.#ending.touchesMove && note.line - this.#ending.line > 1;
    if (standsApart) this.#finish();
    // `5. {Now for the shot} 10-14`: the comment comes before its move.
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
    if (this.#game.tags.has(tag.name)) this.#takeRepeatedTag(tag, line);
    else this.#dropRepeat();
    this.#game.addTag(tag, line);
    this.#part = "tags";
  }

  /** One tag twice is a slip, as in `[Event "A"] [Event "B"] [Date "1920"]`. Two in a row begin a game. */
  #takeRepeatedTag(tag: Tag, line: number): void {
    const { tags } = this.#game;
    const earlier = this.#repeat;
    this.#repeat = null;
    // `[FEN "B:W18:B14"] [FEN "W:W22:B15"]`: problems need no moves between them.
    const nextProblem = tags.has("FEN") && (tag.name === "FEN" || tag.name === tags.keys().next().value);
    if (earlier || nextProblem) this.#finish();
    else this.#repeat = { tag, line };
    if (earlier) this.#game.addTag(earlier.tag, earlier.line);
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
    if (this.#ending) this.#takeMoveAfterEnding(this.#ending, number, move);
    else if (number === 1 && this.#isPastMoveOne()) this.#finish();
    if (move.line === this.#proseLine) this.#game.startsInProse = true;
    this.#game.addMove(move, this.#number);
    this.#plies++;
    this.#part = "moves";
  }

  /** `1. 11-15 1... 23-19` numbers both sides' moves 1. The heading `11-15 (Old Faithful)` has no number. */
  #isPastMoveOne(): boolean {
    const { tags, isNumbered } = this.#game;
    return this.#plies >= (isNumbered || tags.size > 0 ? 2 : 1);
  }

  #takeMoveAfterEnding(ending: Ending, number: number | null, move: Written): void {
    const game = this.#game;
    // `11-15* 23-19`, or `23-19 * 2. 8-11`: the star was no result.
    const wasMark = number === null ? ending.touchesMove : number > 1 && game.result === "*";
    // `[Event "A"] 1-0 1. 11-15`: the result was written first.
    const cameFirst = this.#plies === 0 && game.result !== "*";
    // `23-19 1-0 2. 8-11`: these moves can't be another game's.
    const runsOn = number === null ? game.tags.size > 0 && move.line - ending.line < 2 : number > 1;
    if (wasMark) game.result = null;
    if (wasMark && ending.touchesMove) game.addNote({ kind: "glyph", text: ONLY_MOVE, line: ending.line });
    if (wasMark || cameFirst) this.#ending = null;
    else if (runsOn) game.stop(move.line, move.text, { reason: "pdn_move_after_result" });
    else this.#finish();
  }

  #takeWord(word: Written): void {
    // `1-0 The next game was a draw` is between games, but `11-15* is forced` is within one.
    if (
      (this.#ending && !this.#ending.touchesMove) ||
      (this.#part === "moves" && this.#scanner.isInHeading())
    )
      this.#finish();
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
