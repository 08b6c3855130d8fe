import { expect } from "vitest";
import { solutionOf } from "../../src/checkers/solver/attempt.ts";
import { PUZZLE_COUNT, puzzleNumbered } from "../../src/features/learn/domain/collection.ts";
import { TEXTS } from "../support/texts.ts";
import { landOn, pickUp } from "./board.ts";
import { squaresOf } from "./games.ts";
import { eventually, open, press, reads, SCRIPTS, test, useSite } from "./harness.ts";

const { puzzles: words, solver } = TEXTS.en;
const site = useSite();
const puzzle = Array.from({ length: PUZZLE_COUNT }, (_, index) => puzzleNumbered(index + 1)).find(
  ({ theme, line }) => theme === "two-for-one" && line.length === 3 && line[0].variations,
);

test.for(SCRIPTS)(
  "with JavaScript $javaScript, a puzzle is missed, hinted and solved, and nothing moves",
  async ({ javaScriptEnabled }) => {
    const page = await site.visitor({ javaScriptEnabled });
    await open(page, `/puzzles/${puzzle.id}`);
    const places = () =>
      Promise.all(["table", "#controls", "#next"].map((part) => page.locator(part).boundingBox()));
    const before = await places();
    const says = async (text) => {
      await reads(page, "#status", text);
      expect(await places()).toEqual(before);
    };
    const move = async (text) => {
      const squares = squaresOf(text);
      await pickUp(page, squares[0]);
      await landOn(page, squares.at(-1));
    };
    // Playwright scrolls the page to get at a control that is still guarded against a double tap.
    const control = async (id) => {
      const guard = () => page.locator(`#${id}`).evaluate((link) => getComputedStyle(link).pointerEvents);
      await eventually(guard).toBe("auto");
      await press(page, solver.controls[id]);
    };
    const [first, , last] = solutionOf(puzzle);

    await move(puzzle.line[0].variations[0][0].text);
    await says(words.wrong);
    await control("again");
    await says(words.aim);
    await control("hint");
    await says(solver.hintIs(null));
    await move(first);
    await says(solver.right);
    await page.reload();
    await move(last);
    await says(solver.solved);
    await Promise.all([page.waitForEvent("load"), control("next")]);
    await reads(page, "#status", words.aim);
    await page.goBack();
    await says(solver.solved);
  },
);
