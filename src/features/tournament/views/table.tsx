import { raw } from "hono/html";
import type { FC } from "hono/jsx";
import { escaped } from "../../../ui/jsx.ts";
import type { Lang } from "../../../ui/texts.ts";
import { FORMATS } from "../domain/formats.ts";
import type { Score, Standing } from "../domain/standings.ts";
import { isRuling } from "../domain/state.ts";
import type { TournamentView } from "../domain/view.ts";
import type { TournamentProps } from "../formats.ts";
import type { Texts } from "../texts.ts";
import { useViewer } from "../texts.ts";
import { entrantName, pathWithin } from "./links.ts";

// The standings. A Swiss of 128 has thousands of cells, and every open page gets them at each result, so the rows are
// plain strings, drawn once for all who read in one language.

/** The columns after the points: one for each opponent, or each round, or one for all the games. */
export interface Column {
  readonly short: string;
  readonly title: string;
  holds(score: Score): boolean;
  /** Whose own column it is. */
  readonly entrant?: number;
}

export function columnsOf(t: Texts, tournament: TournamentView): Column[] {
  const { terms, standings, round } = tournament;
  const words = t.tournament;
  if (terms.format === "arena")
    return [{ short: words.columns.games, title: words.columns.games, holds: () => true }];
  if (terms.format === "swiss")
    return Array.from({ length: round ?? 0 }, (_, at) => ({
      short: String(at + 1),
      title: words.round(at + 1),
      holds: (score) => score.round === at + 1,
    }));
  return standings.map(({ entrant }) => {
    const title = entrantName(t, tournament, entrant);
    return {
      short: [...title].slice(0, 2).join(""),
      title,
      entrant,
      holds: ({ opponent }) => opponent === entrant,
    };
  });
}

/** More columns than this don't fit a phone. */
export const FEW_COLUMNS = 2;

/** On a narrow screen it scrolls, and the names stay. */
export const Table: FC<TournamentProps> = (props) => {
  const { t } = useViewer();
  const { terms, you, standings } = props.tournament;
  const words = t.tournament;
  const columns = columnsOf(t, props.tournament);
  const [short, tieBreak] = words.tieBreaks[FORMATS[terms.format].tieBreak];
  const width = Math.max(columns.length, ...standings.map(({ scores }) => scores.length));
  const own = `<tr id="row-${you?.entrant}"`;
  return (
    <>
      {width > FEW_COLUMNS && <p class="aside sideways">{words.sideways}</p>}
      <section class={`crosstable ${terms.format}`} aria-labelledby="standings" tabindex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{words.columns.name}</th>
              <th scope="col">{words.columns.points}</th>
              <th scope="col">
                <abbr title={tieBreak}>{short}</abbr>
              </th>
              {columns.map(({ short, title }) => (
                <th scope="col" title={title} aria-label={title}>
                  {short}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{raw(rowsOf(props, columns).replace(own, `${own} class="own"`))}</tbody>
        </table>
      </section>
      <p class="aside">{legendOf(t, props.tournament)}</p>
    </>
  );
};

const DRAWN = new WeakMap<readonly Standing[], Map<string, string>>();

function rowsOf(props: TournamentProps, columns: readonly Column[]): string {
  const { t, href } = useViewer();
  const { tournament, options } = props;
  const { standings, entrants, terms } = tournament;
  const [before = "", after = ""] = escaped(href(pathWithin(props, "/games/#"))).split("#");
  const drawn = DRAWN.get(standings) ?? new Map<string, string>();
  DRAWN.set(standings, drawn);
  const key = `${t.lang} ${before} ${after} ${options.embedded}`;
  const kept = drawn.get(key);
  if (kept !== undefined) return kept;

  const { marks } = t.tournament;
  const places = new Map(standings.map(({ entrant, rank }) => [entrant, rank]));
  const mark = ({ game, points, going, ruled }: Score): string => {
    if (game === null) return points ? "+" : "−";
    const label = points === null ? ` aria-label="${marks[going ? "going" : "cancelled"]}"` : "";
    const text = points === null ? (going ? "•" : "×") : `${points}${ruled ? "*" : ""}`;
    return `<a href="${before}${game}${after}"${options.embedded ? ' target="_blank"' : ""}${label}>${text}</a>`;
  };
  const rows = standings.map((row) => {
    const { entrant, rank, points, scores } = row;
    const { withdrawn, paused, present } = entrants[entrant] ?? {};
    const resting =
      terms.format === "arena" &&
      tournament.status === "playing" &&
      (paused ? marks.paused : !present && marks.absent);
    const state = withdrawn ? marks.left : resting;
    const cells = columns.map((column) => {
      const held = scores.filter(column.holds);
      const place = terms.format === "swiss" && places.get(held[0]?.opponent ?? -1);
      return `<td${column.entrant === entrant ? ' class="self"' : ""}>${held.map(mark).join(" ")}${place ? ` <small>${place}</small>` : ""}</td>`;
    });
    const name = `<bdi>${escaped(entrantName(t, tournament, entrant))}</bdi>${state ? ` <i>${state}</i>` : ""}`;
    const tieBreak = decimal(t.lang, row[FORMATS[terms.format].tieBreak]);
    return `<tr id="row-${entrant}"><th scope="row"><div><small>${rank}</small> <span>${name}</span></div></th><td>${points}</td><td>${tieBreak}</td>${cells.join("")}</tr>`;
  });
  drawn.set(key, rows.join(""));
  return rows.join("");
}

export function decimal(lang: Lang, number: number): string {
  return lang === "es" ? String(number).replace(".", ",") : String(number);
}

/** Only the marks that the table has. */
function legendOf({ tournament: { legend } }: Texts, { games, unplayed, terms }: TournamentView): string {
  const parts = [
    legend.points,
    games.some(({ result }) => !result) && legend.going,
    games.some(({ result }) => result?.reason === "cancelled") && legend.cancelled,
    games.some(({ result }) => isRuling(result) && result?.reason !== "cancelled") && legend.ruled,
    unplayed.length > 0 && (terms.format === "swiss" ? legend.bye : legend.walkover),
    terms.format === "swiss" && legend.opponent,
  ];
  return `${parts.filter(Boolean).join("; ")}.`;
}
