import type { Child } from "hono/jsx";
import type { Review } from "../engine/review.ts";
import type { Fault } from "../faults.ts";
import type { MatchRecord } from "../match/record.ts";
import { seatHeld, sideOfSeat } from "../match/seats.ts";
import { statusOf, turnOf } from "../match/state.ts";
import { randomToken } from "../tokens.ts";
import type { Scene, Visitor } from "../views/match/look.ts";
import { MatchFragment, MatchPage } from "../views/match/page.tsx";
import { PlansPage, type Sketch } from "../views/match/plans.tsx";
import { ReviewPage } from "../views/match/review.tsx";
import { render } from "../views/viewer.tsx";

export type Screen =
  { readonly name: "page" | "fragment" } | { readonly name: "plans"; readonly sketch: Sketch };

/** A page or a fragment, in UTF-8. */
export type Html = Uint8Array<ArrayBuffer>;

const UTF8 = new TextEncoder();

/** HTML, as text for a socket and as bytes for a response. Bytes cross RPC at half the size. */
class Drawing {
  readonly text: string;
  #bytes: Html | undefined;

  constructor(text: string) {
    this.text = text;
  }

  get bytes(): Html {
    this.#bytes ??= UTF8.encode(this.text) as Html;
    return this.#bytes;
  }
}

/** Enough for both players and a few kinds of watcher. */
const KEPT = 8;
const MINUTE = 60_000;

/** Renders a match for its visitors: once for each kind of viewer, until it or the minute changes. */
export class Screens {
  readonly #kept = new Map<string, Drawing>();
  #keptFor = "";

  show(record: MatchRecord, visitor: Visitor, screen: Screen): Drawing {
    const scene = sceneOf(record, visitor);
    if (screen.name === "plans") return draw(scene, plansView(scene, screen.sketch));
    const view = screen.name === "page" ? <MatchPage scene={scene} /> : <MatchFragment scene={scene} />;
    // The join form holds its viewer's own name and key. Nothing else shows the name in their settings.
    if (offersSeat(scene)) return draw(scene, view);

    const keptFor = `${record.revision} ${Math.floor(scene.now / MINUTE)}`;
    if (keptFor !== this.#keptFor) this.#kept.clear();
    this.#keptFor = keptFor;
    const { viewer, ...look } = scene.look;
    const { name: _, ...settings } = viewer.settings;
    const kind = JSON.stringify([screen.name, scene.seat, scene.key, look, { ...viewer, settings }]);
    const kept = this.#kept.get(kind);
    if (kept !== undefined) return kept;
    if (this.#kept.size >= KEPT) this.#kept.clear();
    const drawing = draw(scene, view);
    this.#kept.set(kind, drawing);
    return drawing;
  }

  review(record: MatchRecord, visitor: Visitor, review: Review): Drawing {
    const scene = sceneOf(record, visitor);
    return draw(scene, <ReviewPage scene={scene} review={review} />);
  }
}

function draw(scene: Scene, view: Child): Drawing {
  return new Drawing(render(scene.look.viewer, view));
}

function offersSeat({ match, seat }: Pick<Scene, "match" | "seat">): boolean {
  return seat === null && statusOf(match) === "waiting";
}

function sceneOf(record: MatchRecord, { credential, look }: Visitor): Scene {
  const { match, seats } = record;
  const seat = seatHeld(match, seats, credential);
  const { viewer } = look;
  return {
    ...record,
    // A chat app asks for no language when it previews a link, so it gets the sender's.
    look: viewer.langFrom === "default" ? { ...look, viewer: { ...viewer, lang: match.terms.lang } } : look,
    seat,
    you: seat && sideOfSeat(match, seat),
    key: seat && credential.key,
    spareKey: offersSeat({ match, seat }) && credential.players.length === 0 ? randomToken() : null,
    now: Date.now(),
  };
}

/** The board for plans, or the match and the reason why none can be made now. */
function plansView(scene: Scene, sketch: Sketch): Child {
  const { match, you } = scene;
  const instead = (fault: Fault): Child => <MatchPage scene={{ ...scene, look: { ...scene.look, fault } }} />;
  if (!you) return instead({ reason: "not_your_seat" });
  if (match.result) return instead({ reason: "match_over" });
  if (match.terms.opponent !== "friend") return instead({ reason: "needs_two_people" });
  if (turnOf(match) === you) return instead({ reason: "plan_on_own_turn" });
  return <PlansPage scene={scene} you={you} sketch={sketch} />;
}
