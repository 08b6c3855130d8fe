import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import type { Level } from "../checkers/engine/levels.ts";
import { useWhite } from "./board/set.ts";
import type { Markup } from "./jsx.ts";
import { toHtml } from "./jsx.ts";
import { type Lang, TEXTS, type Texts } from "./texts.ts";

export const THEMES = ["classic", "green"] as const;

/** Of a person, in characters. */
export const NAME_LENGTH = 40;

/** What a person has chosen. It is stored with them. */
export interface Settings {
  readonly name: string | null;
  readonly theme: (typeof THEMES)[number];
  readonly numbers: boolean;
  readonly confirm: boolean;
  /** They have saved their link, so nothing need ask them to. */
  readonly linkSaved: boolean;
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
  /** Missing where the site sends no mail. `on` once this browser is known to have a confirmed address. */
  readonly email?: "offered" | "on" | undefined;
  /** Other people use this browser too, so its pages say who it is. */
  readonly shared?: true | undefined;
  /** This browser has turned push on. */
  readonly push?: true | undefined;
}

/** For a page whose text was written for one set of pieces. */
export function inTheme(viewer: Viewer, theme: Settings["theme"]): Viewer {
  return { ...viewer, settings: { ...viewer.settings, theme } };
}

export type Query = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** The entries that say something: not null, false or empty. */
export function entriesOf(query: Query): [string, string][] {
  const entries: [string, string][] = [];
  for (const name in query) {
    const value = query[name];
    if (value != null && value !== false && value !== "")
      entries.push([name, value === true ? "1" : String(value)]);
  }
  return entries;
}

export function withQuery(path: string, query: Query): string {
  let address = path;
  for (const [name, value] of entriesOf(query)) {
    // Colons and commas are legal in a query, and a FEN is easier to read with them.
    const text = /^[\w:,-]*$/.test(value)
      ? value
      : encodeURIComponent(value).replaceAll("%3A", ":").replaceAll("%2C", ",");
    address += `${address.includes("?") ? "&" : "?"}${name}=${text}`;
  }
  return address;
}

export function carriedBy(viewer: Viewer): Query {
  return { lang: viewer.langFrom === "link" && viewer.lang };
}

/** A link within the site that keeps the viewer's language. */
export function hrefFor(viewer: Viewer, path: string, query: Query = {}): string {
  return withQuery(path, viewer.langFrom === "link" ? { ...query, ...carriedBy(viewer) } : query);
}

export interface Viewing<Words = Texts> {
  readonly viewer: Viewer;
  readonly t: Words;
  href(path: string, query?: Query): string;
}

/** Whom the page that is being rendered is for. Rendering never waits, so there is one at a time. */
let viewing: Viewing | null = null;

export function useViewer(): Viewing {
  if (!viewing) throw new Error("A view was rendered outside `render`");
  return viewing;
}

export function render(viewer: Viewer, view: Child): string {
  viewing = { viewer, t: TEXTS[viewer.lang], href: (path, query) => hrefFor(viewer, path, query) };
  useWhite(viewer.settings.theme === "green");
  try {
    return toHtml(view);
  } finally {
    useWhite(false);
    viewing = null;
  }
}

/** A part that has few forms, each drawn once in an isolate. `keyOf` gives all that it depends on but the language. */
export function drawnOnce(view: () => Child, keyOf: (viewer: Viewer) => string = () => ""): () => Markup {
  const drawn = new Map<string, Markup>();
  return () => {
    const { viewer } = useViewer();
    const key = `${viewer.lang} ${viewer.langFrom === "link"} ${keyOf(viewer)}`;
    const markup = drawn.get(key) ?? raw(toHtml(view()));
    drawn.set(key, markup);
    return markup;
  };
}

/** Adds a feature's own words to the shared ones. Its views get both from the `useViewer` that this gives. */
export function textsOf<Own>(own: { readonly en: Own; readonly es: NoInfer<Own> }): {
  TEXTS: Readonly<Record<Lang, Texts & Own>>;
  useViewer: () => Viewing<Texts & Own>;
} {
  const texts = { en: { ...TEXTS.en, ...own.en }, es: { ...TEXTS.es, ...own.es } };
  return {
    TEXTS: texts,
    useViewer() {
      const { viewer, href } = useViewer();
      return { viewer, href, t: texts[viewer.lang] };
    },
  };
}

/** What a form or a query holds. */
export type Fields = Readonly<Record<string, string>>;

/** A page or a fragment, in UTF-8. */
export type Html = Uint8Array<ArrayBuffer>;
