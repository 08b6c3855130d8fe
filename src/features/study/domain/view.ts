import { type Credential, holds } from "../../../platform/access.ts";
import { expiryOf, type StudyRecord } from "./state.ts";

/** A study as one reader may see it. */
export interface StudyView extends Pick<StudyRecord, "id" | "name" | "kept"> {
  /** Null for all but its owner. */
  readonly key: string | null;
  /** The time until it is deleted, unless it is kept. */
  readonly left: number | null;
}

export function viewFor(study: StudyRecord, credential: Credential, now: number): StudyView {
  const { id, name, kept } = study;
  const expiry = expiryOf(study);
  return { id, name, kept, key: holds(study, credential) ? study.key : null, left: expiry && expiry - now };
}
