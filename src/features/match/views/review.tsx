import type { FC } from "hono/jsx";
import type { Review } from "../../../checkers/engine/review.ts";
import { mistakePath, playPath } from "../../../ui/addresses.ts";
import { GameReview } from "../../../ui/analysis/review.tsx";
import { ButtonLink } from "../../../ui/controls.tsx";
import { Layout } from "../../../ui/layout.tsx";
import { drawnPlies } from "../domain/state.ts";
import type { MatchProps } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { nameOf } from "../widgets/describe.ts";
import { linkIn } from "./links.ts";
import { MistakePage } from "./mistake.tsx";

export const ReviewPage: FC<MatchProps & { readonly review: Review }> = (props) => {
  const { t, href } = useViewer();
  const { match, summary, options } = props;
  // An opening that was drawn by lot is nobody's mistake.
  const review = {
    ...props.review,
    mistakes: props.review.mistakes.filter(({ ply }) => ply >= drawnPlies(match)),
  };
  const path = `${playPath(match.id, options.key)}/review`;
  const bothSides = match.terms.opponent === "self";
  const own = review.mistakes.filter(({ side }) => match.you && (bothSides || side === match.you.side));
  const mistake = own.find(({ ply }) => ply === options.mistake?.ply);
  if (mistake && options.mistake) {
    const { solving } = options.mistake;
    return <MistakePage game={match.game} mistakes={own} {...{ mistake, solving }} review={path} />;
  }
  return (
    <Layout title={t.analysis.review} url={path}>
      <GameReview
        game={match.game}
        review={review}
        nameOf={(side) => nameOf(t, summary, side)}
        you={bothSides ? null : summary.you}
        puzzleOf={(each) => (own.includes(each) ? href(mistakePath(path, each.ply)) : undefined)}
      >
        <ButtonLink href={linkIn(props)} label={t.site.backToMatch} primary />
      </GameReview>
    </Layout>
  );
};
