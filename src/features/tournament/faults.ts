import type { Codes } from "../../platform/faults.ts";
import type { TournamentRefusal } from "./domain/commands.ts";

export type TournamentFault =
  TournamentRefusal | { readonly reason: "no_such_tournament" | "no_names" } | NameLineFault;

/** What is wrong with one line of a list of names. */
export interface NameLineFault {
  readonly reason: "line_too_long" | "line_repeated" | "line_entered" | "line_has_address";
  readonly line: number;
  readonly text: string;
}

declare module "../../platform/faults.ts" {
  interface Faults {
    tournament: TournamentFault;
  }
}

export const CODES: Codes<TournamentFault> = {
  no_such_tournament: "not_found",
  no_such_entrant: "not_found",
  no_such_game: "not_found",
  not_organiser: "not_your_seat",
  not_entrant: "not_your_seat",
  name_taken: "not_possible",
  name_erased: "not_possible",
  game_decided: "not_possible",
  season_full: "limit_reached",
  no_names: "invalid_request",
  line_too_long: "invalid_request",
  line_has_address: "invalid_request",
  line_repeated: "not_possible",
  line_entered: "not_possible",
  tournament_full: "limit_reached",
  too_few_entrants: "not_possible",
  entries_closed: "not_possible",
  tournament_over: "not_possible",
};
