import { Hono } from "hono";
import { ANYONE } from "../../platform/access.ts";
import type { App } from "../../web/context.ts";
import { sendEmbed } from "../../web/embed.tsx";
import { studyIn } from "./client.ts";
import { starting } from "./pages/new.tsx";
import { gameFormat, study } from "./pages/study.tsx";

export const studyPages: Hono<App> = new Hono<App>().route("/", starting).route("/s/:id", study);

export const studyEmbeds: Hono<App> = new Hono<App>().get("/s/:id", async (c) => {
  const reply = await studyIn(c).read(ANYONE, gameFormat(c, "embed", c.var.fields));
  return "html" in reply ? sendEmbed(c, reply.html, reply.fault) : c.notFound();
});
