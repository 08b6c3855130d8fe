import { Hono } from "hono";
import { routePath } from "hono/route";
import { MAX_PDN_BYTES } from "../checkers/pdn/read.ts";
import { email, followAddress } from "../features/alerts/pages/email.tsx";
import { alerts } from "../features/alerts/pages/push.ts";
import { analysis, matchAnalysis } from "../features/analysis/pages.tsx";
import { rules } from "../features/learn/pages/rules.tsx";
import { puzzles } from "../features/learn/pages.tsx";
import { newMatch } from "../features/match/pages/new.tsx";
import { matchFiles, matchRoutes } from "../features/match/pages/play.ts";
import { cookielessOnly, keepingSeat, personalLink, takingSeat } from "../features/match/pages/seat.tsx";
import { deviceLink } from "../features/person/pages/device-link.tsx";
import { feed } from "../features/person/pages/feed.tsx";
import { home } from "../features/person/pages/home.tsx";
import { dropErasedName, myData } from "../features/person/pages/my-data.tsx";
import { settings } from "../features/person/pages/settings.tsx";
import { newStudy } from "../features/study/pages/new.tsx";
import { study } from "../features/study/pages/study.tsx";
import { ImportPage } from "../features/study/views/import.tsx";
import { newTournament } from "../features/tournament/pages/new.tsx";
import { tournamentFilesAndLinks, tournamentRoutes } from "../features/tournament/pages.tsx";
import { type Fault, statusFor } from "../platform/faults.ts";
import { logError } from "../platform/log.ts";
import { Notice } from "../ui/controls.tsx";
import { explain, TEXTS } from "../ui/texts.ts";
import { problem } from "../web/api.ts";
import { type App, type AppContext, Refused } from "../web/context.ts";
import { embedRefusal, embeds } from "../web/embed.tsx";
import { capBody, isEmbed, MAX_BODY, sameSiteOnly, securityHeaders, smallBody } from "../web/guards.ts";
import { readRequest, viewerOf } from "../web/request.ts";
import { errorNotice, errorPage, fromHtmx } from "../web/respond.ts";
import { API_ROOT, api } from "./api.ts";
import { ErrorPage } from "./error.tsx";

/** A file, and the form round it. */
const pdnBody = capBody(MAX_PDN_BYTES + MAX_BODY, { reason: "pdn_too_large" });

const pages: Hono<App> = new Hono<App>()
  .use(sameSiteOnly)
  .post("*", (c, next) => (c.req.path === "/import" ? pdnBody : smallBody)(c, next))
  .use(readRequest)
  .use(followAddress)
  .use("/m/:id/seat/:key/*", personalLink)
  .get("/m/:id/seat/:key/play", cookielessOnly)
  .on("GET", ["/", "/settings"], dropErasedName)
  .on("POST", ["/settings", "/link", "/m", "/m/:id/join", "/m/:id/copy"], dropErasedName)
  .route("/", home)
  .route("/", newMatch)
  .route("/m/:id", matchRoutes)
  .route("/m/:id", matchFiles)
  .route("/m/:id", matchAnalysis)
  .route("/m/:id", takingSeat)
  .route("/m/:id", keepingSeat)
  .route("/m/:id/seat/:key/play", matchRoutes)
  .route("/m/:id/seat/:key/play", keepingSeat)
  .route("/m/:id/seat/:key/play", matchAnalysis)
  .route("/", analysis)
  .route("/", newTournament)
  .use("/t/:id/seat/:key/*", personalLink)
  .route("/t/:id", tournamentRoutes)
  .route("/t/:id", tournamentFilesAndLinks)
  .route("/t/:id/seat/:key/play", tournamentRoutes)
  .route("/", rules)
  .route("/", newStudy)
  .route("/s/:id", study)
  .route("/", puzzles)
  .route("/", settings)
  .route("/", feed)
  .route("/", alerts)
  .route("/", email)
  .route("/", myData)
  .route("/", deviceLink);

export const app: Hono<App> = new Hono<App>()
  .use(securityHeaders)
  .get("/healthz", (c) => c.text("ok\n"))
  .route(API_ROOT, api)
  .route("/embed", embeds)
  .route("/", pages)
  .notFound((c) => refusal(c, { reason: "no_such_page" }))
  .onError((error, c) => {
    if (error instanceof Refused) return refusal(c, error.fault);
    logError(`${c.req.method} ${routePath(c)}`, error);
    return refusal(c, { reason: "server_error" });
  });

function refusal(c: AppContext, fault: Fault): Response {
  if (c.req.path.startsWith("/api/")) return problem(c, fault);
  if (isEmbed(c)) return embedRefusal(c, fault);
  // The fault may have come before the request was read.
  if (!c.get("viewer")) c.set("viewer", viewerOf(c, c.req.query("lang")));
  // Our own script asks so, to show the words by itself.
  if (c.req.header("Accept") === "text/plain")
    return c.text(explain(TEXTS[c.var.viewer.lang], fault), statusFor(fault));
  if (fromHtmx(c)) return errorNotice(c, <Notice fault={fault} />, fault);
  if (c.req.path === "/import")
    return errorPage(c, <ImportPage fault={fault} fields={c.var.fields ?? {}} />, fault);
  const status = statusFor(fault);
  // Still encoded, and with one slash at its start, or a link to it could lead to another site.
  const path = new URL(c.req.url).pathname.replace(/^\/+/, "/");
  const url = c.req.method === "GET" ? path : "/";
  const passing = fault.reason === "rate_limited" || fault.reason === "server_error";
  const unsent = passing && c.req.method === "POST" && c.var.fields;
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
