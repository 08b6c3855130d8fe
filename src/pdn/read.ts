import { fail, ok, type Result } from "../result.ts";
import { type FenFault, makeFen, parseFen } from "../rules/fen.ts";
import { type Position, pieceOn, START } from "../rules/position.ts";
import { isSquare } from "../rules/square.ts";
import { decodeText } from "./decode.ts";
import {
  type GameError,
  type ImportedGame,
  type PdnFault,
  parseResult,
  VARIANTS,
  type VariantFault,
} from "./record.ts";
import { replay, squaresIn } from "./replay.ts";
import { splitGames } from "./split.ts";
import type { Transcript, Written } from "./transcript.ts";

export const MAX_PDN_BYTES = 4 * 1024 * 1024;
export const MAX_GAMES = 50_000;
/** More moves than a title or a sentence names. */
const LONGEST_MENTION = 6;
const START_FEN = makeFen(START);

/** How surely a piece of text is a game: by its tags, by its move numbers, or by neither. */
const FORM = { tagged: 2, numbered: 1, bare: 0 } as const;

interface Candidate {
  readonly game: ImportedGame;
  readonly form: number;
  readonly mayBeProse: boolean;
}

/** The games in a file. A bad game carries its own error, and spoils no other. */
export function readPdn(bytes: Uint8Array): Result<ImportedGame[], PdnFault> {
  if (bytes.length > MAX_PDN_BYTES) return fail({ reason: "pdn_too_large" });
  const candidates: Candidate[] = [];
  for (const transcript of splitGames(decodeText(bytes))) {
    if (!transcript.ok) return transcript;
    if (candidates.length === MAX_GAMES) return fail({ reason: "pdn_too_many_games", limit: MAX_GAMES });
    candidates.push(candidateOf(transcript.value));
  }
  // Beside games in better form, a few loose moves are a heading such as "11-15 openings", or a date.
  const best = candidates.reduce<number>((most, { form }) => Math.max(most, form), FORM.bare);
  const kept = candidates.filter(({ form, mayBeProse }) => form === best || !mayBeProse);
  const games = kept.map(({ game }) => game);
  const foreign = foreignFile(games);
  if (foreign) return fail(foreign);
  const isProse = ({ game, form, mayBeProse }: Candidate): boolean =>
    form === FORM.bare && mayBeProse && game.moves.length === 0;
  return kept.every(isProse) ? fail({ reason: "pdn_no_game" }) : ok(games);
}

function candidateOf(transcript: Transcript): Candidate {
  const game = importGame(transcript);
  if (transcript.tags.size > 0) return { game, form: FORM.tagged, mayBeProse: false };
  const form = transcript.isNumbered ? FORM.numbered : FORM.bare;
  return { game, form, mayBeProse: readsAsProse(transcript, game) };
}

function readsAsProse(transcript: Transcript, game: ImportedGame): boolean {
  const { moves, result, startsInProse, hasProse, isNumbered } = transcript;
  if (result !== null) return false;
  const isShort = moves.length <= LONGEST_MENTION;
  if (isNumbered) return isShort && (startsInProse || hasProse);
  return startsInProse || (isShort && (hasProse || game.moves.length === 0));
}

function importGame(transcript: Transcript): ImportedGame {
  // `fromEntries` defines its keys, so a tag named `__proto__` is a tag like any other.
  const tags = Object.fromEntries([...transcript.tags].map(([name, { text }]) => [name, text]));
  const declared = parseResult(tags.Result ?? "");
  const result = declared === "*" ? (transcript.result ?? "*") : declared;
  const { fen, moves, error } = playOut(transcript);
  if (error && moves.length === 0 && looksForeign(transcript)) {
    return {
      tags,
      fen: null,
      moves,
      result,
      error: { ...error, fault: { reason: "pdn_maybe_other_variant" } },
    };
  }
  return { tags, fen, moves, result, error };
}

function playOut(transcript: Transcript): Pick<ImportedGame, "fen" | "moves" | "error"> {
  const variant = namedVariant(transcript);
  if (variant) return { fen: null, moves: [], error: variant };
  const tag = transcript.tags.get("FEN");
  const start = tag?.text.trim() ? parseStart(tag.text, transcript.moves[0]) : ok(START);
  if (!start.ok) {
    return { fen: null, moves: [], error: { line: tag?.line ?? 1, move: null, fault: start.fault } };
  }
  const { moves, error } = replay(start.value, transcript.moves);
  const fen = start.value === START ? START_FEN : makeFen(start.value);
  return { fen, moves, error: error ?? transcript.error };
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
function foreignFile(games: readonly ImportedGame[]): VariantFault | null {
  const faults = games.flatMap(({ error }) =>
    error?.fault.reason === "pdn_other_variant" || error?.fault.reason === "pdn_maybe_other_variant"
      ? [error.fault]
      : [],
  );
  const opens = games.some(({ moves, tags, error }) => moves.length > 0 || ("FEN" in tags && !error));
  if (opens || faults.length <= games.length / 2) return null;
  return faults.find(({ reason }) => reason === "pdn_other_variant") ?? faults[0] ?? null;
}
