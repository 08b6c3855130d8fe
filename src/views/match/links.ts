import type { OfferKind } from "../../match/events.ts";
import { statusOf } from "../../match/state.ts";
import type { Side } from "../../rules/position.ts";
import { opposite } from "../../rules/position.ts";
import { playPath } from "../addresses.ts";
import type { Target } from "../controls.tsx";
import type { Query } from "../viewer.ts";
import { hrefFor } from "../viewer.ts";
import type { MatchProps } from "./formats.tsx";

// The addresses within one reader's match. Each keeps their seat, language and flip.

export function linkIn({ match, options }: MatchProps, page = "", query: Query = {}): string {
  return hrefFor(options.viewer, playPath(match.id, options.key) + page, { flip: options.flip, ...query });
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
