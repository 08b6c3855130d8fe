import type { MiddlewareHandler } from "hono";
import type { Result } from "../../../base/result.ts";
import type { Fault } from "../../../platform/faults.ts";
import { logError, orLogged } from "../../../platform/log.ts";
import { isQuotaSpent } from "../../../platform/quota.ts";
import { hashToken, randomToken } from "../../../platform/tokens.ts";
import type { Settings } from "../../../ui/viewer.ts";
import type { App, AppContext } from "../../../web/context.ts";
import { isRefusal, Refused, SECRETS_A_BROWSER, secretsOf, unwrap } from "../../../web/context.ts";
import {
  dropCookie,
  isNewcomer,
  keepCookie,
  namedAt,
  readCookie,
  writeAddressState,
  writeSecrets,
  writeSettings,
} from "../../../web/cookies.ts";
import { charge } from "../../../web/guards.ts";
import { countingMisses } from "../../../web/misses.ts";
import { writeWaiting } from "../../../web/waiting.ts";
import { playerStub } from "../client.ts";
import type { Profile } from "../domain/state.ts";
import { BLANK, profileOf } from "../domain/state.ts";
import type { Answered, Answers, PersonQuery, PlayerCommand, PlayerStub } from "../formats.ts";

// Who a browser is. Its cookies hold the person's secret, and a copy of what a match's page must know of them.

export interface Person extends Answered {
  readonly secret: string;
  /** Their object gave no answer, so this is only what the cookies say. */
  readonly unreadable?: true;
}

const people = new WeakMap<Request, Promise<Person | null>>();
const signedOut = new WeakSet<Request>();

/** Asks once in a request, and brings the cookies up to date. Null for a browser that is no one yet. */
export function personOf(c: AppContext, query?: PersonQuery): Promise<Person | null> {
  const person = people.get(c.req.raw) ?? identify(c, query);
  people.set(c.req.raw, person);
  return person;
}

/** Asks the browser's person something, in the same call that says who they are if it can. Null if they have nothing. */
export async function askPerson<Asked extends PersonQuery>(
  c: AppContext,
  query: Asked,
): Promise<Answers[Asked["type"]] | null> {
  const first = !people.has(c.req.raw);
  const person = await personOf(c, query);
  if (!person?.stored) return null;
  if (first && person.answer) return person.answer as Answers[Asked["type"]];
  return unwrap(await playerStub(c.env, person.player).read(query));
}

/** After `personOf`, and once: the browser has been signed out, and is yet to be told. */
export function wasSignedOut(c: AppContext): boolean {
  const untold = readCookie(c, "damas-signed-out") !== undefined;
  dropCookie(c, "damas-signed-out");
  return untold;
}

/** For the pages that show the person's name, and the forms that publish it. */
export const knowPerson: MiddlewareHandler<App> = async (c, next) => {
  await takersOf(c);
  await next();
};

/** The players to seat: the person's own, or none for a browser that refuses cookies. */
export async function takersOf(c: AppContext): Promise<string[]> {
  const person = await personOf(c);
  if (signedOut.has(c.req.raw) && c.req.method === "POST") throw new Refused({ reason: "signed_out" });
  return person ? [person.player] : [];
}

/** For a form that can't do without cookies. */
export async function ownPerson(c: AppContext): Promise<Person> {
  await takersOf(c);
  const person = await personOf(c);
  if (!person) throw new Refused({ reason: "needs_cookies" });
  await charge(c, "seat");
  return person;
}

/** Sends a command to the browser's person. */
export async function tellPerson(c: AppContext, command: PlayerCommand): Promise<Person> {
  const { player, secret } = await ownPerson(c);
  return adopt(c, personFrom(await playerStub(c.env, player).submit(command, secret), secret));
}

/** Remembers what a form chose in passing. A person who can't be told loses only that. */
export async function rememberSettings(c: AppContext, changes: Partial<Settings>): Promise<void> {
  const person = await personOf(c);
  const settings = { ...c.var.viewer.settings, ...changes };
  if (!person || JSON.stringify(settings) === JSON.stringify(c.var.viewer.settings)) return;
  const save = playerStub(c.env, person.player).submit({ type: "save", settings }, person.secret);
  if (await orLogged("settings", save)) writeSettings(c, settings);
}

export function blankPerson(secret: string): Person {
  return { ...profileOf(hashToken(secret), BLANK), secret };
}

