import type { FC } from "hono/jsx";
import { bitboardOf, bitOf } from "../../checkers/rules/bitboard.ts";
import type { Game } from "../../checkers/rules/game.ts";
import { type Choices, choicesOn, type Progress } from "../../checkers/rules/gesture.ts";
import type { Move } from "../../checkers/rules/moves.ts";
import { makeMove } from "../../checkers/rules/notation.ts";
import { pieceOn, type Side } from "../../checkers/rules/position.ts";
import type { Square } from "../../checkers/rules/square.ts";
import { EnterGuard, Form, LiveLink, type Target } from "../controls.tsx";
import { escaped } from "../jsx.ts";
import type { Texts } from "../texts.ts";
import { useViewer } from "../viewer.ts";
import { Grid, kindOf, stillPiece } from "./grid.tsx";
import { trail, travelling } from "./trail.ts";

interface BoardProps {
  readonly id: string;
  readonly game: Game;
  readonly bottom: Side;
  /** A route to draw, or one square to ring. */
  readonly hint?: Pick<Move, "path"> | null;
}

interface StillBoardProps extends BoardProps {
  /** Why nothing moves, for someone who taps a piece. */
  readonly why?: string;
}

/** A board to look at. */
export const StillBoard: FC<StillBoardProps> = ({ why, ...props }) => {
  const { lang } = useViewer().viewer;
  const { position } = props.game;
  return (
    <Squares
      {...props}
      path={[]}
      piece={(square) => stillPiece(lang, pieceOn(position, square))}
      marks={() => ""}
      why={(square) => (why && pieceOn(position, square) ? "idle" : null)}
      tips={why ? tip("idle", why) : ""}
    />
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
  const { t, viewer } = useViewer();
  const { position, ply } = props.game;
  const choices = choicesOn(position, wanted);
  const { moves, path, whole } = choices;
  const from = (whole ? path.slice(0, -1) : path).join("x");
  const jumping = Boolean(moves[0]?.captures.length);
  // Only a move that is posted is for keeps.
  const confirming = viewer.settings.confirm && target.method !== "get";

  const movable = bitboardOf(path.length > 0 ? [] : moves.map((move) => move.from));
  const touched = moves.reduce(
    (bits, move) => bits | bitboardOf(move.path.slice(1)) | bitboardOf(move.captures),
    0,
  );

  const piece = (square: Square): string => {
    const found = choices.pieceAt(square);
    if (!found) return "";
    if (square === path.at(-1) && !whole)
      return `<span class="held">${stillPiece(viewer.lang, found)}</span>`;
    if (!(movable & bitOf(square))) return stillPiece(viewer.lang, found);
    const routes = moves.filter((move) => move.from === square);
    // The id keeps a piece picked through a message, and lets it go when the position changes.
    const radio = `<input id="${props.id}-${ply}-from-${square}" type="radio" name="from" value="${square}" aria-label="${escaped(t.board.pick(found, routes))}"/>`;
    return `<label data-piece="${kindOf(found)}"${jumping ? ' class="must"' : ""}>${radio}${t.board.letter(found)}</label>`;
  };
  const why = (square: Square): string | null => {
    const side = path.length === 0 && pieceOn(position, square)?.side;
    if (!side || movable & bitOf(square)) return null;
    return side === position.turn ? "stuck" : "theirs";
  };
  const tips =
    tip("stuck", jumping ? t.board.tips.mustJump : t.board.tips.blocked) +
    tip("theirs", t.board.tips.theirs(position.turn)) +
    tip("keys", t.board.tips.keys);

  return (
    <Form
      {...target}
      id={props.id}
      class="board"
      queued
      fields={{ ...target.fields, from, confirmed: whole !== null }}
    >
      {!whole && <EnterGuard />}
      <Squares
        {...props}
        path={path}
        piece={piece}
        marks={(square) => (touched & bitOf(square) ? marksOn(t, choices, square, confirming) : "")}
        why={why}
        tips={tips}
      />
      {path.length > 0 && <InHand id={`${props.id}-in-hand`} choices={choices} cancel={cancel} />}
    </Form>
  );
};

/** Asks which way a jump goes on, or whether to play a move. */
const InHand: FC<{ readonly id: string; readonly choices: Choices; readonly cancel: string }> = ({
  id,
  choices: { moves, path, whole },
  cancel,
}) => {
  const { t, viewer } = useViewer();
  const previews = whole && JSON.stringify([previewOf({ move: whole }, path, false)]);
  return (
    <div id={id} class="in-hand">
      <p role="alert">
        {whole ? t.board.confirmQuestion : t.board.fork}{" "}
        <span class={viewer.settings.numbers ? undefined : "unseen"}>
          {t.board.routes(moves.map(makeMove))}
        </span>
      </p>
      {whole && (
        <button type="submit" class="primary" name="to" value={whole.to} data-previews={previews} data-focus>
          {t.board.confirm}
        </button>
      )}{" "}
      <LiveLink class="button" href={cancel} data-key="Escape">
        {t.board.putBack}
      </LiveLink>
    </div>
  );
};

/** The stylesheet writes out the tip that applies. As text, a text browser would show them all at once. */
function tip(when: string, text: string): string {
  return `<p class="if-${when}" data-tip="${escaped(text)}"></p>`;
}

/** A square's landing button, or the cross on a piece that a jump would take. */
function marksOn(t: Texts, choices: Choices, square: Square, confirming: boolean): string {
  const { path } = choices;
  const revealedBy = (starts: readonly (Square | undefined)[]): string =>
    path.length > 0
      ? "shown"
      : starts
          .filter((start, index) => start !== starts[index - 1])
          .map((start) => `f${start}`)
          .join(" ");
  const taking = choices.moves.filter((move) => move.captures.includes(square));
  if (taking.length > 0) return `<span class="take ${revealedBy(taking.map((move) => move.from))}"></span>`;
  const previews = choices.tapsOn(square).map((progress) => previewOf(progress, path, confirming));
  if (previews.length === 0) return "";
  const label = escaped(t.board.land(square, Boolean(choices.moves[0]?.captures.length)));
  const revealed = revealedBy(previews.map(({ route }) => route[0]));
  return `<button class="land ${revealed}" name="to" value="${square}" aria-label="${label}" data-previews='${JSON.stringify(previews)}'>+</button>`;
}

/** What the script shows of a move until the server has answered. */
interface Preview {
  /** From where the piece stands now. */
  readonly route: readonly Square[];
  readonly takes: readonly Square[];
  readonly crowns: boolean;
}

/** A move that will be asked about again takes nothing yet. */
function previewOf(progress: Progress, made: readonly Square[], confirming: boolean): Preview {
  const { path } = "move" in progress ? progress.move : progress;
  const played = "move" in progress && !confirming ? progress.move : null;
  return {
    route: path.slice(Math.max(0, made.length - 1)),
    takes: played?.captures ?? [],
    crowns: played?.crowns ?? false,
  };
}

interface SquaresProps extends BoardProps {
  readonly path: readonly Square[];
  readonly piece: (square: Square) => string;
  readonly marks: (square: Square) => string;
  readonly why: (square: Square) => string | null;
  readonly tips: string;
}

const Squares: FC<SquaresProps> = ({ id, game, bottom, hint, path, piece, marks, why, tips }) => {
  const last = path.length === 0 ? game.last : null;
  const cell = (square: Square): string =>
    (last?.move.to === square
      ? travelling(piece(square), last.move, bottom, `${id}-${game.ply}-${last.text}`)
      : piece(square)) + marks(square);
  return (
    <Grid
      bottom={bottom}
      cell={cell}
      why={why}
      marked={last ? [last.move.from, last.move.to] : path}
      overlay={trail(bottom, last?.move ?? null, path.length > 0 ? path : (hint?.path ?? [])) + tips}
    />
  );
};
