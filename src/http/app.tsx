import { Hono } from "hono";
import { routePath } from "hono/route";
import { type Fault, statusFor } from "../faults.ts";
import { explain, TEXTS } from "../i18n/languages.ts";
import { logError } from "../log.ts";
import { MAX_PDN_BYTES } from "../pdn/read.ts";
import { Notice } from "../views/controls.tsx";
import { ErrorPage } from "../views/site/error.tsx";
import { ImportPage } from "../views/study/import.tsx";
import { problem } from "./api/route.ts";
import { API_ROOT, api } from "./api/routes.ts";
import { type App, type AppContext, Refused } from "./context.ts";
import { capBody, isEmbed, MAX_BODY, sameSiteOnly, securityHeaders, smallBody } from "./guards.ts";
import { alerts } from "./pages/alerts.ts";
import { analysis, matchAnalysis } from "./pages/analysis.tsx";
import { deviceLink } from "./pages/device-link.tsx";
import { email, followAddress } from "./pages/email.tsx";
import { embedRefusal, embeds } from "./pages/embed.tsx";
import { feed } from "./pages/feed.tsx";
import { home } from "./pages/home.tsx";
import { matchFiles, matchRoutes } from "./pages/match.ts";
import { dropErasedName, myData } from "./pages/my-data.tsx";
import { newMatch } from "./pages/new-match.tsx";
import { newStudy } from "./pages/new-study.tsx";
import { newTournament } from "./pages/new-tournament.tsx";
import { puzzles } from "./pages/puzzles.tsx";
import { readRequest, viewerOf } from "./pages/request.ts";
import { errorNotice, errorPage, fromHtmx } from "./pages/respond.ts";
import { rules } from "./pages/rules.tsx";
import { cookielessOnly, keepingSeat, personalLink, takingSeat } from "./pages/seat.tsx";
import { settings } from "./pages/settings.tsx";
import { study } from "./pages/study.tsx";
import { tournamentFilesAndLinks, tournamentRoutes } from "./pages/tournament.ts";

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
