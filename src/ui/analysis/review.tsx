import type { Child, FC } from "hono/jsx";
import type { Mistake, Review } from "../../checkers/engine/review.ts";
import { mainPath, treeOf } from "../../checkers/pdn/tree.ts";
import { type Game, lineOf, moveNumberOf, pliesOf, rewind, startOf } from "../../checkers/rules/game.ts";
import { parseMove } from "../../checkers/rules/notation.ts";
import { SIDES, type Side } from "../../checkers/rules/position.ts";
import { LESSON_OF, reasonFor } from "../../checkers/solver/reason.ts";
import { lessonPath } from "../addresses.ts";
import { StillBoard } from "../board/board.tsx";
import { Fold } from "../controls.tsx";
import { describeReason } from "../solver/reason.ts";
import { useViewer } from "../viewer.ts";
import { boardQuery } from "./address.ts";
import { Chart } from "./chart.tsx";
import { LineOfPlay } from "./line.tsx";
import { describeExact } from "./verdict.ts";

interface GameReviewProps {
  readonly game: Game;
  readonly review: Review;
  readonly nameOf: (side: Side) => string;
  /** The reader's side, if they played one. */
  readonly you?: Side | null;
  /** The address of a mistake's puzzle, if it is the reader's to solve. */
  readonly puzzleOf?: (mistake: Mistake) => string | undefined;
  /** What the game is called. */
  readonly about?: string | undefined;
  /** The way back. */
  readonly children?: Child;
}

export const GameReview: FC<GameReviewProps> = (props) => {
  const { game, review, nameOf, you = null, puzzleOf, about, children } = props;
  const { t } = useViewer();
  const words = t.analysis.reviewed;
  const numbers = pliesOf(game).map(({ before }) => moveNumberOf(before));
  const numberAt = (ply: number): number => numbers[ply - 1] ?? 1;
  return (
    <div class="lessons stack">
      <h1>{t.analysis.review}</h1>
      {about && <p>{about}</p>}
      <h2>{words.chart}</h2>
      <Chart review={review} numberAt={numberAt} you={you} />
      {review.endings?.map(({ ply, turn, exact }) => (
        <p>
          {words.ending(numbers[ply] ?? numberAt(ply))} {describeExact(t, turn, exact)}
        </p>
      ))}
      {SIDES.map((side) => {
        const mistakes = review.mistakes.filter((mistake) => mistake.side === side);
        return (
          <>
            <h2>{side === you ? words.yourMistakes : words.mistakesOf(nameOf(side))}</h2>
            {mistakes.length === 0 && <p>{words.flawless}</p>}
            {mistakes.map((mistake) => (
              <MistakeView game={game} mistake={mistake} puzzle={puzzleOf?.(mistake)} />
            ))}
          </>
        );
      })}
      <p>{children}</p>
    </div>
  );
};

interface MistakeProps {
  readonly game: Game;
  readonly mistake: Mistake;
  /** With a puzzle to go to, the better move is kept out of sight. */
  readonly puzzle: string | undefined;
}

const MistakeView: FC<MistakeProps> = ({ game, mistake, puzzle }) => {
  const { t, href } = useViewer();
  const { ply, side, played, better, punishment } = mistake;
  const words = t.analysis.reviewed;
  const before = rewind(game, ply);
  const hint = parseMove(before.position, better);
  const reason = reasonFor(before.position, [played, ...punishment], [better, ...(mistake.sequel ?? [])]);
  // The position before the move, with the move's route drawn on it.
  const shown = { ...before, last: rewind(game, ply + 1).last };
  const analyse = (line: readonly string[]): string => {
    const tree = treeOf(startOf(game), [...lineOf(before), ...line]);
    return href("/board", boardQuery({ tree, path: mainPath(ply), flip: side === "black" }));
  };
  const answer = (
    <>
      <p>
        <a href={analyse([better])}>{words.better(better)}</a>
      </p>
      {punishment.length > 0 && (
        <p>
          <a href={analyse([played, ...punishment])}>
            <LineOfPlay sentence={words.punished(played, punishment)} />
          </a>
        </p>
      )}
    </>
  );
  return (
    <div class="lesson">
      <div class="stack">
        <h3>{words.played(moveNumberOf(before), played)}</h3>
        {reason && (
          <p class="reason">
            {describeReason(t, reason)}{" "}
            <a href={href(lessonPath(LESSON_OF[reason.kind]))}>{t.solver.lesson}</a>
          </p>
        )}
        <p class="aside">{puzzle ? words.yourRoute : words.routes}</p>
        {puzzle ? (
          <>
            <a id={`solve-${ply}`} class="button primary" href={puzzle} rel="nofollow">
              {t.solver.findBetter}
            </a>
            <Fold id={`answer-${ply}`} title={words.showAnswer}>
              {answer}
            </Fold>
          </>
        ) : (
          answer
        )}
      </div>
      <div class="board numbered">
        <StillBoard
          id={`mistake-${ply}`}
          game={shown}
          bottom={side}
          hint={hint.ok && !puzzle ? hint.value : null}
        />
      </div>
    </div>
  );
};
