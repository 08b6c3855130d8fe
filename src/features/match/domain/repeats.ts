import { fail, ok, type Result } from "../../../base/result.ts";
import { follow, type Gesture } from "../../../checkers/rules/gesture.ts";
import type { Move } from "../../../checkers/rules/moves.ts";
import { makeMove, parseMove } from "../../../checkers/rules/notation.ts";
import { opposite, type Position, type Side } from "../../../checkers/rules/position.ts";
import type { PlayCommand } from "./commands.ts";
import type { MatchEvent } from "./events.ts";
import type { MatchRecord, MatchState } from "./state.ts";

/** Whether a command has been carried out already, and came again by a double tap or a retry. */
export function isRepeat({ match, messages }: MatchRecord, side: Side, command: PlayCommand): boolean {
  if (command.type === "move")
    return wasPlayed(match, side, command.version, (at) => parseMove(at, command.move));
  if (command.type === "gesture")
    return wasPlayed(match, side, command.version, (at) => moveIn(at, command.gesture));
  let remark = match.remarks.length;
  for (let past = match.history; past && past.number > (command.seen ?? Infinity); past = past.earlier) {
    const { event } = past;
    const text = event.type === "said" ? messages.get(--remark) : undefined;
    if (fulfils(event, text, side, command)) return true;
  }
  return false;
}

function moveIn(position: Position, gesture: Gesture): Result<Move, unknown> {
  const progress = follow(position, gesture);
  return progress.ok && "move" in progress.value ? ok(progress.value.move) : fail(null);
}

/** The same move, by the same seat on the same version, is a repeat for as long as it stands. */
function wasPlayed(
  match: MatchState,
  side: Side,
  version: number,
  read: (position: Position) => Result<Move, unknown>,
): boolean {
  let played = match.played;
  while (played && played.version > version) played = played.earlier;
  if (played?.version !== version) return false;
  const { position } = played.before;
  const move = read(position);
  const own = position.turn === side || match.terms.opponent === "self";
  return own && move.ok && makeMove(move.value) === played.text;
}

/** Whether an event, with its message if it has one, is what this side's command asks for. */
function fulfils(event: MatchEvent, text: string | undefined, side: Side, command: PlayCommand): boolean {
  const kind = "kind" in command ? command.kind : null;
  switch (event.type) {
    case "said":
      return command.type === "say" && event.side === side && text === command.text;
    case "extended":
      return command.type === "extend" && event.side === side && !event.outage;
    case "offered":
      return command.type === "offer" && event.side === side && event.kind === kind;
    case "declined":
    case "withdrawn": {
      const by = event.type === "declined" ? opposite(side) : side;
      return (
        command.type === "dismiss" && event.side === side && event.kind === kind && (command.by ?? by) === by
      );
    }
    case "took_back":
      return command.type === "accept" && kind === "takeback" && event.side !== side;
    case "ended": {
      const { reason, winner } = event.result;
      if (command.type === "resign") return reason === "resigned" && winner !== (command.side ?? side);
      if (command.type === "cancel") return reason === "cancelled";
      return command.type !== "dismiss" && kind === "draw" && reason === "agreement";
    }
    default:
      return false;
  }
}
