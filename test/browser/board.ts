import type { Locator, Page } from "playwright-core";
import { squaresOf } from "./games.ts";
import { eventually, ready } from "./harness.ts";

/** A page with one board, or the part of a page that holds one. */
type Scope = Page | Locator;

export function square(scope: Scope, number: number): Locator {
  return scope.locator(`[data-square="${number}"]`);
}

/** Where a square is on the screen. On a page with several boards, the first one's. */
export async function centreOf(page: Page, number: number): Promise<{ x: number; y: number }> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await square(page, number).first().boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

export async function pickUp(scope: Scope, number: number): Promise<void> {
  const piece = square(scope, number).getByRole("radio");
  await ready(piece.page());
  await piece.tap();
  await eventually(() => piece.isChecked()).toBe(true);
}

export async function landOn(scope: Scope, number: number): Promise<void> {
  await square(scope, number).getByRole("button").tap();
}

/** Taps a piece, and then the first square that it lands on. */
export async function tapMove(scope: Scope, move: string): Promise<void> {
  const [from = 0, next = 0] = squaresOf(move);
  await pickUp(scope, from);
  await landOn(scope, next);
}

/** The squares that show a mark to land on. */
export async function landings(scope: Scope): Promise<number[]> {
  const values = await scope
    .locator("[data-square] button:visible")
    .evaluateAll((buttons) => buttons.map((button) => Number(button.getAttribute("value"))));
  return values.sort((a, b) => a - b);
}

export async function holds(scope: Scope, number: number, piece: string | null): Promise<void> {
  const read = (): Promise<(string | null)[]> =>
    square(scope, number)
      .locator("[data-piece]")
      .evaluateAll((pieces) => pieces.map((each) => each.getAttribute("data-piece")));
  await eventually(read).toEqual(piece ? [piece] : []);
}

/** Waits until the move list marks this move as the one on the board. */
export async function shows(page: Page, move: string): Promise<void> {
  await eventually(() => page.locator('#moves [aria-current="step"]').allTextContents()).toEqual([move]);
}

/** The tips that are in sight on the board. */
export function tips(page: Page): Promise<string[]> {
  return page
    .locator("[data-tip]:visible")
    .evaluateAll((all) => all.map((tip) => JSON.parse(getComputedStyle(tip, "::before").content)));
}
