import type { FC } from "hono/jsx";
import type { Mistake } from "../../../checkers/engine/review.ts";
import { type Game, moveNumberOf, rewind } from "../../../checkers/rules/game.ts";
import { judge } from "../../../checkers/solver/attempt.ts";
import { mistakePuzzle } from "../../../checkers/solver/mistake.ts";
import { mistakePath } from "../../../ui/addresses.ts";
import { sentence } from "../../../ui/game/describe.ts";
import { Layout } from "../../../ui/layout.tsx";
import { Solver, type Solving, solvingQuery } from "../../../ui/solver/solver.tsx";
import { withQuery } from "../../../ui/viewer.ts";
import { useViewer } from "../texts.ts";

interface MistakePageProps {
  readonly game: Game;
  /** All the reader's own, in the order of the game. */
  readonly mistakes: readonly Mistake[];
  readonly mistake: Mistake;
  readonly solving: Solving;
  /** The review's path. */
  readonly review: string;
}

/** "Find the better move": one mistake of a review, as a puzzle. */
export const MistakePage: FC<MistakePageProps> = ({ game, mistakes, mistake, solving, review }) => {
  const { t, href } = useViewer();
  const words = t.match.mistake;
  const { ply, played, better } = mistake;
  const puzzle = mistakePuzzle(game, mistake);
  const attempt = judge(puzzle, solving.answer);
  const number = mistakes.indexOf(mistake) + 1;
  const following = mistakes[number];
  const wording = {
    title: words.numbered(number, mistakes.length),
    task: {
      headline: t.solver.findBetter,
      sentences: [sentence(words.played(moveNumberOf(rewind(game, ply)), played))],
    },
    wrong: attempt.wrong === played ? words.same : words.other,
    solved: words.solved(attempt.right[0] ?? better, played),
  };
  const next = following
    ? { href: href(mistakePath(review, following.ply)), label: t.solver.controls.next }
    : { href: href(review), label: t.analysis.review };
  const action = mistakePath(review, ply);
  return (
    <Layout title={t.solver.findBetter} url={withQuery(action, solvingQuery(attempt, solving.help))}>
      <Solver {...{ puzzle, attempt, action, wording, next }} help={solving.help} numbered />
    </Layout>
  );
};
