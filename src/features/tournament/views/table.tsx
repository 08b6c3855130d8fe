import type { Child, FC } from "hono/jsx";
import { playPath } from "../../../ui/addresses.ts";
import type { Score } from "../domain/standings.ts";
import type { TournamentProps } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { entrantName } from "./links.ts";

/** The standings, with the crosstable at their side. On a narrow screen it scrolls, and the names stay. */
export const Crosstable: FC<TournamentProps & { readonly embedded: boolean }> = ({
  tournament,
  options,
  embedded,
}) => {
  const { t, href } = useViewer();
  const { standings, entrants, you } = tournament;
  const { columns, marks } = t.tournament;
  const names = standings.map(({ entrant }) => entrantName(t, tournament, entrant));
  const cell = ({ matchId, points, going }: Score, key: string | null): Child => {
    if (matchId === null) return points ? "+" : "−";
    return (
      <a
        href={href(playPath(matchId, key))}
        target={embedded ? "_blank" : undefined}
        aria-label={points === null ? marks[going ? "going" : "cancelled"] : undefined}
      >
        {points ?? (going ? "•" : "×")}
      </a>
    );
  };
  return (
    <section class="crosstable" aria-labelledby="standings" tabindex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{columns.name}</th>
            <th scope="col">{columns.points}</th>
            <th scope="col">
              <abbr title={columns.tiebreak}>SB</abbr>
            </th>
            {names.map((name) => (
              <th scope="col" title={name} aria-label={name}>
                {[...name].slice(0, 2).join("")}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map(({ entrant, rank, points, sonnebornBerger, against }, place) => {
            const name = <bdi>{names[place]}</bdi>;
            return (
              <tr class={entrant === you?.entrant ? "own" : undefined}>
                <th scope="row">
                  <div>
                    <small>{rank}</small> {entrants[entrant]?.withdrawn ? <s>{name}</s> : name}
                  </div>
                </th>
                <td>{points}</td>
                <td>{sonnebornBerger.toLocaleString(t.lang)}</td>
                {standings.map(({ entrant: other }) => {
                  // A key opens only its own entrant's games.
                  const key = you?.entrant === entrant || you?.entrant === other ? options.key : null;
                  return (
                    <td class={other === entrant ? "self" : undefined}>
                      {against[other]?.map((score, leg) => [leg > 0 && " ", cell(score, key)])}
                    </td>
                  );
                })}
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
};
