import type { FC } from "hono/jsx";
import type { Position } from "../../../checkers/rules/position.ts";
import { opposite, START } from "../../../checkers/rules/position.ts";
import { matchPath, tournamentPath } from "../../../ui/addresses.ts";
import { Thumbnail } from "../../../ui/board/thumbnail.tsx";
import { PushSlot } from "../../../ui/share.tsx";
import { dayInWords, timeSince } from "../../../ui/time.ts";
import { useViewer } from "../../../ui/viewer.ts";
import type { Summary } from "../../match/domain/summary.ts";
import { Clock } from "../../match/views/players.tsx";
import { againstOf, briefOf } from "../../match/widgets/describe.ts";
import type { ListedStudy } from "../../study/domain/state.ts";
import type { TournamentSummary } from "../../tournament/views/render.tsx";

export interface Listing {
  /** Those that wait on the viewer come first. */
  readonly open: readonly Summary[];
  /** One page of them, the latest first. */
  readonly finished: readonly Summary[];
  /** The ids of the matches that gave no answer. */
  readonly failed: readonly string[];
  /** One of the browser's lists gave no answer. */
  readonly incomplete: boolean;
  readonly tournaments: readonly TournamentSummary[];
  readonly studies: readonly ListedStudy[];
  readonly page: number;
  readonly hasOlder: boolean;
  /** Changes when a device is linked, so that push is set up again for the games it brought. */
  readonly pushSync: string;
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
    <div class="games stack">
      {listing.incomplete && <p class="notice">{t.home.incomplete}</p>}
      {listing.tournaments.length > 0 && <h2>{t.tournament.yours}</h2>}
      {listing.tournaments.map(({ id, name, status }) => (
        <p>
          <a href={href(tournamentPath(id))}>{name}</a>{" "}
          <span class="aside">{t.tournament.statuses[status]}</span>
        </p>
      ))}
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
      <div class="row">
        {page > 1 && (
          <a class="button" rel="prev" href={href("/", { page: page - 1 })}>
            {t.home.newer}
          </a>
        )}{" "}
        {listing.hasOlder && (
          <a class="button" rel="next" href={href("/", { page: page + 1 })}>
            {t.home.older}
          </a>
        )}
        <PushSlot sync={listing.pushSync} />
      </div>
    </div>
  );
};

interface GameCardProps {
  readonly summary: Summary;
  readonly now: number;
  /** On its tournament's page: where it leads, and whether that page is in a frame. */
  readonly within?: { readonly path: string; readonly embedded: boolean };
}

export const GameCard: FC<GameCardProps> = ({ summary, now, within }) => {
  const { t, href } = useViewer();
  const { deadline, changedAt, position, status } = summary;
  // The heading above says whose turn it is, so only other news is repeated.
  const plain =
    !(within && summary.you) && status === "playing" && (summary.waiting[0]?.kind ?? "move") === "move";
  const away = summary.away[position.turn] ?? summary.away[opposite(position.turn)];
  const stopped = summary.away[position.turn] !== null;
  return (
    <li>
      <a
        class="game"
        href={href(within?.path ?? matchPath(summary.id))}
        target={within?.embedded ? "_blank" : undefined}
      >
        <Thumbnail
          position={position}
          lastMove={summary.lastMove}
          bottom={(summary.opponent !== "self" && summary.you) || "red"}
        />
        <b>{againstOf(t, summary)}</b> <span class={plain ? "unseen" : undefined}>{briefOf(t, summary)}</span>{" "}
        <span class="aside">
          {!within && summary.tournament && `${summary.tournament.name} · `}
          {deadline === null || stopped ? (
            <time datetime={new Date(changedAt).toISOString()}>{timeSince(t.lang, now - changedAt)}</time>
          ) : (
            <Clock deadline={deadline} now={now} />
          )}
          {away &&
            ` · ${summary.you && summary.away[summary.you] === away ? `${t.match.you}: ` : ""}${t.holiday.away(dayInWords(t.lang, away))}`}
          {summary.unread && summary.waiting[0]?.kind !== "message" && (
            <strong>{` · ${t.home.hasMessage}`}</strong>
          )}
        </span>
      </a>
    </li>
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
