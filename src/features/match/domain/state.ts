import type { Game } from "../../../checkers/rules/game.ts";
import type { Move } from "../../../checkers/rules/moves.ts";
import { opposite, type Side } from "../../../checkers/rules/position.ts";
import type { MatchEvent, MatchResult, OfferKind, Plan, Planner, Relay, Terms } from "./events.ts";
import type { Seats } from "./seat.ts";

/** All that is stored of a match: its log, folded, and beside the log what is secret or can be erased. */
export interface MatchRecord {
  readonly match: MatchState;
  readonly seats: Seats;
  /** Counts changes to the seats. */
  readonly seatEdits: number;
  /** The texts of the match's remarks, by index. An erased one is missing. */
  readonly messages: ReadonlyMap<number, string>;
  /** The link commands that have yet to reach the rest of the series, oldest first. */
  readonly relays: readonly Relay[];
}

/** What anyone may know of a match. */
export interface PublicState {
  readonly id: string;
  readonly terms: Terms;
  readonly createdAt: number;
  /** When someone last joined, moved or ended the match. */
  readonly changedAt: number;
  /** Counts changes of the board. */
  readonly version: number;
  /** Leaves out the saving of plans, which the opponent must not notice. */
  readonly eventCount: number;
  /** Whether a second person has a seat. */
  readonly joined: boolean;
  /** Null unless the other seat was kept for one person. */
  readonly invitation: "sent" | "declined" | null;
  readonly game: Game;
  readonly offers: readonly Offer[];
  readonly clock: { readonly deadline: number; readonly reminded: boolean } | null;
  readonly holidays: Readonly<Record<Side, Holiday>>;
  readonly news: News | null;
  readonly result: MatchResult | null;
  readonly rematch: { readonly id: string; readonly opened: boolean } | null;
}

/** A match's log, folded. */
export interface MatchState extends PublicState {
  readonly played: Played | null;
  readonly history: PastEvent | null;
  /** When a player was last reminded to move. */
  readonly remindedAt: number;
  /** The offers made since the board last changed, standing or not. */
  readonly offersThisTurn: readonly Offer[];
  readonly sides: Readonly<Record<Side, SideState>>;
  readonly remarks: readonly Remark[];
  /** In a tournament, the sides that have never used their link. No clock runs against them. */
  readonly absent: readonly Side[];
  /** The tournament has the result. */
  readonly reported: boolean;
}

/** The events that `eventCount` counts, from the latest back. */
export interface PastEvent {
  readonly number: number;
  readonly event: MatchEvent;
  readonly at: number;
  readonly earlier: PastEvent | null;
}

/** A move that has not been taken back. It is kept to recognise the same request sent again. */
export interface Played {
  /** The version that its player saw. */
  readonly version: number;
  readonly text: string;
  readonly at: number;
  readonly before: Game;
  readonly earlier: Played | null;
}

/** When someone comes back. */
export interface Away {
  readonly until: number;
  /** The minutes that their clock is behind UTC, so that a page names the day that they chose. */
  readonly offset: number;
}

/** A side's latest holiday. Before the first, `until` is zero. */
export interface Holiday extends Away {
  /** The time taken in this match, with what is booked and still to come. */
  readonly taken: number;
  readonly changes: number;
}

export interface Offer {
  readonly kind: OfferKind;
  readonly by: Side;
}

export interface SideState {
  readonly plans: readonly Plan[];
  /** Why this side's plans were cleared, until it moves or plans again. */
  readonly plansLost: "left" | "takeback" | "voided" | null;
  /** The lines as they were last saved. As moves are played, each plan is the end of one. */
  readonly savedLines: readonly (Planner & { readonly line: Plan })[];
  readonly planEdits: number;
  readonly offersMade: number;
  /** How many remarks there were when this side last moved or wrote. It is taken to have seen those. */
  readonly remarksSeen: number;
}

/** Where a message stands among the moves. Its index is the id of its text. */
export interface Remark {
  readonly side: Side;
  readonly ply: number;
  readonly at: number;
}

/** The last thing that happened which both players should hear of. */
export type News =
  | {
      readonly type: "moved";
      readonly side: Side;
      readonly move: Move;
      readonly planned: boolean;
      /** The move that this one answered at once, by a plan or as the computer. */
      readonly answers: Move | null;
      /** The side that declined a draw by moving. */
      readonly declinedBy: Side | null;
    }
  | { readonly type: "joined" | "took_back" | "extended" | "outage"; readonly side: Side }
  | { readonly type: "offered" | "withdrawn" | "declined"; readonly side: Side; readonly kind: OfferKind };

export const MATCH_STATUSES = ["waiting", "playing", "over"] as const;
export type MatchStatus = (typeof MATCH_STATUSES)[number];

export function statusOf(match: PublicState): MatchStatus {
  if (match.result) return "over";
  return match.terms.opponent === "friend" && !match.joined ? "waiting" : "playing";
}

export function turnOf(match: PublicState): Side {
  return match.game.position.turn;
}

export function computerSide({ terms }: PublicState): Side | null {
  return terms.opponent === "computer" ? opposite(terms.host) : null;
}

export function hasOffer(match: PublicState, kind: OfferKind, by: Side): boolean {
  return match.offers.some((offer) => offer.kind === kind && offer.by === by);
}

/** The plies that were drawn by lot, and so are no one's to take back. */
export function drawnPlies({ terms }: PublicState): number {
  return { standard: 0, "three-move": 3, "eleven-man": 2 }[terms.opening];
}

/** Undefined for a line that is not among the side's plans. */
export function plannerOf({ plans, savedLines }: SideState, plan: Plan): Planner | undefined {
  if (!plans.some((each) => each.join() === plan.join())) return undefined;
  return savedLines.find(({ line }) => line.slice(-plan.length).join() === plan.join());
}

/** The seat is kept for someone who has yet to accept it. */
export function isInvited(match: PublicState, seat: Side): boolean {
  return statusOf(match) === "waiting" && seat !== match.terms.host;
}
