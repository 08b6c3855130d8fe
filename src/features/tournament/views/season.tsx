import type { FC } from "hono/jsx";
import { tournamentPath } from "../../../ui/addresses.ts";
import { ButtonLink } from "../../../ui/controls.tsx";
import { TextPage } from "../../../ui/page.tsx";
import type { SeasonPart } from "../domain/season.ts";
import { seasonTable } from "../domain/season.ts";
import type { TournamentProps } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { FEW_COLUMNS } from "./table.tsx";

/** Each entrant's points in every tournament of a season, and their sum. */
export const SeasonPage: FC<TournamentProps & { readonly parts: readonly (SeasonPart | null)[] }> = ({
  tournament,
  parts,
}) => {
  const { t, href } = useViewer();
  const { season: words, columns, sideways } = t.tournament;
  return (
    <TextPage title={words.title} url={`${tournamentPath(tournament.id)}/season`} volatile>
      <p id="standings">{tournament.terms.name}</p>
      {parts.map((part, at) => !part && <p class="notice">{words.missing(at + 1)}</p>)}
      {parts.length > FEW_COLUMNS && <p class="aside sideways">{sideways}</p>}
      <section class="crosstable" aria-labelledby="standings" tabindex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{columns.name}</th>
              <th scope="col">{words.total}</th>
              {tournament.season.map((id, at) => (
                <th scope="col">
                  <a href={href(tournamentPath(id))} aria-label={words.edition(at + 1)}>
                    {at + 1}
                  </a>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {seasonTable(parts).map(({ rank, name, number, points, total }) => (
              <tr>
                <th scope="row">
                  <div>
                    <small>{rank}</small> <bdi>{name ?? t.game.entrant(number)}</bdi>
                  </div>
                </th>
                <td>{total}</td>
                {points.map((each) => (
                  <td>{each}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <ButtonLink
        href={href(tournamentPath(tournament.season.at(-1) ?? tournament.id))}
        label={words.latest}
      />
    </TextPage>
  );
};
