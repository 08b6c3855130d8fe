import { type Credential, holds } from "../../../platform/access.ts";
import type { TournamentRecord } from "./state.ts";

/** What a credential makes its sender. One browser can be both the organiser and an entrant. */
export interface Role {
  readonly organiser: boolean;
  readonly entrant: number | null;
}

/** A browser that has opened several entrants' links, as a shared one does, is the last of them. */
export function roleOf({ organiser, entrants }: TournamentRecord, credential: Credential): Role {
  const held = entrants.filter((entrant) => holds(entrant, credential));
  const [latest] = held.sort((a, b) => (b.usedAt ?? 0) - (a.usedAt ?? 0));
  return { organiser: holds(organiser, credential), entrant: latest ? entrants.indexOf(latest) : null };
}

export function hasRole({ organiser, entrant }: Role): boolean {
  return organiser || entrant !== null;
}
