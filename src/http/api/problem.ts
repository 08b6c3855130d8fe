import { type Code, codeOf, type Fault, statusFor } from "../../faults.ts";
import { explain, type Lang, TEXTS } from "../../i18n/languages.ts";
import type { AppContext } from "../context.ts";
import { acceptedLang, asLang } from "../language.ts";

/** The API ignores cookies. */
export function apiLang(c: AppContext): Lang {
  return asLang(c.req.query("lang")) ?? acceptedLang(c.req.header("Accept-Language")) ?? "en";
}

const TITLES = {
  400: "Bad Request",
  401: "Unauthorized",
  403: "Forbidden",
  404: "Not Found",
  409: "Conflict",
  413: "Content Too Large",
  422: "Unprocessable Content",
  429: "Too Many Requests",
  500: "Internal Server Error",
} as const;

/** RFC 9457. */
export interface Problem {
  readonly type: "about:blank";
  readonly title: string;
  readonly status: number;
  readonly code: Code;
  readonly detail: string;
}

export function problem(c: AppContext, fault: Fault): Response {
  const status = statusFor(fault);
  const lang = apiLang(c);
  const detail = explain(TEXTS[lang], fault);
  const body: Problem = { type: "about:blank", title: TITLES[status], status, code: codeOf(fault), detail };
  if (status === 401) c.header("WWW-Authenticate", "Bearer");
  return c.body(JSON.stringify(body), status, {
    "Content-Type": "application/problem+json",
    "Content-Language": lang,
  });
}
