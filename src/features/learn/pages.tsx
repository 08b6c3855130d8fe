import { Hono } from "hono";
import { type Attempt, judge } from "../../checkers/solver/attempt.ts";
import { ENDINGS_PATH, puzzlePath } from "../../ui/addresses.ts";
import type { Solving } from "../../ui/solver/solver.tsx";
import { inTheme } from "../../ui/viewer.ts";
import type { App, AppContext } from "../../web/context.ts";
import { Refused } from "../../web/context.ts";
import { solvingIn, wholeNumber } from "../../web/request.ts";
import { forbidStoring, goTo, page } from "../../web/respond.ts";
import { askPerson } from "../person/client/browser.ts";
import { progressOf, puzzleOf } from "./client.ts";
import { dailyId, dayOf, type NumberedPuzzle } from "./domain/collection.ts";
import { exerciseOf, LESSONS } from "./domain/lessons.ts";
import { afterTry, type FirstTry, nextId, withLesson } from "./domain/progress.ts";
import type { Theme } from "./domain/record.ts";
import { PUZZLE_THEMES } from "./domain/record.ts";
import { CoursePage } from "./views/course.tsx";
import { EndingsPage } from "./views/endings.tsx";
import { LessonPage } from "./views/lesson.tsx";
import { PuzzlePage } from "./views/page.tsx";
import { RulesPage } from "./views/rules.tsx";

/** A shared address may hold moves, so only one that was made just now counts. */
function firstTryOf({ verdict }: Attempt, { answer, help }: Solving): FirstTry | null {
  if (help) return help === "hint" ? "hinted" : "missed";
  if (!answer.gesture || verdict === "open") return null;
  return verdict === "solved" ? "solved" : "missed";
}

async function show(c: AppContext, puzzle: NumberedPuzzle): Promise<Response> {
  const solving = solvingIn(c.var.fields);
  const attempt = judge(puzzle, solving.answer);
  const [firstTry, daily] = [firstTryOf(attempt, solving), puzzle.id === dailyId(Date.now())];
  const done = daily && attempt.verdict === "solved" && firstTry && { daily: dayOf(Date.now()) };
  const progress = await progressOf(c, (before) =>
    firstTry ? { ...afterTry(before, puzzle, firstTry), ...done } : before,
  );
  return page(
    c,
    <PuzzlePage {...{ puzzle, daily, attempt, progress }} help={solving.help} theme={themeIn(c)} />,
    attempt.fault,
  );
}

function themeIn(c: AppContext): Theme | undefined {
  return PUZZLE_THEMES.find((theme) => theme === c.var.fields.theme);
}

async function showLesson(c: AppContext): Promise<Response> {
  const lesson = LESSONS.find(({ name }) => name === c.req.param("name"));
  if (!lesson) throw new Refused({ reason: "no_such_page" });
  const index = Math.min(lesson.positions.length, wholeNumber(c.var.fields.position) || 1) - 1;
  const [puzzle, { answer, help }] = [exerciseOf(lesson, index), solvingIn(c.var.fields)];
  const attempt = judge(puzzle, answer);
  if (attempt.verdict === "solved" && answer.gesture && index === lesson.positions.length - 1)
    await progressOf(c, (progress) => withLesson(progress, lesson.name));
  return page(c, <LessonPage {...{ lesson, index, puzzle, attempt, help }} />, attempt.fault);
}

export const learnPages: Hono<App> = new Hono<App>()
  // Their text was written for red and black pieces.
  .on("GET", ["/rules", "/learn/:name", ENDINGS_PATH], (c, next) => {
    c.set("viewer", inTheme(c.var.viewer, "classic"));
    return next();
  })
  .get("/rules", (c) =>
    page(c, <RulesPage answered={c.var.fields.lesson} answer={solvingIn(c.var.fields).answer} />),
  )
  .get("/learn", async (c) => {
    const feats = await askPerson(c, { type: "feats" });
    forbidStoring(c);
    return page(c, <CoursePage progress={await progressOf(c)} feats={feats ?? { beaten: 0, endings: [] }} />);
  })
  .get("/learn/:name", showLesson)
  .get("/puzzles/next", async (c) =>
    goTo(c, puzzlePath(nextId(await progressOf(c), dailyId(Date.now()), themeIn(c))), { theme: themeIn(c) }),
  )
  .get("/puzzles", (c) => show(c, puzzleOf(String(dailyId(Date.now())))))
  .get(ENDINGS_PATH, (c) => page(c, <EndingsPage />))
  .get("/puzzles/:id", (c) => show(c, puzzleOf(c.req.param("id"))));
