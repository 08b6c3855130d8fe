import type { Child } from "hono/jsx";
import { boardPicture } from "../checkers/picture/board.ts";
import type { Game } from "../checkers/rules/game.ts";
import type { Fault } from "../platform/faults.ts";
import { statusFor } from "../ui/faults.ts";
import { type Html, hrefFor, type Query, render } from "../ui/viewer.ts";
import type { AppContext } from "./context.ts";
import { keepCookies, keepLanguage } from "./cookies.ts";

export function fromHtmx(c: AppContext): boolean {
  return c.req.header("HX-Request") !== undefined;
}

/** For a page that others change: Back would otherwise show the browser's old copy. */
export function forbidStoring(c: AppContext): void {
  c.header("Cache-Control", "private, no-cache, no-store");
}

/** Sends HTML that is already rendered. A fault gives it its status. */
export function sendHtml(
  c: AppContext,
  html: string | Html | ReadableStream,
  fault?: Fault | null,
): Response {
  if (c.req.method === "GET" && !fromHtmx(c)) keepCookies(c);
  return htmlResponse(c, html, fault);
}

function htmlResponse(c: AppContext, html: string | Html | ReadableStream, fault?: Fault | null): Response {
  return c.body(html, fault ? statusFor(fault) : 200, {
    "Content-Type": "text/html; charset=utf-8",
    Vary: "Cookie, Accept-Language, HX-Request",
  });
}

export function page(c: AppContext, view: Child, fault?: Fault | null): Response {
  return sendHtml(c, render(c.var.viewer, view), fault);
}

/** Sets no new secret, or a browser's request for a missing icon could overwrite its page's cookie. */
export function errorPage(c: AppContext, view: Child, fault: Fault): Response {
  if (c.req.method === "GET") keepLanguage(c);
  return htmlResponse(c, render(c.var.viewer, view), fault);
}

/** For htmx, an error is only its words, aimed at the page's `Trouble`. */
export function errorNotice(c: AppContext, notice: Child, fault: Fault): Response {
  c.header("HX-Retarget", "#trouble");
  c.header("HX-Reselect", ".notice");
  c.header("HX-Reswap", "innerHTML");
  return htmlResponse(c, render(c.var.viewer, notice), fault);
}

/** Sends the browser to another page of ours. */
export function goTo(c: AppContext, path: string, query?: Query): Response {
  if (c.var.fields.lang !== undefined) keepLanguage(c);
  const href = hrefFor(c.var.viewer, path, query);
  return fromHtmx(c) ? c.body(null, 204, { "HX-Redirect": href }) : c.redirect(href, 303);
}

/** For what search engines should leave alone, and that has no `<meta>` to say so. */
export const UNLISTED = { "X-Robots-Tag": "noindex" };

export function sendFile(c: AppContext, name: string, type: string, body: string | ReadableStream): Response {
  return c.body(body, 200, {
    ...UNLISTED,
    "Content-Type": `${type}; charset=utf-8`,
    "Content-Disposition": `attachment; filename${/^[\w.-]+$/.test(name) ? `="${name}"` : `*=UTF-8''${encodeURIComponent(name)}`}`,
  });
}

export function sendPdn(c: AppContext, name: string, pdn: string | ReadableStream): Response {
  return sendFile(c, `${name}.pdn`, "application/x-pdn", pdn);
}

export function sendPicture(c: AppContext, game: Game, flip: boolean, cache: string): Response {
  const picture = boardPicture(game.position, game.last?.move ?? null, flip ? "black" : "red");
  return c.body(picture, 200, { ...UNLISTED, "Content-Type": "image/png", "Cache-Control": cache });
}

export const KEPT_A_DAY = "public, max-age=86400";
