import { fail, ok, type Result } from "../base/result.ts";
import type { SharedFault } from "./faults.ts";
import type { Return } from "./returns.ts";
import { guestsIn, returnBy, shutOut } from "./returns.ts";
import { hashToken } from "./tokens.ts";

// Who holds a thing: a seat, a place in a tournament, the organiser's role or a study.

/** The people who may open one thing's link. Merging may bring as many again. */
const MOST_PLAYERS = 20;

export interface Holder {
  /** The API's bearer token, and the end of its link. */
  readonly key: string;
  /** Who holds it, each as the hash of a person's secret. The first is its owner, and the rest came by its link. */
  readonly players: readonly string[];
  /** It was made with a key alone, as a slip is, so whoever opened it first is no more its owner than the rest. */
  readonly ownerless?: true;
  /** Those who have asked to be let back in with no link. */
  readonly returns?: readonly Return[];
}

/** What a request shows of who sent it. A key, where there is one, decides alone. */
export interface Credential {
  readonly key: string | null;
  readonly players: readonly string[];
}

export const ANYONE: Credential = { key: null, players: [] };

export function byKey(key: string | null): Credential {
  return { key, players: [] };
}

export function byPlayers(players: readonly string[]): Credential {
  return { key: null, players };
}

export function holds(holder: Holder | null, { key, players }: Credential): boolean {
  if (!holder) return false;
  return key === null
    ? players.some((player) => holder.players.includes(player))
    : sameSecret(holder.key, key);
}

// Takes as long wherever the two differ.
function sameSecret(secret: string, guess: string): boolean {
  let difference = secret.length ^ guess.length;
  for (let index = 0; index < secret.length; index++) {
    difference |= secret.charCodeAt(index) ^ guess.charCodeAt(index);
  }
  return difference === 0;
}

/** Opens a link for these players, or voids it. `device` is the one whose conditional moves stay. */
export type LinkCommand = { readonly players: readonly string[] } & (
  | { readonly type: "claim" }
  | { readonly type: "void_link"; readonly old: string; readonly key: string; readonly device: string | null }
);

/** The key that it means to void has been replaced already, as by the first tap of two. */
export function isOutdated(holder: Holder, command: LinkCommand): boolean {
  return command.type === "void_link" && !holds(holder, byKey(command.old));
}

export function withLink<Held extends Holder>(holder: Held, command: LinkCommand): Result<Held, SharedFault> {
  const held = holder.players.length === 0 ? { ...holder, ownerless: true } : holder;
  if (command.type === "void_link") return ok(withNewKey(held, command.key, command.players));
  const players = [...new Set([...holder.players, ...command.players])];
  return players.length > Math.max(MOST_PLAYERS, holder.players.length)
    ? fail({ reason: "too_many_devices", limit: MOST_PLAYERS })
    : ok({ ...held, players });
}

/** Shuts out all but `kept` and the owner, whom no one that came by the link can put out. */
function withNewKey<Held extends Holder>(holder: Held, key: string, kept: readonly string[]): Held {
  const players = [...new Set([...holder.players.slice(0, holder.ownerless ? 0 : 1), ...kept])];
  return { ...holder, key, players, ...(holder.returns && { returns: shutOut(holder.returns) }) };
}

/** What a person's object tells each of their holdings. Its credential has all the players that they have been. */
export type PersonCommand = HandOver | Erase;

/** The players in `from` are now the person `to`. */
export interface HandOver {
  readonly type: "hand_over";
  readonly from: readonly string[];
  readonly to: string;
  /** With it, `from` is shut out, and so is whoever has seen the key. */
  readonly signOut: SignOut | null;
}

export interface SignOut {
  /** Each new key follows from this and the old key, so that a series still has one key for all its matches. */
  readonly seed: string;
  readonly device: string | null;
}

export interface Erase {
  readonly type: "erase";
  /** The hashes of the names that the person went by, to tell what is theirs. A single match's Erase has none. */
  readonly names?: readonly string[];
}

/** A role or a study is `shared` among people. A seat or an entry is one person's. */
export function handedOver<Held extends Holder>(
  holder: Held,
  { from, to, signOut }: HandOver,
  use: "personal" | "shared",
): Held {
  const swapped = (players: readonly string[]): readonly string[] => {
    const at = players.findIndex((player) => from.includes(player));
    if (at < 0) return players;
    const all = players.toSpliced(at, 0, to).filter((player) => !signOut || !from.includes(player));
    return [...new Set(all)].slice(0, 2 * MOST_PLAYERS);
  };
  const guest = signOut && returnBy(guestsIn(holder.returns), from);
  const staying = guest ? shutOut(holder.returns, guest.code) : holder.returns;
  const returns = staying?.map((each) => ({ ...each, players: swapped(each.players) }));
  const next = { ...holder, players: swapped(holder.players), ...(returns && { returns }) };
  if (!signOut || !holds(holder, byPlayers(from)))
    return JSON.stringify(next) === JSON.stringify(holder) ? holder : next;
  return withNewKey(next, hashToken(signOut.seed + holder.key), use === "shared" ? next.players : [to]);
}

/**
 * Of some seats or entries, those that Erase is about. Someone may also hold another's, by having opened its link.
 * So what they were the first to hold counts most, and then what has their name.
 */
export function ownAmong<Held extends Holder & { readonly name: string | null }>(
  holders: readonly Held[],
  credential: Credential,
  { names = [] }: Erase,
): Held[] {
  const owns = (holder: Held): boolean => credential.players.includes(holder.players[0] ?? "");
  const named = ({ name }: Held): boolean => name !== null && names.includes(hashToken(name));
  const isAnothers = (holder: Held): boolean =>
    Boolean(names[0] && holder.name && !holder.ownerless) && !owns(holder) && !named(holder);
  const rank = (holder: Held): number => 2 * Number(owns(holder)) + Number(named(holder));
  const held = holders.filter((holder) => holds(holder, credential) && !isAnothers(holder));
  return held.filter((holder) => held.every((other) => rank(other) <= rank(holder)));
}

/** Who has the seat or the entry that a credential opens, and who has the others. Only the Worker sees it. */
export interface Holders {
  readonly name: string | null;
  readonly players: readonly string[];
  readonly rivals: readonly string[];
}

export function holdersOf(own: Holder & Pick<Holders, "name">, all: readonly (Holder | null)[]): Holders {
  const rivals = all.flatMap((other) => (other && other !== own ? other.players : []));
  return { name: own.name, players: own.players, rivals };
}
