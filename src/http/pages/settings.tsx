import { Hono } from "hono";
import * as v from "valibot";
import type { Fault } from "../../faults.ts";
import { TEXTS } from "../../i18n/languages.ts";
import { SUBSCRIPTIONS } from "../../objects/notifier.ts";
import { pushKeys } from "../../objects/push-keys.ts";
import { SubscriptionSchema } from "../../push/subscription.ts";
import { QuestionPage } from "../../views/site/question.tsx";
import { SettingsPage } from "../../views/site/settings.tsx";
import { withQuery } from "../../views/viewer.tsx";
import { type App, type AppContext, Refused, unwrap } from "../context.ts";
import { charge, clientOf } from "../limits.ts";
import { check, Name } from "../schemas.ts";
import { playersOf, secretsOf, settingsIn, writeSettings } from "./cookies.ts";
import { feedPath } from "./files.ts";
import { Games, inBatches } from "./games.ts";
import { goTo, page } from "./respond.ts";

async function feedUrl(c: AppContext): Promise<string | null> {
  const { origin, lang } = c.var.viewer;
  const players = await playersOf(c);
  return players.length > 0 ? withQuery(origin + feedPath(players), { lang }) : null;
}

/** The browser's players, for what can't be done without cookies. */
async function ownPlayers(c: AppContext): Promise<string[]> {
  const players = await playersOf(c);
  if (players.length === 0) throw new Refused({ reason: "needs_cookies" });
  await charge(c, "seat");
  return players;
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
    writeSettings(c, { ...settingsIn(fields), name: form.value.name ?? null });
    return c.redirect(localAddress(c, fields.back) ?? "/settings", 303);
  })
  // An installed app has no address bar to paste a link into.
  .post("/open", (c) => {
    const address = localAddress(c, c.var.fields.link);
    return address && /^\/(link|m)\//.test(address)
      ? goTo(c, address)
      : refused(c, { reason: "not_our_link" });
  })
  .get("/erase", (c) =>
    page(
      c,
      <QuestionPage
        question={TEXTS[c.var.viewer.lang].settings.data.erase}
        action="/erase"
        back="/settings"
      />,
    ),
  )
  .post("/erase", async (c) => {
    const players = await ownPlayers(c);
    const order = {
      credential: { key: null, players },
      action: { type: "erase" },
      client: clientOf(c),
    } as const;
    const { entries } = await Games.of(c, players);
    await inBatches(entries, async ({ id }) => c.env.MATCH.getByName(id).order(order, c.var.viewer.origin));
    writeSettings(c, { ...c.var.viewer.settings, name: null });
    return goTo(c, "/", { note: "erased" });
  })
  .get("/push/key", async (c) => c.text((await pushKeys(c.env)).publicKey))
  .post("/push/on", async (c) => {
    const { lang, origin } = c.var.viewer;
    const subscription = unwrap(check(SubscriptionSchema, c.var.fields));
    for (const player of await ownPlayers(c)) {
      const taken = await c.env.PLAYER.getByName(player).subscribe({ subscription, lang, origin });
      if (!taken) throw new Refused({ reason: "too_many_subscriptions", limit: SUBSCRIPTIONS });
    }
    return c.body(null, 204);
  })
  .post("/push/off", async (c) => {
    for (const player of await ownPlayers(c))
      await c.env.PLAYER.getByName(player).unsubscribe(c.var.fields.endpoint ?? "");
    return c.body(null, 204);
  });
