import type { FC } from "hono/jsx";
import { timeSince, timeUntil } from "../../i18n/time.ts";
import type { Summary } from "../../match/summary.ts";
import { matchPath } from "../addresses.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import { describe } from "../describe.ts";
import { PushSlot } from "../share.tsx";
import { useViewer } from "../viewer.tsx";

export interface Listing {
  /** Those that wait on the viewer come first. */
  readonly open: readonly Summary[];
  /** One page of them, the latest first. */
  readonly finished: readonly Summary[];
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
    { title: t.home.theirTurn, matches: open.filter((summary) => !summary.waitsOnYou) },
    { title: t.home.finished, matches: finished },
  ].filter(({ matches }) => matches.length > 0);
  return (
    <div class="games stack">
      {groups.map(({ title, matches }) => (
        <>
          <h2>{title}</h2>
          <ul>
            {matches.map((summary) => (
              <GameRow summary={summary} now={now} />
            ))}
          </ul>
        </>
      ))}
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

const GameRow: FC<{ readonly summary: Summary; readonly now: number }> = ({ summary, now }) => {
  const { t, href } = useViewer();
  const words = describe(t, summary);
  const { deadline, changedAt } = summary;
  return (
    <li>
      <a class={summary.waitsOnYou ? "game urgent" : "game"} href={href(matchPath(summary.id))}>
        <Thumbnail
          position={summary.position}
          bottom={(summary.opponent !== "self" && summary.you) || "red"}
        />
        <span>
          <b>{words.against}</b> <span>{words.brief}</span>{" "}
          <span class="aside">
            <time datetime={new Date(changedAt).toISOString()}>{timeSince(t, changedAt, now)}</time>
            {deadline !== null && ` · ${t.match.timeLeft(timeUntil(t, deadline, now))}`}
          </span>
        </span>
      </a>
    </li>
  );
};
