import { fail } from "../../../base/result.ts";
import { opposite, type Side } from "../../../checkers/rules/position.ts";
import { accept, type Decision, type DismissCommand, type OfferCommand, refuse } from "./commands.ts";
import type { OfferKind } from "./events.ts";
import { LIMITS } from "./limits.ts";
import { drawnPlies, hasOffer, type MatchState, type PublicState, statusOf, turnOf } from "./state.ts";

export function decideOffer(
  match: MatchState,
  side: Side,
  command: OfferCommand,
  newId: () => string,
): Decision {
  const { kind } = command;
  if (kind === "rematch" && match.rematch) return accept();
  const untimely = checkTiming(match, kind);
  if (untimely) return untimely;
  const theirs = hasOffer(match, kind, opposite(side));
  if (command.version !== match.version) return refuse("stale_version");
  if (command.type === "accept")
    return theirs ? agree(match, kind, opposite(side), newId) : refuse("no_offer");

  // On one device the last move is the one to take back, whoever made it.
  if (match.terms.opponent === "self") return agree(match, kind, opposite(turnOf(match)), newId);
  // Crossing takeback requests ask for different things.
  if (theirs && kind !== "takeback") return agree(match, kind, opposite(side), newId);
  if (hasOffer(match, kind, side)) return accept();
  if (kind === "takeback" && takebackPly(match, side) === null) return refuse("nothing_to_take_back");
  return checkCaps(match, kind, side) ?? accept({ type: "offered", side, kind });
}

/** Declines the other side's offer, or withdraws one's own. */
export function decideDismissal(match: MatchState, side: Side, { kind, by }: DismissCommand): Decision {
  if (by !== side && hasOffer(match, kind, opposite(side))) return accept({ type: "declined", side, kind });
  if (by !== opposite(side) && hasOffer(match, kind, side)) return accept({ type: "withdrawn", side, kind });
  return refuse(match.result && kind !== "rematch" ? "match_over" : "no_offer");
}

/** The ply that undoes this side's last move and any reply to it. Null if it has none to undo. */
export function takebackPly(match: PublicState, side: Side): number | null {
  const ply = match.game.ply - (turnOf(match) === side ? 2 : 1);
  return ply >= drawnPlies(match) ? ply : null;
}

function checkTiming(match: MatchState, kind: OfferKind): Decision | null {
  if (kind === "rematch") {
    if (match.terms.tournament) return refuse("not_in_tournament");
    if (!match.result) return refuse("not_over_yet");
    return match.terms.opponent === "friend" && !match.joined ? refuse("was_cancelled") : null;
  }
  if (match.result) return refuse("match_over");
  return statusOf(match) === "waiting" ? refuse("no_opponent_yet") : null;
}

function checkCaps(match: MatchState, kind: OfferKind, side: Side): Decision | null {
  const repeats = match.offersThisTurn.filter((offer) => offer.kind === kind && offer.by === side).length;
  if (repeats >= LIMITS.offersATurn) return fail({ reason: "offers_this_turn", limit: LIMITS.offersATurn });
  // A finished board never changes, so the cap above is enough for rematches.
  const spent = kind !== "rematch" && match.sides[side].offersMade >= LIMITS.offersASide;
  return spent ? fail({ reason: "offers_in_match", limit: LIMITS.offersASide }) : null;
}

function agree(match: MatchState, kind: OfferKind, asker: Side, newId: () => string): Decision {
  if (kind === "draw") return accept({ type: "ended", result: { winner: null, reason: "agreement" } });
  if (kind === "rematch") return accept({ type: "rematch_agreed", id: newId() });
  const ply = takebackPly(match, asker);
  if (ply === null) return refuse("nothing_to_take_back");
  const undo = { type: "took_back", side: asker, ply } as const;
  if (hasOffer(match, kind, asker)) return accept(undo);
  // Granted unasked, on one device: it still counts as an offer, or the log could grow without end.
  return checkCaps(match, kind, asker) ?? accept({ type: "offered", side: asker, kind }, undo);
}
