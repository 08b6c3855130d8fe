import type { TreeEdit } from "../../../checkers/pdn/edit.ts";
import type { PdnResult } from "../../../checkers/pdn/record.ts";
import type { Path } from "../../../checkers/pdn/tree.ts";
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
}

/** Games arrive in several forms, and the object turns each into a sequence before deciding. */
export interface AddCommand<Games = Iterable<StudyGame>> {
  readonly type: "add";
  readonly nonce: string;
  readonly games: Games;
}

/** What someone asks of a study. All but `claim` are for its owner. */
export type StudyCommand<Games = Iterable<StudyGame>> =
  | AddCommand<Games>
  | EditCommand
  | {
      readonly type: "describe";
      readonly game: number;
      readonly tags: Readonly<Record<string, string>>;
      readonly result: PdnResult;
    }
  | { readonly type: "remove"; readonly game: number }
  | { readonly type: "rename"; readonly name: string }
  | { readonly type: "claim"; readonly key: string }
  | { readonly type: "void_link"; readonly old: string; readonly key: string }
  | { readonly type: "keep" | "delete" | "erase" };

export type StudyRefusal =
  | { readonly reason: "no_such_study" | "no_such_study_game" | "not_your_study" | "no_such_study_link" }
  | { readonly reason: "study_full" | "study_day_full" | "study_site_full" }
  | { readonly reason: "too_many_studies"; readonly limit: number };
