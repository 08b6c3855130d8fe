import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as v from "valibot";
import type { Fault } from "../platform/faults.ts";
import { clientAt, mayDo, type Work } from "../platform/rate.ts";
import { type App, type AppContext, isRefusal, originOf, Refused, secretsOf } from "./context.ts";
import { Key } from "./schemas.ts";

const POLICY = [
  "default-src 'none'",
  ...["script", "style", "img", "connect", "manifest", "worker"].map((kind) => `${kind}-src 'self'`),
  "form-action 'self'",
  "base-uri 'none'",
].join("; ");
const UNFRAMED_POLICY = `${POLICY}; frame-ancestors 'none'`;

/** Only these may be framed. They know no cookie, so a page round them has nothing to trick anyone into. */
export function isEmbed(c: AppContext): boolean {
  return c.req.path.startsWith("/embed/");
}

export const securityHeaders: MiddlewareHandler<App> = async (c, next) => {
  await next();
  if (c.res.status === 101) return;
  const { headers } = c.res;
  headers.set("Content-Security-Policy", isEmbed(c) ? POLICY : UNFRAMED_POLICY);
  headers.set("X-Content-Type-Options", "nosniff");
  // A path can hold a key, so no Referer has one. `no-referrer` would make forms send `Origin: null`.
  headers.set("Referrer-Policy", "strict-origin");
  if (c.res.status === 429 && !headers.has("Retry-After")) headers.set("Retry-After", "60");
  if (!headers.has("Cache-Control")) headers.set("Cache-Control", "private, no-cache");
};

/** Text browsers send neither header, so a request is foreign only if it says that it is. */
function isCrossSite(c: AppContext): boolean {
  const site = c.req.header("Sec-Fetch-Site");
  if (site !== undefined && site !== "same-origin" && site !== "none") return true;
  const origin = c.req.header("Origin");
  // A browser that is set to send no Referer hides its Origin too.
  if (origin === "null") return site !== "same-origin";
  if (origin === undefined || origin === originOf(c)) return false;
  const own = new URL(c.req.url);
  // A proxy that ends TLS hands on an https request as http.
  return origin !== own.origin && origin !== `https://${own.host}`;
}

/** Guards what a cookie can do: posts and sockets. */
export const sameSiteOnly: MiddlewareHandler<App> = (c, next) => {
  const acts = !["GET", "HEAD"].includes(c.req.method) || c.req.header("Upgrade") !== undefined;
  // Webmail unsubscribes from its own site. With no cookie, only the link's own token can act.
  const mailed = c.req.path.startsWith("/mail/") && c.req.header("Cookie") === undefined;
  if (acts && !mailed && isCrossSite(c)) throw new Refused({ reason: "cross_site" });
  return next();
};

export const MAX_BODY = 64 * 1024;

export function capBody(maxSize: number, fault: Fault): MiddlewareHandler<App> {
  return bodyLimit({
    maxSize,
    onError: () => {
      throw new Refused(fault);
    },
  });
}

export const smallBody: MiddlewareHandler<App> = capBody(MAX_BODY, {
  reason: "body_too_large",
  limit: MAX_BODY,
});

/** Enough of a secret to tell browsers apart, and too little to stand for it in the counters' storage. */
const BROWSER_TAG = 6;

/** Who a request is counted against: its address, and on a page its browser. The API and embeds ignore cookies. */
export function clientOf(c: AppContext): string {
  const [secret] = c.req.path.startsWith("/api/") || isEmbed(c) ? [] : secretsOf(c);
  return clientAt(addressOf(c), secret?.slice(0, BROWSER_TAG));
}

/**
 * Cloudflare sets this header itself, and so does the `damas` command, so a client can't. An IPv6
 * client is its /64, since it can pick any address in that.
 */
export function addressOf(c: AppContext): string {
  const address = c.req.header("CF-Connecting-IP") ?? "";
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0"), ...tail];
  return groups.slice(0, 4).join(":");
}

export async function charge(c: AppContext, work: Work): Promise<void> {
  if (!(await mayDo(c.env, clientOf(c), work))) throw new Refused({ reason: "rate_limited" });
}

export function costs(work: Work): MiddlewareHandler<App> {
  return async (c, next) => {
    await charge(c, work);
    await next();
  };
}

/** Lets a page on any site call the API. That is safe because the API ignores cookies. */
export const anyOrigin: MiddlewareHandler<App> = async (c, next) => {
  if (c.req.method !== "OPTIONS") await next();
  else {
    c.res = c.body(null, 204, {
      "Access-Control-Allow-Methods": "GET, POST, PUT, DELETE",
      "Access-Control-Allow-Headers": c.req.header("Access-Control-Request-Headers") ?? "",
      "Access-Control-Max-Age": "86400",
    });
  }
  c.res.headers.set("Access-Control-Allow-Origin", "*");
  c.res.headers.set("Access-Control-Expose-Headers", "ETag, Location, Retry-After");
};

/** Guards every page under a personal link. `stranger` is how its object refuses a key that it doesn't know. */
export function personalLink(stranger: Fault["reason"]): MiddlewareHandler<App> {
  return async (c, next) => {
    if (!v.is(Key, c.req.param("key"))) throw new Refused({ reason: "no_such_seat" });
    c.header("Cache-Control", "no-store");
    await next();
    // Here a wrong key is a broken link, and not a stranger.
    if (isRefusal(c.error, stranger)) throw new Refused({ reason: "no_such_seat" });
  };
}
