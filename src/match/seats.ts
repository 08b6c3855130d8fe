import type { Result } from "../result.ts";
import { fail, ok } from "../result.ts";
import { SIDES, type Side } from "../rules/position.ts";
import { LIMITS } from "./limits.ts";
import type { Refusal } from "./refusal.ts";
import { type MatchState, turnOf } from "./state.ts";

/** Who holds a side. Stored beside the log, so that it can be changed and erased. */
export interface Seat {
  /** The API's bearer token, and the end of the personal link. */
  readonly key: string;
  /** The browsers that hold the seat, each as the hash of a secret in its cookie. */
  readonly players: readonly string[];
  readonly name: string | null;
  /** The player has said that they saved their personal link. */
  readonly linkSaved: boolean;
}

/** The computer has no seat, and a match on one device has only its host's. */
export type Seats = Readonly<Record<Side, Seat | null>>;

/** What a request shows of who sent it. A key, where there is one, decides alone. */
export interface Credential {
  readonly key: string | null;
  readonly players: readonly string[];
}

export type SeatCommand =
  | { readonly type: "claim" | "link_saved" | "erase" }
  | { readonly type: "void_link"; readonly key: string }
  | { readonly type: "rename"; readonly name: string | null };

/** The seat that a credential holds. Someone who holds both sits where the move is. */
export function seatHeld(match: MatchState, seats: Seats, credential: Credential): Side | null {
  const held = SIDES.filter((side) => holds(seats[side], credential));
  return held.length > 1 ? turnOf(match) : (held[0] ?? null);
}

/** The side that a seat acts for now. On one device, that is whichever is to move. */
export function sideOfSeat(match: MatchState, seat: Side): Side {
  return match.terms.opponent === "self" ? turnOf(match) : seat;
}

function holds(seat: Seat | null, { key, players }: Credential): boolean {
  if (!seat) return false;
  return key === null ? players.some((player) => seat.players.includes(player)) : sameSecret(seat.key, key);
}

// Takes as long wherever the two differ.
function sameSecret(secret: string, guess: string): boolean {
  let difference = secret.length ^ guess.length;
  for (let index = 0; index < secret.length; index++) {
    difference |= secret.charCodeAt(index) ^ guess.charCodeAt(index);
  }
  return difference === 0;
}

export function changeSeat(seat: Seat, command: SeatCommand, { players }: Credential): Result<Seat, Refusal> {
  switch (command.type) {
    case "claim": {
      const all = [...new Set([...seat.players, ...players])];
      if (all.length > LIMITS.playersASeat)
        return fail({ reason: "too_many_devices", limit: LIMITS.playersASeat });
      return ok({ ...seat, players: all, linkSaved: true });
    }
    case "void_link":
      return ok({ ...seat, key: command.key, players, linkSaved: false });
    case "link_saved":
      return ok({ ...seat, linkSaved: true });
    case "rename":
      return ok({ ...seat, name: command.name });
    case "erase":
      return ok({ ...seat, name: null });
  }
}
