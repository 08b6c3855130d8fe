import type { Steering } from "../../checkers/engine/analysis.ts";
import type { Position } from "../../checkers/rules/position.ts";
import type { Fault } from "../../platform/faults.ts";
import type { Aids } from "../../ui/analysis/address.ts";
import type { Finds } from "../../ui/analysis/explorer.tsx";
import type { Solving } from "../../ui/solver/solver.tsx";
import type { Fields, Query, Viewer } from "../../ui/viewer.ts";
import type { Source, StudyCommand } from "./domain/commands.ts";
import type { Place } from "./domain/edit.ts";
import type { StudyGame } from "./domain/game.ts";
import type { Reading } from "./domain/reading.ts";
import type { Search } from "./domain/search.ts";
import type { Exploring } from "./domain/state.ts";
import type { StudyView } from "./domain/view.ts";

// Every form in which a study can be asked for.

interface Asked {
  readonly viewer: Viewer;
  readonly search: Search;

  /** Why the reader's last request was refused, and what it held. */
  readonly fault?: Fault | undefined;
  readonly draft?: Fields | undefined;
}

export interface ListFormat extends Asked {
  readonly type: "list" | "print";
  readonly page: number;
  /** The problems of this study that the reader has solved. */
  readonly solved: readonly number[];
}

export const MODES = ["read", "edit", "enter"] as const;

export interface GameFormat extends Asked, Reading {
  readonly type: "game" | "embed";
  /** The first game, unless it is given. */
  readonly game: number | undefined;
  readonly flip: boolean;
  /** Without it, a problem is to be solved and any other game read. Only the owner may edit, or enter a game's moves. */
  readonly mode: (typeof MODES)[number] | undefined;
  readonly aids: Aids;
  readonly steering: Steering;
  readonly exploring?: Exploring | undefined;
  readonly solving: Solving;
  /** An embed may turn to the study's other games. */
  readonly browse: boolean;
}

export type StudyPageFormat = ListFormat | GameFormat;

/** A page, or the address that shows what was asked for. */
export type StudyPage =
  | { readonly html: string; readonly fault: Fault | null; readonly solved?: boolean }
  | { readonly path: string; readonly query: Query };

export type StudyFormat =
  | StudyPageFormat
  | { readonly type: "pdn"; readonly game: number | undefined }
  | { readonly type: "view" }
  | { readonly type: "explore"; readonly position: Position }
  | { readonly type: "games" }
  /** Where a command has left its sender. */
  | { readonly type: "place" };

export interface StudyProtocol {
  readonly command: StudyCommand<Source>;
  readonly format: StudyFormat;
  readonly bodies: Record<StudyPageFormat["type"], StudyPage> & {
    pdn: ReadableStream<Uint8Array>;
    view: StudyView;
    explore: Finds;
    games: StudyGame[];
    place: Place;
  };
}
