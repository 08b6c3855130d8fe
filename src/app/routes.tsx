import { Hono } from "hono";
import { routePath } from "hono/route";
import { MAX_PDN_BYTES } from "../checkers/pdn/read.ts";
import { followAddress } from "../features/alerts/pages/email.tsx";
import { alertPages } from "../features/alerts/pages.ts";
import { analysisEmbeds, analysisPages } from "../features/analysis/pages.tsx";
import { learnPages } from "../features/learn/pages.tsx";
import { matchEmbeds } from "../features/match/pages/replay.tsx";
import { matchPages } from "../features/match/pages.ts";
import { operatorApi, operatorPages } from "../features/operator/pages.tsx";
import { knowPerson } from "../features/person/client/browser.ts";
import { toPublicAddress } from "../features/person/pages/address.ts";
import { personPages } from "../features/person/pages.ts";
import { studyEmbeds, studyPages } from "../features/study/pages.ts";
import { ImportPage } from "../features/study/views/import.tsx";
import { tournamentEmbeds, tournamentPages } from "../features/tournament/pages.tsx";
import type { Fault } from "../platform/faults.ts";
import { logError } from "../platform/log.ts";
import { isQuotaSpent, untilQuotaReturns } from "../platform/quota.ts";
import { Notice } from "../ui/controls.tsx";
import { explain, statusFor } from "../ui/faults.ts";
import { type App, type AppContext, Refused } from "../web/context.ts";
import { embedRefusal, readAnonymously } from "../web/embed.tsx";
import { capBody, isEmbed, MAX_BODY, sameSiteOnly, securityHeaders, smallBody } from "../web/guards.ts";
import { problem } from "../web/problem.ts";
import { readRequest, UPLOAD_PATH, viewerOf } from "../web/request.ts";
import { errorNotice, errorPage, fromHtmx } from "../web/respond.ts";
import { API_ROOT, api } from "./api.ts";
import { ErrorPage } from "./error.tsx";
import { sendManifest } from "./manifest.ts";

/** A file, and the form round it. */
const pdnBody = capBody(MAX_PDN_BYTES + MAX_BODY, { reason: "pdn_too_large" });

const pages: Hono<App> = new Hono<App>()
  .use(sameSiteOnly)
  .post("*", (c, next) => (c.req.path === UPLOAD_PATH ? pdnBody : smallBody)(c, next))
  .use(readRequest)
  .use(toPublicAddress)
  .use(followAddress)

  .on("POST", ["/settings", "/m", "/m/:id/join", "/m/:id/copy", "/t/:id/enter"], knowPerson)
  .get("/manifest.webmanifest", sendManifest)
  .route("/", personPages)
  .route("/", matchPages)
  .route("/", tournamentPages)
  .route("/", studyPages)
  .route("/", analysisPages)
  .route("/", learnPages)
  .route("/", alertPages)
  .route("/operator", operatorPages);

const embeds: Hono<App> = new Hono<App>()
  .use(readAnonymously)
  .route("/", analysisEmbeds)
  .route("/", matchEmbeds)
  .route("/", tournamentEmbeds)
  .route("/", studyEmbeds)
  // Nothing under /embed falls through to the pages, which have cookies.
  .all("*", (c) => c.notFound());

export const app: Hono<App> = new Hono<App>()
  .use(securityHeaders)
  .get("/healthz", (c) => c.text("ok\n"))
  .route(API_ROOT, api)
  .route("/operator/api", operatorApi)
  .route("/embed", embeds)
  .route("/", pages)
  .notFound((c) => refusal(c, { reason: "no_such_page" }))
  .onError((error, c) => {
    if (error instanceof Refused) return refusal(c, error.fault);
    logError(`${c.req.method} ${routePath(c)}`, error);
    if (!isQuotaSpent(error)) return refusal(c, { reason: "server_error" });
    const wait = untilQuotaReturns(Date.now());
    c.header("Retry-After", String(Math.ceil(wait / 1000)));
    return refusal(c, { reason: "quota_spent", wait });
  });

function refusal(c: AppContext, fault: Fault): Response {
  if (/^(\/operator)?\/api\//.test(c.req.path)) return problem(c, fault);
  if (isEmbed(c)) return embedRefusal(c, fault);
  // The fault may have come before the request was read.
  if (!c.get("viewer")) c.set("viewer", viewerOf(c, c.req.query("lang")));
  // Our own script asks so, to show the words by itself.
  if (c.req.header("Accept") === "text/plain")
    return c.text(explain(c.var.viewer.lang, fault), statusFor(fault));
  if (fromHtmx(c)) return errorNotice(c, <Notice fault={fault} />, fault);
  if (c.req.path === UPLOAD_PATH)
    return errorPage(c, <ImportPage fault={fault} fields={c.var.fields ?? {}} />, fault);
  const status = statusFor(fault);
  // Still encoded, and with one slash at its start, or a link to it could lead to another site.
  const path = new URL(c.req.url).pathname.replace(/^\/+/, "/");
  const url = c.req.method === "GET" ? path : "/";
  const passing = ["rate_limited", "server_error", "quota_spent", "signed_out"].includes(fault.reason);
  const unsent = passing && !path.startsWith("/operator") && c.req.method === "POST" && c.var.fields;
  return errorPage(
    c,
    <ErrorPage
      fault={fault}
      status={status}
      url={url}
      {...(unsent && { unsent: { action: path, fields: unsent } })}
    />,
    fault,
  );
}
