import type { Result } from "../result.ts";
import { fail, ok } from "../result.ts";
import { type FenFault, makeFen, parseFen } from "../rules/fen.ts";
import { type Position, pieceOn, START } from "../rules/position.ts";
import { isSquare } from "../rules/square.ts";
import { decodeText } from "./decode.ts";
import type { ImportedGame, PdnFault } from "./record.ts";
import { replay, squaresIn } from "./replay.ts";
import { parseResult } from "./score.ts";
import { splitGames } from "./split.ts";
import type { Transcript, Written } from "./transcript.ts";
import { foreignFile, looksForeign, namedVariant } from "./variant.ts";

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
