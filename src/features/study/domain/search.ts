import { parseFen } from "../../../checkers/rules/fen.ts";
import { gameFrom, playLine } from "../../../checkers/rules/game.ts";
import { lineIn } from "../../../checkers/rules/notation.ts";
import type { Position } from "../../../checkers/rules/position.ts";
import { START } from "../../../checkers/rules/position.ts";
import type { Collection, Entry } from "./game.ts";

export const FILTERS = ["1-0", "0-1", "1/2-1/2", "*", "trouble"] as const;

export interface Search {
  /** A FEN, or moves from the start. Or else words, each of which must be in a game's players, event, date, opening or result. */
  readonly words: string;
  /** A result, or the games that have an error or a warning. */
  readonly filter: (typeof FILTERS)[number] | undefined;
}

export function search(
  games: Collection,
  entries: readonly Entry[],
  { words, filter }: Search,
): readonly Entry[] {
  const position = positionIn(words);
  const reaching = position && new Set(games.explore(position).games.map(({ id }) => id));
  // A number or a move must match whole, or 1-5 would find 11-15.
  const wanted = wordsOf(words)
    .filter((word) => !/^(?:vs?|versus|contra)$/.test(word))
    .map((word) => (/^\d/.test(word) ? ` ${word} ` : word));
  return entries.filter((entry) => {
    if (filter && (filter === "trouble" ? !entry.trouble : entry.result !== filter)) return false;
    if (reaching) return reaching.has(entry.id);
    const text = wanted.length > 0 ? textOf(entry) : "";
    return wanted.every((word) => text.includes(word));
  });
}

/** One move may have been played at any time, so it is a word. */
function positionIn(text: string): Position | null {
  const [set, moves] = [parseFen(text), lineIn(text)];
  if (set.ok) return set.value;
  const played =
    moves.length > 1 && moves.every((move) => /\d\D\d/.test(move)) ? playLine(gameFrom(START), moves) : null;
  return played?.ok ? played.value.position : null;
}

function textOf({ red, black, event, date, result, opening, firstMoves }: Entry): string {
  const facts = [
    red,
    black,
    event,
    date,
    date?.slice(0, 4),
    result,
    opening.name,
    opening.number,
    firstMoves,
  ];
  return ` ${wordsOf(facts.join(" ")).join(" ")} `;
}

/** In lower case, with no accents, and with a jump written as a step is. */
function wordsOf(text: string): string[] {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.replace(/(?<=\d)[x\p{Pd}](?=\d)/gu, "-").match(/\d+(?:[-/.]\d+)*|[^\s\d\p{P}]+/gu) ?? [];
}
