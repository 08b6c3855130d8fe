import type { OfferKind } from "../../match/events.ts";
import { statusOf } from "../../match/state.ts";
import type { MatchView } from "../../match/view.ts";
import { opposite, type Side } from "../../rules/position.ts";
import { playPath } from "../addresses.ts";
import type { Target } from "../controls.tsx";
import type { Query } from "../viewer.tsx";
import { hrefFor } from "../viewer.tsx";
import type { ViewOptions } from "./formats.tsx";

// The addresses within one viewer's match. Each keeps their seat, language and flip.

export function linkIn({ match, key, look }: Scene, page = "", query: Query = {}): string {
  return hrefFor(look.viewer, playPath(match.id, key) + page, { flip: look.flip, ...query });
}

export function targetIn({ match, key, look }: Scene, action: string, fields: Query = {}): Target {
  return {
    action: playPath(match.id, key) + action,
    fields: { flip: look.flip, seen: match.eventCount, ...fields },
    inPlace: true,
  };
}

export function offerTarget(scene: Scene, kind: OfferKind, answer = "", by?: Side): Target {
  return targetIn(scene, `/offers/${kind}${answer}`, { version: scene.match.version, by });
}

/** The viewer's side, or the side that they are invited to, or else Red. On one device the board stays put between turns. */
export function bottomOf({ match, seat, look }: Scene): Side {
  const side = seat ?? (statusOf(match) === "waiting" ? opposite(match.terms.host) : "red");
  return look.flip ? opposite(side) : side;
}

export interface MatchProps {
  readonly match: MatchView;
  readonly options: ViewOptions;
}

export interface Scene {
  readonly match: MatchView;
  readonly look: ViewOptions;
  readonly seat: Side | null;
  readonly you: Side | null;
  readonly key: string | null;
  readonly now: number;
}

export function sceneOf({ match, options }: MatchProps): Scene {
  return {
    match,
    look: options,
    seat: match.you?.seat ?? null,
    you: match.you?.side ?? null,
    key: options.key,
    now: match.now,
  };
}
