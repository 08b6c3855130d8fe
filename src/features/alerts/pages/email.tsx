import { Hono, type MiddlewareHandler } from "hono";
import type { Result } from "../../../base/result.ts";
import type { Fault } from "../../../platform/faults.ts";
import { logError } from "../../../platform/log.ts";
import type { Delivery } from "../../../platform/outbox.ts";
import { hashToken, isToken } from "../../../platform/tokens.ts";
import { QuestionPage } from "../../../ui/question.tsx";
import { type App, type AppContext, Refused, secretsOf } from "../../../web/context.ts";
import { readCookie, settingsIn } from "../../../web/cookies.ts";
import { type FormAnswer, type FormPage, form, forms } from "../../../web/forms.ts";
import { addressOf, charge } from "../../../web/guards.ts";
import { countingMisses } from "../../../web/misses.ts";
import { goTo, page } from "../../../web/respond.ts";
import { ownPerson, personOf, tellPerson } from "../../person/client/browser.ts";
import { become, someoneIn } from "../../person/client/switching.ts";
import { playerStub } from "../../person/client.ts";
import type { Profile } from "../../person/domain/state.ts";
import { BecomePage } from "../../person/widgets/questions.tsx";
import { type MailboxStub, mailboxName, mailboxStub } from "../client.ts";
import { nameOfPlayer } from "../object/people.ts";
import { NewAddress } from "../schemas.ts";
import { TEXTS } from "../texts.ts";
import { type AlertNote, AlertsPage, MailDonePage, MyGamesPage } from "../views/page.tsx";
import { faultOfDelivery } from "./delivery.ts";

// Giving an address, testing alerts, asking for one's games, and the links that come by mail.

/** On any page, notices an address that was confirmed elsewhere, and has mail follow a change of language. */
export const followAddress: MiddlewareHandler<App> = async (c, next) => {
  const state = c.req.method === "GET" && c.var.viewer.email && readCookie(c, "damas-email");
  const { lang } = c.var.viewer;
  try {
    if (state === "asked") await personOf(c);
    if (state && c.req.query("lang") === lang && readCookie(c, "damas-lang") !== lang)
      await tellPerson(c, { type: "mail_language", lang });
  } catch (error) {
    logError("address", error);
  }
  await next();
};

/** The rate limit binding counts by the minute, which would let one client write to thousands in a day. */
function counterOf(c: AppContext): MailboxStub | null {
  return c.env.RATE_LIMIT === "off" ? null : mailboxStub(c.env, hashToken(`client ${addressOf(c)}`));
}

async function askToConfirm(c: AppContext, address: string, player: string): Promise<Delivery> {
  const { lang, origin } = c.var.viewer;
  const wait = await counterOf(c)?.countRequest();
  if (wait) return wait;
  const delivery = await mailboxStub(c.env, mailboxName(address)).askToConfirm(address, {
    player,
    lang,
    origin,
  });
  if (delivery !== "sent") await counterOf(c)?.uncount("client");
  return delivery;
}

/** A confirmed address gets the alerts until the new one is confirmed, since that may be mistyped. */
async function giveAddress(c: AppContext, address: string): Promise<FormAnswer> {
  const known = (await ownPerson(c)).addresses.some((each) => each.address === address);
  const { player, addresses } = await tellPerson(c, {
    type: "give_address",
    address,
    lang: c.var.viewer.lang,
  });
  const confirmed = addresses.some((each) => each.address === address && each.confirmed);
  const delivery = confirmed ? "sent" : await askToConfirm(c, address, player);
  if (delivery !== "sent") {
    if (!known) await tellPerson(c, { type: "remove_address", only: [address] });
    return faultOfDelivery(c, delivery);
  }
  const only = addresses
    .filter((each) => each.address !== address && (confirmed || !each.confirmed))
    .map((each) => each.address);
  if (only.length > 0) await tellPerson(c, { type: "remove_address", only });
  return backWith(c, confirmed ? "confirmed" : "asked");
}

function matchOfForm(c: AppContext): string | undefined {
  const { match = "" } = c.var.fields;
  return isToken(match) ? match : undefined;
}

/** Leads back to the page that the form was on. */
function backWith(c: AppContext, note: AlertNote): Response {
  const match = matchOfForm(c);
  return goTo(c, match ? "/alerts" : "/settings", { match, note });
}

async function alertsPage(c: AppContext, fault?: Fault): Promise<Response> {
  const draft = fault && c.var.fields.email;
  return page(
    c,
    <AlertsPage
      person={await personOf(c)}
      note={c.var.fields.note}
      match={matchOfForm(c)}
      fault={fault}
      draft={draft}
    />,
    fault,
  );
}

