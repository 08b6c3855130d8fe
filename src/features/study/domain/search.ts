import type { Entry } from "./game.ts";

export const FILTERS = ["1-0", "0-1", "1/2-1/2", "*", "trouble"] as const;

export interface Search {
  /** Each must be in a game's players, event, date, opening or result. */
  readonly words: string;
  /** A result, or the games that have an error or a warning. */
  readonly filter: (typeof FILTERS)[number] | undefined;
}

export function search(entries: readonly Entry[], { words, filter }: Search): readonly Entry[] {
  // A number or a move must match whole, or 1-5 would find 11-15.
  const wanted = wordsOf(words).map((word) => (/^\d/.test(word) ? ` ${word} ` : word));
  return entries.filter((entry) => {
    if (filter && (filter === "trouble" ? !entry.trouble : entry.result !== filter)) return false;
    const text = wanted.length > 0 ? textOf(entry) : "";
    return wanted.every((word) => text.includes(word));
  });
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
