import type { Fault } from "../../src/platform/faults.ts";
import { explain, type Lang, TEXTS } from "../../src/ui/texts.ts";

/** The words for a fault that has no particulars, so that tests outlive a change of wording. */
export function reason(name: Fault["reason"], lang: Lang = "en"): string {
  return explain(TEXTS[lang], { reason: name } as Fault);
}