/** Whoever a secret stands for now, after any merges. Null if it has been signed out. */
export async function personWith(c: AppContext, secret: string, query?: PersonQuery): Promise<Person | null> {
  const player = hashToken(secret);
  const reply = await lookUp(c, player, (stub) => stub.submit({ type: "identify", query }, secret));
  return !reply.ok && reply.fault.reason === "signed_out" ? null : personFrom(reply, secret);
}

/** Asks for a player that the request names. One who has stored nothing counts as a miss. */
export function lookUp(
  c: AppContext,
  player: string,
  ask: (stub: PlayerStub) => Promise<Result<Profile, Fault>>,
): Promise<Result<Profile, Fault>> {
  return countingMisses(
    c,
    "player",
    player,
    () => ask(playerStub(c.env, player)),
    (found) => !found.ok || found.value.stored,
  );
}

/** `secret` serves until the person has stored one. */
function personFrom(reply: Result<Profile, Fault>, secret: string): Person {
  const profile = unwrap(reply);
  return { ...profile, secret: profile.secret ?? secret };
}

/** Brings one person's holdings to another, and gives the two as one. */
export async function merge(c: AppContext, from: Person, to: Person): Promise<Person> {
  return personFrom(await playerStub(c.env, from.player).submit({ type: "merge", to: to.player }), to.secret);
}

/** Makes the browser this person. Until all their holdings know them, it keeps the secrets that they had before. */
export function adopt(c: AppContext, person: Person): Person {
  const earlier = secretsOf(c).filter((secret) => person.busy && person.formerly.includes(hashToken(secret)));
  const secrets = [person.secret, ...earlier].slice(0, SECRETS_A_BROWSER);
  if (secrets.join() !== secretsOf(c).join()) writeSecrets(c, secrets);
  writeSettings(c, person.settings);
  const states = person.addresses
    .filter(({ bounced }) => !bounced)
    .map(({ confirmed }) => (confirmed ? "on" : "asked"));
  writeAddressState(c, states.includes("on") ? "on" : (states[0] ?? null));
  people.set(c.req.raw, Promise.resolve(person));
  return person;
}

async function identify(c: AppContext, query?: PersonQuery): Promise<Person | null> {
  const [secret] = secretsOf(c);
  if (!secret) return null;
  if (isNewcomer(c)) return blankPerson(secret);
  try {
    const person = (await personInCookie(c, query)) ?? (await afterOwnSignOut(c));
    if (person) return await refresh(c, person);
  } catch (error) {
    if (isRefusal(error, "rate_limited") || isQuotaSpent(error)) throw error;
    // A damaged person must not stop anyone from playing.
    logError("person", error);
    return { ...blankPerson(secret), stored: true, holdsAny: true, unreadable: true };
  }
  signedOut.add(c.req.raw);
  keepCookie(c, "damas-signed-out", "1");
  writeWaiting(c, []);
  return adopt(c, blankPerson(randomToken()));
}

/** A cookie with several secrets is one person, so they are merged as they are met. */
async function personInCookie(c: AppContext, query?: PersonQuery): Promise<Person | null> {
  let person: Person | null = null;
  for (const secret of secretsOf(c)) {
    if (person?.formerly.includes(hashToken(secret))) continue;
    const found: Person | null = await personWith(c, secret, person ? undefined : query);
    if (found) person = person && person.player !== found.player ? await merge(c, found, person) : found;
  }
  return person;
}

/** This browser signed the others out, and the answer with its new secret never came. */
async function afterOwnSignOut(c: AppContext): Promise<Person | null> {
  const [seed, [secret = ""]] = [readCookie(c, "damas-next"), secretsOf(c)];
  const person = seed ? await personWith(c, nextSecret(secret, seed)) : null;
  return person?.formerly.includes(hashToken(secret)) ? person : null;
}

/** The secret that signing out gives. It follows from the old one, so that two people of a browser never share it. */
export function nextSecret(secret: string, seed: string): string {
  return hashToken(`next ${secret} ${seed}`);
}

/** Takes up settings that only the cookie has, and drops a name that has been erased on another device. */
async function refresh(c: AppContext, person: Person): Promise<Person> {
  const cached = c.var.viewer.settings;
  if (!person.settings && readCookie(c, "damas-settings")) {
    const settings = { ...cached, name: person.erasedAt > namedAt(c) ? null : cached.name };
    await playerStub(c.env, person.player).submit({ type: "save", settings }, person.secret);
    return refresh(c, { ...person, settings, stored: true });
  }
  if (
    cached.name &&
    person.erasedAt > 0 &&
    cached.name !== person.settings?.name &&
    c.var.fields.name === cached.name
  )
    c.set("fields", { ...c.var.fields, name: person.settings?.name ?? "" });
  return adopt(c, person);
}
