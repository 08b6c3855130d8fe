import { ARENA } from "./formats/arena.ts";
import type { Format } from "./formats/format.ts";
import { ROUND_ROBIN } from "./formats/round-robin.ts";
import { SWISS } from "./formats/swiss.ts";
import type { FormatName, TournamentTerms } from "./state.ts";

export const FORMATS: Readonly<Record<FormatName, Format>> = {
  "round-robin": ROUND_ROBIN,
  swiss: SWISS,
  arena: ARENA,
};

/** A lesson, less the time to settle down and to pack up. */
export const ARENA_MINUTES = 30;

/** The terms, without those that their format has no use for. */
export function fitted(terms: TournamentTerms): TournamentTerms {
  const { format, games, minutes } = terms;
  if (format === "arena")
    return { ...terms, games: 1, atOnce: 1, rounds: null, minutes: minutes ?? ARENA_MINUTES };
  return format === "swiss"
    ? { ...terms, atOnce: games, minutes: null }
    : { ...terms, rounds: null, minutes: null };
}
