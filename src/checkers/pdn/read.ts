import { fail, ok, type Result } from "../../base/result.ts";
import { type FenFault, makeFen, parseFen } from "../rules/fen.ts";
import { type Game, gameFrom } from "../rules/game.ts";
import { type Position, pieceOn, START } from "../rules/position.ts";
import { isSquare } from "../rules/square.ts";
import { withPlainBlanks } from "./blanks.ts";
import { downwardOrders } from "./columns.ts";
import { makeTree, type WrittenMove } from "./notes.ts";
import {
  type GameError,
  type ImportedGame,
  type PdnFault,
  type PdnResult,
  parseResult,
  VARIANTS,
  type VariantFault,
  type Warning,
  warn,
} from "./record.ts";
import { type Replayed, replay, squaresIn } from "./replay.ts";
import type { Written } from "./scan.ts";
import { splitGames } from "./split.ts";
import type { Transcript } from "./transcript.ts";

export const MAX_PDN_BYTES = 4 * 1024 * 1024;
export const MAX_GAMES = 50_000;
/** More moves than a title or a sentence names. */
const LONGEST_MENTION = 6;
const START_FEN = makeFen(START);

/** How surely a piece of text is a game: by its tags, by its move numbers, or by neither. */
const FORM = { tagged: 2, numbered: 1, bare: 0 } as const;

/** What is remembered of each piece of a file, to tell its games from its prose. */
interface Candidate {
  readonly form: number;
  readonly mayBeProse: boolean;
  readonly isShort: boolean;
  /** Whether it has a move or a position of ours. */
  readonly opens: boolean;
  readonly foreign: VariantFault | null;
}

/** The games in a file, all at once. A bad game carries its own error, and spoils no other. */
export function readPdn(pdn: string): Result<ImportedGame[], PdnFault> {
  const games = openPdn(pdn);
  return games.ok ? ok([...games.value]) : games;
}

/**
 * The games in a file, one at a time, so that memory holds its text and little else.
 * It goes through the file twice: first to see whether to refuse it.
 */
