import { DAY } from "../../../base/duration.ts";
import type { Lang } from "../../../ui/texts.ts";

// What a mailbox stores, and how it lapses. To change it, see docs/architecture.md.

/** How many mails of each kind one address gets in a day, and how many one client may ask for in an hour. */
const MAIL_LIMITS = {
  confirm: { most: 5, per: DAY },
  games: { most: 5, per: DAY },
  test: { most: 5, per: DAY },
  alert: { most: 200, per: DAY },
  client: { most: 20, per: DAY / 24 },
} as const;
export type Counted = keyof typeof MAIL_LIMITS;

export interface MailboxState {
  /** Null unless a player or a link needs it. */
  readonly address: string | null;
  /** That of the first link to be confirmed. A later request's could be anyone's choice. */
  readonly origin: string;
  /** The end of the link that unsubscribes. */
  readonly stopToken: string;
  /** Those that the address is confirmed for, the oldest first. */
  readonly players: readonly string[];
  readonly links: readonly MailedLink[];
  readonly recoveries: readonly Recovery[];
  readonly counts: Readonly<Partial<Record<Counted, { readonly count: number; readonly until: number }>>>;
  /** With no player, the mailbox is deleted then: a day after its last change, when its links and counts have lapsed. */
  readonly keptUntil: number;
}

/** A link that confirms the address for some players, or that opens all of the address's games. */
export interface MailedLink {
  readonly kind: "confirm" | "games";
  readonly token: string;
  readonly players: readonly string[];
  readonly lang: Lang;
  readonly origin: string;
  readonly madeAt: number;
  readonly used?: true;
}

/** The opening of one set of players' seats to another, which goes through their matches in order of id. */
export interface Recovery {
  readonly from: readonly string[];
  readonly to: readonly string[];
  readonly after: string;
  readonly failures: number;
  readonly due: number;
}

const LINK_LIFETIME = DAY;

export function emptyState(stopToken: string): MailboxState {
  return {
    address: null,
    origin: "",
    stopToken,
    players: [],
    links: [],
    recoveries: [],
    counts: {},
    keptUntil: 0,
  };
}

/** The state without what has run out. */
export function withoutExpired(state: MailboxState, now: number): MailboxState {
  const links = state.links.filter(({ madeAt }) => now < madeAt + LINK_LIFETIME);
  const counts = Object.entries(state.counts).filter(([, { until }]) => now < until);
  const address = state.players.length + links.length > 0 ? state.address : null;
  return { ...state, address, links, counts: Object.fromEntries(counts) };
}

/** When the mailbox next has something to do, apart from its outbox. */
export function nextWake({ players, recoveries, keptUntil }: MailboxState): number | null {
  const times = [...recoveries.map(({ due }) => due), ...(players.length > 0 ? [] : [keptUntil])];
  return times.length > 0 ? Math.min(...times) : null;
}

/** The state with one more counted, or null if that would pass its limit. */
export function counted(state: MailboxState, kind: Counted, now: number, scale = 1): MailboxState | null {
  const { most, per } = MAIL_LIMITS[kind];
  const { count, until } = state.counts[kind] ?? { count: 0, until: now + per };
  return count < most * scale
    ? { ...state, counts: { ...state.counts, [kind]: { count: count + 1, until } } }
    : null;
}

/** The address that a browser has given. */
export interface OwnAddress {
  readonly address: string;
  readonly confirmed: boolean;
}

/** Who gives an address. */
export interface Asker {
  readonly players: readonly string[];
  readonly lang: Lang;
  readonly origin: string;
}
