// htmx does the swapping, as the attributes in ui/controls.tsx tell it. This is what they can't say.
import htmx from "htmx.org";
import { type Exchange, on } from "./exchange.ts";
import { reloadForBuild } from "./reload.ts";
import { clearTrouble, showTrouble, showUnsent } from "./trouble.ts";

/** Shows HTML that the server pushed. */
export function swapIn(live: HTMLElement, text: string): void {
  void htmx.swap({ text, target: live, sourceElement: live, swap: "outerMorph" });
}

/** Asks for a live part again, at its own address. */
export function refresh(live: HTMLElement): void {
  void htmx.ajax("GET", "", { source: live });
}

export function swapInPlace(): void {
  // A push has no `HX-Replace-Url`, so the address comes in the HTML.
  htmx.config.history = false;
  htmx.config.defaultTimeout = 20_000;
  // A fold stays as its reader left it.
  htmx.config.morphIgnore?.push("open");
  htmx.registerExtension("same-purpose", { init: matchByPurpose });

  // A note that is being rewritten stays as it is, with the text that it began from, until it is sent.
  document.addEventListener("input", ({ target }) => {
    (target as Element).closest("#write-note")?.setAttribute("hx-morph-skip", "");
  });
  on("before:request", ({ sourceElement }) => sourceElement.removeAttribute("hx-morph-skip"));
  on("before:request", startFromLatest);
  addEventListener("beforeunload", (event) => {
    const comment = document.querySelector<HTMLTextAreaElement>("#annotate textarea:focus");
    if (comment && comment.value !== comment.defaultValue) event.preventDefault();
  });

  on("before:swap", (exchange, event) => {
    if (exchange.hx?.retarget) return;
    const next = event.detail.tasks?.[0]?.fragment.getElementById(exchange.target.id);
    // Without it, this is a proxy's page.
    if (!next) showUnsent(exchange);
    if (!next || !admit(exchange, next)) event.preventDefault();
  });
  on("error", showUnsent);
  on("after:swap", ({ target, response, hx }) => {
    if (hx?.retarget) return;
    reflect(target);
    showCurrentMove(target);
    // The form that was refused may be far down the page from the reason.
    if (Number(response?.status) >= 400)
      target.querySelector(".notice")?.scrollIntoView({ block: "nearest" });
  });
}

/** A morph may not turn one control into another, under a finger or with the focus on it. */
function matchByPurpose(api: { isSoftMatch(old: Node, next: Element): boolean }): void {
  const { isSoftMatch } = api;
  const purposeOf = (control: Element): string | null =>
    control.getAttribute("action") ?? control.getAttribute("href");
  api.isSoftMatch = (old: Element, next) =>
    isSoftMatch(old, next) && (old.id !== "" || purposeOf(old) === purposeOf(next));
}

/**
 * A request that waited its turn sends what its form held when it was pressed. But "previous move",
 * a refresh, and the fields in `data-latest` go on from wherever the page has got to since.
 */
function startFromLatest({ sourceElement: source, target, request }: Exchange): void {
  if (!request) return;
  // The server has no use for it, and a long game twice over is more than a request's head may hold.
  delete request.headers["HX-Current-URL"];
  if (source.matches("a[id], .live"))
    request.action = source.dataset.url ?? source.getAttribute("href") ?? request.action;
  for (const name of source.dataset.latest?.split(" ") ?? []) {
    const url = new URL(request.action, location.href);
    url.searchParams.set(name, new URL(target.dataset.url ?? "", url).searchParams.get(name) ?? "");
    request.action = url.href;
  }
}

/** Whether a new copy of a live part may take its place. */
function admit({ target: live, request, response }: Exchange, next: HTMLElement): boolean {
  const { build, revision, version, url } = next.dataset;
  // A form that failed to send can't be sent again onto another board.
  if (request || version !== live.dataset.version) clearTrouble();
  if (request && Number(response?.status) < 400)
    clearSent(live, request.body ?? new URL(request.action, location.href).searchParams);
  if (reloadForBuild(build, url)) return false;
  if (!(Number(revision) < Number(live.dataset.revision))) return true;

  // A slow answer came after a newer push. A refusal is still worth its words, and a step back or a
  // move in hand is still wanted.
  const notice = next.querySelector(".notice")?.textContent;
  if (notice) showTrouble(notice);
  else if (url !== live.dataset.url) {
    live.dataset.url = url;
    refresh(live);
  }
  return false;
}

/** Empties a field whose text has arrived, unless its writer has gone on to something else. */
function clearSent(live: HTMLElement, sent: URLSearchParams | FormData): void {
  for (const field of live.querySelectorAll<HTMLInputElement>('input[type="text"]')) {
    if (sent.get(field.name) === field.value) field.form?.reset();
  }
}

/** Carries a live part's facts to the rest of the page. */
function reflect({ dataset: { url, title, icon } }: HTMLElement): void {
  if (title) document.title = title;
  if (icon) document.querySelector('link[rel="icon"]')?.setAttribute("href", icon);
  if (!url) return;
  history.replaceState(history.state, "", url + location.hash);
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[hreflang]")) {
    const query = new URLSearchParams(location.search);
    query.set("lang", link.hreflang);
    link.search = `${query}`;
  }
}

/** Scrolls the list of moves, and not the page. */
function showCurrentMove(live: HTMLElement): void {
  const list = live.querySelector<HTMLElement>(".moves");
  const current = list?.querySelector('[aria-current="step"]');
  if (!list || !current) return;
  list.scrollTop +=
    current.getBoundingClientRect().top - list.getBoundingClientRect().top - list.clientHeight / 3;
}