export function openPdn(pdn: string): OpenedPdn {
  const steps = openingSteps(pdn);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export type OpenedPdn = Result<Generator<ImportedGame, void>, PdnFault>;

/** About 20 ms of reading, counted in moves. A game's tags count for twenty. */
const STEP = 10_000;

/** As `openPdn`, but it yields now and then, so that a server can do other things. */
export function* openingSteps(pdn: string): Generator<void, OpenedPdn> {
  // A word processor's RTF is text, but its markup would be read as comments and spoilt moves.
  if (pdn.startsWith("{\\rtf")) return fail({ reason: "pdn_not_text" });
  const text = withPlainBlanks(pdn);
  const candidates: Candidate[] = [];
  let isOurs = false;
  let work = 0;
  for (const transcript of splitGames(text)) {
    if (!transcript.ok) return transcript;
    if (candidates.length === MAX_GAMES) return fail({ reason: "pdn_too_many_games", limit: MAX_GAMES });
    const candidate: Candidate =
      isOurs && transcript.value.tags.size > 0 ? TAGGED : candidateOf(transcript.value);
    isOurs ||= candidate.opens && !candidate.mayBeProse;
    candidates.push(candidate);
    work += 20 + transcript.value.moves.length;
    if (work < STEP) continue;
    work = 0;
    yield;
  }
  // Beside games in better form, a few loose moves are a heading such as "11-15 openings", or a date.
  const best = candidates.reduce<number>((most, { form }) => Math.max(most, form), FORM.bare);
  const isGame = ({ form, mayBeProse, isShort }: Candidate): boolean =>
    !mayBeProse || (form === best && !(isOurs && isShort && form === FORM.bare));
  const kept = candidates.filter(isGame);
  const foreign = foreignFile(kept);
  if (foreign) return fail(foreign);
  if (kept.every(({ form, mayBeProse, opens }) => form === FORM.bare && mayBeProse && !opens))
    return fail({ reason: "pdn_no_game" });
  return ok(gamesIn(text, candidates.map(isGame)));
}

/** Once one game has opened, another with tags can't change what becomes of the file. */
const TAGGED: Candidate = {
  form: FORM.tagged,
  mayBeProse: false,
  isShort: false,
  opens: true,
  foreign: null,
};

function* gamesIn(text: string, isGame: readonly boolean[]): Generator<ImportedGame, void> {
  let held: ImportedGame | null = null;
  const passed: Warning[] = [];
  let index = 0;
  for (const transcript of splitGames(text)) {
    if (!transcript.ok) break;
    const { warnings, moves, error } = transcript.value;
    if (isGame[index++]) {
      if (held) yield held;
      held = importGame(transcript.value, passed.splice(0));
      continue;
    }
    for (const warning of warnings) if (warning.reason === "passed_over") warn(passed, warning);
    const line = moves[0]?.line ?? error?.line ?? 1;
    warn(passed, { line, reason: "passed_over", text: moves.map((move) => move.text).join(" ") || "…" });
  }
  if (!held) return;
  for (const warning of passed) warn(held.warnings, warning);
  yield held;
}

function candidateOf(transcript: Transcript): Candidate {
  const game = importGame(transcript, []);
  const fault = game.error?.fault;
  const isTagged = transcript.tags.size > 0;
  return {
    form: isTagged ? FORM.tagged : transcript.isNumbered ? FORM.numbered : FORM.bare,
    mayBeProse: !isTagged && readsAsProse(transcript, game),
    isShort: transcript.moves.length <= LONGEST_MENTION,
    opens: game.moves.length > 0 || ("FEN" in game.tags && !fault),
    foreign:
      fault?.reason === "pdn_other_variant" || fault?.reason === "pdn_maybe_other_variant" ? fault : null,
  };
}

function readsAsProse(transcript: Transcript, game: ImportedGame): boolean {
  const { moves, result, startsInProse, hasProse, isNumbered } = transcript;
  if (result !== null) return false;
  const isShort = moves.length <= LONGEST_MENTION;
  if (isNumbered) return isShort && (startsInProse || hasProse);
  return startsInProse || (isShort && (hasProse || game.moves.length === 0));
}

function importGame(transcript: Transcript, warnings: Warning[]): ImportedGame {
  for (const warning of transcript.warnings) warn(warnings, warning);
  // `fromEntries` defines its keys, so a tag named `__proto__` is a tag like any other.
  const tags = Object.fromEntries([...transcript.tags].map(([name, { text }]) => [name, text]));
  const result = resultIn(transcript, warnings);
  const { tree, error } = playOut(transcript, warnings);
  const moves = tree?.line.map(({ text }) => text) ?? [];
  warnings.sort((one, other) => one.line - other.line);
  if (error && moves.length === 0 && looksForeign(transcript)) {
    const foreign = { ...error, fault: { reason: "pdn_maybe_other_variant" } } as const;
    return { tags, fen: null, moves, result, error: foreign, tree: null, warnings };
  }
  const fen = tree && (tree.start === START ? START_FEN : makeFen(tree.start));
  return { tags, fen, moves, result, error, tree, warnings };
}

/** The tag decides, unless it has no result. */
function resultIn({ tags, result }: Transcript, warnings: Warning[]): PdnResult {
  const tag = tags.get("Result");
  const declared = parseResult(tag?.text ?? "");
  if (!tag || declared === "*") return result ?? "*";
  if (result !== null && result !== "*" && result !== declared)
    warn(warnings, { ...tag, reason: "results_differ" });
  return declared;
}

function playOut(transcript: Transcript, warnings: Warning[]): Pick<ImportedGame, "tree" | "error"> {
  const variant = namedVariant(transcript);
  if (variant) return { tree: null, error: variant };
  const start = startIn(transcript, warnings);
  if (!start.ok) return { tree: null, error: start.fault };
  const { moves, played, error } = bestOrder(gameFrom(start.value), transcript.moves);
  const [first] = moves;
  if (first && moves !== transcript.moves) warn(warnings, { ...first, reason: "columns" });
  return {
    tree: makeTree(start.value, transcript.opening, moves, played, warnings),
    error: error ?? transcript.error,
  };
}

/** Moves are read across, unless that fails in the first rows and reading down goes past the first column. */
function bestOrder(start: Game, written: WrittenMove[]): Replayed & { readonly moves: WrittenMove[] } {
  const across = { ...replay(start, written), moves: written };
  const top = written[0]?.line ?? 0;
  if (!across.error || across.error.line > top + 2) return across;
  const rows = written.filter(({ line }, index) => line === (written[index - 1]?.line ?? top - 1) + 1).length;
  const orders = downwardOrders(written).map((moves) => ({ ...replay(start, moves), moves }));
  return orders.reduce(
    (best, down) => (down.played.ply > Math.max(best.played.ply, rows) ? down : best),
    across,
  );
}

function startIn({ tags, moves, lacksTurn }: Transcript, warnings: Warning[]): Result<Position, GameError> {
  const tag = tags.get("FEN");
  if (!tag?.text.trim()) return ok(START);
  let start = parseStart(tag.text, moves[0]);
  if (!start.ok && lacksTurn) start = parseFen(tag.text.replace("?", "B"));
  if (!start.ok) return fail({ line: tag.line, move: null, fault: start.fault });
  if (tag.text.includes("?"))
    warn(warnings, { line: tag.line, reason: "turn_assumed", text: makeFen(start.value) });
  return start;
}

/** A FEN may leave the turn unknown, as `?`. The piece that moves first then tells it. */
function parseStart(fen: string, first: Written | undefined): Result<Position, FenFault> {
  const start = parseFen(fen);
  if (start.ok || start.fault.reason !== "fen_turn_unknown") return start;
  const pieces = parseFen(fen.replace("?", "B"));
  if (!pieces.ok) return pieces;
  const [from = 0] = squaresIn(first?.text ?? "");
  const mover = isSquare(from) ? pieceOn(pieces.value, from) : null;
  return mover ? ok({ ...pieces.value, turn: mover.side }) : start;
}

// Telling other kinds of draughts from ours.

const AMERICAN = 21;
const KNOWN = Object.entries(VARIANTS).map(([number, variant]) => ({ gameType: Number(number), variant }));

/** The error of a game whose GameType names another kind of draughts. */
function namedVariant({ tags }: Transcript): GameError | null {
  const tag = kindTagOf(tags);
  const gameType = tag ? gameTypeOf(tag.text) : null;
  if (!tag || gameType === null || gameType === AMERICAN) return null;
  const variant = KNOWN.find((known) => known.gameType === gameType)?.variant ?? "unknown";
  return { line: tag.line, move: null, fault: { reason: "pdn_other_variant", gameType, variant } };
}

// Some programs write a Variant tag with a name in place of a GameType.
function kindTagOf(tags: Transcript["tags"]): Written | undefined {
  return tags.get("GameType") ?? tags.get("Variant");
}

function gameTypeOf(text: string): number | null {
  const digits = /^\s*(\d{1,6})\s*(,|$)/.exec(text)?.[1];
  if (digits) return Number(digits);
  return KNOWN.find(({ variant }) => text.toLowerCase().includes(variant))?.gameType ?? null;
}

/** Whether a game with no GameType, which fails before its first move, looks like another kind. */
function looksForeign({ tags, moves }: Transcript): boolean {
  if (gameTypeOf(kindTagOf(tags)?.text ?? "") !== null) return false;
  const fen = tags.get("FEN")?.text ?? "";
  const [first] = moves;
  const isAlgebraic = /^[a-j]/i.test(first?.text ?? "") || /[a-h][1-8],K?[a-h][1-8]/.test(fen);
  // One stray square is a slip. Several, or a range such as 31-50, are a larger board.
  const squares = [...(fen.match(/\d+/g) ?? []).map(Number), ...moves.flatMap(({ text }) => squaresIn(text))];
  const isLarger =
    squares.filter((square) => !isSquare(square) && square > 0).length > 1 || /-[4-9]\d/.test(fen);
  return isAlgebraic || isLarger || (fen === "" && opensFromHighSide(squaresIn(first?.text ?? "")));
}

// In most other kinds the side on the high numbers moves first: from 21-24, or 31-35 on a larger board.
function opensFromHighSide([from = 0, to = 0]: readonly number[]): boolean {
  const isStepDown = from - to >= 3 && from - to <= 5;
  return isStepDown && ((from >= 21 && from <= 24) || (from >= 31 && from <= 35));
}

/** Why to refuse a file in which there is nothing of ours to open, and most is of another kind. */
function foreignFile(games: readonly Candidate[]): VariantFault | null {
  const faults = games.flatMap(({ foreign }) => foreign ?? []);
  if (games.some(({ opens }) => opens) || faults.length <= games.length / 2) return null;
  return faults.find(({ reason }) => reason === "pdn_other_variant") ?? faults[0] ?? null;
}
