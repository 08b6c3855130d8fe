import { opposite, SIDES } from "../../../checkers/rules/position.ts";
import type { Credential, Erase, HandOver } from "../../../platform/access.ts";
import { handedOver, holds, ownAmong } from "../../../platform/access.ts";
import {
  guestsIn,
  openReturns,
  returnBy,
  returnsAfter,
  withAnswer,
  withRequest,
} from "../../../platform/returns.ts";
import type { Decision, ReturnCommand } from "./commands.ts";
import { accept, refuse } from "./commands.ts";
import type { RecordEvent } from "./events.ts";
import { withoutOthersPlans } from "./plans.ts";
import type { Sitter } from "./seat.ts";
import { withReturns } from "./seat.ts";
import { sitterOf, withNote } from "./seating.ts";
import type { MatchRecord } from "./state.ts";

// What a person's object tells a match, and the way back in for someone who has no link.

export function decideHandOver(record: MatchRecord, credential: Credential, command: HandOver): Decision {
  const { match, seats } = record;
  const known = SIDES.some(
    (side) => holds(seats[side], credential) || returnBy(seats[side]?.returns ?? [], credential.players),
  );
  if (!known) return refuse("not_your_seat");
  const events = SIDES.flatMap((side): RecordEvent[] => {
    const before = seats[side];
    if (!before) return [];
    // An entrant's seat is the tournament's to change, and the match hears of it from there.
    const seat = before.entrant ? before : handedOver(before, command, "personal");
    // The tournament may have been quicker, so a guest is also known by who they are now.
    const guest = returnBy(guestsIn(before.returns), credential.players)?.code ?? null;
    const { signOut } = command;
    const voided = seat.key !== before.key;
    const guests =
      guest === null ? [] : [guest, ...returnsAfter(before.returns, guest).map(({ code }) => code)];
    const plans = signOut ? withoutOthersPlans(match, side, signOut.device, voided ? undefined : guests) : [];
    if (seat === before) return plans;
    const kept = seat.returns ? withReturns(seat, seat.returns, 0) : seat;
    return [{ type: "seated", side, seat: kept, unseen: true }, ...plans];
  });
  return accept(...events);
}

/** The seats that an erasure is about. */
export function erasedSeats(record: MatchRecord, credential: Credential, command: Erase): Sitter[] {
  const { seats } = record;
  const sitter = sitterOf(record, credential);
  if (sitter?.guest) return [sitter];
  // On the match's own page it is the seat that its question names.
  if (command.names === undefined) return sitter ? [sitter] : [];
  const own = ownAmong(
    SIDES.flatMap((side) => seats[side] ?? []),
    credential,
    command,
  );
  return SIDES.filter((side) => own.some((seat) => seat === seats[side])).map((seat) => ({
    seat,
    guest: null,
  }));
}

/** A guest may be an intruder, so they can't erase earlier messages or another's note. The name is theirs too. */
export function decideErasure(record: MatchRecord, credential: Credential, command: Erase): Decision {
  if (!sitterOf(record, credential)) return refuse("not_your_seat");
  const events = erasedSeats(record, credential, command).flatMap(({ seat: side, guest }): RecordEvent[] => {
    const seat = record.seats[side];
    if (!seat) return [];
    const from = guest === null ? 0 : (seat.guests?.[guest]?.remarksFrom ?? Infinity);
    // Someone who came back as a guest may have found their link since.
    const asGuest = returnBy(guestsIn(seat.returns), credential.players)?.code ?? guest;
    return [
      { type: "seated", side, seat: { ...withNote(withNote(seat, guest, null), asGuest, null), name: null } },
      { type: "erased", side, from },
    ];
  });
  return accept(...events);
}

export function decideReturn(
  { match, seats }: MatchRecord,
  sitter: Sitter | null,
  command: ReturnCommand,
  now: number,
): Decision {
  const asking = command.type === "ask_return";
  if (asking && sitter) return sitter.seat === command.side ? accept() : refuse("already_seated");
  const side = asking ? command.side : sitter && opposite(sitter.seat);
  // In a tournament the organiser answers.
  if (!side || (!asking && match.terms.tournament)) return refuse("not_your_seat");
  const seat = seats[side];
  if (!seat || !match.joined) return refuse("needs_two_people");
  if (match.result) return refuse("match_over");
  if (seat.entrant) return accept();
  const returns = asking
    ? withRequest(seat.returns, command.players, command.draw, now)
    : withAnswer(seat.returns, command, now);
  if (!returns.ok) return returns;
  if (returns.value === seat.returns) return accept();
  const first = asking && openReturns(seat.returns, now).length === 0;
  const alert = first ? "return_asked" : !asking && command.admit && "returned";
  return accept({
    type: "seated",
    side,
    seat: withReturns(seat, returns.value, match.remarks.length),
    ...(alert && { alert }),
  });
}
