import { Hono } from "hono";
import * as v from "valibot";
import type { Fault } from "../../faults.ts";
import { feedPath } from "../../views/addresses.ts";
import { SettingsPage } from "../../views/site/settings.tsx";
import { withQuery } from "../../views/viewer.ts";
import { type App, type AppContext, Refused, secretsOf } from "../context.ts";
import { check, Name } from "../schemas.ts";
import { playersOf, settingsIn, writeSettings } from "./cookies.ts";
import { goTo, page } from "./respond.ts";

async function feedUrl(c: AppContext): Promise<string | null> {
  const { origin, lang } = c.var.viewer;
  const players = await playersOf(c);
  return players.length > 0 ? withQuery(origin + feedPath(players), { lang }) : null;
}

/** The path and query of an address on this site, or null for any other. */
function localAddress(c: AppContext, address: string | undefined): string | null {
  const { origin } = c.var.viewer;
  const url = address ? URL.parse(address.trim(), origin) : null;
  return url?.href.startsWith(`${origin}/`) && !url.pathname.startsWith("//")
    ? url.pathname + url.search
    : null;
}

async function refused(c: AppContext, fault: Fault): Promise<Response> {
  return page(c, <SettingsPage feedUrl={await feedUrl(c)} fault={fault} draft={c.var.fields} />, fault);
}

export const settings: Hono<App> = new Hono<App>()
  .get("/settings", async (c) =>
    page(c, <SettingsPage feedUrl={await feedUrl(c)} saved={c.var.fields.saved === "1"} />),
  )
  .post("/settings", async (c) => {
    const { fields, viewer } = c.var;
    if (secretsOf(c).length === 0) throw new Refused({ reason: "needs_cookies" });
    const form = check(v.object({ name: v.nullish(Name) }), { name: viewer.settings.name, ...fields });
    if (!form.ok) return refused(c, form.fault);
    writeSettings(c, { ...settingsIn(fields), level: viewer.settings.level, name: form.value.name ?? null });
    return c.redirect(localAddress(c, fields.back) ?? "/settings", 303);
  })
  // An installed app has no address bar to paste a link into.
  .post("/open", (c) => {
    const address = localAddress(c, c.var.fields.link);
    return address && /^\/(link|m)\//.test(address)
      ? goTo(c, address)
      : refused(c, { reason: "not_our_link" });
  });
