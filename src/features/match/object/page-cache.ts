import { MINUTE } from "../../../base/duration.ts";
import type { MatchRecord } from "../domain/state.ts";
import type { MatchView } from "../domain/view.ts";
import type { PageFormat } from "../formats.ts";
import { cacheKeyOf, renderPage } from "../views/render.tsx";

/** Enough for both players, and for the kinds of watcher that a crowd has. */
const MOST_PAGES = 32;

/** Draws a page once for each kind of reader, and keeps it until the match or the minute changes. */
export class PageCache {
  readonly #pages = new Map<string, string>();
  #record: MatchRecord | null = null;
  #minute = 0;

  render(record: MatchRecord, view: MatchView, format: PageFormat): string {
    const key = cacheKeyOf(view, format);
    if (key === null) return renderPage(view, format);
    const minute = Math.floor(view.now / MINUTE);
    if (record !== this.#record || minute !== this.#minute) this.#pages.clear();
    this.#record = record;
    this.#minute = minute;
    const page = this.#pages.get(key) ?? renderPage(view, format);
    if (this.#pages.size < MOST_PAGES) this.#pages.set(key, page);
    return page;
  }
}
