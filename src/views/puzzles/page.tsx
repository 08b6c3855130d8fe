import type { FC } from "hono/jsx";
import type { Attempt } from "../../puzzles/attempt.ts";
import type { NumberedPuzzle } from "../../puzzles/collection.ts";
import type { PuzzleProgress } from "../../puzzles/progress.ts";
import { levelOf, nextId } from "../../puzzles/progress.ts";
import { gameFrom } from "../../rules/game.ts";
import { ENDINGS_PATH, puzzlePath } from "../addresses.ts";
import { pictureOf } from "../analysis/folds.tsx";
import { sentence } from "../describe.ts";
import { Layout } from "../layout.tsx";
import { useViewer, withQuery } from "../viewer.ts";
import type { Help } from "./solver.tsx";
import { Solver, solvingQuery } from "./solver.tsx";

interface PuzzlePageProps {
  readonly puzzle: NumberedPuzzle;
  readonly daily: boolean;
  readonly attempt: Attempt;
  readonly help: Help | undefined;
  readonly progress: PuzzleProgress;
}

export const PuzzlePage: FC<PuzzlePageProps> = ({ puzzle, daily, attempt, help, progress }) => {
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
  const next = { href: href(puzzlePath(nextId(progress, id))), label: words.controls.next };
  return (
    <Layout
      title={title}
      url={withQuery(path, solvingQuery(attempt, help))}
      indexed={attempt.game.ply === 0 && !help}
      description={description}
      preview={preview}
    >
      <Solver {...{ puzzle, attempt, help, wording, next }} action={path}>
        <p id="progress" class="spread aside">
          <span>{words.progress(levelOf(progress), progress.solved)}</span>{" "}
          <a href={href(ENDINGS_PATH)}>{t.endings.title}</a>
        </p>
      </Solver>
    </Layout>
  );
};
