import type { FC } from "hono/jsx";
import type { Mistake } from "../../../checkers/engine/review.ts";
import type { Game } from "../../../checkers/rules/game.ts";
import { moveNumberOf, rewind } from "../../../checkers/rules/game.ts";
import { judge } from "../../../checkers/solver/attempt.ts";
import { mistakePuzzle } from "../../../checkers/solver/mistake.ts";
import { mistakePath } from "../../../ui/addresses.ts";
import { Layout } from "../../../ui/layout.tsx";
import type { Solving } from "../../../ui/solver/solver.tsx";
import { Solver, solvingQuery } from "../../../ui/solver/solver.tsx";
import { useViewer, withQuery } from "../../../ui/viewer.ts";
import { sentence } from "../widgets/describe.ts";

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
  const words = t.puzzles.mistake;
  const { ply, played, better } = mistake;
  const puzzle = mistakePuzzle(game, mistake);
  const attempt = judge(puzzle, solving.answer);
  const number = mistakes.indexOf(mistake) + 1;
  const following = mistakes[number];
  const wording = {
    title: words.numbered(number, mistakes.length),
    task: {
      headline: words.title,
      sentences: [sentence(words.played(moveNumberOf(rewind(game, ply)), played))],
    },
    wrong: attempt.wrong === played ? words.same : words.other,
    solved: words.solved(attempt.right[0] ?? better, played),
  };
  const next = following
    ? { href: href(mistakePath(review, following.ply)), label: t.puzzles.controls.next }
    : { href: href(review), label: t.study.review };
  const action = mistakePath(review, ply);
  return (
    <Layout title={words.title} url={withQuery(action, solvingQuery(attempt, solving.help))}>
      <Solver {...{ puzzle, attempt, action, wording, next }} help={solving.help} numbered />
    </Layout>
  );
};
