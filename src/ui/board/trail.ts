import type { Move } from "../../checkers/rules/moves.ts";
import type { Side } from "../../checkers/rules/position.ts";
import type { Square } from "../../checkers/rules/square.ts";
import { centreOf, pointOf } from "./geometry.ts";

/** From a square's centre. */
const CROSS = "m-.17-.17l.34.34m0-.34l-.34.34";

/**
 * The HTML that draws the last jump's route with a cross for each piece it took, and a route that is
 * proposed: a hint, or the move in hand. The status line says the same in words.
 */
export function trail(bottom: Side, last: Move | null, proposed: readonly Square[]): string {
  const route = (squares: readonly Square[]): string =>
    `M${squares.map((square) => centreOf(square, bottom)).join(" ")}`;
  let drawing = "";
  if (last?.captures.length) {
    const crosses = last.captures.map((square) => route([square]) + CROSS).join("");
    drawing += `<path d="${route(last.path)}"/><path class="captured" d="${crosses}"/>`;
  }
  if (proposed.length > 1) {
    drawing += `<path class="proposed" d="${route(proposed)}"/><path class="proposed end" d="${route(proposed.slice(-1))}h0"/>`;
  } else if (proposed.length === 1) {
    drawing += `<path class="proposed ring" d="${route(proposed)}h0"/>`;
  }
  return drawing && `<svg class="trail" viewBox="0 0 8 8" aria-hidden="true">${drawing}</svg>`;
}

/**
 * Wraps a piece's HTML in one element for each hop of its move. Each slides in from its own direction, one
 * after another, and their sum follows the route: no inline style is needed, so the CSP allows none.
 * A new `id` makes htmx build the elements afresh, which restarts the animation.
 */
export function travelling(piece: string, move: Move, bottom: Side, id: string): string {
  const points = move.path.map((square) => pointOf(square, bottom));
  const hops = points.slice(1).reduce((inner, to, index) => {
    const from = points[index] ?? to;
    const heading = `${to.y < from.y ? "up" : "down"} ${to.x < from.x ? "left" : "right"}`;
    return `<span class="hop h${index} ${heading}${move.captures.length > 0 ? " far" : ""}">${inner}</span>`;
  }, piece);
  return `<span id="${id}" class="travel">${hops}</span>`;
}
