import { DAY } from "../../../base/duration.ts";
import type { Game } from "../../../checkers/rules/game.ts";
import { openingIn } from "../../../checkers/rules/openings.ts";
import type { MatchResult, Terms } from "./events.ts";

/** PGN's words where it has one, since programs that read PDN know those. */
const TERMINATIONS: Partial<Record<MatchResult["reason"], string>> = {
  timeout: "time forfeit",
  forfeit: "forfeit",
  ruling: "adjudication",
  cancelled: "abandoned",
};

/** The PDN tags that say how a game was played, and how it ended. */
export function tagsOf(
  game: Game,
  { daysPerMove, opening }: Pick<Terms, "daysPerMove" | "opening">,
  result: MatchResult | null,
): Record<string, string> {
  const { name, number } = openingIn(game);
  const called =
    opening === "eleven-man" ? "Eleven-man ballot" : (name ?? (number && `Three-move opening ${number}`));
  return {
    ...(called && { Opening: called }),
    // One move in so many seconds.
    TimeControl: daysPerMove === null ? "-" : `1/${(daysPerMove * DAY) / 1000}`,
    Termination: result ? (TERMINATIONS[result.reason] ?? "normal") : "unterminated",
  };
}
