// Turns JSX into HTML. Hono's own renderer can also stream, suspend and hoist tags, and took half of
// a match's drawing time. No view of ours is asynchronous, so this does nothing but join strings.
import type { html } from "hono/html";
import type { Child } from "hono/jsx";

export type { JSX } from "hono/jsx/jsx-runtime";

type Props = Readonly<Record<string, unknown>> & { readonly children?: Child };

class JsxElement {
  readonly tag: string | ((props: Props) => Child);
  readonly props: Props;

  constructor(tag: JsxElement["tag"], props: Props) {
    this.tag = tag;
    this.props = props;
  }
}

export function jsx(tag: JsxElement["tag"], props: Props): JsxElement {
  return new JsxElement(tag, props);
}

export { jsx as jsxs, jsx as jsxDEV };

export function Fragment({ children }: Props): Child {
  return children;
}

const SPECIAL = /[&<>"']/;
const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

export function escaped(text: string): string {
  return SPECIAL.test(text) ? text.replace(/[&<>"']/g, (special) => ENTITIES[special] ?? "") : text;
}

/** All text is escaped, except what Hono's `raw` and `html` have marked as HTML already. */
export function toHtml(child: unknown): string {
  if (typeof child === "string") return escaped(child);
  if (child instanceof JsxElement) {
    const { tag, props } = child;
    return typeof tag === "string" ? tagHtml(tag, props) : toHtml(tag(props));
  }
  if (Array.isArray(child)) {
    let html = "";
    for (const each of child) html += toHtml(each);
    return html;
  }
  if (child instanceof String && "isEscaped" in child) return child.valueOf();
  if (typeof child === "object" && child !== null) throw new TypeError("A view holds what can't be rendered");
  return typeof child === "number" ? String(child) : "";
}

const VOID_TAGS = new Set(["br", "img", "input", "link", "meta"]);
/** These are true by being there. Any other attribute spells its truth out. */
const FLAGS = new Set([
  "checked",
  "disabled",
  "download",
  "hidden",
  "open",
  "readonly",
  "required",
  "selected",
]);

function tagHtml(tag: string, props: Props): string {
  let html = `<${tag}`;
  for (const name in props) {
    const value = props[name];
    if (value == null || name === "children") continue;
    if (typeof value === "string") html += ` ${name}="${escaped(value)}"`;
    else if (typeof value !== "boolean" || !FLAGS.has(name)) html += ` ${name}="${escaped(String(value))}"`;
    else if (value) html += ` ${name}=""`;
  }
  return VOID_TAGS.has(tag) ? `${html}/>` : `${html}>${toHtml(props.children)}</${tag}>`;
}

export type Markup = ReturnType<typeof html> | "";
