import type { Context } from "hono";
import { getCookie } from "hono/cookie";
import { parseAccept } from "hono/utils/accept";
import type { Result } from "../base/result.ts";
import type { Env } from "../platform/env.ts";
import type { Fault } from "../platform/faults.ts";
import { isToken } from "../platform/tokens.ts";
import { LANGS, type Lang } from "../ui/texts.ts";
import type { Fields, Viewer } from "../ui/viewer.ts";

export interface App {
  Bindings: Env;
  Variables: {
    viewer: Viewer;
    /** A page request's query and form fields together. */
    fields: Fields;

    /** The cookies that this request has changed so far. */
    cookies?: Readonly<Record<string, string>>;
  };
}

export type AppContext = Context<App>;

/** Carries a fault from anywhere in a route to the one error handler. It never crosses RPC. */
export class Refused extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.reason);
    this.fault = fault;
  }
}

export function isRefusal(error: unknown, reason: Fault["reason"]): boolean {
  return error instanceof Refused && error.fault.reason === reason;
}

export function unwrap<Value>(result: Result<Value, Fault>): Value {
  if (!result.ok) throw new Refused(result.fault);
  return result.value;
}

/** The address that links are written with. */
export function originOf(c: AppContext): string {
  const { url } = c.req;
  // The runtime has normalised a request's URL, so its origin needs no parser.
  return c.env.PUBLIC_URL
    ? new URL(c.env.PUBLIC_URL).origin
    : url.slice(0, url.indexOf("/", "https://".length));
}

export const SECRETS_A_BROWSER = 8;

/** The secrets of the browser's person: theirs first, then any that some of their holdings still know them by. */
export function secretsOf(c: AppContext): string[] {
  return tokensIn(c.get("cookies")?.damas ?? sentCookie(c, "damas")).slice(0, SECRETS_A_BROWSER);
}

/** The same, as the request came with them. */
export function secretsSent(c: AppContext): string[] {
  return tokensIn(sentCookie(c, "damas")).slice(0, SECRETS_A_BROWSER);
}

export function tokensIn(cookie = ""): string[] {
  return cookie.split(".").filter(isToken);
}

export function asLang(text: string | undefined): Lang | undefined {
  return LANGS.find((lang) => lang === text?.slice(0, 3).replace(/[-_]$/, "").toLowerCase());
}

/** The language of ours that an Accept-Language header likes best. */
export function acceptedLang(header: string | undefined): Lang | undefined {
  const liked = parseAccept(header ?? "").filter(({ q }) => q > 0);
  return liked.map(({ type }) => asLang(type)).find(Boolean);
}

/** On HTTPS these have a prefix, with which a browser lets no other host set them. */
export const SECRET_COOKIES: readonly string[] = ["damas", "damas-others", "damas-operator"];

export const HOST_PREFIX = "__Host-";

/** As it came with the request. One from before the prefix counts until it has been replaced. */
export function sentCookie(c: AppContext, name: string): string | undefined {
  return (SECRET_COOKIES.includes(name) ? getCookie(c, HOST_PREFIX + name) : undefined) ?? getCookie(c, name);
}
