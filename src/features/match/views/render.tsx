import type { Child } from "hono/jsx";
import type { Review } from "../../../checkers/engine/review.ts";
import type { PdnResult } from "../../../checkers/pdn/record.ts";
import { resultOf } from "../../../checkers/pdn/record.ts";
import { makePdn } from "../../../checkers/pdn/write.ts";
import { lineOf, startOf } from "../../../checkers/rules/game.ts";
import type { Position, Side } from "../../../checkers/rules/position.ts";
import type { Square } from "../../../checkers/rules/square.ts";
import type { Fault } from "../../../platform/faults.ts";
import { matchPath } from "../../../ui/addresses.ts";
import type { Solving } from "../../../ui/solver/solver.tsx";
import type { Viewer } from "../../../ui/viewer.ts";
import { render } from "../../../ui/viewer.ts";
import type { Created, MatchResult } from "../domain/events.ts";
import type { AlertKind } from "../domain/seats.ts";
import { computerSide, statusOf } from "../domain/state.ts";
import type { Summary } from "../domain/summary.ts";
import { summarize } from "../domain/summary.ts";
import type { MatchView } from "../domain/view.ts";
import type { Alert } from "../widgets/alert.ts";
import { alertOf } from "../widgets/alert.ts";
import { matchJson } from "./json.ts";
import { MatchFragment, MatchPage } from "./page.tsx";
import type { Sketch } from "./plans.tsx";
import { PlansPage } from "./plans.tsx";
import { HolidayPage, MatchQuestion } from "./questions.tsx";
import { ReviewPage } from "./review.tsx";

// Every form in which a match can be asked for. Each is drawn from a `MatchView`, and from nothing else.

export const PANELS = ["chat", "more", "share", "note"] as const;

/** Everything about one request that changes how a match is drawn. */
export interface ViewOptions {
  readonly viewer: Viewer;
  /** The key that the page's addresses carry, for a browser that refuses cookies. */
  readonly key: string | null;
  readonly flip: boolean;
  /** The ply looked back to. */
  readonly ply?: number | undefined;
  /** A move under way. */
  readonly path?: readonly Square[] | undefined;
  readonly hint?: string | undefined;
  /** The mistake of a review that the reader is solving. */
  readonly mistake?: { readonly ply: number | undefined; readonly solving: Solving };
  /** The panel that starts open. */
  readonly panel?: (typeof PANELS)[number] | undefined;
  /** Another match was waiting on the reader when they last saw their list. */
  readonly othersWait?: true | undefined;
  /** What was just done, to be confirmed on the page. */
  readonly done?: "voided" | "erased" | undefined;
  readonly fault?: Fault | undefined;
  /** What was typed into a form that was refused. */
  readonly draft?: Readonly<Record<string, string>> | undefined;
}

/** What each part of a match's page is given. */
export interface MatchProps {
  readonly match: MatchView;
  readonly summary: Summary;
  readonly options: ViewOptions;
}

export const QUESTIONS = ["draw", "resign", "cancel", "void", "erase"] as const;

export type PageFormat = { readonly options: ViewOptions } & (
  | { readonly type: "page" | "fragment" | "holiday" }
  | { readonly type: "plans"; readonly sketch: Sketch }
  | { readonly type: "question"; readonly name: (typeof QUESTIONS)[number] }
  | { readonly type: "reviewed"; readonly review: Review }
);

export type DataFormat =
  | { readonly type: "nothing" }
  | { readonly type: "summary" }
  | { readonly type: "alert"; readonly kind: AlertKind }
  | { readonly type: "copy" }
  | { readonly type: "replay" }
  | { readonly type: "json"; readonly origin: string }
  /** With `ownOnly`, it is empty for someone who holds no seat. */
  | { readonly type: "pdn"; readonly origin: string; readonly ownOnly?: true };

/** These need the engine first. */
type EngineFormat = { readonly type: "hint" } | { readonly type: "review"; readonly options: ViewOptions };

export type ViewFormat = PageFormat | DataFormat | EngineFormat;

/** A match's moves, for a page or a picture that the Worker draws. */
export interface Replay {
  readonly summary: Summary;
  readonly start: Position;
  readonly moves: readonly string[];
}

/** A page or a fragment, in UTF-8. */
export type Html = Uint8Array<ArrayBuffer>;

interface Bodies
  extends Record<PageFormat["type"] | "review", Html>,
    Record<"json" | "pdn" | "hint", string> {
  nothing: null;
  summary: Summary;
  alert: Alert | null;
  copy: Created;
  replay: Replay;
}

export type BodyOf<Format extends ViewFormat> = Bodies[Format["type"]];

export function renderData(match: MatchView, format: DataFormat): BodyOf<DataFormat> {
  switch (format.type) {
    case "nothing":
      return null;
    case "summary":
      return summarize(match);
    case "alert":
      return alertOf(match, format.kind);
    case "copy":
      return { type: "created", id: match.id, terms: match.terms, moves: lineOf(match.game) };
    case "replay":
      return { summary: summarize(match), start: startOf(match.game), moves: lineOf(match.game) };
    case "json":
      return JSON.stringify(matchJson(match, format.origin));
    case "pdn":
      return format.ownOnly && !match.you ? "" : matchPdn(match, format.origin);
  }
}

export function renderPage(match: MatchView, format: PageFormat): string {
  const { viewer, key } = format.options;
  // A chat app asks for no language when it previews a link, so it gets the sender's.
  const lang = viewer.langFrom === "default" ? match.terms.lang : viewer.lang;
  const options = { ...format.options, viewer: { ...viewer, lang }, key: match.you && key };
  return render(options.viewer, pageOf({ match, options, summary: summarize(match) }, format));
}

function pageOf(props: MatchProps, format: PageFormat): Child {
  switch (format.type) {
    case "page":
      return <MatchPage {...props} />;
    case "fragment":
      return <MatchFragment {...props} />;
    case "plans":
      return <PlansPage {...props} sketch={format.sketch} />;
    case "holiday":
      return <HolidayPage {...props} />;
    case "question":
      return <MatchQuestion {...props} name={format.name} />;
    case "reviewed":
      return <ReviewPage {...props} review={format.review} />;
  }
}

/** Readers with the same key get the same page. Null for a page that is for one reader alone. */
export function cacheKeyOf(match: MatchView, { type, options }: PageFormat): string | null {
  // Only the join form shows the name in a reader's settings, and it holds a new key too.
  if ((type !== "page" && type !== "fragment") || (statusOf(match) === "waiting" && !match.you)) return null;
  const { viewer, ...rest } = options;
  return JSON.stringify([
    type,
    match.you?.seat,
    rest,
    { ...viewer, settings: { ...viewer.settings, name: null } },
  ]);
}

function matchPdn(match: MatchView, origin: string): string {
  const { result, terms } = match;
  const name = (side: Side): string | null =>
    side === computerSide(match) ? `Damas ${terms.level}` : match.names[side];
  return makePdn({
    game: match.game,
    red: name("red"),
    black: name("black"),
    date: new Date(match.createdAt),
    result: pdnResultOf(result),
    event: terms.tournament?.name ?? "Damas",
    round: terms.tournament?.round,
    site: origin + matchPath(match.id),
  });
}

export function pdnResultOf(result: MatchResult | null): PdnResult {
  return result && result.reason !== "cancelled" ? resultOf(result.winner) : "*";
}
