import type { TreeEdit } from "../../../checkers/pdn/edit.ts";
import type { PdnResult } from "../../../checkers/pdn/record.ts";
import type { Path } from "../../../checkers/pdn/tree.ts";
import type { Credential, LinkCommand, PersonCommand } from "../../../platform/access.ts";
import type { StudyGame } from "./game.ts";

/** The tags that a form can change. */
export const EDITABLE_TAGS = ["Black", "White", "Event", "Date"] as const;

export interface EditCommand {
  readonly type: "edit";
  readonly game: number;
  /** The game's revision, as the sender saw it. */
  readonly revision: number;
  readonly path: Path;
  readonly edit: TreeEdit | { readonly type: "undo" };
  /** For a deletion, a hash of the moves and comments that the sender had. */
  readonly seen?: string | undefined;
  /** A move after the game's last is the game's own, and no variation. */
  readonly entering?: boolean;
}

/** Games arrive in several forms, and the object turns each into a sequence before deciding. */
export interface AddCommand<Games = Iterable<StudyGame>> {
  readonly type: "add";
  readonly nonce: string;
  readonly games: Games;
}

/** What someone asks of a study. All are for its owner, whom a browser or the personal link shows. */
export type StudyCommand<Games = Iterable<StudyGame>> =
  | AddCommand<Games>
  | EditCommand
  | {
      readonly type: "describe";
      readonly game: number;
      readonly tags: Readonly<Record<string, string>>;
      /** The same tags, as the sender's form had them. */
      readonly seen: Readonly<Record<string, string>>;
      readonly result: PdnResult;
      readonly problem: boolean;
    }
  | { readonly type: "remove"; readonly game: number }
  | { readonly type: "rename"; readonly name: string }
  | LinkCommand
  | PersonCommand
  | { readonly type: "keep" | "delete" };

export type StudyRefusal =
  | { readonly reason: "no_such_study" | "no_such_study_game" | "not_your_study" | "no_such_study_link" }
  | { readonly reason: "study_full" | "study_day_full" | "study_site_full" }
  | { readonly reason: "too_many_studies"; readonly limit: number };

/** Where games come from: files of PDN, another study, or a list of them. */
export type Source =
  | { readonly files: readonly Uint8Array[] }
  | { readonly study: string; readonly reader: Credential }
  | { readonly games: readonly StudyGame[] };
