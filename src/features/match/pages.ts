import { Hono } from "hono";
import type { App } from "../../web/context.ts";
import { personalLink } from "../../web/guards.ts";
import { starting } from "./pages/new.tsx";
import { playing } from "./pages/play.ts";
import { analysing, files } from "./pages/replay.tsx";
import { cookielessOnly, keepingSeat, takingSeat } from "./pages/seat.tsx";

/** What a player uses, whether a cookie or a key in the address says who they are. */
const seated = new Hono<App>().route("/", playing).route("/", keepingSeat).route("/", analysing);

export const matchPages: Hono<App> = new Hono<App>()
  .use("/m/:id/seat/:key/*", personalLink("not_your_seat"))
  .get("/m/:id/seat/:key/play", cookielessOnly)
  .route("/", starting)
  .route("/m/:id", seated)
  .route("/m/:id", files)
  .route("/m/:id", takingSeat)
  .route("/m/:id/seat/:key/play", seated);
