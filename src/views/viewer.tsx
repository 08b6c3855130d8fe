import type { Child } from "hono/jsx";
import { createContext, useContext } from "hono/jsx";
import type { Level } from "../engine/levels.ts";
import { type Lang, TEXTS, type Texts } from "../i18n/languages.ts";

export const THEMES = ["classic", "green"] as const;

/** What a browser remembers for its user. */
export interface Settings {
  readonly name: string | null;
  readonly theme: (typeof THEMES)[number];
  readonly numbers: boolean;
  readonly confirm: boolean;
  /** The level last chosen for the computer. */
  readonly level?: Level | undefined;
}

/** Who a page is for. Plain data, so that it can travel to an object and rest in a socket. */
export interface Viewer {
  readonly lang: Lang;
  /** How the language was chosen. With `link`, no cookie keeps it, so every link and form must. */
  readonly langFrom: "link" | "browser" | "default";
  readonly origin: string;
  readonly settings: Settings;
}

export type Query = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** The entries that say something: not null, false or empty. */
export function entriesOf(query: Query): [string, string][] {
  return Object.entries(query).flatMap(([name, value]): [string, string][] =>
    value == null || value === false || value === "" ? [] : [[name, value === true ? "1" : String(value)]],
  );
}

export function withQuery(path: string, query: Query): string {
  // Colons and commas are legal in a query, and a FEN is easier to read with them.
  const pairs = entriesOf(query).map(
    ([name, value]) => `${name}=${encodeURIComponent(value).replaceAll("%3A", ":").replaceAll("%2C", ",")}`,
  );
  return pairs.length === 0 ? path : `${path}${path.includes("?") ? "&" : "?"}${pairs.join("&")}`;
}

export function carriedBy(viewer: Viewer): Query {
  return { lang: viewer.langFrom === "link" && viewer.lang };
}

/** A link within the site that keeps the viewer's language. */
export function hrefFor(viewer: Viewer, path: string, query: Query = {}): string {
  return withQuery(path, { ...query, ...carriedBy(viewer) });
}

const ViewerContext = createContext<Viewer | null>(null);

export interface Viewing {
  readonly viewer: Viewer;
  readonly t: Texts;
  href(path: string, query?: Query): string;
}

export function useViewer(): Viewing {
  const viewer = useContext(ViewerContext);
  if (!viewer) throw new Error("A view was rendered outside `render`");
  return { viewer, t: TEXTS[viewer.lang], href: (path, query) => hrefFor(viewer, path, query) };
}

/** No view is asynchronous, so this is always a string. */
export function render(viewer: Viewer, view: Child): string {
  return String(<ViewerContext.Provider value={viewer}>{view}</ViewerContext.Provider>);
}
