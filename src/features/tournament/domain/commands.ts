import type { Side } from "../../../checkers/rules/position.ts";
import type { LinkCommand, PersonCommand } from "../../../platform/access.ts";
import type { ReturnAnswer } from "../../../platform/returns.ts";
import type { MatchResult } from "../../match/domain/events.ts";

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
      readonly matchId: string;
      readonly players: readonly string[];
      readonly draw: number;
    }
  | (ReturnAnswer & { readonly entrant: string })
  | { readonly type: "withdraw"; readonly entrant: string }
  /** `reissues` is how many new links the organiser saw that the entrant has had. */
  | { readonly type: "reissue"; readonly entrant: string; readonly key: string; readonly reissues: number }
  | { readonly type: "start" }
  | { readonly type: "end" }
  /** With no loser, neither side scores. */
  | { readonly type: "forfeit"; readonly matchId: string; readonly loser: Side | null }
  | ReportCommand;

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

/** A match tells how it ended. No route makes this command. */
export interface ReportCommand {
  readonly type: "report";
  readonly matchId: string;
  readonly result: MatchResult;
  readonly moves: readonly string[];
}

/** Why a tournament won't do what it was asked. */
export type TournamentRefusal =
  | { readonly reason: "name_taken"; readonly name: string }
  | { readonly reason: "tournament_full" | "too_few_entrants"; readonly limit: number }
  | {
      readonly reason:
        | "not_organiser"
        | "not_entrant"
        | "entries_closed"
        | "no_such_entrant"
        | "no_such_game"
        | "tournament_over";
    };
