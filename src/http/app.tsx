import { Hono } from "hono";
import { routePath } from "hono/route";
import { type Fault, statusFor } from "../faults.ts";
import { logError } from "../log.ts";
import { Notice } from "../views/controls.tsx";
import { ErrorPage } from "../views/site/error.tsx";
import { problem } from "./api/route.ts";
import { API_ROOT, api } from "./api/routes.ts";
import { type App, type AppContext, Refused } from "./context.ts";
import { securityHeaders } from "./guards.ts";
import { viewerOf } from "./pages/request.ts";
import { errorNotice, errorPage, fromHtmx } from "./pages/respond.ts";
import { pages } from "./pages/routes.ts";

export const app: Hono<App> = new Hono<App>()
  .use(securityHeaders)
  .get("/healthz", (c) => c.text("ok\n"))
  .route(API_ROOT, api)
  .route("/", pages)
  .notFound((c) => refusal(c, { reason: "no_such_page" }))
  .onError((error, c) => {
    if (error instanceof Refused) return refusal(c, error.fault);
    logError(`${c.req.method} ${routePath(c)}`, error);
    return refusal(c, { reason: "server_error" });
  });

function refusal(c: AppContext, fault: Fault): Response {
  if (c.req.path.startsWith("/api/")) return problem(c, fault);
  // The fault may have come before the request was read.
  if (!c.get("viewer")) c.set("viewer", viewerOf(c, c.req.query("lang")));
  if (fromHtmx(c)) return errorNotice(c, <Notice fault={fault} />, fault);
  const status = statusFor(fault);
  // Still encoded, and with one slash at its start, or a link to it could lead to another site.
  const url = c.req.method === "GET" ? new URL(c.req.url).pathname.replace(/^\/+/, "/") : "/";
  return errorPage(c, <ErrorPage fault={fault} status={status} url={url} />, fault);
}
