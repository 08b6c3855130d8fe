import type { OfferKind } from "../../match/events.ts";
import { statusOf } from "../../match/state.ts";
import { opposite, type Side } from "../../rules/position.ts";
import { playPath } from "../addresses.ts";
import type { Target } from "../controls.tsx";
import type { Query } from "../viewer.tsx";
import { hrefFor } from "../viewer.tsx";
import type { Scene } from "./look.ts";

// The addresses within one viewer's match. Each keeps their seat, language and flip.

export function linkIn({ match, key, look }: Scene, page = "", query: Query = {}): string {
  return hrefFor(look.viewer, playPath(match.id, key) + page, { flip: look.flip, ...query });
}

export function targetIn({ match, key, look }: Scene, action: string, fields: Query = {}): Target {
  return { action: playPath(match.id, key) + action, fields: { flip: look.flip, ...fields }, inPlace: true };
}

export function offerTarget(scene: Scene, kind: OfferKind, answer = ""): Target {
  return targetIn(scene, `/offers/${kind}${answer}`, { version: scene.match.version });
}

/** The viewer's side, or the side that they are invited to, or else Red. On one device the board stays put between turns. */
export function bottomOf({ match, seat, look }: Scene): Side {
  const side = seat ?? (statusOf(match) === "waiting" ? opposite(match.terms.host) : "red");
  return look.flip ? opposite(side) : side;
}
