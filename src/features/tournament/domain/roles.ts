import { type Credential, holds } from "../../../platform/access.ts";
import { guestsIn, returnBy } from "../../../platform/returns.ts";
import type { Entrant, TournamentRecord } from "./state.ts";

/** What a credential makes its sender. One browser can be both the organiser and an entrant. */
export interface Role {
  readonly organiser: boolean;
  readonly entrant: number | null;
  /** Their code, if they are that entrant's guest. */
  readonly guest: string | null;
}

/** Someone who holds several entries, as after bringing two people together, is the last that was used. */
export function roleOf({ organiser, entrants, struck }: TournamentRecord, credential: Credential): Role {
  const held = entrants.filter((entrant) => holds(entrant, credential));
  const rank = (entrant: Entrant): number =>
    struck.includes(entrants.indexOf(entrant)) ? -1 : (entrant.usedAt ?? 0);
  const [latest] = held.sort((a, b) => rank(b) - rank(a));
  const role = { organiser: holds(organiser, credential), entrant: null, guest: null };
  if (latest) return { ...role, entrant: entrants.indexOf(latest) };
  for (const [entrant, { returns }] of credential.key === null ? entrants.entries() : []) {
    const guest = returnBy(guestsIn(returns), credential.players);
    if (guest) return { ...role, entrant, guest: guest.code };
  }
  return role;
}

export function hasRole({ organiser, entrant }: Role): boolean {
  return organiser || entrant !== null;
}
