import { html, raw } from "hono/html";
import type { FC } from "hono/jsx";
import type { Texts } from "../../i18n/languages.ts";
import type { Game } from "../../rules/game.ts";
import type { Choices } from "../../rules/gesture.ts";
import { choicesOn } from "../../rules/gesture.ts";
import type { Move } from "../../rules/moves.ts";
import { makeMove } from "../../rules/notation.ts";
import { opposite, pieceOn, type Side } from "../../rules/position.ts";
import type { Square } from "../../rules/square.ts";
import { EnterGuard, Form, LiveLink, type Target } from "../controls.tsx";
import { useViewer } from "../viewer.tsx";
import { Grid, joined, kindOf, type Markup, stillPiece } from "./grid.tsx";
import { Trail, travelling } from "./trail.tsx";

interface BoardProps {
  readonly id: string;
  readonly game: Game;
  readonly bottom: Side;
  readonly hint?: Move | null;
}

interface StillBoardProps extends BoardProps {
  /** Why nothing moves, for someone who taps a piece. */
  readonly why?: string;
}

/** A board to look at. */
export const StillBoard: FC<StillBoardProps> = ({ why, ...props }) => {
  const { t } = useViewer();
  const piece = (square: Square): Markup => {
    const found = pieceOn(props.game.position, square);
    return found ? stillPiece(t, found, why ? "idle" : null) : "";
  };
  return (
    <>
      <Squares {...props} path={[]} piece={piece} marks={() => ""} />
      {why && (
        <div class="tips">
          <Tip when="idle" text={why} />
        </div>
      )}
    </>
  );
};

interface PlayBoardProps extends BoardProps {
  /** Receives `from`, the squares so far, and `to`, the square tapped. */
  readonly target: Target;
  /** A move under way: a jump as far as its fork, or a whole move to confirm. */
  readonly path: readonly Square[];
  /** The address that puts that move back. */
  readonly cancel: string;
}

/**
 * A board to move on, with no script. Movable pieces are radio inputs. Landing squares are submit
 * buttons, each with a class `fN` for every piece N that can land there, and the stylesheet reveals
 * those of the piece that is picked.
 */
export const PlayBoard: FC<PlayBoardProps> = ({ target, path: wanted, cancel, ...props }) => {
  const { t } = useViewer();
  const { position } = props.game;
  const choices = choicesOn(position, wanted);
  const { path, whole } = choices;
  const from = (whole ? path.slice(0, -1) : path).join("x");
  const jumping = Boolean(choices.moves[0]?.captures.length);

  const piece = (square: Square): Markup => {
    const found = choices.pieceAt(square);
    if (!found) return "";
    if (path.length > 0) return stillPiece(t, found, null);
    if (found.side !== position.turn) return stillPiece(t, found, "theirs");
    const routes = choices.moves.filter((move) => move.from === square);
    if (routes.length === 0) return stillPiece(t, found, "stuck");
    return html`<label data-piece="${kindOf(found)}" class="${jumping ? "must" : "may"}"><input id="${props.id}-${props.game.ply}-from-${square}" type="radio" name="from" value="${square}" aria-label="${t.board.pick(found, routes)}"/>${t.board.letter(found)}</label>`;
  };

  return (
    <Form
      {...target}
      id={props.id}
      class="board"
      queued
      fields={{ ...target.fields, from, confirmed: whole !== null }}
    >
      {!whole && <EnterGuard />}
      <Squares {...props} path={path} piece={piece} marks={(square) => marksOn(t, choices, square)} />
      {path.length > 0 ? (
        <div id={`${props.id}-in-hand`} class="in-hand">
          <p role="alert">
            {whole ? t.board.confirmQuestion(makeMove(whole)) : t.board.fork(choices.moves.map(makeMove))}
          </p>
          {whole && (
            <button type="submit" class="primary" name="to" value={whole.to} data-focus>
              {t.board.confirm}
            </button>
          )}{" "}
          <LiveLink class="button" href={cancel} data-key="Escape">
            {t.board.putBack}
          </LiveLink>
        </div>
      ) : (
        <div class="tips">
          <Tip when="none" text={jumping ? t.board.tips.jump : t.board.tips.move} />
          <Tip when="stuck" text={jumping ? t.board.tips.mustJump : t.board.tips.blocked} />
          <Tip when="theirs" text={t.board.tips.theirs(position.turn)} />
          <Tip when="keys" text={t.board.tips.keys} />
        </div>
      )}
    </Form>
  );
};

/** The stylesheet writes out the tip that applies. As text, a text browser would show them all at once. */
const Tip: FC<{ readonly when: string; readonly text: string }> = ({ when, text }) => (
  <p class={`if-${when}`} data-tip={text} />
);

/** A square's landing button, or the cross on a piece that a jump would take. */
function marksOn(t: Texts, choices: Choices, square: Square): Markup {
  const revealedBy = (moves: readonly Move[]): string =>
    choices.path.length > 0 ? "shown" : [...new Set(moves.map((move) => `f${move.from}`))].join(" ");
  const taking = choices.moves.filter((move) => move.captures.includes(square));
  if (taking.length > 0) return raw(`<span class="take ${revealedBy(taking)}"></span>`);
  const landing = choices.landingOn(square);
  if (landing.length === 0) return "";
  const label = t.board.land(square, Boolean(landing[0]?.captures.length));
  return html`<button class="land ${revealedBy(landing)}" name="to" value="${square}" aria-label="${label}">+</button>`;
}

interface SquaresProps extends BoardProps {
  readonly path: readonly Square[];
  readonly piece: (square: Square) => Markup;
  readonly marks: (square: Square) => Markup;
}

const Squares: FC<SquaresProps> = ({ id, game, bottom, hint, path, piece, marks }) => {
  const last = path.length === 0 ? game.last : null;
  const cell = (square: Square): Markup =>
    joined([
      last?.move.to === square
        ? travelling(piece(square), last.move, bottom, `${id}-${game.ply}-${last.text}`)
        : piece(square),
      marks(square),
    ]);
  return (
    <Grid bottom={bottom} cell={cell} marked={last ? [last.move.from, last.move.to] : path}>
      <Trail
        bottom={bottom}
        mover={opposite(game.position.turn)}
        last={last?.move ?? null}
        proposed={path.length > 0 ? path : (hint?.path ?? [])}
      />
    </Grid>
  );
};
