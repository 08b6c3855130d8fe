import { type PdnResult, resultOf } from "../../../checkers/pdn/record.ts";
import type { HeadStart } from "../../../checkers/rules/head-start.ts";
import type { DrawRule, Outcome } from "../../../checkers/rules/outcome.ts";
import type { Side } from "../../../checkers/rules/position.ts";
import type { LinkCommand } from "../../../platform/access.ts";
import type { Seat } from "./seat.ts";

// The terms, the logged events and the relays are stored. To change them, see docs/architecture.md.

export const OPPONENTS = ["friend", "computer", "self"] as const;
export type Opponent = (typeof OPPONENTS)[number];

export const OPENING_RULES = ["standard", "three-move", "eleven-man"] as const;
export type OpeningRule = (typeof OPENING_RULES)[number];

export const OFFER_KINDS = ["draw", "takeback", "rematch"] as const;
export type OfferKind = (typeof OFFER_KINDS)[number];

/** Games won in a run of rematches, by who now plays each side. */
export interface Score {
  readonly red: number;
  readonly black: number;
  readonly draws: number;
}

/** What is settled when a match is created. */
export interface Terms {
  readonly fen: string;
  /** The creator's side. */
  readonly host: Side;
  readonly opponent: Opponent;
  /** The computer's level, if it plays. */
  readonly level: 1 | 2 | 3 | 4 | 5 | null;
  readonly draws: DrawRule;
  readonly daysPerMove: number | null;
  readonly opening: OpeningRule;
  readonly seed: number;
  /** The creator's language, for link previews that ask for none. */
  readonly lang: "en" | "es";
  /** The match that this one is a rematch of, and the score up to it. */
  readonly series: { readonly previousId: string; readonly score: Score } | null;
  readonly tournament?: TournamentRef;
  /** The starting position lacks so many of the other side's men. */
  readonly headStart?: HeadStart;
}

/** The part of a match's terms that ties it to its tournament. */
export interface TournamentRef {
  readonly id: string;
  readonly name: string;
  readonly round: number;
  /** The sides whose entrant had never used their link when the game began. */
  readonly absent: readonly Side[];
  /** Its players are in one room, and need no word from afar. */
  readonly inRoom?: boolean;
}

export type MatchResult =
  | Outcome
  | { readonly winner: Side; readonly reason: "resigned" | "timeout" | "forfeit" }
  | { readonly winner: null; readonly reason: "agreement" | "cancelled" }
  /** A tournament's organiser gave it. */
  | { readonly winner: Side | null; readonly reason: "ruling" };

/** Moves in notation, the opponent's first. */
export type Plan = readonly string[];

/** Who set a line: a tag of their device, and their code if they are a guest. */
export interface Planner {
  readonly device?: string | undefined;
  readonly guest?: string | undefined;
}

export interface Created {
  readonly type: "created";
  readonly id: string;
  readonly terms: Terms;
  readonly moves: readonly string[];
}

export type MatchEvent =
  | { readonly type: "joined" }
  /** The other seat is kept for one person, who has yet to accept. */
  | { readonly type: "invited" }
  | { readonly type: "moved"; readonly move: string; readonly planned?: true }
  | { readonly type: "offered" | "withdrawn" | "declined"; readonly side: Side; readonly kind: OfferKind }
  | { readonly type: "took_back"; readonly side: Side; readonly ply: number }
  /** With `voided`, lines were cleared because they came from a device that has been shut out. */
  | ({
      readonly type: "planned";
      readonly side: Side;
      readonly lines: readonly Plan[];
      readonly voided?: true;
    } & Planner)
  /** The message's text is kept beside the log, so that it can be erased. */
  | { readonly type: "said"; readonly side: Side }
  /** A gift from `side`. With `outage` it is from the site, and `side` is the one to move. */
  | { readonly type: "extended"; readonly side: Side; readonly deadline: number; readonly outage?: true }
  /** `until` is null when a holiday is ended early. `offset` is as in `Away`. */
  | { readonly type: "holiday"; readonly side: Side; readonly until: number | null; readonly offset?: number }
  | { readonly type: "reminded" }
  /** With `declined`, it was cancelled by the person who was invited. Only an organiser can end a match again. */
  | { readonly type: "ended"; readonly result: MatchResult; readonly declined?: true }
  /** In a tournament: an entrant has first used their link. */
  | { readonly type: "arrived"; readonly side: Side }
  /** The tournament has the result. */
  | { readonly type: "reported" }
  | { readonly type: "rematch_agreed"; readonly id: string }
  | { readonly type: "rematch_opened" };

/** Every type of event, for checks at run time. A missing or unknown key here is a type error. */
export const EVENT_TYPES: readonly string[] = Object.keys({
  created: true,
  joined: true,
  invited: true,
  moved: true,
  offered: true,
  withdrawn: true,
  declined: true,
  took_back: true,
  planned: true,
  said: true,
  extended: true,
  holiday: true,
  reminded: true,
  ended: true,
  arrived: true,
  reported: true,
  rematch_agreed: true,
  rematch_opened: true,
} satisfies Record<(Created | MatchEvent)["type"], true>);

/** A link command that another match of the series passes on, from the seat that had `key` there. */
export interface RelayCommand {
  readonly type: "relay";
  readonly side: Side;
  readonly key: string;
  readonly command: LinkCommand;
}

/** A link command on its way along a series, one match at a time. */
export interface Relay {
  /** The match that it goes to next. */
  readonly to: string;
  readonly direction: "previousId" | "rematchId";
  readonly command: RelayCommand;
}

/** These change the tables beside the log, and are never logged: they hold keys, names and texts. */
export type PrivateEvent =
  /** With `unseen`, nothing tells the opponent that the seat has changed. */
  | {
      readonly type: "seated";
      readonly side: Side;
      readonly seat: Seat;
      readonly unseen?: true;
      readonly alert?: "return_asked" | "returned";
    }
  | { readonly type: "wrote"; readonly index: number; readonly text: string }
  | { readonly type: "erased"; readonly side: Side; readonly from: number }
  | { readonly type: "relaying"; readonly relay: Relay }
  /** The oldest relay has reached its match, and goes on as `next`. */
  | { readonly type: "relayed"; readonly direction: Relay["direction"]; readonly next: Relay | null };

export type RecordEvent = MatchEvent | PrivateEvent;

export function isLogged(event: RecordEvent): event is MatchEvent {
  return EVENT_TYPES.includes(event.type);
}

export function pdnResultOf(result: MatchResult | null): PdnResult {
  return result && result.reason !== "cancelled" ? resultOf(result.winner) : "*";
}
