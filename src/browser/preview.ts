// Shows a move from the moment it is made until the server answers. The script knows no rules: each
// button that plays a move says what that would do, as a `Preview` of ui/board/board.tsx.
import { type Exchange, on } from "./exchange.ts";

interface Preview {
  readonly route: readonly number[];
  readonly takes: readonly number[];
  readonly crowns: boolean;
}

interface Pending {
  readonly exchange: Exchange;
  readonly preview: Preview;
  readonly version: string | undefined;
  /** When the piece began to slide. One that was dragged is there already. */
  readonly since: number;
  undo(): void;
  /** The piece that was tapped meanwhile, to be picked if the next board allows. */
  tapped?: string | undefined;
}

/** As long as a hop takes in board.css. */
const HOP = 200;

/** By the `Live` that holds the board. */
const pendingIn = new WeakMap<Element, Pending>();

export function previewMoves(): void {
  on("config:request", (exchange, event) => {
    const { target: live, request } = exchange;
    const previews: Preview[] = JSON.parse(request?.submitter?.dataset.previews ?? "[]");
    const picked = Number(live.querySelector<HTMLInputElement>("[data-piece] :checked")?.value);
    const preview = previews.find(({ route }) => route[0] === picked) ?? previews[0];
    if (!preview) return;
    // The same button again: its move is on its way.
    if (pendingIn.has(live)) return event.preventDefault();
    const since = performance.now() - (live.querySelector(".dragged") ? HOP * preview.route.length : 0);
    // The button is about to be hidden, and would take the focus with it.
    if (exchange.sourceElement.contains(document.activeElement))
      live.querySelector("table")?.focus({ preventScroll: true });
    const { version } = live.dataset;
    pendingIn.set(live, { exchange, preview, version, since, undo: draw(live, preview, since) });
  });

  // A morph must find the board as the server drew it.
  on("before:swap", ({ target }, event) => {
    if (!event.defaultPrevented) pendingIn.get(target)?.undo();
  });

  on("after:swap", (exchange) => {
    const live = exchange.target;
    const pending = pendingIn.get(live);
    if (!pending) return;
    const { preview, since, tapped } = pending;
    if (exchange !== pending.exchange && live.dataset.version === pending.version) {
      // Only a message or an offer has come.
      pending.undo = draw(live, preview, since);
      return;
    }
    pendingIn.delete(live);
    // The server's piece takes the slide over where ours had got to.
    for (const hop of cellOf(live, preview.route.at(-1))?.getAnimations({ subtree: true }) ?? [])
      hop.currentTime = preview.route.length > 1 ? performance.now() - since : HOP * 9;
    cellOf(live, tapped)?.querySelector("input")?.click();
  });

  on("finally:request", (exchange) => {
    // An error's answer aims the exchange somewhere else.
    const live = exchange.sourceElement.closest(".live");
    const pending = live && pendingIn.get(live);
    if (pending?.exchange !== exchange) return;
    pending.undo();
    pendingIn.delete(live as Element);
  });

  document.addEventListener("pointerdown", ({ target }) => {
    const cell = (target as Element).closest<HTMLElement>("[data-square]:has([data-piece])");
    const pending = cell && pendingIn.get(cell.closest(".live") ?? cell);
    if (pending) pending.tapped = cell.dataset.square;
  });
}

function cellOf(live: HTMLElement, square: number | string | undefined): HTMLElement | null {
  return live.querySelector(`[data-square="${square}"]`);
}

/** Makes the move on the page's board. Returns a function that takes it back. */
function draw(live: HTMLElement, { route, takes, crowns }: Preview, since: number): () => void {
  const stops = route.flatMap((square) => cellOf(live, square) ?? []);
  const [from, to] = [stops[0], stops.at(-1)];
  const kind = from?.querySelector<HTMLElement>("[data-piece]")?.dataset.piece;
  if (!from || !to || !kind) return () => undefined;
  for (const radio of live.querySelectorAll<HTMLInputElement>("[data-piece] :checked")) radio.checked = false;

  const lifted = [from, ...takes.map((square) => cellOf(live, square))].flatMap((cell) => {
    const piece = cell?.querySelector(".travel, [data-piece]");
    piece?.remove();
    return cell && piece ? { cell, piece } : [];
  });
  const moved = to.appendChild(document.createElement("span"));
  moved.className = "preview";
  moved.dataset.piece = crowns ? kind.replace("man", "king") : kind;
  if (matchMedia("(prefers-reduced-motion: no-preference)").matches) {
    const frames = stops.map(({ offsetLeft, offsetTop }) => ({
      translate: `${offsetLeft - to.offsetLeft}px ${offsetTop - to.offsetTop}px`,
      easing: "ease-in-out",
    }));
    moved.animate(frames, HOP * (stops.length - 1)).currentTime = performance.now() - since;
  }

  return () => {
    moved.remove();
    for (const { cell, piece } of lifted) cell.prepend(piece);
  };
}
