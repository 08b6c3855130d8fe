import type { FC } from "hono/jsx";
import { tournamentPath } from "../../../ui/addresses.ts";
import type { TournamentSummary } from "../domain/view.ts";
import { useViewer } from "../texts.ts";

export const TournamentList: FC<{ readonly tournaments: readonly TournamentSummary[] }> = ({
  tournaments,
}) => {
  const { t, href } = useViewer();
  return (
    <>
      {tournaments.length > 0 && <h2>{t.tournament.yours}</h2>}
      {tournaments.map(({ id, name, status, returnAsked }) => (
        <p>
          <a href={href(tournamentPath(id))}>{name}</a>{" "}
          <span class="aside">{t.tournament.statuses[status]}</span>
          {returnAsked && <strong>{` · ${t.tournament.returnAsked}`}</strong>}
        </p>
      ))}
    </>
  );
};
