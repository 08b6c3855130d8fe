import type { FC } from "hono/jsx";
import { type Position, START } from "../../../checkers/rules/position.ts";
import { matchPath } from "../../../ui/addresses.ts";
import { Thumbnail } from "../../../ui/board/thumbnail.tsx";
import { ButtonLink } from "../../../ui/controls.tsx";
import type { Summary } from "../../match/domain/summary.ts";
import { GameCard } from "../../match/widgets/card.tsx";
import { useViewer } from "../texts.ts";

export interface Listing {
  /** Those that wait on the viewer come first. */
  readonly open: readonly Summary[];
  /** One page of them, the latest first. */
  readonly finished: readonly Summary[];
  /** The ids of the matches that gave no answer. */
  readonly failed: readonly string[];
  readonly page: number;
  readonly hasOlder: boolean;

  readonly now: number;
}

export const GameList: FC<{ readonly listing: Listing }> = ({ listing }) => {
  const { t, href } = useViewer();
  const { open, finished, page, now } = listing;
  const groups = [
    { title: t.home.yourTurn, matches: open.filter((summary) => summary.waitsOnYou) },
    {
      title: t.home.theirTurn,
      matches: open.filter(({ waitsOnYou, opponent }) => !waitsOnYou && opponent === "friend"),
    },
    { title: t.home.alone, matches: open.filter(({ opponent }) => opponent !== "friend") },
    { title: t.home.finished, matches: finished },
  ].filter(({ matches }) => matches.length > 0);
  return (
    <>
      {groups.map(({ title, matches }) => (
        <>
          <h2>{title}</h2>
          <ul>
            {matches.map((summary) => (
              <GameCard summary={summary} now={now} />
            ))}
          </ul>
        </>
      ))}
      {listing.failed.length > 0 && <FailedCards ids={listing.failed} />}
      {(page > 1 || listing.hasOlder) && (
        <div class="row">
          {" "}
          {page > 1 && <ButtonLink rel="prev" href={href("/", { page: page - 1 })} label={t.home.newer} />}{" "}
          {listing.hasOlder && (
            <ButtonLink rel="next" href={href("/", { page: page + 1 })} label={t.home.older} />
          )}
        </div>
      )}
    </>
  );
};

const NO_PIECES: Position = { ...START, red: 0, black: 0 };

const FailedCards: FC<{ readonly ids: readonly string[] }> = ({ ids }) => {
  const { t, href } = useViewer();
  const { failed } = t.home;
  return (
    <>
      <h2>{failed.title}</h2>
      <ul>
        {ids.map((id) => (
          <li>
            <a class="game" href={href(matchPath(id))}>
              <Thumbnail position={NO_PIECES} bottom="red" />
              <b>{failed.name}</b> <span class="aside">{failed.text}</span>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
};
