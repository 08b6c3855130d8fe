import { raw } from "hono/html";
import type { Markup } from "./jsx.ts";

const PATHS = {
  chat: "M4 5h16v12H9l-5 4z",
  clock: "M12 3a9 9 0 1 0 .01 0M12 7v5l3 2",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  dice: "M4 4h16v16H4zM9 9h.01M15 9h.01M9 15h.01M15 15h.01",
  draw: "M5 9h14M5 15h14",
  first: "M6 6v12M17 6l-6 6 6 6",
  flag: "M5 21V4h13l-3 4 3 4H5",
  flip: "M8 20V4L4 8M16 4v16l4-4",
  hint: "M9 18v-3a6 6 0 1 1 6 0v3zM10 22h4",
  last: "M18 6v12M7 6l6 6-6 6",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
  next: "M9 6l6 6-6 6",
  previous: "M15 6l-6 6 6 6",
  promote: "M12 20V5M6 11l6-6 6 6",
  search: "M10 3a7 7 0 1 0 .01 0M15 15l6 6",
  send: "M21 3L3 11l7 3 3 7zM21 3L10 14",
  undo: "M9 4L4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3",
};

/** Line drawings that go beside a word, and say nothing by themselves. */
export const ICONS = Object.fromEntries(
  Object.entries(PATHS).map(([name, path]) => [
    name,
    raw(`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`),
  ]),
) as Readonly<Record<keyof typeof PATHS, Markup>>;
