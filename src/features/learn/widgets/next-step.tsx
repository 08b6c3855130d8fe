import type { Child, FC } from "hono/jsx";
import { lessonPath } from "../../../ui/addresses.ts";
import { LinkRow, Rows } from "../../../ui/rows.tsx";
import { dayOf } from "../domain/collection.ts";
import type { Lesson } from "../domain/lessons.ts";
import { nextLesson } from "../domain/lessons.ts";
import { parseProgress } from "../domain/progress.ts";
import { useViewer } from "../texts.ts";

/** For the home page of someone who has begun: the next lesson, or else today's puzzle. Null for everyone else. */
export function nextStepOf(stored: string | null): Child {
  const { lessons, tried, daily } = parseProgress(stored ?? "");
  const lesson = lessons.length > 0 ? nextLesson(lessons) : undefined;
  const puzzle = (tried > 0n || lessons.length > 0) && daily !== dayOf(Date.now());
  return lesson || puzzle ? <NextStep lesson={lesson} /> : null;
}

const NextStep: FC<{ readonly lesson: Lesson | undefined }> = ({ lesson }) => {
  const { t, href } = useViewer();
  return (
    <Rows id="learn" title={t.site.sections.learn}>
      <LinkRow
        href={href(lesson ? lessonPath(lesson.name) : "/puzzles")}
        title={lesson ? t.course.goOn(t.lessons[lesson.name].title) : t.puzzles.daily}
      />
    </Rows>
  );
};
