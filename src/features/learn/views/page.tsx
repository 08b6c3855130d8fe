import type { FC } from "hono/jsx";
import { gameFrom } from "../../../checkers/rules/game.ts";
import type { Attempt } from "../../../checkers/solver/attempt.ts";
import { puzzlePath, SECTIONS } from "../../../ui/addresses.ts";
import { pictureOf } from "../../../ui/analysis/folds.tsx";
import { sentence } from "../../../ui/game/describe.ts";
import { Layout } from "../../../ui/layout.tsx";
import { type Help, Solver, solvingQuery } from "../../../ui/solver/solver.tsx";
import { withQuery } from "../../../ui/viewer.ts";
import type { NumberedPuzzle } from "../domain/collection.ts";
import { type Learning, levelOf, nextId } from "../domain/progress.ts";
import type { Theme } from "../domain/record.ts";
import { useViewer } from "../texts.ts";

interface PuzzlePageProps {
  readonly puzzle: NumberedPuzzle;
  readonly daily: boolean;
  /** What Next keeps to. */
  readonly theme: Theme | undefined;
  readonly attempt: Attempt;
  readonly help: Help | undefined;
  readonly progress: Learning;
}

export const PuzzlePage: FC<PuzzlePageProps> = ({
  puzzle,
  daily,
  attempt,
  help,
  progress,
  theme: chosen,
}) => {
  const { t, href, viewer } = useViewer();
  const words = t.puzzles;
  const { id, difficulty, theme, start } = puzzle;
  const path = puzzlePath(id);
  const title = daily ? words.daily : words.numbered(id);
  const task = words.task(start.turn);
  const wording = {
    title: `${title} · ${words.difficulty(difficulty)}`,
    task: { headline: task, sentences: [sentence(words.aim)] },
    clue: words.themes[theme].clue,
    wrong: words.wrong,
    solved: words.themes[theme].solved,
  };
  const description = `${task}. ${words.aim}`;
  const preview = {
    url: viewer.origin + path,
    title,
    description,
    image: viewer.origin + pictureOf(gameFrom(start), start.turn === "black"),
  };
  const next = {
    href: href(puzzlePath(nextId(progress, id, chosen)), { theme: chosen }),
    label: t.solver.controls.next,
  };
  return (
    <Layout
      title={title}
      url={withQuery(path, { theme: chosen, ...solvingQuery(attempt, help) })}
      indexed={attempt.game.ply === 0 && !help}
      description={description}
      preview={preview}
    >
      <Solver {...{ puzzle, attempt, help, wording, next }} action={path} query={{ theme: chosen }}>
        <p id="progress" class="spread aside">
          <span>{words.progress(levelOf(progress), progress.solved)}</span>{" "}
          <a href={`${href(SECTIONS.learn)}#practice`}>{t.course.practice}</a>
        </p>
      </Solver>
    </Layout>
  );
};
