import type { Review } from "../../checkers/engine/review.ts";
import type { Gesture } from "../../checkers/rules/gesture.ts";
import type { Position } from "../../checkers/rules/position.ts";
import type { Square } from "../../checkers/rules/square.ts";
import type { Holders } from "../../platform/access.ts";
import type { Fault } from "../../platform/faults.ts";
import type { Solving } from "../../ui/solver/solver.tsx";
import type { Fields, Html, Viewer } from "../../ui/viewer.ts";
import type { Alert } from "./domain/alerts.ts";
import type { Command } from "./domain/commands.ts";
import type { Created } from "./domain/events.ts";
import type { Listing } from "./domain/listing.ts";
import type { AlertKind, Seat } from "./domain/seat.ts";
import type { Summary } from "./domain/summary.ts";
import type { Report } from "./domain/tournament.ts";
import type { MatchView } from "./domain/view.ts";

// Every form in which a match can be asked for.

export const DONE = ["voided", "erased", "noted", "blocked"] as const;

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
  readonly done?: (typeof DONE)[number] | undefined;
  readonly fault?: Fault | undefined;
  /** What was typed into a form that was refused. */
  readonly draft?: Fields | undefined;
}

/** What each part of a match's page is given. */
export interface MatchProps {
  readonly match: MatchView;
  readonly summary: Summary;
  readonly options: ViewOptions;
}

export const QUESTIONS = ["draw", "resign", "cancel", "block", "void", "erase"] as const;

/** A line of conditional moves that is being built. It lives in the page's address until it is saved. */
export interface Sketch {
  /** The board that the line was begun on. */
  readonly version?: number | undefined;
  readonly line: readonly string[];
  readonly gesture: Gesture | null;
  /** The place in the list of a line that was just removed. It is left empty, so that no other slides into it. */
  readonly removed?: number | undefined;
}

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
  | { readonly type: "holders" }
  /** For a list that will keep it. The match tells that list of every change from now on. */
  | { readonly type: "listing" }
  | { readonly type: "rival" }
  /** For its tournament, which is told of each move from now on. */
  | { readonly type: "report" }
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

interface Bodies
  extends Record<PageFormat["type"] | "review", Html>,
    Record<"json" | "pdn" | "hint", string> {
  nothing: null;
  summary: Summary;
  alert: Alert | null;
  copy: Created;
  holders: Holders | null;
  /** `asking` is for someone who has asked for a seat, and had no answer. */
  listing: Listing | "asking" | null;
  /** The seat of someone whom the reader has played here, to invite them again. Only the Worker sees it. */
  rival: Seat | null;
  report: Report;
  replay: Replay;
}

export interface MatchProtocol {
  readonly command: Command;
  readonly format: ViewFormat;
  readonly bodies: Bodies;
}

/** A page's socket gets fragments, and a program that waits gets JSON. */
export type PushFormat =
  { readonly type: "fragment"; readonly options: ViewOptions } | Extract<DataFormat, { type: "json" }>;
