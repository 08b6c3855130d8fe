import { on } from "./exchange.ts";

/** As long as the stylesheet guards a control that has just appeared. */
const GUARD = 450;

/**
 * The answer to a press can leave a control where it was and give it a new meaning, as Undo then undoes another move.
 * So all such controls are guarded again. The board and the steps through a game are made for quick taps.
 */
export function guardAfterPresses(): void {
  on("after:swap", ({ request, target, hx }) => {
    if (!request || hx?.retarget) return;
    for (const control of target.querySelectorAll("button:not(.land, .put, .step, .moves *), .button"))
      control.animate({ pointerEvents: ["none", "none"] }, GUARD);
  });
}
