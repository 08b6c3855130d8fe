import { on } from "./exchange.ts";

/** When a swap takes away what had the focus, gives it to the board, or to the question that it asks. */
export function keepFocus(): void {
  let before: { focused: Element | null; version: string | undefined; question: string | undefined };
  const questionIn = (live: HTMLElement): string | undefined => live.querySelector(".in-hand")?.textContent;

  on("before:swap", ({ target: live }) => {
    if (!(live instanceof Element)) return;
    const focused = live.contains(document.activeElement) ? document.activeElement : null;
    before = { focused, version: live.dataset.version, question: questionIn(live) };
  });
  on("after:swap", ({ target: live, hx }) => {
    if (hx?.retarget || !before.focused) return;
    const { focused, version, question } = before;
    const asked =
      questionIn(live) !== question && live.querySelector<HTMLElement>("[data-focus], .land.shown");
    const lost =
      focused !== document.activeElement ||
      focused.matches(":disabled") ||
      (focused.closest("table") && version !== live.dataset.version);
    if (asked || lost) (asked || live.querySelector("table"))?.focus({ preventScroll: true });
  });
}
