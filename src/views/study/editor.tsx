import type { FC } from "hono/jsx";
import type { Fault } from "../../faults.ts";
import { capitalized } from "../../i18n/phrases.ts";
import { makeFen } from "../../rules/fen.ts";
import { opposite, pieceOn, positionOf, SIDES } from "../../rules/position.ts";
import type { Brush, Setup } from "../../rules/setup.ts";
import { checkSetup } from "../../rules/setup.ts";
import type { Square } from "../../rules/square.ts";
import { Grid, stillPiece } from "../board/grid.tsx";
import { EnterGuard, Form, Live, LiveLink, Notice } from "../controls.tsx";
import { Choice } from "../fields.tsx";
import { escaped } from "../jsx.ts";
import { Layout } from "../layout.tsx";
import { useViewer, withQuery } from "../viewer.ts";

interface EditorProps {
  readonly setup: Setup;
  readonly brush: Brush;
  readonly fault: Fault | null;
}

export const EditorPage: FC<EditorProps> = ({ setup, brush, fault }) => {
  const { t, href, viewer } = useViewer();
  const { editor } = t.study;
  const position = positionOf(setup.pieces, setup.turn);
  const fen = makeFen(position);
  const checked = checkSetup(setup);
  const edit = (to?: string): string => href("/board/edit", { fen: to, brush });
  const cell = (square: Square): string =>
    `${stillPiece(viewer.lang, pieceOn(position, square))}<button id="put-${square}" class="put" name="put" value="${square}" aria-label="${escaped(editor.put(square))}">+</button>`;
  const brushes = SIDES.flatMap((side) =>
    [false, true].map(
      (king) => [`${side}-${king ? "king" : "man"}`, capitalized(t.board.piece({ side, king }))] as const,
    ),
  );
  return (
    <Layout title={editor.title} url={withQuery("/board/edit", { fen })}>
      <Live id="editor" class="editor stack" data={{ url: edit(fen) }}>
        <h1>{editor.title}</h1>
        <Form
          id="board"
          class="board stack numbered"
          action="/board/edit"
          method="get"
          fields={{ fen }}
          inPlace
        >
          <EnterGuard />
          <Choice name="brush" legend={editor.brush} value={brush} options={brushes} />
          <Grid bottom="red" cell={cell} />
        </Form>
        <Notice fault={fault ?? (checked.ok || setup.pieces.length === 0 ? null : checked.fault)} />
        <p role="status">{editor.turn(setup.turn)}</p>
        <div class="row">
          {checked.ok && (
            <a id="done" class="button primary" href={href("/board", { fen })}>
              {t.study.analyse}
            </a>
          )}{" "}
          <LiveLink
            id="turn"
            class="button"
            href={edit(makeFen({ ...position, turn: opposite(setup.turn) }))}
          >
            {editor.swapTurn}
          </LiveLink>{" "}
          <LiveLink id="clear" class="button" href={edit(makeFen(positionOf([], setup.turn)))}>
            {editor.clear}
          </LiveLink>{" "}
          <LiveLink id="start" class="button" href={edit()}>
            {editor.start}
          </LiveLink>
        </div>
      </Live>
    </Layout>
  );
};
