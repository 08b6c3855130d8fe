import { Hono, type MiddlewareHandler } from "hono";
import { fail, ok, type Result } from "../../../base/result.ts";
import type { Fault } from "../../../platform/faults.ts";
import { logError } from "../../../platform/log.ts";
import { stubOf } from "../../../platform/stub.ts";
import { hashToken, isToken } from "../../../platform/tokens.ts";
import { QuestionPage } from "../../../ui/question.tsx";
import { TEXTS } from "../../../ui/texts.ts";
import { type App, type AppContext, Refused } from "../../../web/context.ts";
import { ownPlayers, readCookie, storedPlayersOf, writeAlerts } from "../../../web/cookies.ts";
import { addressOf } from "../../../web/guards.ts";
import { countingMisses } from "../../../web/misses.ts";
import { profilesOf } from "../../../web/objects.ts";
import { goTo, page } from "../../../web/respond.ts";
import { check, NewAddress } from "../../../web/schemas.ts";
import { playerStub } from "../../person/client.ts";
import type { EmailSubscriber } from "../../person/object/subscribers.ts";
import { mailboxOf } from "../client.ts";
import type { Mailbox } from "../object.ts";
import type { AlertNote, OwnAddress } from "../views/page.tsx";
import { ALERT_NOTES, AlertsPage, MailDonePage, MyGamesPage } from "../views/page.tsx";

// Giving an address, asking for one's games, and the links that come by mail.

async function addressesOf(c: AppContext): Promise<EmailSubscriber[]> {
  return (await profilesOf(c, await storedPlayersOf(c))).flatMap((profile) => profile?.email ?? []);
}

/** The browser's address as its players have it, which is noted for the pages that can't ask them. */
export async function ownAddress(c: AppContext): Promise<OwnAddress | null> {
  if (!c.var.viewer.email) return null;
  const all = await addressesOf(c);
  const own = all.find(({ confirmed }) => !confirmed) ?? all[0] ?? null;
  writeAlerts(c, "damas-email", own && (own.confirmed ? "on" : "asked"));
  c.set("viewer", { ...c.var.viewer, email: own?.confirmed ? "on" : "offered" });
  return own;
}

export function alertNoteIn(c: AppContext): AlertNote | undefined {
  return ALERT_NOTES.find((note) => note === c.var.fields.note);
}

/** On any page, notices an address that was confirmed elsewhere, and has mail follow a change of language. */
export const followAddress: MiddlewareHandler<App> = async (c, next) => {
  const state = c.req.method === "GET" && c.var.viewer.email && readCookie(c, "damas-email");
  const { lang } = c.var.viewer;
  try {
    if (state === "asked") await ownAddress(c);
    if (state && c.req.query("lang") === lang && readCookie(c, "damas-lang") !== lang)
      for (const player of await storedPlayersOf(c)) await playerStub(c.env, player).setMailLanguage(lang);
  } catch (error) {
    logError("address", error);
  }
  await next();
};

/** Before a personal link is voided, since a mailed link to all games would open its seat again. */
export async function voidMailedLinks(c: AppContext): Promise<void> {
  if (!c.var.viewer.email) return;
  for (const { mailbox } of await addressesOf(c)) await stubOf("Mailbox", c.env.MAILBOX, mailbox).voidLinks();
}

/** The form's address, if this client may have one more mail sent. */
async function addressIn(c: AppContext): Promise<Result<string, Fault>> {
  const form = check(NewAddress, { email: "", ...c.var.fields });
  if (!form.ok) return form;
  if (c.env.RATE_LIMIT === "off") return ok(form.value.email);
  // The rate limit binding counts by the minute, which would let one client write to thousands in a day.
  const counter = stubOf("Mailbox", c.env.MAILBOX, await hashToken(`client ${addressOf(c)}`));
  return (await counter.countRequest()) ? ok(form.value.email) : fail({ reason: "too_many_mails" });
}

