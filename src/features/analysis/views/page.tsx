import type { FC } from "hono/jsx";
import { gameAt } from "../../../checkers/pdn/tree.ts";
import { makeFen } from "../../../checkers/rules/fen.ts";
import { outcomeOf } from "../../../checkers/rules/outcome.ts";
import { type BoardReply, headingOf, MINE, pageOf, queryOn } from "../../../ui/analysis/address.ts";
import type { Advice } from "../../../ui/analysis/board.tsx";
import { AnalysisBoard } from "../../../ui/analysis/board.tsx";
import { pictureOf, ReviewLink, ShareFold, Undo } from "../../../ui/analysis/folds.tsx";
import { ButtonLink, Fold, Form } from "../../../ui/controls.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { describeGame, withStop } from "../../../ui/game/describe.ts";
import { Layout } from "../../../ui/layout.tsx";
import { withQuery } from "../../../ui/viewer.ts";
import { PlayFold } from "../../match/widgets/start.tsx";
import { useViewer } from "../texts.ts";

export const AnalysisPage: FC<BoardReply & { readonly advice?: Advice }> = (props) => {
  const { t, href, viewer } = useViewer();
  const { state, fault, draft, undo, advice = { source: MINE } } = props;
  const { tree, path, flip } = state;
  const page = pageOf(state);
  const query = queryOn(page, { path, flip });
  const title = headingOf(t, state);
  const shared = pageOf({ ...state, aids: undefined, study: undefined });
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
      <ButtonLink
        id="save"
        href={href("/s/new", shared.fields)}
        rel="nofollow"
        label={t.analysis.saveToStudy}
      />
    </>
  );
  const about = state.study && (
    <p id="state" class="note">
      {t.analysis.unsaved} <a href={href(state.study)}>{t.analysis.backToStudy}</a>
    </p>
  );
  // The form carries the present game, which a FEN that is refused must not wipe.
  const kept = { ...query, fen: null, was: makeFen(tree.start) };
  return (
    <Layout title={title} url={url} preview={preview}>
      <AnalysisBoard analysis={state} {...{ title, page, about, advice, fault, draft, notes }}>
        <PlayFold position={game.position} />
        <ShareFold
          game={game}
          flip={flip}
          pdn={href("/board.pdn", shared.fields)}
          embed={withQuery("/embed/board", queryOn(shared, { path, flip }))}
        />
        <Fold id="set-up" title={t.setup.setUp} open={draft.fen !== undefined}>
          <Form action="/board" method="get" fields={kept}>
            <TextField
              id="pasted-fen"
              name="fen"
              label={t.setup.pasteFen}
              button={t.setup.load}
              value={draft.fen}
              required
              spellcheck={false}
            />
          </Form>
          <div class="row">
            <ButtonLink
              href={href("/board/edit", { fen: makeFen(game.position), flip })}
              label={t.setup.editor.title}
            />{" "}
            <ButtonLink href={href("/board")} label={t.setup.editor.start} />
          </div>
        </Fold>
      </AnalysisBoard>
    </Layout>
  );
};
