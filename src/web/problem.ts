import * as v from "valibot";
import { type Code, type Fault, HTTP_STATUSES } from "../platform/faults.ts";
import { codeOf, explain, statusFor } from "../ui/faults.ts";
import { apiLang } from "./api.ts";
import type { AppContext } from "./context.ts";
import { Count } from "./schemas.ts";

// How the API says no: RFC 9457.

export const ProblemJson = v.object({
  type: v.string(),
  title: v.string(),
  status: Count,
  code: v.picklist(Object.keys(HTTP_STATUSES) as Code[]),
  detail: v.string(),
});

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
  503: "Service Unavailable",
} as const;

export function problem(c: AppContext, fault: Fault): Response {
  const lang = apiLang(c);
  const status = statusFor(fault);
  if (status === 401) c.header("WWW-Authenticate", "Bearer");
  const json: v.InferOutput<typeof ProblemJson> = {
    type: "about:blank",
    title: TITLES[status],
    status,
    code: codeOf(fault),
    detail: explain(lang, fault),
  };
  return c.body(JSON.stringify(json), status, {
    "Content-Type": "application/problem+json",
    "Content-Language": lang,
  });
}
