import { opposite, type Side } from "../../../checkers/rules/position.ts";
import { entrantPath, personalPath, playPath, tournamentPath } from "../../../ui/addresses.ts";
import type { Target } from "../../../ui/controls.tsx";
import { hrefFor, type Query } from "../../../ui/viewer.ts";
import type { OfferKind } from "../domain/events.ts";
import { statusOf } from "../domain/state.ts";
import type { MatchProps } from "../formats.ts";

// The addresses within one reader's match. Each keeps their seat, language and flip.

export function linkIn({ match, options }: MatchProps, page = "", query: Query = {}): string {
  return hrefFor(options.viewer, playPath(match.id, options.key) + page, { flip: options.flip, ...query });
}

/** A page of the tournament that the match is a game of. */
export function tournamentLink({ options }: MatchProps, id: string, page = ""): string {
  return hrefFor(options.viewer, tournamentPath(id, options.key) + page);
}

/** In a tournament it is the entrant's, and opens all their games. */
export function personalLinkOf({ match, options }: MatchProps, key: string): string {
  const { tournament } = match.terms;
  return options.viewer.origin + (tournament ? entrantPath(tournament.id, key) : personalPath(match.id, key));
}

export function targetIn({ match, options }: MatchProps, action: string, fields: Query = {}): Target {
  const carried = { flip: options.flip, seen: match.eventCount, ...fields };
  return { action: playPath(match.id, options.key) + action, fields: carried, inPlace: true };
}

export function offerTarget(props: MatchProps, kind: OfferKind, answer = ""): Target {
  return targetIn(props, `/offers/${kind}${answer}`, { version: props.match.version });
}

/** The reader's side, or the side that they are invited to, or else Red. On one device it stays put between turns. */
export function bottomOf({ match, options }: MatchProps): Side {
  const side = match.you?.seat ?? (statusOf(match) === "waiting" ? opposite(match.terms.host) : "red");
  return options.flip ? opposite(side) : side;
}
