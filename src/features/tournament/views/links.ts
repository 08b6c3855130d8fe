import { entrantPath, tournamentPath } from "../../../ui/addresses.ts";
import { isRuling } from "../domain/state.ts";
import type { GameView, TournamentView } from "../domain/view.ts";
import type { TournamentProps } from "../formats.ts";
import type { Texts } from "../texts.ts";

// The names and addresses within one reader's tournament.

/** An entrant whose name is erased goes by the order in which they entered. */
export function entrantName(t: Texts, { entrants }: TournamentView, entrant: number): string {
  return entrants[entrant]?.name ?? t.game.entrant(entrant + 1);
}

/** Keeps the key of a reader who has no cookies. */
export function pathWithin({ tournament, options }: TournamentProps, page = ""): string {
  return tournamentPath(tournament.id, options.key) + page;
}

export function personalUrl({ tournament, options }: TournamentProps, key: string): string {
  return options.viewer.origin + entrantPath(tournament.id, key);
}

/** "Ana vs. Ben". */
export function versusIn(t: Texts, tournament: TournamentView, { red, black }: GameView): string {
  return t.game.versus(entrantName(t, tournament, red), entrantName(t, tournament, black));
}

/** As the table has it: "2–0". */
export function scoreIn(t: Texts, { result }: GameView): string {
  const { going, cancelled } = t.tournament.marks;
  if (!result || result.reason === "cancelled") return result ? cancelled : going;
  return { red: "2–0", black: "0–2", draw: "1–1" }[result.winner ?? "draw"] + (isRuling(result) ? "*" : "");
}