async function giveAddress(c: AppContext): Promise<Result<AlertNote, Fault>> {
  const { lang, origin } = c.var.viewer;
  const own = await ownPlayers(c);
  const address = await addressIn(c);
  if (!address.ok) return address;
  const players: string[] = [];
  for (const player of own) {
    const { confirmed } = await playerStub(c.env, player).giveAddress(address.value, lang);
    if (!confirmed) players.push(player);
  }
  if (players.length === 0) return ok("confirmed");
  const mailbox = await mailboxOf(c.env, address.value);
  const sent = await mailbox.askToConfirm(address.value, { players, lang, origin });
  return sent ? ok("asked") : fail({ reason: "too_many_mails" });
}

function matchIn(c: AppContext): string | undefined {
  const { match = "" } = c.var.fields;
  return isToken(match) ? match : undefined;
}

/** Leads back to the page that the form was on. */
function backWith(c: AppContext, note: AlertNote): Response {
  const match = matchIn(c);
  return goTo(c, match ? "/alerts" : "/settings", { match, note });
}

async function alertsPage(c: AppContext, fault?: Fault): Promise<Response> {
  const draft = fault && c.var.fields.email;
  return page(
    c,
    <AlertsPage
      own={await ownAddress(c)}
      note={alertNoteIn(c)}
      match={matchIn(c)}
      fault={fault}
      draft={draft}
    />,
    fault,
  );
}

/** Calls the mailbox of a mailed link, and refuses a link that it doesn't know. */
async function atLink<Kind>(
  c: AppContext,
  call: (mailbox: DurableObjectStub<Mailbox>, token: string) => Promise<Kind | null>,
): Promise<Kind> {
  const { mailbox = "", token = "" } = c.req.param();
  const ask = (): Promise<Kind | null> => call(stubOf("Mailbox", c.env.MAILBOX, mailbox), token);
  const kind = isToken(mailbox) && (await countingMisses(c, "link", mailbox, ask, (found) => found !== null));
  if (!kind) throw new Refused({ reason: "mail_expired" });
  c.header("Cache-Control", "no-store");
  return kind;
}

const whenOn: MiddlewareHandler<App> = async (c, next) => (c.var.viewer.email ? next() : c.notFound());

export const email: Hono<App> = new Hono<App>()
  .get("/alerts", (c) => alertsPage(c))
  // A refused form leaves its own address in the bar.
  .get("/alerts/email", (c) => goTo(c, "/alerts"))
  .post("/alerts/email", whenOn, async (c) => {
    const given = await giveAddress(c);
    return given.ok ? backWith(c, given.value) : alertsPage(c, given.fault);
  })
  .post("/alerts/email/remove", whenOn, async (c) => {
    for (const player of await ownPlayers(c)) await playerStub(c.env, player).removeAddress();
    return backWith(c, "removed");
  })
  .get("/recover", whenOn, (c) => page(c, <MyGamesPage note={alertNoteIn(c)} />))
  .post("/recover", whenOn, async (c) => {
    const address = await addressIn(c);
    if (!address.ok)
      return page(c, <MyGamesPage fault={address.fault} draft={c.var.fields.email} />, address.fault);
    // Not awaited, so that the time taken doesn't tell a known address either.
    const asked = (await mailboxOf(c.env, address.value)).askForGames(c.var.viewer.lang);
    c.executionCtx.waitUntil(asked.catch((error: unknown) => logError("recover", error)));
    return goTo(c, "/recover", { note: "gamesSent" });
  })
  // A GET only asks, since mail scanners follow links.
  .get("/mail/:mailbox/:token", async (c) => {
    const kind = await atLink(c, async (mailbox, token) => mailbox.peek(token));
    const question = TEXTS[c.var.viewer.lang].alerts.questions[kind];
    return page(c, <QuestionPage question={question} action={c.req.path} back="/" />);
  })
  .post("/mail/:mailbox/:token", async (c) => {
    const kind = await atLink(c, async (mailbox, token) => mailbox.peek(token));
    const players = kind === "games" ? await ownPlayers(c) : [];
    await atLink(c, async (mailbox, token) => mailbox.follow(token, players, c.var.viewer.lang));
    // Not a redirect, which RFC 8058 forbids.
    if (kind !== "games")
      return page(c, <MailDonePage note={kind === "stop" ? "removed" : "confirmed"} url="/" />);
    await ownAddress(c);
    return goTo(c, "/", { note: "recovered" });
  });
