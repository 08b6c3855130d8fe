import { DAY } from "../../../base/duration.ts";
import type { Lang } from "../../../ui/texts.ts";

// What a mailbox stores, and how it lapses. To change it, see docs/architecture.md.

/** How many mails of each kind one address gets in a day, and how many one client may ask for in an hour. */
const MAIL_LIMITS = {
  confirm: { most: 5, per: DAY },
  games: { most: 5, per: DAY },
  test: { most: 5, per: DAY },
  alert: { most: 200, per: DAY },
  client: { most: 100, per: DAY / 24 },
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
  /** The players from format 1, until `reunite` has found which of them are one person. */
  readonly earlier: readonly string[];
  readonly counts: Readonly<Partial<Record<Counted, { readonly count: number; readonly until: number }>>>;
  /** With no player, the mailbox is deleted then: a day after its last change, when its links and counts have lapsed. */
  readonly keptUntil: number;
}

/** A link that confirms the address for some players, or that makes a browser one of its people. */
export interface MailedLink {
  readonly kind: "confirm" | "games";
  readonly token: string;
  /** Shared by the links of one mail. In format 1 a mail has one link, and goes by its token. */
  readonly mail?: string;
  readonly players: readonly string[];
  readonly lang: Lang;
  readonly origin: string;
  readonly madeAt: number;
  readonly used?: true;
  /** Its mail has yet to be taken by the server. Only for a link that confirms. */
  readonly unsent?: boolean;
}

const LINK_LIFETIME = DAY;

export function emptyState(stopToken: string): MailboxState {
  return {
    address: null,
    origin: "",
    stopToken,
    players: [],
    links: [],
    earlier: [],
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
export function nextWake({ players, keptUntil }: MailboxState): number | null {
  return players.length > 0 ? null : keptUntil;
}

/** The state with one more counted, or null if that would pass its limit. */
export function counted(state: MailboxState, kind: Counted, now: number, scale = 1): MailboxState | null {
  const { most, per } = MAIL_LIMITS[kind];
  const { count, until } = state.counts[kind] ?? { count: 0, until: now + per };
  return count < most * scale
    ? { ...state, counts: { ...state.counts, [kind]: { count: count + 1, until } } }
    : null;
}

/** The state with one counted less, for a mail that didn't go. */
export function uncounted(state: MailboxState, kind: Counted): MailboxState {
  const tally = state.counts[kind];
  return tally
    ? { ...state, counts: { ...state.counts, [kind]: { ...tally, count: Math.max(0, tally.count - 1) } } }
    : state;
}

/** How long until a limit that has been reached is lifted. */
export function waitFor(state: MailboxState, kind: Counted, now: number): { readonly retryAfter: number } {
  return { retryAfter: (state.counts[kind]?.until ?? now) - now };
}

/** Who gives an address. */
export interface Asker {
  readonly player: string;
  readonly lang: Lang;
  readonly origin: string;
}

/** What a mailed link is for. The `player` of one to someone's games is who it makes the browser. */
export type Followed =
  { readonly kind: "confirm" | "stop" } | { readonly kind: "games"; readonly player: string };
