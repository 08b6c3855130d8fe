import { entrantPath, tournamentPath } from "../../../ui/addresses.ts";
import type { TournamentView } from "../domain/view.ts";
import type { TournamentProps } from "../formats.ts";
import type { Texts } from "../texts.ts";

// The names and addresses within one reader's tournament.

/** An entrant whose name is erased goes by the order in which they entered. */
export function entrantName(t: Texts, { entrants }: TournamentView, entrant: number): string {
  return entrants[entrant]?.name ?? t.tournament.nameless(entrant + 1);
}

/** Keeps the key of a reader who has no cookies. */
export function pathWithin({ tournament, options }: TournamentProps, page = ""): string {
  return tournamentPath(tournament.id, options.key) + page;
}

export function personalUrl({ tournament, options }: TournamentProps, key: string): string {
  return options.viewer.origin + entrantPath(tournament.id, key);
}
