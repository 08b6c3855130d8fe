import { Hono } from "hono";
import * as v from "valibot";
import { byPlayers } from "../../../platform/access.ts";
import type { Fault } from "../../../platform/faults.ts";
import { inBatches } from "../../../platform/stub.ts";
import { type App, type AppContext, Refused, secretsOf } from "../../../web/context.ts";
import { ownPlayers, settingsIn, writeSettings } from "../../../web/cookies.ts";
import { type FormAnswer, type FormPage, form, forms } from "../../../web/forms.ts";
import { clientOf } from "../../../web/guards.ts";
import { wholeNumber } from "../../../web/request.ts";
import { goTo, page } from "../../../web/respond.ts";
import { Name } from "../../../web/schemas.ts";
import { ownAddress } from "../../alerts/client/address.ts";
import { alertNote } from "../../alerts/widgets/controls.tsx";
import { matchStub } from "../../match/client.ts";
import { NewHoliday } from "../../match/schemas.ts";
import { matchListOf } from "../client/lists.ts";
import { TEXTS } from "../texts.ts";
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
  const { settings: words, away: holiday, lang } = TEXTS[c.var.viewer.lang];
  const [stopped, cut] = [wholeNumber(away), wholeNumber(short)];
  if (stopped !== undefined) return holiday.stopped(stopped) + (cut ? ` ${holiday.short(cut)}` : "");
  if (note === "back") return holiday.back;
  if (note === "feedReplaced") return words.turns.replace.done;
  return saved === "1" ? words.saved : alertNote(lang, note);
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

const SETTINGS_PAGE: FormPage = { back: (c) => goTo(c, "/settings"), refused };

/** Goes away, or with null comes back, in every match against a friend. */
async function setHoliday(c: AppContext, until: number | null): Promise<FormAnswer> {
  if (until !== null && until <= Date.now()) return { reason: "holiday_in_past" };
  const players = await ownPlayers(c);
  const open = (await (await matchListOf(c, players)).open()).filter(
    ({ result, opponent }) => !result && opponent === "friend",
  );
  const request = {
    credential: byPlayers(players),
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
}

export const settings: Hono<App> = new Hono<App>()
  .get("/settings", async (c) =>
    page(c, <SettingsPage feedUrl={await feedUrl(c)} address={await ownAddress(c)} note={noteIn(c)} />),
  )
  .route(
    "/",
    forms(SETTINGS_PAGE, [
      form("/settings", { name: v.optional(Name) }, (c, { name = c.var.viewer.settings.name }) => {
        const { fields, viewer } = c.var;
        if (secretsOf(c).length === 0) throw new Refused({ reason: "needs_cookies" });

        writeSettings(c, { ...settingsIn(fields), level: viewer.settings.level, name });
        return c.redirect(localAddress(c, fields.back) ?? "/settings", 303);
      }),
      form("/holiday", NewHoliday.entries, (c, { until }) => setHoliday(c, until)),
      form("/holiday/end", {}, (c) => setHoliday(c, null)),
      // An installed app has no address bar to paste a link into.
      form("/open", {}, (c) => {
        const address = localAddress(c, c.var.fields.link);
        return address && /^\/(link|m)\//.test(address) ? goTo(c, address) : { reason: "not_our_link" };
      }),
    ]),
  );
