import { makePdn } from "../../../checkers/pdn/write.ts";
import { parseFen } from "../../../checkers/rules/fen.ts";
import { gameFrom, playLine } from "../../../checkers/rules/game.ts";
import { START } from "../../../checkers/rules/position.ts";
import { matchPath, tournamentPath } from "../../../ui/addresses.ts";
import type { Created } from "../../match/domain/events.ts";
import { pdnResultOf } from "../../match/domain/events.ts";
import { tagsOf } from "../../match/domain/tags.ts";
import { FORMATS } from "../domain/formats.ts";
import { pointsIn } from "../domain/standings.ts";
import type { GameView, TournamentView } from "../domain/view.ts";
import type { Texts } from "../texts.ts";
import { TEXTS } from "../texts.ts";
import { entrantName } from "./links.ts";
import { columnsOf, decimal } from "./table.tsx";

/** Every game that scores or has begun, round by round, so that the file adds up to the table. */
export function tournamentPdn(
  tournament: TournamentView,
  moves: ReadonlyMap<string, readonly string[]>,
  matchOf: (game: GameView) => Created | undefined,
  origin: string,
): string {
  const { games, unplayed, terms, changedAt } = tournament;
  const nameOf = (entrant: number): string => entrantName(TEXTS[terms.lang], tournament, entrant);
  const played = games.map((each) => {
    const { matchId, red, black, round, begunAt, result } = each;
    const created = matchOf(each);
    const start = parseFen(created?.terms.fen ?? "");
    const line = playLine(
      gameFrom(start.ok ? start.value : START),
      moves.get(matchId) ?? created?.moves ?? [],
    );
    const game = line.ok ? line.value : line.fault.game;
    const record = {
      game,
      round,
      red: nameOf(red),
      black: nameOf(black),
      date: new Date(begunAt),
      result: pdnResultOf(result),
    };
    return { ...record, site: origin + matchPath(matchId), tags: tagsOf(game, terms, result) };
  });
  const awarded = unplayed.map(({ winner, loser, round }) => ({
    ...{
      game: gameFrom(START),
      round: round ?? undefined,
      red: nameOf(winner),
      black: loser === null ? "Bye" : nameOf(loser),
    },
    ...{
      date: new Date(changedAt),
      result: pdnResultOf({ winner: "red", reason: "forfeit" }),
      site: origin + tournamentPath(tournament.id),
    },
    tags: { Termination: loser === null ? "bye" : "walkover" },
  }));
  return [...played, ...awarded]
    .sort((a, b) => (a.round ?? Number.MAX_SAFE_INTEGER) - (b.round ?? Number.MAX_SAFE_INTEGER))
    .map((record) => makePdn({ ...record, event: terms.name }))
    .join("");
}

/**
 * The standings, and the points by opponent or by round. Without the byte order mark, Excel would garble every accent.
 * A Spanish spreadsheet has a comma for the decimal point, and so splits at semicolons.
 */
export function tableCsv(t: Texts, tournament: TournamentView): string {
  const { standings, entrants, terms } = tournament;
  const { columns: words, tieBreaks, marks } = t.tournament;
  const { tieBreak } = FORMATS[terms.format];
  const columns = terms.format === "arena" ? [] : columnsOf(t, tournament);
  const head = [
    words.rank,
    words.name,
    words.points,
    tieBreaks[tieBreak][1] ?? "",
    words.played,
    ...columns.map(({ title }) => title),
    words.left,
  ];
  const rows = standings.map((row) => [
    ...[
      row.rank,
      textCell(entrantName(t, tournament, row.entrant)),
      row.points,
      decimal(t.lang, row[tieBreak]),
      row.played,
    ],
    ...columns.map((column) => {
      const scored = row.scores.filter((score) => column.holds(score) && score.points !== null);
      return scored.length > 0 ? pointsIn(scored) : "";
    }),
    entrants[row.entrant]?.withdrawn ? textCell(marks.yes) : "",
  ]);
  return `\ufeff${[head.map(textCell), ...rows].map((cells) => `${cells.join(t.lang === "es" ? ";" : ",")}\r\n`).join("")}`;
}

/**
 * A spreadsheet takes what doesn't start with a letter for a formula, a number or a date, quoted or not.
 * One that splits at the other language's mark ignores our quotes, and starts a cell after each.
 */
function textCell(text: string): string {
  return `"${text.replace(/(^|[;,])(?! *\p{L})/gu, "$1'").replaceAll('"', '""')}"`;
}
