import { Hono } from "hono";
import type { App } from "../../web/context.ts";
import { feed } from "./pages/feed.tsx";
import { home } from "./pages/home.tsx";
import { myData } from "./pages/my-data.tsx";
import { people } from "./pages/people.tsx";
import { record } from "./pages/record.tsx";
import { settings } from "./pages/settings.tsx";

export const personPages: Hono<App> = new Hono<App>()
  .route("/", home)
  .route("/", record)
  .route("/", settings)
  .route("/", feed)
  .route("/", myData)
  .route("/", people);
