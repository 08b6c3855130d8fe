import type { MiddlewareHandler } from "hono";
import type { Child } from "hono/jsx";
import type { Fault } from "../platform/faults.ts";
import { Notice } from "../ui/controls.tsx";
import { EmbedLayout } from "../ui/embed.tsx";
import { statusFor } from "../ui/faults.ts";
import { TEXTS } from "../ui/texts.ts";
import { render, type Viewer } from "../ui/viewer.ts";
import { type App, type AppContext, acceptedLang, asLang, originOf } from "./context.ts";
import { settingsIn } from "./cookies.ts";
import { textIn } from "./request.ts";
import { errorNotice, fromHtmx } from "./respond.ts";

// What other sites may frame. These pages are the same for everyone: they read no cookie and set none.

function anonymousViewer(c: AppContext): Viewer {
  const chosen = asLang(c.req.query("lang"));
  const usual = acceptedLang(c.req.header("Accept-Language"));
  return {
    lang: chosen ?? usual ?? "en",
    langFrom: chosen ? "link" : usual ? "browser" : "default",
    origin: originOf(c),
    settings: settingsIn({}),
  };
}

/** Sends an embed that is already rendered. `page` and `sendHtml` would set cookies. */
export function sendEmbed(c: AppContext, html: string, fault?: Fault | null): Response {
  return c.html(html, fault ? statusFor(fault) : 200, { Vary: "Accept-Language" });
}

export function embed(c: AppContext, view: Child, fault?: Fault | null): Response {
  return sendEmbed(c, render(c.var.viewer, view), fault);
}

export function embedRefusal(c: AppContext, fault: Fault): Response {
  c.set("viewer", anonymousViewer(c));
  if (fromHtmx(c)) return errorNotice(c, <Notice fault={fault} />, fault);
  const view = (
    <EmbedLayout title={TEXTS[c.var.viewer.lang].site.trouble.refused} source="/">
      <Notice fault={fault} />
    </EmbedLayout>
  );
  return embed(c, view, fault);
}

export const readAnonymously: MiddlewareHandler<App> = (c, next) => {
  c.set("fields", textIn(c.req.query()));
  c.set("viewer", anonymousViewer(c));
  return next();
};
