import type { Credential, SignOut } from "../../../platform/access.ts";
import { byPlayers } from "../../../platform/access.ts";
import { hashToken } from "../../../platform/tokens.ts";
import type { Settings } from "../../../ui/viewer.ts";
import { joinProgress } from "../../learn/domain/progress.ts";
import type { Away } from "../../match/domain/state.ts";
import type { EmailSubscriber } from "./subscribers.ts";

// The record is stored as it stands here. To change it, see docs/architecture.md.

/** All that a person's object stores, besides their holdings, chores and subscribers. */
export interface PersonRecord {
  /** What their cookie and their link hold. Null until a browser of theirs has shown it. */
  readonly secret: string | null;
  /** Null until they have chosen any. */
  readonly settings: Settings | null;
  /** With the puzzles, as `makeProgress` writes it. */
  readonly progress: string | null;
  /** What the feed's address must hold, once its first address has been replaced. */
  readonly feedKey: string | null;
  /** The feeds of those who were merged into this person. */
  readonly formerFeeds: readonly string[];
  /** Their latest holiday, which also covers the matches that begin during it. */
  readonly away: Away | null;
  readonly erasedAt: number;
  /** The opponents whose invitations they don't take, each as a listing's `against`. */
  readonly blocked: readonly string[];
  /** The hashes of names that they had before a merge, or that are being erased. Erase goes by them, and then drops them. */
  readonly formerNames: readonly string[];
  /** The players that they were before a merge or a signing out, which some holdings may still have. */
  readonly formerly: readonly string[];
  /** Their latest signing out, for the holdings that have yet to hear of it. */
  readonly signOut: SignOut | null;
  readonly successor: Successor | null;
}

/** Merging and signing out both move a person to another object. The old one then only points to it. */
export interface Successor {
  readonly player: string;
  /** With it, the old secret opens nothing. `endpoint` is the hash of the one push subscription that stays. */
  readonly signOut: (SignOut & { readonly endpoint: string | null }) | null;
  /** The successor has taken everything. */
  readonly done: boolean;
}

export const BLANK: PersonRecord = {
  secret: null,
  settings: null,
  progress: null,
  feedKey: null,
  formerFeeds: [],
  away: null,
  erasedAt: 0,
  blocked: [],
  formerNames: [],
  formerly: [],
  signOut: null,
  successor: null,
};

const MOST_FORMERLY = 100;

/** A person, as a route knows them. */
export interface Profile
  extends Pick<PersonRecord, "secret" | "settings" | "progress" | "away" | "erasedAt" | "formerly"> {
  readonly player: string;
  /** The ends of their feed's addresses, the present one first. */
  readonly feeds: readonly string[];
  readonly addresses: readonly EmailSubscriber[];
  readonly stored: boolean;
  readonly holdsAny: boolean;
  /** Some holdings have yet to hear of a merge, a signing out or an erasure. */
  readonly busy: boolean;
}

/** What a profile has from the record alone. */
export function profileOf(player: string, record: PersonRecord): Profile {
  const { secret, settings, progress, away, erasedAt, formerly } = record;
  return {
    ...{ player, secret, settings, progress, away, erasedAt, formerly, feeds: feedsOf(player, record) },
    ...{ addresses: [], stored: false, holdsAny: false, busy: false },
  };
}

function feedsOf(player: string, { feedKey, formerFeeds }: PersonRecord): string[] {
  return [player + (feedKey ?? ""), ...formerFeeds];
}

/** Opens all that a person holds, though some of it may not know them by their present player yet. */
export function credentialOfPerson({ player, formerly }: Pick<Profile, "player" | "formerly">): Credential {
  return byPlayers([player, ...formerly]);
}

export function presentHoliday({ away }: Profile, now: number): Away | null {
  return away && away.until > now ? away : null;
}

/** Whether a browser would lose anything by becoming someone else. */
export function isSomeone({ holdsAny, addresses, settings, progress }: Profile): boolean {
  return holdsAny || addresses.length > 0 || Boolean(settings?.name ?? progress);
}

/** The hashes of all the names that a person has gone by. */
export function namesOf({ settings, formerNames }: PersonRecord): string[] {
  return settings?.name ? [...formerNames, hashToken(settings.name)] : [...formerNames];
}

/** The record of a person who has taken in the player `from`, whose record is `other`. */
export function absorbed(own: PersonRecord, from: string, other: PersonRecord): PersonRecord {
  const signOut = other.successor?.signOut;
  const settings = own.settings ?? other.settings;
  const name = own.settings?.name ?? other.settings?.name ?? null;
  return {
    ...own,
    settings: settings && { ...settings, name, linkSaved: !signOut && settings.linkSaved },
    progress: joinProgress(own.progress, other.progress),
    // Another device may have seen the feed's address, as it may have seen any key.
    formerFeeds: signOut ? [] : [...own.formerFeeds, ...feedsOf(from, other)].slice(-MOST_FORMERLY),
    away: (other.away?.until ?? 0) > (own.away?.until ?? 0) ? other.away : own.away,
    erasedAt: Math.max(own.erasedAt, other.erasedAt),
    blocked: [...new Set([...own.blocked, ...other.blocked])],
    formerNames: [...new Set([...own.formerNames, ...namesOf(other)])].slice(-MOST_FORMERLY),
    formerly: [...new Set([...own.formerly, ...other.formerly, from])].slice(-MOST_FORMERLY),
    signOut: signOut ? { seed: signOut.seed, device: signOut.device } : (own.signOut ?? other.signOut),
  };
}
