import type { FC } from "hono/jsx";
import type { Review } from "../../engine/review.ts";
import { drawnPlies } from "../../match/state.ts";
import { playPath } from "../addresses.ts";
import { GameReview } from "../analysis/review.tsx";
import { nameOf } from "../describe.ts";
import { Layout } from "../layout.tsx";
import { useViewer } from "../viewer.ts";
import type { MatchProps } from "./formats.tsx";
import { linkIn } from "./links.ts";

export const ReviewPage: FC<MatchProps & { readonly review: Review }> = (props) => {
  const { t } = useViewer();
  const { match, summary, options } = props;
  // An opening that was drawn by lot is nobody's mistake.
  const review = {
    ...props.review,
    mistakes: props.review.mistakes.filter(({ ply }) => ply >= drawnPlies(match)),
  };
  return (
    <Layout title={t.study.review} url={`${playPath(match.id, options.key)}/review`}>
      <GameReview game={match.game} review={review} nameOf={(side) => nameOf(t, summary, side)}>
        <a class="button primary" href={linkIn(props)}>
          {t.match.backToMatch}
        </a>
      </GameReview>
    </Layout>
  );
};
