import { Hono } from "hono";
import * as v from "valibot";
import type { Fault } from "../../../platform/faults.ts";
import { TEXTS } from "../../../ui/texts.ts";
import { type App, type AppContext, Refused, secretsOf } from "../../../web/context.ts";
import { ownPlayers, settingsIn, writeSettings } from "../../../web/cookies.ts";
import { clientOf } from "../../../web/guards.ts";
import { matchListOf } from "../../../web/objects.ts";
import { holidayIn, wholeNumber } from "../../../web/request.ts";
import { goTo, page } from "../../../web/respond.ts";
import { check, Name } from "../../../web/schemas.ts";
import { alertNoteIn, ownAddress } from "../../alerts/pages/email.tsx";
import { matchStub } from "../../match/client.ts";
import { inBatches } from "../client/match-list.ts";
import { SettingsPage } from "../views/settings.tsx";
import { feedUrl } from "./feed.tsx";

/** The path and query of an address on this site, or null for any other. */
function localAddress(c: AppContext, address: string | undefined): string | null {
  const { origin } = c.var.viewer;
  const url = address ? URL.parse(address.trim(), origin) : null;
  return url?.href.startsWith(`${origin}/`) && !url.pathname.startsWith("//")
    ? url.pathname + url.search
    : null;
}

/** What was just done, in words. */
function noteIn(c: AppContext): string | undefined {
  const { saved, note, away, short } = c.var.fields;
  const { settings: words, holiday, alerts } = TEXTS[c.var.viewer.lang];
  const [stopped, cut] = [wholeNumber(away), wholeNumber(short)];
  if (stopped !== undefined) return holiday.stopped(stopped) + (cut ? ` ${holiday.short(cut)}` : "");
  if (note === "back") return holiday.back;
  if (note === "feedReplaced") return words.turns.replace.done;
  const alertNote = alertNoteIn(c);
  if (alertNote) return alerts.notes[alertNote];
  return saved === "1" ? words.saved : undefined;
}

async function refused(c: AppContext, fault: Fault): Promise<Response> {
  return page(
    c,
    <SettingsPage
      feedUrl={await feedUrl(c)}
      address={await ownAddress(c)}
      fault={fault}
      draft={c.var.fields}
    />,
    fault,
  );
}

export const settings: Hono<App> = new Hono<App>()
  .get("/settings", async (c) =>
    page(c, <SettingsPage feedUrl={await feedUrl(c)} address={await ownAddress(c)} note={noteIn(c)} />),
  )
  .post("/settings", async (c) => {
    const { fields, viewer } = c.var;
    if (secretsOf(c).length === 0) throw new Refused({ reason: "needs_cookies" });
    const form = check(v.object({ name: v.nullish(Name) }), { name: viewer.settings.name, ...fields });
    if (!form.ok) return refused(c, form.fault);
    writeSettings(c, { ...settingsIn(fields), level: viewer.settings.level, name: form.value.name ?? null });
    return c.redirect(localAddress(c, fields.back) ?? "/settings", 303);
  })
  .post("/holiday", async (c) => {
    const form = holidayIn(c.var.fields);
    if (!form.ok) return refused(c, form.fault);
    const { until } = form.value;
    if (until !== null && until <= Date.now()) return refused(c, { reason: "holiday_in_past" });
    const players = await ownPlayers(c);
    const open = (await (await matchListOf(c, players)).open()).filter(
      ({ result, opponent }) => !result && opponent === "friend",
    );
    const request = {
      credential: { key: null, players },
      command: { type: "holiday", until, orLess: true },
      format: { type: "summary" },
      client: clientOf(c),
    } as const;
    const returns = await inBatches(open, async ({ id }) => {
      const reply = await matchStub(c.env, id)
        .submit(request)
        .catch(() => null);
      return (reply?.ok && reply.value.you && reply.value.away[reply.value.you]) || null;
    });
    if (until === null) return goTo(c, "/settings", { note: "back" });
    return goTo(c, "/settings", {
      away: returns.filter(Boolean).length,
      short: returns.filter((time) => time !== until).length,
    });
  })
  // A refused form leaves its own address in the bar.
  .on("GET", ["/open", "/holiday", "/link"], (c) => goTo(c, "/settings"))
  // An installed app has no address bar to paste a link into.
  .post("/open", (c) => {
    const address = localAddress(c, c.var.fields.link);
    return address && /^\/(link|m)\//.test(address)
      ? goTo(c, address)
      : refused(c, { reason: "not_our_link" });
  });
