import htmx from "htmx.org";
import type { Exchange } from "./exchange.ts";

/** The `Trouble` of ui/controls.tsx. The server aims its own errors at it. */
const slot = document.getElementById("trouble");
slot?.addEventListener("click", clearTrouble);

/** Says at the foot of the screen that something wasn't done. */
export function showTrouble(text: string, ...controls: readonly HTMLElement[]): void {
  const banner = document.createElement("p");
  banner.className = "notice";
  banner.setAttribute("role", "alert");
  banner.append(text, ...controls);
  slot?.replaceChildren(banner);
}

export function clearTrouble(): void {
  slot?.replaceChildren();
}

/** Says that a request never reached us, with a button that sends the same again. */
export function showUnsent({ request, target }: Exchange): void {
  if (!request) return;
  const button = document.createElement("button");
  button.textContent = slot?.dataset.retry ?? "";
  button.addEventListener("click", () => {
    // The button is about to go, and would take the focus with it.
    target.querySelector("table")?.focus({ preventScroll: true });
    const values = Object.fromEntries(request.body ?? []);
    void htmx.ajax(request.method, request.action, {
      target,
      values,
      swap: "outerMorph",
      select: `#${target.id}`,
    });
  });
  showTrouble(slot?.dataset.unsent ?? "", button);
}
