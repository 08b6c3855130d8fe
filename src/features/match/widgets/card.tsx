import type { FC } from "hono/jsx";
import { MINUTE } from "../../../base/duration.ts";
import { opposite } from "../../../checkers/rules/position.ts";
import { matchPath } from "../../../ui/addresses.ts";
import { Thumbnail } from "../../../ui/board/thumbnail.tsx";
import { timeLeft, timeSince } from "../../../ui/time.ts";
import type { Summary } from "../domain/summary.ts";
import { useViewer } from "../texts.ts";
import { againstOf, briefOf } from "./describe.ts";
import { lastDayOf } from "./holiday.tsx";

/** The script runs it down. A page is kept for the rest of its minute, so that much is taken off. */
export const Clock: FC<{ readonly deadline: number; readonly now: number }> = ({ deadline, now }) => {
  const left = deadline - Math.ceil(now / MINUTE) * MINUTE;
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
  const { deadline, changedAt, position, status } = summary;
  // The heading above says whose turn it is, so only other news is repeated.
  const plain =
    !(within && summary.you) && status === "playing" && (summary.waiting[0]?.kind ?? "move") === "move";
  const away = summary.away[position.turn] ?? summary.away[opposite(position.turn)];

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
        <b>{againstOf(t.lang, summary)}</b>{" "}
        <span class={plain ? "unseen" : undefined}>{briefOf(t.lang, summary)}</span>{" "}
        <span class="aside">
          {!within && summary.tournament && `${summary.tournament.name} · `}
          {deadline === null ? (
            <time datetime={new Date(changedAt).toISOString()}>{timeSince(t.lang, now - changedAt)}</time>
          ) : (
            <Clock deadline={deadline} now={now} />
          )}
          {away &&
            ` · ${summary.you && summary.away[summary.you] === away ? `${t.match.you}: ` : ""}${t.holiday.away(lastDayOf(t.lang, away))}`}
          {summary.unread && summary.waiting[0]?.kind !== "message" && (
            <strong>{` · ${t.match.hasMessage}`}</strong>
          )}
        </span>
      </a>
    </li>
  );
};
