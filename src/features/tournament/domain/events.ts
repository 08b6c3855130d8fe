import type { Result } from "../../../base/result.ts";
import { fail, ok } from "../../../base/result.ts";
import type { Refusal } from "../../match/domain/commands.ts";
import type { MatchResult } from "../../match/domain/events.ts";
import type { TournamentRefusal } from "./commands.ts";
import type { Bye, Entrant, Notice, Pairing, Season, TournamentRecord } from "./state.ts";

/** What happened to a tournament. An entrant or a game is named by its index. */
export type TournamentEvent =
  | { readonly type: "entered"; readonly entrant: Entrant }
  /** A link, its browsers or a name changed. Each of the entrant's games must hear of it. */
  | { readonly type: "changed"; readonly entrant: number; readonly changes: Partial<Entrant> }
  | { readonly type: "organiser_linked"; readonly organiser: TournamentRecord["organiser"] }
  | { readonly type: "paused"; readonly entrant: number; readonly paused: boolean }
  | { readonly type: "chat"; readonly on: boolean }
  /** Before the start an entrant leaves no trace. After it, they keep their row. */
  | { readonly type: "removed" | "withdrew" | "struck"; readonly entrant: number }
  | { readonly type: "started" | "time_up" | "checked" }
  | ({ readonly type: "bye" } & Bye)
  | ({ readonly type: "paired" } & Pick<Pairing, "matchId" | "red" | "black" | "round">)
  | {
      readonly type: "ruled";
      readonly game: number;
      readonly ruling: MatchResult;
      readonly overrules: boolean;
    }
  /** A match that is `ahead` has a later edition than the tournament, which has been restored from a backup. */
  | { readonly type: "delivered" | "ahead"; readonly game: number; readonly edition: number }
  | { readonly type: "owed" | "told"; readonly notices: readonly Notice[] }
  | { readonly type: "season"; readonly changes: Partial<Season> }
  /** The moves are kept beside the record, for the PDN file. */
  | {
      readonly type: "finished";
      readonly game: number;
      readonly result: MatchResult;
      readonly moves: readonly string[];
    }
  | { readonly type: "ended"; readonly early: boolean };

export type Decision = Result<readonly TournamentEvent[], TournamentRefusal | Refusal>;

export const NO_CHANGE = ok([]);

export const OVER = fail({ reason: "tournament_over" });
