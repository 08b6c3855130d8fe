import { Hono } from "hono";
import { inBatches } from "../../../platform/stub.ts";
import { hashToken, randomToken } from "../../../platform/tokens.ts";
import { QuestionPage } from "../../../ui/question.tsx";
import type { App, AppContext } from "../../../web/context.ts";
import { Refused, secretsSent, unwrap } from "../../../web/context.ts";
import {
  deviceOf,
  dropCookie,
  othersOf,
  pushTagOf,
  readCookie,
  settingsIn,
  writeCookie,
  writeOthers,
} from "../../../web/cookies.ts";
import { form, forms, NONCE, tokensOfForm } from "../../../web/forms.ts";
import { charge } from "../../../web/guards.ts";
import { forbidStoring, goTo, page } from "../../../web/respond.ts";
import { writeWaiting } from "../../../web/waiting.ts";
import type { Person } from "../client/browser.ts";
import { adopt, blankPerson, nextSecret, ownPerson, personOf, personWith } from "../client/browser.ts";
import { become, someoneIn, switchTo } from "../client/switching.ts";
import { playerStub } from "../client.ts";
import { secretIn } from "../domain/link.ts";
import { TEXTS } from "../texts.ts";
import { PeoplePage, tagOf } from "../views/people.tsx";
import { BecomePage } from "../widgets/questions.tsx";

// My link, signing out, and the people of a shared browser.

async function personOfLink(c: AppContext): Promise<Person> {
  const secret = secretIn(c.req.param("token") ?? "");
  const person = secret && (await personWith(c, secret));
  if (!person) throw new Refused({ reason: secret ? "link_voided" : "link_wrong" });
  c.header("Cache-Control", "no-store");
  return person;
}

/** Everyone that the browser remembers, the present one first. Those who have been signed out are let go. */
async function peopleOf(c: AppContext): Promise<Person[]> {
  const present = await personOf(c);
  const unread = (secret: string): Person => ({ ...blankPerson(secret), unreadable: true });
  const found = await inBatches(othersOf(c), (secret) => personWith(c, secret).catch(() => unread(secret)));
  const all = [present, ...found].flatMap((person) => person ?? []);
  const people = all.filter(
    ({ player }, index) => all.findIndex((other) => other.player === player) === index,
  );
  writeOthers(
    c,
    people.flatMap((person) => (person === present ? [] : person.secret)),
  );
  return people;
}

async function personTagged(c: AppContext): Promise<Person | undefined> {
  return (await peopleOf(c)).find(({ player }) => tagOf(player) === c.req.param("tag"));
}

/** The browser keeps nothing of them, and gets no more of their notifications. */
async function forget(c: AppContext, person: Person): Promise<void> {
  const endpointHash = pushTagOf(c);
  if (endpointHash) await playerStub(c.env, person.player).submit({ type: "unsubscribe", endpointHash });
  writeOthers(
    c,
    othersOf(c).filter((secret) => secret !== person.secret),
  );
  if (person.player !== (await personOf(c))?.player) return;
  writeWaiting(c, []);
  adopt(c, blankPerson(randomToken()));
}

async function signOut(c: AppContext): Promise<Response> {
  const { player, secret } = await ownPerson(c);
  const seed = readCookie(c, "damas-next");
  if (!seed) return goTo(c, "/sign-out");
  // A second tap finds the browser at its new secret already.
  const again = secretsSent(c).some((earlier) => nextSecret(earlier, seed) === secret);
  const next = again ? secret : nextSecret(secret, seed);
  const command = {
    type: "sign_out",
    to: hashToken(next),
    device: deviceOf(c),
    endpoint: pushTagOf(c),
  } as const;
  const profile = unwrap(await playerStub(c.env, player).submit(again ? { type: "do_chores" } : command));
  adopt(c, { ...profile, secret: next });
  dropCookie(c, "damas-next");
  return goTo(c, "/settings", { note: profile.busy ? "signingOut" : "signedOut" });
}

export const people: Hono<App> = new Hono<App>()
  .get("/me/:token", async (c) => {
    const [person, present] = [await personOfLink(c), await personOf(c)];
    if (present?.player === person.player) return goTo(c, "/");
    return page(
      c,
      <BecomePage action={c.req.path} name={person.settings?.name ?? null} present={someoneIn(present)} />,
    );
  })
  .get("/link/:token", () => {
    throw new Refused({ reason: "link_voided" });
  })
  .get("/people", async (c) => {
    forbidStoring(c);
    return page(c, <PeoplePage people={await peopleOf(c)} />);
  })
  .get("/people/:tag/forget", async (c) => {
    const person = await personTagged(c);
    if (!person) return goTo(c, "/people");
    const { people, site } = TEXTS[c.var.viewer.lang];
    const question = { ...people.forget, title: people.forget.title(person.settings?.name ?? site.nameless) };
    return page(c, <QuestionPage question={question} action={c.req.path} back="/people" actor={null} />);
  })
  .get("/sign-out", async (c) => {
    const person = await personOf(c);
    // What the new secret follows from is in the browser before the old one is void, so a lost answer can't lock it out.
    writeCookie(c, "damas-next", randomToken());
    forbidStoring(c);
    const { signOut: words } = TEXTS[c.var.viewer.lang].people;
    const text = [words.text, ...(person?.addresses.map(({ address }) => words.address(address)) ?? [])].join(
      " ",
    );
    return page(c, <QuestionPage question={{ ...words, text }} action="/sign-out" back="/settings" />);
  })
  .route(
    "/",
    forms({ back: (c) => goTo(c, "/people") }, [
      form("/me/:token", {}, async (c) => {
        await charge(c, "seat");
        const person = await personOfLink(c);
        // Whoever opens it in another browser has it.
        const settings = { ...(person.settings ?? settingsIn({})), linkSaved: true };
        if (!person.settings?.linkSaved)
          await playerStub(c.env, person.player).submit({ type: "save", settings }, person.secret);
        return become(c, { ...person, settings });
      }),
      form("/sign-out", {}, signOut),
      form("/people/new", NONCE, async (c) => {
        await ownPerson(c);
        await switchTo(c, blankPerson(tokensOfForm(c).key));
        return goTo(c, "/");
      }),
      form("/people/:tag", {}, async (c) => {
        const person = await personTagged(c);
        if (person) await switchTo(c, person);
        return goTo(c, person ? "/" : "/people");
      }),
      form("/people/:tag/forget", {}, async (c) => {
        const person = await personTagged(c);
        if (person) await forget(c, person);
        return goTo(c, othersOf(c).length > 0 ? "/people" : "/");
      }),
    ]),
  );
