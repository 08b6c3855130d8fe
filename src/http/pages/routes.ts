import { Hono } from "hono";
import { MAX_PDN_BYTES } from "../../pdn/read.ts";
import type { App } from "../context.ts";
import { capBody, MAX_BODY, sameSiteOnly, smallBody } from "../guards.ts";
import { alerts } from "./alerts.ts";
import { deviceLink } from "./device-link.tsx";
import { home } from "./home.tsx";
import { matchFiles, matchRoutes } from "./match.ts";
import { myData } from "./my-data.tsx";
import { newMatch } from "./new-match.tsx";
import { readRequest } from "./request.ts";
import { cookielessOnly, keepingSeat, personalLink, takingSeat } from "./seat.tsx";
import { settings } from "./settings.tsx";
import { study } from "./study.tsx";

/** A file, and the form round it. */
const pdnBody = capBody(MAX_PDN_BYTES + MAX_BODY, { reason: "pdn_too_large" });

export const pages: Hono<App> = new Hono<App>()
  .use(sameSiteOnly)
  .post("*", (c, next) => (c.req.path === "/import" ? pdnBody : smallBody)(c, next))
  .use(readRequest)
  .use("/m/:id/seat/:key/*", personalLink)
  .get("/m/:id/seat/:key/play", cookielessOnly)
  .route("/", home)
  .route("/", newMatch)
  .route("/m/:id", matchRoutes)
  .route("/m/:id", matchFiles)
  .route("/m/:id", takingSeat)
  .route("/m/:id", keepingSeat)
  .route("/m/:id/seat/:key/play", matchRoutes)
  .route("/m/:id/seat/:key/play", keepingSeat)
  .route("/", study)
  .route("/", settings)
  .route("/", alerts)
  .route("/", myData)
  .route("/", deviceLink);
