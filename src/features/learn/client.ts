import type { AppContext } from "../../web/context.ts";
import { Refused } from "../../web/context.ts";
import { dropCookie, noteStoring, readCookie } from "../../web/cookies.ts";
import { personOf } from "../person/client/browser.ts";
import { playerStub } from "../person/client.ts";
import { type NumberedPuzzle, PUZZLE_COUNT, puzzleNumbered } from "./domain/collection.ts";
import type { Learning } from "./domain/progress.ts";
import { joinProgress, makeProgress, parseProgress } from "./domain/progress.ts";

export function puzzleOf(id: string | undefined): NumberedPuzzle {
  const puzzle = /^[1-9]\d*$/.test(id ?? "") && puzzleNumbered(Number(id));
  if (!puzzle) throw new Refused({ reason: "no_such_puzzle", count: PUZZLE_COUNT });
  return puzzle;
}

/** The person's progress, after a change that is then stored. A browser may still have some in a cookie, which its person takes up. */
export async function progressOf(
  c: AppContext,
  change = (progress: Learning): Learning => progress,
): Promise<Learning> {
  const person = await personOf(c);
  // A cookie has only the puzzles' part.
  const before = parseProgress(
    joinProgress(person?.progress ?? null, readCookie(c, "damas-puzzles")?.split("~")[0] ?? null) ?? "",
  );
  const progress = change(before);
  if (!person || person.unreadable) return progress;
  const text = makeProgress(progress);
  if (text !== makeProgress(parseProgress(person.progress ?? ""))) {
    noteStoring(c);
    await playerStub(c.env, person.player).submit({ type: "save", progress: text }, person.secret);
  }
  if (progress.tried) dropCookie(c, "damas-puzzles", "/puzzles");
  return progress;
}
