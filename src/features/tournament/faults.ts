import type { Codes } from "../../platform/faults.ts";
import type { TournamentRefusal } from "./domain/commands.ts";

export type TournamentFault = TournamentRefusal | { readonly reason: "no_such_tournament" };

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
  tournament_full: "limit_reached",
  too_few_entrants: "not_possible",
  entries_closed: "not_possible",
  tournament_over: "not_possible",
};
