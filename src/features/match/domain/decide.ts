import { fail } from "../../../base/result.ts";
import { advance, type Game } from "../../../checkers/rules/game.ts";
import { follow } from "../../../checkers/rules/gesture.ts";
import type { Move } from "../../../checkers/rules/moves.ts";
import { makeMove, parseMove } from "../../../checkers/rules/notation.ts";
import { outcomeOf } from "../../../checkers/rules/outcome.ts";
import { opposite, type Side } from "../../../checkers/rules/position.ts";
import type { Credential } from "../../../platform/access.ts";
import { decideExtension } from "./clock.ts";
import type { PlayCommand } from "./commands.ts";
import { accept, type Command, type Decision, type GestureCommand, refuse } from "./commands.ts";
import type { MatchEvent, Terms } from "./events.ts";
import { decideHoliday } from "./holidays.ts";
import { LIMITS } from "./limits.ts";
import { decideDismissal, decideOffer } from "./offers.ts";
import { decideErasure, decideHandOver, decideReturn } from "./people.ts";
import { decidePlans } from "./plans.ts";
import { isRepeat } from "./repeats.ts";
import type { Sitter } from "./seat.ts";
import { decideSeat, isSeatCommand, sideOfSeat, sitterOf } from "./seating.ts";
import { isInvited, type MatchRecord, type MatchState, type PublicState, statusOf, turnOf } from "./state.ts";
import { decideSettings } from "./tournament.ts";

/** Time and chance, which a pure decision is handed. */
export interface DecideContext {
  readonly now: number;
  /** Gives an unused match id, for a rematch. */
  readonly newId: () => string;
}

const CANCELLED = { winner: null, reason: "cancelled" } as const;

/** Turns a command into events, or refuses it. */
export function decide(
  record: MatchRecord,
  credential: Credential,
  command: Command,
  context: DecideContext,
): Decision {
  if (command.type === "settings") return decideSettings(record, command);
  if (command.type === "hand_over") return decideHandOver(record, credential, command);
  if (command.type === "erase") return decideErasure(record, credential, command);
  const sitter = sitterOf(record, credential, command.type === "resign" ? command.side : undefined);
  if (command.type === "ask_return" || command.type === "answer_return")
    return decideReturn(record, sitter, command, context.now);
  if (isSeatCommand(command)) return decideSeat(record, sitter, command);
  return sitter ? decidePlay(record, sitter, command, context) : refuse("not_your_seat");
}

/** The computer, which has no seat, comes in here. */
export function decidePlay(
  record: MatchRecord,
  sitter: Sitter,
  command: PlayCommand,
  context: DecideContext,
): Decision {
  const { match } = record;
  const side = sideOfSeat(match, sitter.seat);
  if (isRepeat(record, side, command)) return accept();
  if (isInvited(match, sitter.seat))
    return command.type === "cancel"
      ? accept({ type: "ended", result: CANCELLED, declined: true })
      : refuse("not_accepted");

  switch (command.type) {
    case "move":
      return decideMove(match, side, command.version, command.move);
    case "gesture":
      return decideGesture(match, side, command);
    case "offer":
    case "accept":
      return decideOffer(match, side, command, context.newId);
    case "dismiss":
      return decideDismissal(match, side, command);
    case "plan":
      return decidePlans(match, sitter, command);
    case "extend":
      return decideExtension(match, side, command.version, context.now);
    case "holiday":
      return decideHoliday(match, side, command, context.now);
    case "say":
      return record.seats[sitter.seat]?.entrant?.silent
        ? refuse("chat_off")
        : decideMessage(match, side, command.text);
    case "resign":
      return decideResignation(match, (match.terms.opponent === "self" && command.side) || side);
    case "cancel":
      return decideCancellation(match);
  }
}

/** Why this side can't move on this version, if it can't. */
export function checkTurn(match: PublicState, side: Side, version: number): Decision {
  if (match.result) return refuse("match_over");
  if (version !== match.version) return refuse("stale_version");
  return side === turnOf(match) ? accept() : refuse("not_your_turn");
}

/** The end that the rules give this game, as events: one or none. */
export function endingOf(game: Game, terms: Terms): MatchEvent[] {
  const result = outcomeOf(game, terms.draws);
  return result ? [{ type: "ended", result }] : [];
}

function decideMove(match: MatchState, side: Side, version: number, text: string): Decision {
  const turn = checkTurn(match, side, version);
  if (!turn.ok) return turn;
  const move = parseMove(match.game.position, text);
  return move.ok ? accept(...moveAndReply(match, move.value)) : move;
}

function decideGesture(match: MatchState, side: Side, command: GestureCommand): Decision {
  const turn = checkTurn(match, side, command.version);
  if (!turn.ok) return turn;
  const progress = follow(match.game.position, command.gesture);
  if (!progress.ok) return progress;
  if ("path" in progress.value) return fail({ reason: "move_in_hand", path: progress.value.path });
  const { move } = progress.value;
  if (command.confirm) return fail({ reason: "move_in_hand", path: move.path });
  return accept(...moveAndReply(match, move));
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
  return accept({ type: "ended", result: CANCELLED });
}

function decideMessage(match: MatchState, side: Side, text: string): Decision {
  if (match.terms.opponent !== "friend") return refuse("needs_two_people");
  // Whoever takes the free seat would read it, and that may be anyone.
  if (!match.joined) return refuse("no_opponent_yet");
  const said = match.remarks.filter((remark) => remark.side === side).length;
  if (said >= LIMITS.messagesASide) return fail({ reason: "too_many_messages", limit: LIMITS.messagesASide });
  return accept({ type: "said", side }, { type: "wrote", index: match.remarks.length, text });
}

/** Whether a command shows that its sender has the match before them. */
export function isPlay(command: Command): boolean {
  return !isSeatCommand(command) && command.type !== "hand_over" && command.type !== "erase";
}
