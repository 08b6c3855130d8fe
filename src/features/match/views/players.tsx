import type { FC } from "hono/jsx";
import { countOf } from "../../../checkers/rules/bitboard.ts";
import { type Game, startOf } from "../../../checkers/rules/game.ts";
import { opposite, type Side } from "../../../checkers/rules/position.ts";
import { timeSince } from "../../../ui/time.ts";
import { turnOf } from "../domain/state.ts";
import type { MatchProps } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { Clock } from "../widgets/card.tsx";
import { nameOf, whoInSeries } from "../widgets/describe.ts";
import { lastDayOf } from "../widgets/holiday.tsx";
import { bottomOf } from "./links.ts";

interface PlayerBarProps extends MatchProps {
  readonly side: Side;
  /** The game as it stands on the board. */
  readonly game: Game;
}

export const PlayerBar: FC<PlayerBarProps> = (props) => {
  const { t } = useViewer();
  const { match, summary, side, game } = props;
  const { terms, you } = match;
  const enemy = opposite(side);
  const taken = countOf(startOf(game)[enemy]) - countOf(game.position[enemy]);
  const free = !match.joined && terms.opponent === "friend" && side !== terms.host;
  const numbered = terms.opponent === "self" && terms.series;
  const name = free
    ? (match.names[side] ?? t.match.freeSeat)
    : numbered
      ? t.game.label(whoInSeries(match, summary, side))
      : nameOf(t, summary, side);
  const own = side === you?.seat && terms.opponent !== "self" && match.names[side] !== null;
  return (
    <p class={`player ${side} ${side === bottomOf(props) ? "near" : "far"}`}>
      <bdi>{name}</bdi>{" "}
      <span class="unseen">{`(${t.board.sides[side]}${own ? `, ${t.match.you}` : ""})`}</span>{" "}
      {taken > 0 && (
        <span
          class={`taken ${enemy}`}
          data-pieces={"●".repeat(taken)}
          role="img"
          aria-label={t.match.taken(taken)}
        />
      )}
      <Timing {...props} />
    </p>
  );
};

/** A side's holiday and its clock, or else how long ago it moved. */
const Timing: FC<PlayerBarProps> = ({ match, summary, side }) => {
  const { t } = useViewer();
  const away = summary.away[side];
  const clock = turnOf(match) === side && match.clock && (
    <Clock deadline={match.clock.deadline} now={match.now} />
  );
  if (away)
    return (
      <span class="away">
        <time>{t.holiday.away(lastDayOf(t.lang, away))}</time> {clock}
      </span>
    );
  if (turnOf(match) === side) return clock || null;
  return match.version > 0 && !match.result ? (
    <time>{timeSince(t.lang, match.now - match.changedAt)}</time>
  ) : null;
};
