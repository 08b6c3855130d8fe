import type { FC } from "hono/jsx";
import { ENDINGS_PATH, lessonPath, SECTIONS } from "../../../ui/addresses.ts";
import { ButtonLink, Fold } from "../../../ui/controls.tsx";
import { TextPage } from "../../../ui/page.tsx";
import { LinkRow, Rows } from "../../../ui/rows.tsx";
import { dayOf } from "../domain/collection.ts";
import type { Feats } from "../domain/endings.ts";
import { CLASSIC_ENDINGS } from "../domain/endings.ts";
import { LESSONS, nextLesson } from "../domain/lessons.ts";
import type { Learning } from "../domain/progress.ts";
import { levelOf } from "../domain/progress.ts";
import { PUZZLE_THEMES } from "../domain/record.ts";
import { useViewer } from "../texts.ts";

/** Where Learn, in the header, leads: the lessons, the practice, and how far the reader has got. */
export const CoursePage: FC<{ readonly progress: Learning; readonly feats: Feats }> = ({
  progress,
  feats,
}) => {
  const { t, href } = useViewer();
  const words = t.course;
  const next = nextLesson(progress.lessons);
  return (
    <TextPage title={words.title} url={SECTIONS.learn} indexed volatile>
      <p>
        {words.intro} <a href={href("/rules")}>{t.rules.title}</a>
      </p>
      {next && (
        <ButtonLink
          id="go-on"
          href={href(lessonPath(next.name))}
          label={progress.lessons.length > 0 ? words.goOn(t.lessons[next.name].title) : words.begin}
          primary
        />
      )}
      <div class="folds">
        {[...Map.groupBy(LESSONS, ({ chapter }) => chapter)].map(([chapter, lessons]) => (
          <Fold
            id={chapter}
            title={
              words.chapters[chapter] +
              (lessons.every(({ name }) => progress.lessons.includes(name)) ? " ✓" : "")
            }
            open={chapter === next?.chapter}
          >
            <ol class="entries" start={LESSONS.findIndex((each) => each.chapter === chapter) + 1}>
              {lessons.map(({ name }) => (
                <li>
                  <a href={href(lessonPath(name))}>{t.lessons[name].title}</a>{" "}
                  {progress.lessons.includes(name) && <span class="aside">✓ {words.done}</span>}
                </li>
              ))}
            </ol>
          </Fold>
        ))}
      </div>
      <Rows id="practice" title={words.practice}>
        <LinkRow
          href={href("/puzzles/next")}
          title={words.ownLevel}
          text={t.puzzles.progress(levelOf(progress), progress.solved)}
        />
        <LinkRow
          href={href("/puzzles")}
          title={t.puzzles.daily}
          text={words.todays[progress.daily === dayOf(Date.now()) ? "done" : "open"]}
        />
        <LinkRow
          href={href(ENDINGS_PATH)}
          title={t.endings.title}
          text={words.endingsDone(feats.endings.length, CLASSIC_ENDINGS.length)}
        />
        <LinkRow href={href("/")} title={words.computer} text={words.beaten(feats.beaten)} />
      </Rows>
      <div class="folds">
        <Fold id="themes" title={words.byTheme}>
          <ul class="entries">
            {PUZZLE_THEMES.map((theme) => (
              <li>
                <a href={href("/puzzles/next", { theme })} rel="nofollow">
                  {t.puzzles.themes[theme].name}
                </a>
              </li>
            ))}
          </ul>
        </Fold>
      </div>
    </TextPage>
  );
};
