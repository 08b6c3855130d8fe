import type { Holders } from "../../../platform/access.ts";
import { orLogged } from "../../../platform/log.ts";
import { inBatches } from "../../../platform/stub.ts";
import { hashToken, randomToken } from "../../../platform/tokens.ts";
import type { AppContext } from "../../../web/context.ts";
import { Refused } from "../../../web/context.ts";
import { dropCookie, othersOf, writeOthers } from "../../../web/cookies.ts";
import { tokensOfForm } from "../../../web/forms.ts";
import { charge } from "../../../web/guards.ts";
import { goTo } from "../../../web/respond.ts";
import { writeWaiting } from "../../../web/waiting.ts";
import { stopClocks } from "../../match/client.ts";
import { waitsThroughHoliday } from "../../match/domain/summary.ts";
import { credentialOfPerson, isSomeone, presentHoliday } from "../domain/state.ts";
import type { Person } from "./browser.ts";
import { adopt, blankPerson, merge, personOf, personWith, rememberSettings } from "./browser.ts";
import { openMatches } from "./lists.ts";

// A browser that several people share. It is one of them at a time, and remembers the others.

/** A class, and more. */
const PEOPLE_A_BROWSER = 40;

/** Makes the browser someone else, and remembers who it was. Nothing passes from one to the other. */
export async function switchTo(c: AppContext, person: Person): Promise<void> {
  const present = await personOf(c);
  const same = (secret: string): boolean => credentialOfPerson(person).players.includes(hashToken(secret));
  const left = present && isSomeone(present) ? [present.secret] : [];
  const others = [...new Set([...left, ...othersOf(c)])].filter((secret) => !same(secret));
  if (others.length >= PEOPLE_A_BROWSER)
    throw new Refused({ reason: "too_many_people", limit: PEOPLE_A_BROWSER });
  writeOthers(c, others);
  writeWaiting(c, []);
  dropCookie(c, "damas-signed-out");
  adopt(c, person);
}

/** What opening a seat's or an entrant's link does in this browser. */
export interface Claim {
  /** The person has it, and no other side. */
  readonly held: boolean;
  /** It seems to be someone else's, so the browser switches to them. */
  readonly switches: boolean;
  /** The person may take it instead, since they are not its opponent. */
  readonly mayMerge: boolean;
  /** Who the browser is now. */
  readonly name: string | null;
}

/** A slip is always taken for another person's, since two pupils may share a name. */
export async function claimOf(c: AppContext, holders: Holders, link: "seat" | "slip"): Promise<Claim> {
  const person = await personOf(c);
  const own = person ? credentialOfPerson(person).players : [];
  const name = person?.settings?.name ?? null;
  const rival = holders.rivals.some((player) => own.includes(player));
  const held = !rival && holders.players.some((player) => own.includes(player));
  const named = holders.name !== name && (holders.players.length > 0 || Boolean(name && holders.name));
  const switches = !held && person !== null && isSomeone(person) && (rival || named || link === "slip");
  return { held, switches, mayMerge: !rival, name };
}

/** Does what the claim's form asks, and gives the players that take the seat or the entry. */
export async function takersOfLink(
  c: AppContext,
  holders: Holders,
  link: "seat" | "slip",
): Promise<string[]> {
  const { switches, mayMerge, name } = await claimOf(c, holders, link);
  const present = await personOf(c);
  if (!present) return [];
  await charge(c, "seat");
  const switching = switches && !(mayMerge && c.var.fields.merge === "1");
  if (switching) {
    const known = othersOf(c).find((secret) => holders.players.includes(hashToken(secret)));
    // The new secret follows from the form, so that a double tap makes one person.
    const fresh = tokensOfForm(c, c.var.fields.nonce ? "" : randomToken()).key;
    await switchTo(c, (known && (await personWith(c, known))) || blankPerson(fresh));
  }
  const isTheirs = switching || (!name && (link === "slip" || holders.players.length > 0));
  if (isTheirs && !c.var.viewer.settings.name) await rememberSettings(c, { name: holders.name });
  return [((await personOf(c)) ?? present).player];
}

/** Answers the form of someone's link: switches to them, or with `merge` brings this browser's games to them. */
export async function become(c: AppContext, person: Person): Promise<Response> {
  const present = await personOf(c);
  const merging = present && present.player !== person.player && c.var.fields.merge === "1";
  const together = merging ? await merge(c, present, person) : person;
  if (merging) adopt(c, together);
  await switchTo(c, together);
  if (merging && presentHoliday(together, Date.now()))
    await inBatches((await openMatches(c, together)).filter(waitsThroughHoliday), ({ id }) =>
      orLogged("holiday", stopClocks(c.env, id, [together])),
    );
  return goTo(c, "/", { note: merging ? "merged" : "opened" });
}

/** For the question that comes before `become`. */
export function someoneIn(present: Person | null): { name: string | null } | null {
  return present && isSomeone(present) ? { name: present.settings?.name ?? null } : null;
}
