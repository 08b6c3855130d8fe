import type { FC } from "hono/jsx";
import type { Analysis as Verdict } from "../../../checkers/engine/analysis.ts";
import { gameAt, makePath } from "../../../checkers/pdn/tree.ts";
import { makeFen } from "../../../checkers/rules/fen.ts";
import { outcomeOf } from "../../../checkers/rules/outcome.ts";
import { type BoardReply, headingOf, pageOf, queryOn, targetOn } from "../../../ui/analysis/address.ts";
import { AnalysisBoard } from "../../../ui/analysis/board.tsx";
import { pictureOf, ReviewLink, ShareFold, Undo } from "../../../ui/analysis/folds.tsx";
import { ButtonLink, Fold, Form } from "../../../ui/controls.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { describeGame, withStop } from "../../../ui/game/describe.ts";
import { Layout } from "../../../ui/layout.tsx";
import { withQuery } from "../../../ui/viewer.ts";
import { PlayFold } from "../../match/widgets/start.tsx";
import { useViewer } from "../texts.ts";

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
      <ButtonLink
        id="save"
        href={href("/s/new", page.fields)}
        rel="nofollow"
        label={t.analysis.saveToStudy}
      />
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
