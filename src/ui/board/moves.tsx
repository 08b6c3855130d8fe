import { raw } from "hono/html";
import type { Child, FC } from "hono/jsx";
import { type Game, moveNumberOf, pliesOf, rewind } from "../../checkers/rules/game.ts";
import { openingIn } from "../../checkers/rules/openings.ts";
import { LiveLink } from "../controls.tsx";
import { ICONS } from "../icons.ts";
import { escaped } from "../jsx.ts";
import { useViewer } from "../viewer.ts";

interface MovesProps {
  readonly game: Game;
  /** The ply on the board. */
  readonly shown: number;
  readonly link: (ply: number) => string;
}

/** The list shows this many plies around the one on the board, so a page's size has a bound. */
const WINDOW = 120;

export function windowAround(shown: number, count: number): { start: number; end: number } {
  const end = Math.min(count, Math.max(WINDOW, shown + WINDOW / 2));
  return { start: Math.max(0, end - WINDOW), end };
}

export const OpeningName: FC<{ readonly game: Game }> = ({ game }) => (
  <p class="opening aside">{useViewer().t.analysis.opening(openingIn(game))}</p>
);

/** `drawn` is how many of the first plies were drawn by lot. */
export const MoveList: FC<MovesProps & { readonly drawn?: number }> = ({ game, shown, link, drawn = 0 }) => {
  const { t } = useViewer();
  const { start, end } = windowAround(shown, game.ply);
  // A list has many links, so they are plain strings, as the squares are.
  let rows = "";
  for (const { text, before } of pliesOf(rewind(game, end), start)) {
    const ply = before.ply + 1;
    const side = before.position.turn;
    if (side === "red" && rows) rows += "</li><li>";
    const current = ply === shown ? ' aria-current="step"' : "";
    rows += `<a class="${side}${ply <= drawn ? " drawn" : ""}" href="${escaped(link(ply))}"${current}>${text}</a> `;
  }
  return (
    <div id="moves" class="moves" {...{ "hx-boost:inherited": "true" }}>
      <div>
        {start > 0 && <a href={link(start)}>{t.board.earlierMoves}</a>}
        {start < drawn && <p class="aside drawn">{t.game.drawnOpening}</p>}
        {rows ? (
          <ol start={moveNumberOf(rewind(game, start))}>{raw(`<li>${rows}</li>`)}</ol>
        ) : (
          <p class="aside">{t.board.noMoves}</p>
        )}
        {end < game.ply && <a href={link(end + 1)}>{t.board.laterMoves}</a>}
      </div>
    </div>
  );
};

/** Links that step through a game. The script presses them for the keys in `data-key`. */
export const Steps: FC<Omit<MovesProps, "game"> & { readonly game: Pick<Game, "ply"> }> = ({
  game,
  shown,
  link,
}) => {
  const { t } = useViewer();
  const step = (id: keyof typeof t.board.steps, ply: number, key?: string): Child => (
    // It stays a link at the end of the game, so that it keeps the focus.
    <LiveLink
      id={`step-${id}`}
      class="step"
      href={link(ply)}
      aria-disabled={ply === shown ? "true" : undefined}
      data-key={key}
    >
      {ICONS[id]} {t.board.steps[id]}{" "}
    </LiveLink>
  );
  return (
    <>
      {step("first", 0)}
      {step("previous", Math.max(0, shown - 1), "ArrowLeft")}
      {step("next", Math.min(game.ply, shown + 1), "ArrowRight")}
      {step("last", game.ply)}
    </>
  );
};
