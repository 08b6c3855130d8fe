import { raw } from "hono/html";
import type { Child, FC } from "hono/jsx";
import { gameAt, makePath } from "../checkers/pdn/tree.ts";
import { outcomeOf } from "../checkers/rules/outcome.ts";
import { type Analysis, queryOn, type TreePage } from "./analysis/address.ts";
import { TreeMoves, TreeSteps } from "./analysis/moves.tsx";
import { BUILD } from "./assets.ts";
import { StillBoard } from "./board/board.tsx";
import { Live, Trouble } from "./controls.tsx";
import { describeGame } from "./game/describe.ts";
import { escaped } from "./jsx.ts";
import { Head } from "./layout.tsx";
import { CopyField } from "./share.tsx";
import { useViewer, withQuery } from "./viewer.ts";

/** The HTML that puts one of our `/embed/` addresses on another site, in this reader's language. */
export const EmbedField: FC<{ readonly address: string }> = ({ address }) => {
  const { t, viewer } = useViewer();
  const src = escaped(viewer.origin + withQuery(address, { lang: viewer.lang }));
  const frame = `<iframe src="${src}" title="Damas" width="360" height="560" style="border:0;max-width:100%"></iframe>`;
  return <CopyField id="embed" label={t.analysis.embed} value={frame} />;
};

interface EmbedProps {
  readonly title: string;
  /** The page of ours that shows the same in full. */
  readonly source: string;
  readonly children?: Child;
}

/** The frame of every page under `/embed/`. A link that leaves the embed needs `target="_blank"`. */
export const EmbedLayout: FC<EmbedProps> = ({ title, source, children }) => (
  <>
    {raw("<!doctype html>")}
    <html lang={useViewer().viewer.lang} data-build={BUILD}>
      <Head title={title} />
      <body class="embed">
        <header class="masthead">
          <h1 class="eyebrow">{title}</h1>{" "}
          <a class="brand" href={source} target="_blank" rel="noopener">
            Damas
          </a>
        </header>
        <main>
          {children}
          <Trouble />
        </main>
      </body>
    </html>
  </>
);

interface GameProps {
  readonly analysis: Analysis;
  readonly page: TreePage;
  /** Whose turn it is, or how the game ended. */
  readonly children?: Child;
}

/** A game that can be stepped through and not changed. It goes in an `EmbedLayout`. */
export const EmbeddedGame: FC<GameProps> = ({ analysis, page, children }) => {
  const { t, href } = useViewer();
  const { tree, path, flip } = analysis;
  const game = gameAt(tree, path);
  const data = { url: href(page.action, queryOn(page, analysis)), version: makePath(path) };
  return (
    <Live id="embedded" class="embedded" data={data}>
      <div id="board" class="board numbered">
        <StillBoard id="board" game={game} bottom={flip ? "black" : "red"} />
      </div>
      <p class="aside" role="status">
        {children ?? describeGame(t, game, outcomeOf(game, "agreement")).headline}
      </p>
      {(tree.line.length > 0 || tree.comment) && (
        <>
          <TreeSteps analysis={analysis} page={page} />
          <TreeMoves analysis={analysis} page={page} />
        </>
      )}
    </Live>
  );
};
