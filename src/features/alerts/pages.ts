import { Hono } from "hono";
import type { App } from "../../web/context.ts";
import { email } from "./pages/email.tsx";
import { push } from "./pages/push.ts";

export const alertPages: Hono<App> = new Hono<App>().route("/", push).route("/", email);
