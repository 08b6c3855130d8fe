import * as v from "valibot";
import { shortened } from "../../base/length.ts";
import { PDN_RESULTS } from "../../checkers/pdn/record.ts";
import { LONGEST_TAG } from "../../checkers/pdn/tag.ts";
import { nameOfLength, plain } from "../../web/schemas.ts";
import { EDITABLE_TAGS } from "./domain/commands.ts";
import { STUDY_LIMITS } from "./domain/limits.ts";

const TagText = v.optional(v.pipe(v.string(), v.maxLength(LONGEST_TAG), v.transform(plain)), "");

export const GameTags = v.object({
  ...v.entriesFromList(EDITABLE_TAGS, TagText),
  Result: v.picklist(PDN_RESULTS),
});

export const StudyName = nameOfLength(STUDY_LIMITS.nameLength);

/** A name that no one typed is cut to fit, and not refused. */
export function nameFrom(text: string): string {
  return plain(shortened(text, STUDY_LIMITS.nameLength));
}
