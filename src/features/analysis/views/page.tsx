import type { FC } from "hono/jsx";
import type { Analysis as Verdict } from "../../../checkers/engine/analysis.ts";
import { gameAt, makePath } from "../../../checkers/pdn/tree.ts";
import { makeFen } from "../../../checkers/rules/fen.ts";
import { outcomeOf } from "../../../checkers/rules/outcome.ts";
import type { Fault } from "../../../platform/faults.ts";
import { type Analysis, boardPage, queryOn, type TreePage, targetOn } from "../../../ui/analysis/address.ts";
import { AnalysisBoard } from "../../../ui/analysis/board.tsx";
import { PlayFold, pictureOf, ReviewLink, ShareFold } from "../../../ui/analysis/folds.tsx";
import { Fold, Form, LiveLink } from "../../../ui/controls.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { Layout } from "../../../ui/layout.tsx";
import type { Texts } from "../../../ui/texts.ts";
import { type Query, useViewer, withQuery } from "../../../ui/viewer.ts";
import { describeGame, withStop } from "../../match/widgets/describe.ts";

/** The whole state of `/board`. It is all in the page's address. */
export interface BoardState extends Analysis {
  /** What the game is called. */
  readonly title?: string | undefined;
  /** The main line is no longer the one that the title names. */
  readonly edited?: boolean;
}

export function pageOf({ tree, title, edited }: BoardState): TreePage {
  return boardPage(tree, { title, edited });
}

export function headingOf(t: Texts, { title, edited }: BoardState): string {
  if (!title) return t.study.board;
  return edited ? t.analysis.basedOn(title) : title;
}

/** How a request for an analysis board turned out. */
export interface BoardReply {
  readonly state: BoardState;
  readonly fault: Fault | null;
  /** What was typed, if it was refused. */
  readonly draft: Readonly<Record<string, string>>;
  /** The board as it was, if this request deleted moves. */
  readonly undo?: Query | undefined;
}

export const AnalysisPage: FC<BoardReply & { readonly verdict?: Verdict }> = (props) => {
  const { t, href, viewer } = useViewer();
  const { state, fault, draft, undo, verdict } = props;
  const { tree, path, flip } = state;
  const page = pageOf(state);
  const query = queryOn(page, { path, flip });
  const title = headingOf(t, state);
  const game = gameAt(tree, path);
  const url = withQuery("/board", query);
  const preview = {
    url: viewer.origin + url,
    title,
    description: withStop(describeGame(t, game, outcomeOf(game, "agreement")).headline),
    image: viewer.origin + pictureOf(game, flip),
  };
  const notes = (
    <>
      <Undo address={undo && href("/board", undo)} />
      {tree.line.length > 1 && <ReviewLink query={query} />}
      <a id="save" class="button" href={href("/s/new", page.fields)} rel="nofollow">
        {t.studies.save}
      </a>
    </>
  );
  const ask = targetOn(page, { ply: makePath(path), flip });
  // The form carries the present game, which a FEN that is refused must not wipe.
  const kept = { ...query, fen: null, was: makeFen(tree.start) };
  return (
    <Layout title={title} url={url} preview={preview}>
      <AnalysisBoard analysis={state} {...{ title, page, ask, verdict, fault, draft, notes }}>
        <PlayFold position={game.position} />
        <ShareFold
          game={game}
          flip={flip}
          pdn={href("/board.pdn", page.fields)}
          embed={withQuery("/embed/board", query)}
        />
        <Fold id="set-up" title={t.study.setUp} open={draft.fen !== undefined}>
          <Form action="/board" method="get" fields={kept}>
            <TextField
              id="pasted-fen"
              name="fen"
              label={t.study.pasteFen}
              button={t.study.load}
              value={draft.fen}
              required
              spellcheck={false}
            />
          </Form>
          <div class="row">
            <a class="button" href={href("/board/edit", { fen: makeFen(game.position), flip })}>
              {t.study.editor.title}
            </a>{" "}
            <a class="button" href={href("/board")}>
              {t.study.editor.start}
            </a>
          </div>
        </Fold>
      </AnalysisBoard>
    </Layout>
  );
};

/** A swap replaces the page's address, so Back can't undo it. */
export const Undo: FC<{ readonly address: string | undefined }> = ({ address }) => {
  const { t } = useViewer();
  return address ? (
    <p class="note">
      {t.analysis.deleted}{" "}
      <LiveLink id="undo" href={address}>
        {t.match.undo}
      </LiveLink>
    </p>
  ) : null;
};
