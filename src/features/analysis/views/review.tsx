import type { FC } from "hono/jsx";
import type { Review } from "../../../checkers/engine/review.ts";
import { gameAt } from "../../../checkers/pdn/tree.ts";
import { type BoardState, headingOf, pageOf, queryOn } from "../../../ui/analysis/address.ts";
import { GameReview } from "../../../ui/analysis/review.tsx";
import { ButtonLink } from "../../../ui/controls.tsx";
import { Layout } from "../../../ui/layout.tsx";
import { withQuery } from "../../../ui/viewer.ts";
import { useViewer } from "../texts.ts";

interface ReviewProps {
  readonly state: BoardState;
  readonly review: Review;
  /** It was asked for on a study's own page, and leads back there. */
  readonly back: boolean;
}

/** The review of the line that is on the analysis board. */
export const BoardReviewPage: FC<ReviewProps> = ({ state, review, back }) => {
  const { t, href } = useViewer();
  const { tree, path, title } = state;
  const query = queryOn(pageOf(state), state);
  const game = gameAt(tree, { ...path, ply: review.scores.length - 1 });
  return (
    <Layout title={t.analysis.review} url={withQuery("/board/review", { ...query, back })}>
      <GameReview
        game={game}
        review={review}
        nameOf={(side) => t.board.sides[side]}
        about={back ? title : title && headingOf(t, state)}
      >
        {back && state.study ? (
          <ButtonLink href={href(state.study)} label={t.analysis.backToStudy} primary />
        ) : (
          <ButtonLink href={href("/board", query)} label={t.analysis.backToBoard} primary />
        )}
      </GameReview>
    </Layout>
  );
};
