import { fail } from "../result.ts";
import { advance, type Game } from "../rules/game.ts";
import type { Move } from "../rules/moves.ts";
import { makeMove, parseMove } from "../rules/notation.ts";
import { outcomeOf } from "../rules/outcome.ts";
import { opposite, type Side } from "../rules/position.ts";
import { decideExtension } from "./clock.ts";
import { accept, type Decision, refuse } from "./decision.ts";
import type { MatchEvent, OfferKind, Terms } from "./events.ts";
import { LIMITS } from "./limits.ts";
import { decideDismissal, decideOffer, type OfferCommand } from "./offers.ts";
import { decidePlans, type PlanCommand } from "./plans.ts";
import { type MatchState, playedOn, statusOf, turnOf } from "./state.ts";

export interface MoveCommand {
  readonly type: "move";
  readonly version: number;
  readonly move: string;
}

/** What a seat can ask of its match. */
export type Command =
  | MoveCommand
  | OfferCommand
  | PlanCommand
  | { readonly type: "dismiss"; readonly kind: OfferKind }
  | { readonly type: "say"; readonly text: string }
  | { readonly type: "resign" | "cancel" | "extend" };

/** Time and chance, which a pure decision is handed. */
export interface Moment {
  readonly now: number;
  /** Gives an unused match id, for a rematch. */
  readonly freshId: () => string;
}

export function decide(match: MatchState, side: Side, command: Command, moment: Moment): Decision {
  switch (command.type) {
    case "move":
      return decideMove(match, side, command);
    case "offer":
    case "accept":
      return decideOffer(match, side, command, moment.freshId);
    case "dismiss":
      return decideDismissal(match, side, command.kind);
    case "plan":
      return decidePlans(match, side, command);
    case "extend":
      return decideExtension(match, side, moment.now);
    case "say":
      return decideMessage(match, side);
    case "resign":
      return decideResignation(match, side);
    case "cancel":
      return decideCancellation(match);
  }
}

export function decideJoin(match: MatchState): Decision {
  if (match.joined || match.terms.opponent !== "friend") return refuse("seat_taken");
  return match.result ? refuse("match_over") : accept({ type: "joined" });
}

/** Why this side can't move on this version, if it can't. */
export function checkTurn(match: MatchState, side: Side, version: number): Decision {
  if (match.result) return refuse("match_over");
  if (version !== match.version) return refuse("stale_version");
  return side === turnOf(match) ? accept() : refuse("not_your_turn");
}

/** The end that the rules give this game, as events: one or none. */
export function endingOf(game: Game, terms: Terms): MatchEvent[] {
  const result = outcomeOf(game, terms.draws);
  return result ? [{ type: "ended", result }] : [];
}

function decideMove(match: MatchState, side: Side, command: MoveCommand): Decision {
  if (repeatsStandingMove(match, side, command)) return accept();
  const turn = checkTurn(match, side, command.version);
  if (!turn.ok) return turn;
  const move = parseMove(match.game.position, command.move);
  return move.ok ? accept(...moveAndReply(match, move.value)) : move;
}

function repeatsStandingMove(match: MatchState, side: Side, command: MoveCommand): boolean {
  const played = playedOn(match, command.version);
  if (!played) return false;
  const { position } = played.before;
  const move = parseMove(position, command.move);
  const ownMove = position.turn === side || match.terms.opponent === "self";
  return ownMove && move.ok && makeMove(move.value) === played.text;
}

// Only the side that waits can hold plans, so a planned reply never sets off another.
function moveAndReply(match: MatchState, move: Move): MatchEvent[] {
  const text = makeMove(move);
  const game = advance(match.game, move);
  const events: MatchEvent[] = [{ type: "moved", move: text }, ...endingOf(game, match.terms)];
  const planned = match.sides[game.position.turn].plans.find((line) => line[0] === text)?.[1];
  const reply = planned && events.length === 1 ? parseMove(game.position, planned) : null;
  if (!planned || !reply?.ok) return events;
  return [
    ...events,
    { type: "moved", move: planned, planned: true },
    ...endingOf(advance(game, reply.value), match.terms),
  ];
}

function decideResignation(match: MatchState, side: Side): Decision {
  if (match.result) return refuse("match_over");
  if (statusOf(match) === "waiting") return refuse("no_opponent_yet");
  return accept({ type: "ended", result: { winner: opposite(side), reason: "resigned" } });
}

function decideCancellation(match: MatchState): Decision {
  if (match.result) return refuse("match_over");
  if (statusOf(match) !== "waiting") return refuse("already_joined");
  return accept({ type: "ended", result: { winner: null, reason: "cancelled" } });
}

function decideMessage(match: MatchState, side: Side): Decision {
  if (match.terms.opponent !== "friend") return refuse("needs_two_people");
  // Whoever takes the free seat would read it, and that may be anyone.
  if (!match.joined) return refuse("no_opponent_yet");
  const said = match.remarks.filter((remark) => remark.side === side).length;
  if (said >= LIMITS.messagesASide) return fail({ reason: "too_many_messages", limit: LIMITS.messagesASide });
  return accept({ type: "said", side });
}
