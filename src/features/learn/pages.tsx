import { Hono } from "hono";
import { type Attempt, judge } from "../../checkers/solver/attempt.ts";
import { ENDINGS_PATH } from "../../ui/addresses.ts";
import type { Solving } from "../../ui/solver/solver.tsx";
import type { App, AppContext } from "../../web/context.ts";
import { dropCookie, noteStoring, readCookie } from "../../web/cookies.ts";
import { solvingIn } from "../../web/request.ts";
import { page } from "../../web/respond.ts";
import { personOf } from "../person/client/browser.ts";
import { playerStub } from "../person/client.ts";
import { puzzleOf } from "./client.ts";
import { dailyId, type NumberedPuzzle } from "./domain/collection.ts";
import type { PuzzleProgress } from "./domain/progress.ts";
import { afterTry, type FirstTry, joinProgress, makeProgress, parseProgress } from "./domain/progress.ts";
import { EndingsPage } from "./views/endings.tsx";
import { PuzzlePage } from "./views/page.tsx";
import { RulesPage } from "./views/rules.tsx";

/** A shared address may hold moves, so only one that was made just now counts. */
function firstTryOf({ verdict }: Attempt, { answer, help }: Solving): FirstTry | null {
  if (help) return help === "hint" ? "hinted" : "missed";
  if (!answer.gesture || verdict === "open") return null;
  return verdict === "solved" ? "solved" : "missed";
}

/** A browser may still have progress in a cookie, which its person takes up. */
async function progressAfter(
  c: AppContext,
  puzzle: NumberedPuzzle,
  firstTry: FirstTry | null,
): Promise<PuzzleProgress> {
  const person = await personOf(c);
  const before = parseProgress(
    joinProgress(person?.progress ?? null, readCookie(c, "damas-puzzles") ?? null) ?? "",
  );
  const progress = firstTry ? afterTry(before, puzzle, firstTry) : before;
  if (!person || person.unreadable || !progress.tried) return progress;
  if (makeProgress(progress) !== person.progress) {
    noteStoring(c);
    await playerStub(c.env, person.player).submit(
      { type: "save", progress: makeProgress(progress) },
      person.secret,
    );
  }
  dropCookie(c, "damas-puzzles", "/puzzles");
  return progress;
}

async function show(c: AppContext, puzzle: NumberedPuzzle): Promise<Response> {
  const solving = solvingIn(c.var.fields);
  const attempt = judge(puzzle, solving.answer);
  const progress = await progressAfter(c, puzzle, firstTryOf(attempt, solving));
  const daily = puzzle.id === dailyId(Date.now());
  return page(c, <PuzzlePage {...{ puzzle, daily, attempt, progress }} help={solving.help} />, attempt.fault);
}

export const learnPages: Hono<App> = new Hono<App>()
  .get("/rules", (c) =>
    page(c, <RulesPage answered={c.var.fields.lesson} answer={solvingIn(c.var.fields).answer} />),
  )
  .get("/puzzles", (c) => show(c, puzzleOf(String(dailyId(Date.now())))))
  .get(ENDINGS_PATH, (c) => page(c, <EndingsPage />))
  .get("/puzzles/:id", (c) => show(c, puzzleOf(c.req.param("id"))));
