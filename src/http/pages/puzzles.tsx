import { Hono } from "hono";
import type { Attempt } from "../../puzzles/attempt.ts";
import { judge } from "../../puzzles/attempt.ts";
import type { NumberedPuzzle } from "../../puzzles/collection.ts";
import { dailyId } from "../../puzzles/collection.ts";
import type { FirstTry } from "../../puzzles/progress.ts";
import { afterTry } from "../../puzzles/progress.ts";
import { ENDINGS_PATH } from "../../views/addresses.ts";
import { EndingsPage } from "../../views/puzzles/endings.tsx";
import { PuzzlePage } from "../../views/puzzles/page.tsx";
import type { Solving } from "../../views/puzzles/solver.tsx";
import type { App, AppContext } from "../context.ts";
import { puzzleOf } from "../context.ts";
import { progressOf, writeProgress } from "./cookies.ts";
import { solvingIn } from "./request.ts";
import { page } from "./respond.ts";

/** A shared address may hold moves, so only one that was made just now counts. */
function firstTryOf({ verdict }: Attempt, { answer, help }: Solving): FirstTry | null {
  if (help) return help === "hint" ? "hinted" : "missed";
  if (!answer.gesture || verdict === "open") return null;
  return verdict === "solved" ? "solved" : "missed";
}

function show(c: AppContext, puzzle: NumberedPuzzle): Response {
  const solving = solvingIn(c.var.fields);
  const attempt = judge(puzzle, solving.answer);
  const firstTry = firstTryOf(attempt, solving);
  const progress = firstTry ? afterTry(progressOf(c), puzzle, firstTry) : progressOf(c);
  if (progress.tried) writeProgress(c, progress);
  const daily = puzzle.id === dailyId(Date.now());
  return page(c, <PuzzlePage {...{ puzzle, daily, attempt, progress }} help={solving.help} />, attempt.fault);
}

export const puzzles: Hono<App> = new Hono<App>()
  .get("/puzzles", (c) => show(c, puzzleOf(String(dailyId(Date.now())))))
  .get(ENDINGS_PATH, (c) => page(c, <EndingsPage />))
  .get("/puzzles/:id", (c) => show(c, puzzleOf(c.req.param("id"))));
