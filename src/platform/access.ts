import { fail, ok, type Result } from "../base/result.ts";
import type { SharedFault } from "./faults.ts";

// Who holds a thing: a seat, a place in a tournament, the organiser's role or a study.

/** The browsers that may hold one thing. */
const MOST_PLAYERS = 20;

export interface Holder {
  /** The API's bearer token, and the end of the personal link. */
  readonly key: string;
  /** The browsers that hold it, each as the hash of a secret in its cookie. */
  readonly players: readonly string[];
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

/** Opens a personal link in these browsers, or voids it and leaves them the only ones. */
export type LinkCommand = { readonly players: readonly string[] } & (
  | { readonly type: "claim" }
  | { readonly type: "void_link"; readonly old: string; readonly key: string }
);

/** The key that it means to void has been replaced already, as by the first tap of two. */
export function isOutdated(holder: Holder, command: LinkCommand): boolean {
  return command.type === "void_link" && !holds(holder, byKey(command.old));
}

export function withLink<Held extends Holder>(holder: Held, command: LinkCommand): Result<Held, SharedFault> {
  if (command.type === "void_link") return ok({ ...holder, key: command.key, players: command.players });
  const players = [...new Set([...holder.players, ...command.players])];
  return players.length > MOST_PLAYERS
    ? fail({ reason: "too_many_devices", limit: MOST_PLAYERS })
    : ok({ ...holder, players });
}
