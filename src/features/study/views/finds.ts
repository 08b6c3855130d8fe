import { makeFen } from "../../../checkers/rules/fen.ts";
import type { Position } from "../../../checkers/rules/position.ts";
import { studyPath } from "../../../ui/addresses.ts";
import type { Finds } from "../../../ui/analysis/explorer.tsx";
import { EXAMPLES } from "../../../ui/analysis/explorer.tsx";
import { withQuery } from "../../../ui/viewer.ts";
import type { Collection } from "../domain/game.ts";

/** What a study has of a position, with the addresses of its games. */
export function findsIn(study: string, games: Collection, position: Position): Finds {
  const { moves, games: found } = games.explore(position);
  const examples = found.slice(0, EXAMPLES).flatMap(({ id, ply }) => {
    const entry = games.find(id)?.entry;
    if (!entry) return [];
    const { red, black, event, result } = entry;
    return { address: withQuery(`${studyPath(study)}/${id}`, { ply }), red, black, event, result };
  });
  return { moves, games: found.length, examples, all: withQuery(studyPath(study), { q: makeFen(position) }) };
}
