import type { Analysis } from "../../checkers/engine/analysis.ts";
import type { Position } from "../../checkers/rules/position.ts";
import type { Holders } from "../../platform/access.ts";
import type { Fault } from "../../platform/faults.ts";
import type { Lang } from "../../ui/texts.ts";
import type { Fields, Viewer } from "../../ui/viewer.ts";
import type { Summary } from "../match/domain/summary.ts";
import type { TournamentCommand } from "./domain/commands.ts";
import type { SeasonPart } from "./domain/season.ts";
import type { EntrantView, TournamentSummary, TournamentView } from "./domain/view.ts";
import type { NameList } from "./name-list.ts";

// Every form in which a tournament can be asked for.

/** Everything about one request that changes how a tournament is drawn. */
export interface TournamentOptions {
  readonly viewer: Viewer;
  /** The key that the page's addresses carry, for a browser that refuses cookies. */
  readonly key: string | null;
  /** It is in another site's frame. */
  readonly embedded?: true;
  /** The entrant whose fold starts open, as when their link has just been issued. */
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

/** The games on the page, as their matches last told them. */
export interface Boards {
  readonly own: readonly Summary[];
  readonly others: readonly Summary[];
  /** Rises with every change to the tournament or to a board. */
  readonly revision: number;
}

export interface GameVerdict {
  readonly position: Position;
  readonly analysis: Analysis;
}

/** The tournament's own page: all of it, its live part, or its leading boards alone. */
export interface BoardsPage {
  readonly type: "page";
  readonly part: "whole" | "fragment" | "boards";
  readonly options: TournamentOptions;
}

export type PrivatePage = { readonly options: TournamentOptions } & (
  | { readonly type: "manage" | "links" | "end" | "void" }
  /** `about` is an entrant's id, or for a ruling a match's. */
  | { readonly type: "withdraw" | "strike" | "reissue" | "ruling"; readonly about: string }
  /** The names to check before they are added. */
  | { readonly type: "preview"; readonly list: NameList }
);

export type PlainFormat =
  | PrivatePage
  | { readonly type: "summary" }
  | { readonly type: "points" }
  | { readonly type: "names" }
  /** The id of a game's match, and whether it is the reader's. */
  | { readonly type: "game"; readonly index: number }
  | { readonly type: "csv"; readonly lang: Lang }
  | { readonly type: "json"; readonly origin: string };

export type TournamentFormat =
  | BoardsPage
  | PlainFormat
  | { readonly type: "season"; readonly options: TournamentOptions }
  | { readonly type: "results"; readonly options: TournamentOptions }
  /** The id of the reader's next game, or nothing. */
  | { readonly type: "next" }
  | { readonly type: "nothing" }
  | { readonly type: "holders" }
  | { readonly type: "pdn"; readonly origin: string };

interface Bodies {
  nothing: null;
  /** Null for the organiser. */
  holders: (Holders & { readonly number: number }) | null;
  summary: TournamentSummary;
  points: SeasonPart;
  /** For the organiser: the entrants by their ids, and how many there may be. */
  names: { readonly entered: readonly Pick<EntrantView, "id" | "name">[]; readonly limit: number };
  game: { readonly matchId: string; readonly own: boolean };
}

export interface TournamentProtocol {
  readonly command: TournamentCommand;
  readonly format: TournamentFormat;
  readonly bodies: Record<Exclude<TournamentFormat["type"], keyof Bodies>, string> & Bodies;
}

export interface PageProps extends TournamentProps {
  readonly boards: Boards;
}
