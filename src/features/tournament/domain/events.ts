import type { Result } from "../../../base/result.ts";
import { ok } from "../../../base/result.ts";
import type { Holder } from "../../../platform/access.ts";
import type { Refusal } from "../../match/domain/commands.ts";
import type { MatchResult } from "../../match/domain/events.ts";
import type { TournamentRefusal } from "./commands.ts";
import type { Entrant, Pairing } from "./state.ts";

/** What happened to a tournament. An entrant or a game is named by its index. */
export type TournamentEvent =
  | { readonly type: "entered"; readonly entrant: Entrant }
  /** A link, its browsers or a name changed. Each of the entrant's games must hear of it. */
  | { readonly type: "changed"; readonly entrant: number; readonly changes: Partial<Entrant> }
  | { readonly type: "organiser_linked"; readonly organiser: Holder }
  /** Before the start an entrant leaves no trace. After it, they keep their row. */
  | { readonly type: "removed" | "withdrew"; readonly entrant: number }
  | { readonly type: "started" }
  | ({ readonly type: "paired" } & Pick<Pairing, "matchId" | "red" | "black" | "round">)
  | { readonly type: "ruled"; readonly game: number; readonly ruling: MatchResult }
  | { readonly type: "delivered"; readonly game: number; readonly edition: number }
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
