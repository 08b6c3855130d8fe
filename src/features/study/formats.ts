import type { Fault } from "../../platform/faults.ts";
import type { Fields, Query, Viewer } from "../../ui/viewer.ts";
import type { Source, StudyCommand } from "./domain/commands.ts";
import type { Place } from "./domain/decide.ts";
import type { StudyGame } from "./domain/game.ts";
import type { Reading } from "./domain/reading.ts";
import type { Search } from "./domain/search.ts";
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
  readonly type: "list";
  readonly page: number;
}

export interface GameFormat extends Asked, Reading {
  readonly type: "game" | "embed";
  /** The first game, unless it is given. */
  readonly game: number | undefined;
  readonly flip: boolean;
  /** The computer is asked about the position. */
  readonly ask: boolean;
  /** The last edit deleted moves, and the page offers to undo it. */
  readonly undoable: boolean;
}

export type StudyPageFormat = ListFormat | GameFormat;

/** A page, or the address that shows what was asked for. */
export type StudyPage =
  { readonly html: string; readonly fault: Fault | null } | { readonly path: string; readonly query: Query };

export type StudyFormat =
  | StudyPageFormat
  | { readonly type: "pdn"; readonly game: number | undefined }
  | { readonly type: "view" }
  | { readonly type: "games" }
  /** Where a command has left its sender. */
  | { readonly type: "place" };

export interface StudyProtocol {
  readonly command: StudyCommand<Source>;
  readonly format: StudyFormat;
  readonly bodies: Record<StudyPageFormat["type"], StudyPage> & {
    pdn: ReadableStream<Uint8Array>;
    view: StudyView;
    games: StudyGame[];
    place: Place;
  };
}