/** Calls the mailbox of a mailed link, and refuses a link that it doesn't know. */
async function atLink<Kind>(
  c: AppContext,
  call: (mailbox: MailboxStub, token: string) => Promise<Kind | null>,
): Promise<Kind> {
  const { mailbox = "", token = "" } = c.req.param();
  const ask = (): Promise<Kind | null> => call(mailboxStub(c.env, mailbox), token);
  const kind = isToken(mailbox) && (await countingMisses(c, "link", mailbox, ask, (found) => found !== null));
  if (!kind) throw new Refused({ reason: "mail_expired" });
  c.header("Cache-Control", "no-store");
  return kind;
}

/** Signing out voids the links that were mailed before it. */
function unlessSignedOut(reply: Result<Profile, Fault>): Profile {
  if (!reply.ok) throw new Refused({ reason: "mail_expired" });
  return reply.value;
}

const ALERTS_PAGE: FormPage = { back: (c) => goTo(c, "/alerts"), refused: alertsPage };

const RECOVER_PAGE: FormPage = {
  back: (c) => goTo(c, "/recover"),
  refused: (c, fault) => page(c, <MyGamesPage fault={fault} draft={c.var.fields.email} />, fault),
};

const whenOn: MiddlewareHandler<App> = async (c, next) => (c.var.viewer.email ? next() : c.notFound());

export const email: Hono<App> = new Hono<App>()
  .get("/alerts", (c) => alertsPage(c))
  .use("/alerts/email/*", whenOn)
  .use("/recover", whenOn)
  .get("/recover", (c) => page(c, <MyGamesPage note={c.var.fields.note} />))
  // A GET only asks, since mail scanners follow links.
  .get("/mail/:mailbox/:token", async (c) => {
    const link = await atLink(c, (mailbox, token) => mailbox.peek(token));
    if (link.kind !== "games") {
      const question = TEXTS[c.var.viewer.lang].alerts.questions[link.kind];
      return page(c, <QuestionPage question={question} action={c.req.path} back="/" actor={null} />);
    }
    const person = unlessSignedOut(await playerStub(c.env, link.player).read({ type: "profile" }));
    const present = await personOf(c);
    const name = await nameOfPlayer(c.env, person.player);
    return page(
      c,
      <BecomePage
        action={c.req.path}
        name={name}
        present={present?.player === person.player ? null : someoneIn(present)}
      />,
    );
  })
  .route(
    "/",
    forms(ALERTS_PAGE, [
      form("/alerts/email", NewAddress.entries, (c, { email }) => giveAddress(c, email)),
      form("/alerts/email/remove", {}, async (c) => {
        await tellPerson(c, { type: "remove_address" });
        return backWith(c, "removed");
      }),
      form("/alerts/test", {}, async (c) => {
        const deliveries = await playerStub(c.env, (await ownPerson(c)).player).testAlerts();
        // A subscription that is gone has just been dropped, and is no failure of the others.
        const live = deliveries.filter((delivery) => delivery !== "gone");
        const failed = live.find((delivery) => delivery !== "sent");
        // The page must show that the address is now off.
        if (live.includes("bounced")) await tellPerson(c, { type: "identify" });
        return failed ? faultOfDelivery(c, failed) : backWith(c, live[0] ? "tested" : "noAlerts");
      }),
    ]),
  )
  .route(
    "/",
    forms(RECOVER_PAGE, [
      form("/recover", NewAddress.entries, async (c, { email }) => {
        const wait = await counterOf(c)?.countRequest();
        if (wait) return faultOfDelivery(c, wait);
        // Not awaited, so that the time taken doesn't tell a known address either.
        const asked = mailboxStub(c.env, mailboxName(email)).askForGames(c.var.viewer.lang);
        c.executionCtx.waitUntil(asked.catch((error: unknown) => logError("recover", error)));
        return goTo(c, "/recover", { note: "gamesSent" });
      }),
    ]),
  )
  .route(
    "/",
    forms({ back: (c) => goTo(c, "/") }, [
      form("/mail/:mailbox/:token", {}, async (c) => {
        const link = await atLink(c, (mailbox, token) => mailbox.follow(token));
        // Not a redirect, which RFC 8058 forbids.
        if (link.kind !== "games")
          return page(c, <MailDonePage note={link.kind === "stop" ? "removed" : "confirmed"} url="/" />);
        // Another site's post comes with no cookie, and must not replace the one that the browser has.
        if (secretsOf(c).length === 0) throw new Refused({ reason: "needs_cookies" });
        await charge(c, "seat");
        const name = await nameOfPlayer(c.env, link.player);
        const person = unlessSignedOut(await playerStub(c.env, link.player).submit({ type: "identify" }));
        const settings = person.settings ?? { ...settingsIn({}), name };
        if (!person.settings) await playerStub(c.env, person.player).submit({ type: "save", settings });
        return become(c, { ...person, settings, secret: person.secret ?? "" });
      }),
    ]),
  );
