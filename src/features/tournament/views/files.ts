import { makePdn } from "../../../checkers/pdn/write.ts";
import { gameFrom, playLine } from "../../../checkers/rules/game.ts";
import { START } from "../../../checkers/rules/position.ts";
import { matchPath } from "../../../ui/addresses.ts";
import { pdnResultOf } from "../../match/domain/events.ts";
import type { TournamentView } from "../domain/view.ts";
import type { Texts } from "../texts.ts";
import { entrantName } from "./links.ts";

/** All the games that have begun, round by round. `moves` has each one's by its match's id. */
export function tournamentPdn(
  { games, entrants, terms }: TournamentView,
  moves: ReadonlyMap<string, readonly string[]>,
  origin: string,
): string {
  const records = games
    .toSorted((a, b) => a.round - b.round)
    .map(({ matchId, red, black, round, begunAt, result }) => {
      const game = playLine(gameFrom(START), moves.get(matchId) ?? []);
      return makePdn({
        game: game.ok ? game.value : game.fault.game,
        red: entrants[red]?.name ?? null,
        black: entrants[black]?.name ?? null,
        date: new Date(begunAt),
        result: pdnResultOf(result),
        event: terms.name,
        round,
        site: origin + matchPath(matchId),
      });
    });
  return records.join("");
}

/** The standings and the crosstable. Without the byte order mark, Excel would garble every accent. */
export function tableCsv(t: Texts, tournament: TournamentView): string {
  const { standings } = tournament;
  const { columns } = t.tournament;
  const nameOf = (entrant: number): string => textCell(entrantName(t, tournament, entrant));
  const head = [columns.rank, columns.name, columns.points, columns.tiebreak, columns.played].map(textCell);
  const rows = standings.map(({ rank, entrant, points, sonnebornBerger, played, against }) => [
    ...[rank, nameOf(entrant), points, sonnebornBerger, played],
    ...standings.map((other) => {
      const scored = against[other.entrant]?.flatMap((score) => score.points ?? []) ?? [];
      return scored.length > 0 ? scored.reduce((sum, each) => sum + each) : "";
    }),
  ]);
  const lines = [[...head, ...standings.map(({ entrant }) => nameOf(entrant))], ...rows];
  return `\ufeff${lines.map((cells) => `${cells.join(",")}\r\n`).join("")}`;
}

/**
 * A spreadsheet takes what doesn't start with a letter for a formula, a number or a date, quoted or not.
 * One that splits at semicolons, as in Spain, ignores our quotes and starts a cell after each.
 */
function textCell(text: string): string {
  return `"${text.replace(/(^|;)(?! *\p{L})/gu, "$1'").replaceAll('"', '""')}"`;
}
