import type { FC } from "hono/jsx";
import { makeFen } from "../../../checkers/rules/fen.ts";
import { opposite, pieceOn, positionOf, SIDES } from "../../../checkers/rules/position.ts";
import { type Brush, checkSetup, type Setup } from "../../../checkers/rules/setup.ts";
import type { Square } from "../../../checkers/rules/square.ts";
import type { Fault } from "../../../platform/faults.ts";
import { Grid, stillPiece } from "../../../ui/board/grid.tsx";
import { EnterGuard, Form, Live, LiveLink, Notice } from "../../../ui/controls.tsx";
import { Choice } from "../../../ui/fields.tsx";
import { escaped } from "../../../ui/jsx.ts";
import { Layout } from "../../../ui/layout.tsx";
import { capitalized } from "../../../ui/phrases.ts";
import { type Query, withQuery } from "../../../ui/viewer.ts";
import { useViewer } from "../texts.ts";

interface EditorProps {
  readonly setup: Setup;
  readonly brush: Brush;
  readonly flip: boolean;
  readonly fault: Fault | null;
}

export const EditorPage: FC<EditorProps> = ({ setup, brush, flip, fault }) => {
  const { t, href, viewer } = useViewer();
  const { editor } = t.setup;
  const position = positionOf(setup.pieces, setup.turn);
  const fen = makeFen(position);
  const checked = checkSetup(setup);
  const edit = (change: Query = {}): string => href("/board/edit", { fen, brush, flip, ...change });
  const cell = (square: Square): string =>
    `${stillPiece(viewer.lang, pieceOn(position, square))}<button id="put-${square}" class="put" name="put" value="${square}" aria-label="${escaped(editor.put(square))}">+</button>`;
  const brushes = SIDES.flatMap((side) =>
    [false, true].map(
      (king) => [`${side}-${king ? "king" : "man"}`, capitalized(t.board.piece({ side, king }))] as const,
    ),
  );
  return (
    <Layout title={editor.title} url={withQuery("/board/edit", { fen, flip })}>
      <Live id="editor" class="editor stack" data={{ url: edit() }}>
        <h1>{editor.title}</h1>
        <Form
          id="board"
          class="board stack numbered"
          action="/board/edit"
          method="get"
          fields={{ fen, flip }}
          latest="fen flip"
          inPlace
        >
          <EnterGuard />
          {/* An answer that is on its way must not undo a later choice. */}
          <div id="brushes" hx-morph-skip>
            <Choice name="brush" legend={editor.brush} value={brush} options={brushes} />
          </div>
          <Grid bottom={flip ? "black" : "red"} cell={cell} />
        </Form>
        <Notice fault={fault ?? (checked.ok || setup.pieces.length === 0 ? null : checked.fault)} />
        <p role="status">{editor.turn(setup.turn)}</p>
        <div class="actions">
          {checked.ok && (
            // With a script it waits for the taps before it, and the editor then leads on.
            <LiveLink
              id="done"
              class="button primary"
              href={href("/board", { fen, flip })}
              data-url={edit({ done: true })}
              data-latest="fen flip"
            >
              {t.setup.analyse}
            </LiveLink>
          )}{" "}
          <LiveLink
            id="turn"
            class="button"
            href={edit({ fen: makeFen({ ...position, turn: opposite(setup.turn) }) })}
          >
            {editor.swapTurn}
          </LiveLink>{" "}
          <LiveLink id="clear" class="button" href={edit({ fen: makeFen(positionOf([], setup.turn)) })}>
            {editor.clear}
          </LiveLink>{" "}
          <LiveLink id="start" class="button" href={edit({ fen: null })}>
            {editor.start}
          </LiveLink>{" "}
          <LiveLink id="flip" class="button" href={edit({ flip: !flip })}>
            {t.board.flip}
          </LiveLink>
        </div>
      </Live>
    </Layout>
  );
};
