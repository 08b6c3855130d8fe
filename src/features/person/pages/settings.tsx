import { Hono } from "hono";
import * as v from "valibot";
import { DAY } from "../../../base/duration.ts";
import type { Fault } from "../../../platform/faults.ts";
import { inBatches } from "../../../platform/stub.ts";
import { randomToken } from "../../../platform/tokens.ts";
import type { Settings } from "../../../ui/viewer.ts";
import type { App, AppContext } from "../../../web/context.ts";
import { noteStoring, settingsIn } from "../../../web/cookies.ts";
import { type FormAnswer, type FormPage, form, forms } from "../../../web/forms.ts";
import { clientOf } from "../../../web/guards.ts";
import { wholeNumber } from "../../../web/request.ts";
import { forbidStoring, goTo, page } from "../../../web/respond.ts";
import { Name } from "../../../web/schemas.ts";
import { alertNote } from "../../alerts/widgets/controls.tsx";
import { matchStub } from "../../match/client.ts";
import { LIMITS } from "../../match/domain/limits.ts";
import type { Away } from "../../match/domain/state.ts";
import { waitsThroughHoliday } from "../../match/domain/summary.ts";
import { awayIn, HOLIDAY_FORM } from "../../match/schemas.ts";
import { youAreAway } from "../../match/widgets/holiday.tsx";
import { adopt, blankPerson, personOf, tellPerson, wasSignedOut } from "../client/browser.ts";
import { openMatches } from "../client/lists.ts";
import { credentialOfPerson, presentHoliday } from "../domain/state.ts";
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
function noteIn(c: AppContext, away: Away | null): string | undefined {
  const { saved, note, short } = c.var.fields;
  const { settings: words, away: holiday, home, people, lang } = TEXTS[c.var.viewer.lang];
  const cut = wholeNumber(short);
  if (away && cut !== undefined) return youAreAway(lang, away) + (cut ? ` ${holiday.short(cut)}` : "");
  if (wasSignedOut(c)) return home.notes.signedOut;
  if (note === "signedOut" || note === "signingOut") return people.signOut[note];
  if (note === "back") return holiday.back;
  if (note === "feedReplaced") return words.turns.replace.done;
  return saved === "1" ? words.saved : alertNote(lang, note);
}

/** On a first visit it shows the link and the feed of the secret that comes with the page. */
async function show(c: AppContext, fault?: Fault): Promise<Response> {
  const person =
    (await personOf(c)) ?? (c.req.method === "GET" ? adopt(c, blankPerson(randomToken())) : null);
  // Once its link has been seen, another device may store something for this person.
  noteStoring(c);
  const feed = person && !person.unreadable ? feedUrl(c.var.viewer, person) : null;
  forbidStoring(c);
  return page(
    c,
    <SettingsPage
      person={person}
      feedUrl={feed}
      note={noteIn(c, person && presentHoliday(person, Date.now()))}
      fault={fault}
      draft={fault && c.var.fields}
    />,
    fault,
  );
}

/** The first of our links in some text, as a chat app copies it, with or without its `https://`. */
function pastedAddress(c: AppContext, text = ""): string | null {
  const start = `${new URL(c.var.viewer.origin).host}/`;
  const link = text
    .split(/\s/)
    .map((word) => word.replace(/^[<("]?(https?:\/\/)?/, ""))
    .find((word) => word.startsWith(start));
  return localAddress(c, link?.slice(start.length - 1));
}

async function save(c: AppContext, changes: Partial<Settings>): Promise<Response> {
  await personOf(c);
  await tellPerson(c, { type: "save", settings: { ...c.var.viewer.settings, ...changes } });
  return c.redirect(localAddress(c, c.var.fields.back) ?? "/settings", 303);
}

const SETTINGS_PAGE: FormPage = { back: (c) => goTo(c, "/settings"), refused: show };

/** Goes away, or with null comes back, in every match that has a friend or a clock to wait on them. */
async function setHoliday(c: AppContext, away: Away | null): Promise<FormAnswer> {
  const until = away?.until ?? null;
  if (until !== null && until <= Date.now()) return { reason: "holiday_in_past" };
  const latest = Date.now() + LIMITS.holidayDays * DAY;
  // First, so that a match that begins meanwhile is covered one way or the other.
  const person = await tellPerson(c, {
    type: "holiday",
    away: away && { ...away, until: Math.min(away.until, latest) },
  });
  const open = (await openMatches(c, person)).filter(waitsThroughHoliday);
  const request = {
    credential: credentialOfPerson(person),
    command: { type: "holiday", ...away, until, orLess: true },
    format: { type: "summary" },
    client: clientOf(c),
  } as const;
  const returns = await inBatches(open, async ({ id }) => {
    const reply = await matchStub(c.env, id)
      .submit(request)
      .catch(() => null);
    return (reply?.ok && reply.value.you && reply.value.away[reply.value.you]?.until) || null;
  });
  if (until === null) return goTo(c, "/settings", { note: "back" });
  return goTo(c, "/settings", {
    short: returns.filter((time) => time !== until).length,
  });
}

export const settings: Hono<App> = new Hono<App>()
  .get("/settings", (c) => show(c))
  .route(
    "/",
    forms(SETTINGS_PAGE, [
      form("/settings", { name: v.optional(Name) }, (c, { name = c.var.viewer.settings.name }) => {
        const { theme, numbers, confirm } = settingsIn(c.var.fields);
        return save(c, { name, theme, numbers, confirm });
      }),
      form("/settings/link-saved", {}, (c) => save(c, { linkSaved: true })),
      form("/holiday", HOLIDAY_FORM, (c, fields) => setHoliday(c, awayIn(fields))),
      form("/holiday/end", {}, (c) => setHoliday(c, null)),
      // An installed app has no address bar to paste a link into.
      form("/open", {}, (c) => {
        const address = pastedAddress(c, c.var.fields.link);
        return address ? goTo(c, address) : { reason: "not_our_link" };
      }),
    ]),
  );
