import type { FC } from "hono/jsx";
import type { Mistake, Review } from "../../engine/review.ts";
import { drawnPlies } from "../../match/state.ts";
import type { MatchView } from "../../match/view.ts";
import { lineOf, moveNumberOf, pliesOf, rewind } from "../../rules/game.ts";
import { parseMove } from "../../rules/notation.ts";
import { SIDES } from "../../rules/position.ts";
import { gameQuery, playPath } from "../addresses.ts";
import { StillBoard } from "../board/board.tsx";
import { nameOf } from "../describe.ts";
import { Layout } from "../layout.tsx";
import { useViewer } from "../viewer.ts";
import { Chart } from "./chart.tsx";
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
  const words = t.study.reviewed;
  const numbers = pliesOf(match.game).map(({ before }) => moveNumberOf(before));
  const numberAt = (ply: number): number => numbers[ply - 1] ?? 1;
  return (
    <Layout title={t.study.review} url={`${playPath(match.id, options.key)}/review`}>
      <div class="lessons stack">
        <h1>{t.study.review}</h1>
        <h2>{words.chart}</h2>
        <Chart review={review} numberAt={numberAt} />
        {SIDES.map((side) => {
          const mistakes = review.mistakes.filter((mistake) => mistake.side === side);
          return (
            <>
              <h2>{words.mistakesOf(nameOf(t, summary, side))}</h2>
              {mistakes.length === 0 && <p>{words.flawless}</p>}
              {mistakes.map((mistake) => (
                <MistakeView match={match} mistake={mistake} />
              ))}
            </>
          );
        })}
        <p>
          <a class="button primary" href={linkIn(props)}>
            {t.match.backToMatch}
          </a>
        </p>
      </div>
    </Layout>
  );
};

const MistakeView: FC<{ readonly match: MatchView; readonly mistake: Mistake }> = ({ match, mistake }) => {
  const { t, href } = useViewer();
  const { ply, side, played, better, punishment } = mistake;
  const words = t.study.reviewed;
  const before = rewind(match.game, ply);
  const hint = parseMove(before.position, better);
  // The position before the move, with the move's route drawn on it.
  const game = { ...before, last: rewind(match.game, ply + 1).last };
  const analyse = (line: readonly string[]): string =>
    href("/board", {
      ...gameQuery(match.terms.fen, [...lineOf(before), ...line]),
      ply,
      flip: side === "black",
    });
  return (
    <div class="lesson">
      <div class="stack">
        <h3>{words.played(moveNumberOf(before), played)}</h3>
        <p class="aside">{words.routes}</p>
        <p>
          <a href={analyse([better])}>{words.better(better)}</a>
        </p>
        {punishment.length > 0 && (
          <p>
            <a href={analyse([played, ...punishment])}>{words.punished(played, punishment)}</a>
          </p>
        )}
      </div>
      <div class="board numbered">
        <StillBoard id={`mistake-${ply}`} game={game} bottom={side} hint={hint.ok ? hint.value : null} />
      </div>
    </div>
  );
};
