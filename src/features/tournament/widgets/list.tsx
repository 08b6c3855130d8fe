import type { FC } from "hono/jsx";
import { tournamentPath } from "../../../ui/addresses.ts";
import { LinkRow, Rows } from "../../../ui/rows.tsx";
import type { TournamentSummary } from "../domain/view.ts";
import { useViewer } from "../texts.ts";

export const TournamentList: FC<{ readonly tournaments: readonly TournamentSummary[] }> = ({
  tournaments,
}) => {
  const { t, href } = useViewer();
  return (
    <Rows id="tournaments" title={t.tournament.yours}>
      {tournaments.map(({ id, name, status, returnAsked, season }) => (
        <LinkRow
          href={href(tournamentPath(id))}
          title={name}
          text={
            <>
              {season.length > 1 && `${t.tournament.season.edition(season.indexOf(id) + 1)} · `}
              {t.tournament.statuses[status]}
              {returnAsked && <strong>{` · ${t.tournament.returnAsked}`}</strong>}
            </>
          }
        />
      ))}
    </Rows>
  );
};
