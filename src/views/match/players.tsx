import type { FC } from "hono/jsx";
import { timeUntil } from "../../i18n/time.ts";
import { turnOf } from "../../match/state.ts";
import type { Summary } from "../../match/summary.ts";
import { countOf } from "../../rules/bitboard.ts";
import { type Game, startOf } from "../../rules/game.ts";
import { opposite, type Side } from "../../rules/position.ts";
import { nameOf } from "../describe.ts";
import { useViewer } from "../viewer.tsx";
import type { Scene } from "./routes.ts";

interface PlayerBarProps {
  readonly scene: Scene;
  readonly summary: Summary;
  readonly side: Side;
  /** The game as it stands on the board. */
  readonly game: Game;
}

export const PlayerBar: FC<PlayerBarProps> = ({ scene, summary, side, game }) => {
  const { t } = useViewer();
  const { match, now } = scene;
  const enemy = opposite(side);
  const taken = countOf(startOf(game)[enemy]) - countOf(game.position[enemy]);
  const free = summary.status === "waiting" && side !== match.terms.host;
  const name = free ? t.match.freeSeat : nameOf(t, summary, side);
  const notes = [
    name !== t.board.sides[side] && t.board.sides[side],
    side === scene.seat && summary.opponent !== "self" && t.match.you,
  ];
  const deadline = turnOf(match) === side ? summary.deadline : null;
  return (
    <p class={`player ${side}`}>
      <bdi>{name}</bdi> <span class="aside">{notes.filter(Boolean).join(" · ")}</span>{" "}
      {deadline !== null && (
        <time class="clock" datetime={new Date(deadline).toISOString()}>
          {t.match.timeLeft(timeUntil(t, deadline, now))}
        </time>
      )}{" "}
      {taken > 0 && <span class={`taken ${enemy}`}>{t.match.taken(taken)}</span>}
    </p>
  );
};
