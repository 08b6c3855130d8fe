import { makeIndex, positionsOf, searchIndex } from "../../../checkers/pdn/explorer.ts";
import { unpackTree } from "../../../checkers/pdn/packed.ts";
import { knownPosition } from "../../../checkers/rules/fen.ts";
import type { Position } from "../../../checkers/rules/position.ts";
import { matchPath } from "../../../ui/addresses.ts";
import type { Finds } from "../../../ui/analysis/explorer.tsx";
import { EXAMPLES } from "../../../ui/analysis/explorer.tsx";
import { withQuery } from "../../../ui/viewer.ts";
import { pdnResultOf } from "../../match/domain/events.ts";
import type { ListingStore } from "../store/listings.ts";

/** The latest games of a record that the explorer reads. It replays each, in about 50 µs. */
const MOST_GAMES = 2000;

export function exploreRecord(listings: ListingStore, position: Position): Finds {
  const finished = listings.finished(null, 0, MOST_GAMES).map(({ listing }) => listing);
  const indexed = finished.flatMap(({ line, summary }, id) =>
    line
      ? {
          id,
          result: pdnResultOf(summary.result),
          positions: positionsOf(unpackTree(knownPosition(line[0]), line[1]).tree),
        }
      : [],
  );
  const { moves, games } = searchIndex([makeIndex(indexed)], position);
  const examples = games.slice(0, EXAMPLES).flatMap(({ id, ply }) => {
    const summary = finished[id]?.summary;
    return summary
      ? {
          address: withQuery(matchPath(summary.id), { ply }),
          ...summary.names,
          event: null,
          result: pdnResultOf(summary.result),
        }
      : [];
  });
  return { moves, games: games.length, examples };
}
