import { html } from "hono/html";
import type { FC } from "hono/jsx";
import { type Game, moveNumberOf, pliesOf, rewind } from "../../rules/game.ts";
import { LiveLink } from "../controls.tsx";
import { useViewer } from "../viewer.tsx";
import { joined, type Markup } from "./grid.tsx";

interface Message {
  /** The moves made when it was sent. */
  readonly ply: number;
  readonly author: string;
  readonly text: string;
}

interface MovesProps {
  readonly game: Game;
  /** The ply on the board. */
  readonly shown: number;
  readonly link: (ply: number) => string;
}

/** The list shows this many plies around the one on the board, so a page's size has a bound. */
const WINDOW = 120;

export const MoveList: FC<MovesProps & { readonly messages?: readonly Message[] }> = (props) => {
  const { game, shown, link, messages = [] } = props;
  const { t } = useViewer();
  const end = Math.min(game.ply, Math.max(WINDOW, shown + WINDOW / 2));
  const start = Math.max(0, end - WINDOW);
  const said = (ply: number): Markup[] =>
    messages
      .filter((message) => message.ply === ply)
      .map(({ author, text }) => html`<p class="message"><b>${author}:</b> <bdi>${text}</bdi></p>`);

  const rows: Markup[][] = [];
  for (const { text, before } of pliesOf(rewind(game, end), start)) {
    const ply = before.ply + 1;
    const side = before.position.turn;
    if (side === "red" || rows.length === 0) rows.push([]);
    const current = ply === shown ? "step" : "false";
    rows
      .at(-1)
      ?.push(
        html`<a class="${side}" href="${link(ply)}" aria-current="${current}">${text}</a> `,
        ...said(ply),
      );
  }

  return (
    <div id="moves" class="moves" {...{ "hx-boost:inherited": "true" }}>
      <div>
        {start > 0 ? <a href={link(start)}>{t.board.earlierMoves}</a> : joined(said(0))}
        {rows.length === 0 ? (
          <p class="aside">{t.board.noMoves}</p>
        ) : (
          <ol start={moveNumberOf(rewind(game, start))}>
            {joined(rows.map((row) => html`<li><div>${joined(row)}</div></li>`))}
          </ol>
        )}
        {end < game.ply && <a href={link(end + 1)}>{t.board.laterMoves}</a>}
      </div>
    </div>
  );
};

/** Buttons that step through a game. The script presses them for the keys in `data-key`. */
export const Stepper: FC<MovesProps & { readonly flipped: string }> = ({ game, shown, link, flipped }) => {
  const { t } = useViewer();
  const steps = [
    { id: "first", sign: "«", ply: 0 },
    { id: "previous", sign: "‹", ply: Math.max(0, shown - 1), key: "ArrowLeft" },
    { id: "next", sign: "›", ply: Math.min(game.ply, shown + 1), key: "ArrowRight" },
    { id: "last", sign: "»", ply: game.ply },
  ] as const;
  return (
    <nav class="stepper" aria-label={t.board.replay}>
      {steps.map((step) => (
        <>
          {/* It stays a link at the end of the game, so that it keeps the focus. */}
          <LiveLink
            id={`step-${step.id}`}
            class="button sign"
            href={link(step.ply)}
            aria-label={t.board.steps[step.id]}
            aria-disabled={step.ply === shown ? "true" : undefined}
            data-key={"key" in step ? step.key : undefined}
          >
            {step.sign}
          </LiveLink>{" "}
        </>
      ))}
      <LiveLink id="flip" class="button" href={flipped}>
        {t.board.flip}
      </LiveLink>
    </nav>
  );
};
