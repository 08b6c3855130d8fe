import type { FC } from "hono/jsx";
import { type Answer, judge, NO_ANSWER } from "../../../checkers/solver/attempt.ts";
import { SECTIONS } from "../../../ui/addresses.ts";
import { ButtonLink, Live, LiveLink, Notice, type Target } from "../../../ui/controls.tsx";
import { Layout } from "../../../ui/layout.tsx";
import { PuzzleBoard } from "../../../ui/solver/board.tsx";
import { exerciseOf, LESSONS, type Lesson } from "../domain/lessons.ts";
import { useViewer } from "../texts.ts";

interface RulesProps {
  /** The name of the lesson on whose board the reader has moved. */
  readonly answered: string | undefined;
  readonly answer: Answer;
}

export const RulesPage: FC<RulesProps> = ({ answered, answer }) => {
  const { t, href } = useViewer();
  const { rules } = t;
  return (
    <Layout title={rules.title} url="/rules" indexed description={rules.intro}>
      <div class="lessons stack">
        <h1>{rules.title}</h1>
        <p>{rules.intro}</p>
        <section class="card stack">
          <h2>{rules.variant.title}</h2>
          <p>{rules.variant.text}</p>
          <ul>
            {rules.variant.points.map((point) => (
              <li>{point}</li>
            ))}
          </ul>
        </section>
        {LESSONS.filter(({ chapter }) => chapter === "rules").map((lesson, index) => (
          <LessonView
            lesson={lesson}
            number={index + 1}
            answer={answered === lesson.name ? answer : NO_ANSWER}
          />
        ))}
        <section class="card stack">
          <h2>{rules.extras.title}</h2>
          <ul>
            {rules.extras.points.map((point) => (
              <li>{point}</li>
            ))}
          </ul>
        </section>
        <p class="row">
          <ButtonLink href={href("/")} label={rules.play} primary />{" "}
          <ButtonLink href={href(SECTIONS.learn)} label={rules.course} />
        </p>
      </div>
    </Layout>
  );
};

interface LessonProps {
  readonly lesson: Lesson;
  readonly number: number;
  readonly answer: Answer;
}

const LessonView: FC<LessonProps> = ({ lesson, number, answer }) => {
  const [{ name }, puzzle] = [lesson, exerciseOf(lesson, 0)];
  const { t, href } = useViewer();
  const attempt = judge(puzzle, answer);
  const { verdict } = attempt;
  const words = t.lessons[name];
  const id = `rule-${number}`;
  const again = `${href("/rules")}#${id}`;
  const target: Target = { action: `/rules#${id}`, method: "get", fields: { lesson: name }, inPlace: true };
  return (
    <Live id={id} class="lesson" data={{ version: attempt.game.ply }}>
      <div class="stack">
        <h2>{`${number}. ${words.title}`}</h2>
        <p>{words.text}</p>
        <p id={`${id}-task`} class={verdict === "solved" ? "task done" : "task"} role="status">
          {{ open: words.task, wrong: t.rules.notYet, solved: words.done }[verdict]}
        </p>
        <Notice fault={attempt.fault} />
      </div>
      <PuzzleBoard id={`${id}-board`} {...{ puzzle, attempt, target, again }}>
        <div class="in-hand">
          <LiveLink class="button" href={again}>
            {t.rules.again}
          </LiveLink>
        </div>
      </PuzzleBoard>
    </Live>
  );
};
