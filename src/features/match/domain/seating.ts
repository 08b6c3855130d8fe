import type { Result } from "../../../base/result.ts";
import { opposite, type Side } from "../../../checkers/rules/position.ts";
import type { Credential, LinkCommand } from "../../../platform/access.ts";
import { byKey, byPlayers, holds, isOutdated, withLink } from "../../../platform/access.ts";
import { guestsIn, returnBy } from "../../../platform/returns.ts";
import type { Command, Decision, Refusal, SeatCommand } from "./commands.ts";
import { accept, refuse } from "./commands.ts";
import type { RecordEvent, Relay, RelayCommand } from "./events.ts";
import { withoutOthersPlans } from "./plans.ts";
import type { Seat, Sitter } from "./seat.ts";
import { noteOf, withReturns } from "./seat.ts";
import { type MatchRecord, type MatchState, type PublicState, turnOf } from "./state.ts";

/** Where a credential sits. Someone who holds both seats sits at the `wanted` one, or else where the move is. */
export function sitterOf(
  { match, seats }: MatchRecord,
  credential: Credential,
  wanted = turnOf(match),
): Sitter | null {
  const sides = [wanted, opposite(wanted)];
  const held = sides.find((side) => holds(seats[side], credential));
  if (held) return { seat: held, guest: null };
  for (const seat of credential.key === null ? sides : []) {
    const guest = returnBy(guestsIn(seats[seat]?.returns), credential.players);
    if (guest) return { seat, guest: guest.code };
  }
  return null;
}

export function seatHeld(record: MatchRecord, credential: Credential): Side | null {
  return sitterOf(record, credential)?.seat ?? null;
}

/** The side that a seat acts for now. On one device, that is whichever is to move. */
export function sideOfSeat(match: PublicState, seat: Side): Side {
  return match.terms.opponent === "self" ? turnOf(match) : seat;
}

const SEAT_COMMANDS: readonly SeatCommand["type"][] = [
  "join",
  "claim",
  "void_link",
  "relay",
  "link_saved",
  "rename",
  "read",
  "note",
];

export function isSeatCommand(command: Command): command is SeatCommand {
  return SEAT_COMMANDS.some((type) => type === command.type);
}

export function decideSeat(record: MatchRecord, sitter: Sitter | null, command: SeatCommand): Decision {
  if (command.type === "relay") return decideRelay(record, command);
  if (command.type === "join") {
    const { type: _, ...seat } = command;
    const held = sitter ?? sitterOf(record, seat);
    return held
      ? decideAcceptance(record, held, seat.name)
      : decideJoin(record.match, { ...seat, linkSaved: false });
  }
  const seat = sitter && record.seats[sitter.seat];
  if (!seat) return refuse("not_your_seat");
  const { seat: side, guest } = sitter;
  if (guest !== null && command.type !== "read" && command.type !== "note") return refuse("not_your_seat");
  switch (command.type) {
    case "claim":
    case "void_link": {
      // An entrant's link is the tournament's to change, and the match hears of it from there.
      if (seat.entrant || isOutdated(seat, command)) return accept();
      const linked = relinked(seat, command);
      if (!linked.ok) return linked;
      const relay = { type: "relay", side, key: seat.key, command } as const;
      return accept(
        ...relinking(record.match, side, linked.value, command),
        ...relayTo(record.match.rematch?.id, "rematchId", relay),
        ...relayTo(record.match.terms.series?.previousId, "previousId", relay),
      );
    }
    case "link_saved":
      return accept({ type: "seated", side, seat: { ...seat, linkSaved: true } });
    case "read": {
      const remarksRead = Math.min(command.count, record.match.remarks.length);
      if (remarksRead <= (seat.remarksRead ?? 0)) return accept();
      return accept({ type: "seated", side, seat: { ...seat, remarksRead }, unseen: true });
    }
    case "note": {
      const present = noteOf(seat, guest);
      if (command.note === present) return accept();
      const unseen = command.old !== undefined && command.old !== present;
      if (unseen && present && !command.note?.includes(present)) return refuse("note_changed");
      return accept({ type: "seated", side, seat: withNote(seat, guest, command.note), unseen: true });
    }
    case "rename":
      if (seat.entrant) return refuse("not_in_tournament");
      return accept({ type: "seated", side, seat: { ...seat, name: command.name } });
  }
}

function decideJoin(match: MatchState, seat: Seat): Decision {
  if (match.joined || match.terms.opponent !== "friend") return refuse("seat_taken");
  if (match.result) return refuse("match_over");
  if (match.invitation) return refuse("kept_for_another");
  return accept({ type: "joined" }, { type: "seated", side: opposite(match.terms.host), seat });
}

/** Joining by someone who has a seat: it was kept for them, or else this is a double tap or a retry. */
function decideAcceptance(
  { match, seats }: MatchRecord,
  { seat: side, guest }: Sitter,
  name: string | null,
): Decision {
  const seat = seats[side];
  if (!seat || match.joined || side === match.terms.host) return accept();
  if (match.result) return refuse("match_over");
  return accept(
    { type: "joined" },
    { type: "seated", side, seat: guest === null ? { ...seat, name } : seat },
  );
}

export function withNote(seat: Seat, guest: string | null, note: string | null): Seat {
  const kept = guest === null ? undefined : seat.guests?.[guest];
  if (guest === null || !kept) return note === (seat.note ?? null) ? seat : { ...seat, note };
  return { ...seat, guests: { ...seat.guests, [guest]: { ...kept, note } } };
}

/** A link that has been opened is one that its player has. A new one is yet to be saved. */
function relinked(seat: Seat, command: LinkCommand): Result<Seat, Refusal> {
  return withLink({ ...seat, linkSaved: command.type === "claim" }, command);
}

function relinking(match: MatchState, side: Side, seat: Seat, command: LinkCommand): RecordEvent[] {
  if (command.type === "claim") return [{ type: "seated", side, seat }];
  return [
    { type: "seated", side, seat: withReturns(seat, seat.returns ?? [], 0) },
    ...withoutOthersPlans(match, side, command.device ?? null),
  ];
}

/** Sends a link command to a neighbouring match, if there is one. The seat has the other colour there. */
function relayTo(to: string | undefined, direction: Relay["direction"], from: RelayCommand): RecordEvent[] {
  const command = { ...from, side: opposite(from.side) };
  return to ? [{ type: "relaying", relay: { to, direction, command } }] : [];
}

// Format 1 voided a link in one match only, so the keys of a stored series can differ. A key that
// was voided here must not get back in through a neighbour, so the sender has to hold this seat too.
function decideRelay({ match, seats }: MatchRecord, relay: RelayCommand): Decision {
  const { side, key, command } = relay;
  const seat = seats[side];
  const held = holds(seat, byKey(key)) || holds(seat, byPlayers(command.players));
  const linked = seat && held ? relinked(seat, command) : null;
  if (!linked?.ok) return accept();
  // The sender can't see a rematch that is still being created, perhaps with the old key.
  const unopened = match.rematch?.opened === false ? match.rematch.id : undefined;
  return accept(...relinking(match, side, linked.value, command), ...relayTo(unopened, "rematchId", relay));
}
