import { MINUTE } from "../../base/duration.ts";
import type { Holders } from "../../platform/access.ts";
import type { Fault } from "../../platform/faults.ts";
import type { Lang } from "../../ui/texts.ts";
import type { Fields, Viewer } from "../../ui/viewer.ts";
import type { Summary } from "../match/domain/summary.ts";
import type { TournamentCommand } from "./domain/commands.ts";
import type { TournamentSummary, TournamentView } from "./domain/view.ts";

// Every form in which a tournament can be asked for.

/** Everything about one request that changes how a tournament is drawn. */
export interface TournamentOptions {
  readonly viewer: Viewer;
  /** The key that the page's addresses carry, for a browser that refuses cookies. */
  readonly key: string | null;
  /** From a page that polls: the stamp of what it shows. It gets a fragment, or nothing if that still holds. */
  readonly seen?: string | undefined;
  /** The entrant whose link has just been issued. */
  readonly issued?: string | undefined;
  readonly fault?: Fault | undefined;
  /** What was typed into a form that was refused. */
  readonly draft?: Fields | undefined;
}

/** What each part of a tournament's pages is given. */
export interface TournamentProps {
  readonly tournament: TournamentView;
  readonly options: TournamentOptions;
}

/** The games on the page, as their matches tell them. */
export interface Boards {
  readonly own: readonly Summary[];
  readonly others: readonly Summary[];
}

/** A game or a tournament that has changed within this time is looked at more often. */
export const LIVELY = 10 * MINUTE;

/** These need the boards first. `next` is the id of the reader's next game. */
export type BoardsFormat =
  | { readonly type: "page"; readonly options: TournamentOptions }
  | { readonly type: "embed"; readonly options: TournamentOptions }
  | { readonly type: "next" };

export type PrivatePage = { readonly options: TournamentOptions } & (
  | { readonly type: "manage" | "links" | "end" | "void" }
  /** `about` is an entrant's id, or for a forfeit a match's. */
  | { readonly type: "withdraw" | "reissue" | "forfeit"; readonly about: string }
);

export type PlainFormat =
  | PrivatePage
  | { readonly type: "summary" }
  | { readonly type: "csv"; readonly lang: Lang }
  | { readonly type: "json"; readonly origin: string };

export type TournamentFormat =
  | BoardsFormat
  | PlainFormat
  | { readonly type: "nothing" }
  | { readonly type: "holders" }
  | { readonly type: "pdn"; readonly origin: string };

export interface TournamentProtocol {
  readonly command: TournamentCommand;
  readonly format: TournamentFormat;
  readonly bodies: Record<Exclude<TournamentFormat["type"], "nothing" | "summary" | "holders">, string> & {
    nothing: null;
    /** Null for the organiser. */
    holders: Holders | null;
    summary: TournamentSummary;
  };
}
