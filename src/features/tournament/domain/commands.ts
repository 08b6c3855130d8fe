import type { LinkCommand, PersonCommand } from "../../../platform/access.ts";
import type { ReturnAnswer } from "../../../platform/returns.ts";
import type { MatchResult } from "../../match/domain/events.ts";
import type { Report } from "../../match/domain/tournament.ts";
import type { TournamentRecord, TournamentTerms } from "./state.ts";

/** What can be asked of a tournament, by a page, the API or one of its matches. */
export type TournamentCommand =
  | EnterCommand
  /** The organiser enters others, and gets their links to hand out. */
  | { readonly type: "add"; readonly entrants: readonly Newcomer[] }
  | LinkCommand
  | PersonCommand
  /** A game passes it on, with the key of the entrant that is asked for. */
  | {
      readonly type: "ask_return";
      readonly players: readonly string[];
      readonly draw: number;
    }
  | (ReturnAnswer & { readonly entrant: string })
  /** To `strike` is to remove someone who was added by mistake. */
  | { readonly type: "withdraw" | "strike"; readonly entrant: string }
  | { readonly type: "rename"; readonly entrant: string; readonly name: string }
  | { readonly type: "pause"; readonly entrant: string; readonly paused: boolean }
  | { readonly type: "chat"; readonly on: boolean }
  /** `reissues` is how many new links the organiser saw that the entrant has had. */
  | { readonly type: "reissue"; readonly entrant: string; readonly key: string; readonly reissues: number }
  | { readonly type: "start" }
  | { readonly type: "end" }
  | RuleCommand
  /** Makes the next tournament of the season, unless there is one. */
  | { readonly type: "next"; readonly id: string; readonly terms: Partial<TournamentTerms> }
  // No route makes the rest.
  | { readonly type: "report"; readonly report: Report }
  | SeasonCommand
  /** Only lets time pass. */
  | { readonly type: "tick" };

export interface RuleCommand {
  readonly type: "rule";
  readonly rulings: readonly { readonly matchId: string; readonly result: MatchResult }[];
  /** Without it they are for games that the organiser saw going, and one that has ended since keeps its result. */
  readonly overrules: boolean;
}

/** From another tournament of the season: its people, as it has them. */
export interface SeasonCommand extends Pick<TournamentRecord, "organiser" | "entrants"> {
  readonly type: "season";
  readonly ids: readonly string[];
}

export interface Newcomer {
  readonly id: string;
  readonly name: string;
  readonly key: string;
}

export interface EnterCommand extends Newcomer {
  readonly type: "enter";
  readonly players: readonly string[];
  /** They enter on a page, and so have their link in use. A program has yet to use its key. */
  readonly present: boolean;
}

/** Why a tournament won't do what it was asked. */
export type TournamentRefusal =
  | { readonly reason: "name_taken"; readonly name: string }
  | { readonly reason: "tournament_full" | "too_few_entrants" | "season_full"; readonly limit: number }
  | {
      readonly reason:
        | "not_organiser"
        | "not_entrant"
        | "entries_closed"
        | "no_such_entrant"
        | "no_such_game"
        | "game_decided"
        | "name_erased"
        | "tournament_over";
    };
