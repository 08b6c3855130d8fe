import type { FC } from "hono/jsx";
import { MINUTE } from "../../../base/duration.ts";
import { opposite } from "../../../checkers/rules/position.ts";
import { matchPath } from "../../../ui/addresses.ts";
import { Thumbnail } from "../../../ui/board/thumbnail.tsx";
import { capitalized } from "../../../ui/phrases.ts";
import { timeLeft, timeSince } from "../../../ui/time.ts";
import type { Summary } from "../domain/summary.ts";
import { useViewer } from "../texts.ts";
import { againstOf, briefOf } from "./describe.ts";
import { lastDayOf } from "./holiday.tsx";

/** The script runs it down. A match's page is kept for the rest of its minute, so that much is taken off, unless it is `exact`. */
export const Clock: FC<{ readonly deadline: number; readonly now: number; readonly exact?: true }> = ({
  deadline,
  now,
  exact,
}) => {
  const left = deadline - (exact ? now : Math.ceil(now / MINUTE) * MINUTE);
  return (
    <time class="clock" datetime={new Date(deadline).toISOString()} data-left={left}>
      {timeLeft(useViewer().t.lang, left)}
    </time>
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
  const { deadline, position, you, tournament } = summary;
  const away = summary.away[position.turn] ?? summary.away[opposite(position.turn)];
  // An offer or a request is news. Whose turn it is, the heading above says.
  const waiting = summary.waiting.find(({ kind }) => kind !== "move");
  const plain = !(within && you) && summary.status === "playing" && !waiting;
  return (
    <li>
      <a
        class="item game"
        href={href(within?.path ?? matchPath(summary.id))}
        target={within?.embedded ? "_blank" : undefined}
      >
        <Thumbnail
          position={position}
          lastMove={summary.lastMove}
          bottom={(summary.opponent !== "self" && you) || "red"}
        />
        <b>
          <bdi>{againstOf(t.lang, summary)}</bdi>
          {!within && tournament && (
            <>
              {" "}
              · <bdi>{tournament.name}</bdi>
            </>
          )}
        </b>{" "}
        <span class="unseen">{plain && `${briefOf(t.lang, summary)}.`}</span>{" "}
        <span class="aside">
          {plain ? (
            <Latest summary={summary} now={now} />
          ) : waiting ? (
            <strong>{briefOf(t.lang, summary, waiting)}</strong>
          ) : (
            briefOf(t.lang, summary)
          )}
          {away &&
            ` · ${you && summary.away[you] === away ? `${t.match.you}: ` : ""}${t.holiday.away(lastDayOf(t.lang, away))}`}
          {summary.unread && waiting?.kind !== "message" && <strong>{` · ${t.match.hasMessage}`}</strong>}
        </span>{" "}
        {deadline !== null && <Clock deadline={deadline} now={now} />}
      </a>
    </li>
  );
};

const Latest: FC<Omit<GameCardProps, "within">> = ({
  summary: { changedAt, version, you, position, opponent },
  now,
}) => {
  const { t } = useViewer();
  const ago = timeSince(t.lang, now - changedAt);
  return (
    <time datetime={new Date(changedAt).toISOString()}>
      {version === 0
        ? t.match.begunAgo(ago)
        : you && opponent === "friend"
          ? t.match.movedAgo(position.turn !== you, ago)
          : capitalized(ago)}
    </time>
  );
};
