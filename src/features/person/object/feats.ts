import { LEVELS } from "../../../checkers/engine/levels.ts";
import { unpackTree } from "../../../checkers/pdn/packed.ts";
import { knownPosition } from "../../../checkers/rules/fen.ts";
import type { Feats } from "../../learn/domain/endings.ts";
import { classicEndingAt, reachesGoal } from "../../learn/domain/endings.ts";
import type { ListingStore } from "../store/listings.ts";

/** The latest games against the top level that are looked through for the classic endings. */
const MOST_GAMES = 500;

export function featsIn(listings: ListingStore): Feats {
  const beaten = LEVELS.findLast((level) => listings.tallies(`level-${level}`)[0]?.won) ?? 0;
  const endings = listings.finished("level-5", 0, MOST_GAMES).flatMap(
    ({
      listing: {
        line,
        summary: { you, result },
      },
    }) => {
      const ending = line && you && classicEndingAt(line[0], you);
      if (!ending || !line || !result) return [];
      return reachesGoal(ending, result, unpackTree(knownPosition(line[0]), line[1]).tree.line.length)
        ? ending.name
        : [];
    },
  );
  return { beaten, endings: [...new Set(endings)] };
}
