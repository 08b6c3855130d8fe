import type { FC } from "hono/jsx";
import type { Attempt, Puzzle } from "../../../checkers/solver/attempt.ts";
import { ENDINGS_PATH, lessonPath, SECTIONS } from "../../../ui/addresses.ts";
import { Layout } from "../../../ui/layout.tsx";
import { describeReason } from "../../../ui/solver/reason.ts";
import type { Help } from "../../../ui/solver/solver.tsx";
import { Solver, solvingQuery } from "../../../ui/solver/solver.tsx";
import { withQuery } from "../../../ui/viewer.ts";
import type { Lesson } from "../domain/lessons.ts";
import { flawOf, LESSONS } from "../domain/lessons.ts";
import { useViewer } from "../texts.ts";

interface LessonProps {
  readonly lesson: Lesson;
  /** Of its position, from 0. */
  readonly index: number;
  readonly puzzle: Puzzle;
  readonly attempt: Attempt;
  readonly help: Help | undefined;
}

export const LessonPage: FC<LessonProps> = ({ lesson, index, puzzle, attempt, help }) => {
  const { t, href } = useViewer();
  const [{ title, text, task, done }, words] = [t.lessons[lesson.name], t.course];
  const [action, count] = [lessonPath(lesson.name), lesson.positions.length];
  const query = { position: index > 0 && index + 1 };
  const flaw = attempt.verdict === "wrong" ? flawOf(puzzle, attempt) : null;
  const wording = {
    title: words.place(title, index + 1, count),
    intro: text,
    task: { headline: task, sentences: [] },
    wrong: words.wrong,
    why:
      flaw === "slower"
        ? words.slower
        : flaw
          ? describeReason(t, flaw)
          : lesson.name === "win"
            ? t.rules.notYet
            : words.worse,
    solved: done,
  };
  const following = LESSONS[LESSONS.indexOf(lesson) + 1];
  const onward = following
    ? { href: href(lessonPath(following.name)), label: words.nextLesson }
    : { href: href(ENDINGS_PATH), label: t.endings.title };
  const next =
    index + 1 < count
      ? { href: href(action, { position: index + 2 }), label: t.solver.controls.next }
      : onward;
  return (
    <Layout
      title={title}
      url={withQuery(action, { ...query, ...solvingQuery(attempt, help) })}
      indexed={index === 0 && attempt.game.ply === 0 && !help}
      description={text}
    >
      <Solver
        {...{ puzzle, attempt, help, action, query, wording, next }}
        unaided={puzzle.line.length === 0}
        numbered={/\d/.test(text) || lesson.chapter !== "rules"}
      >
        <a id="lessons" class="aside" href={`${href(SECTIONS.learn)}#${lesson.chapter}`}>
          {words.all}
        </a>
      </Solver>
    </Layout>
  );
};
