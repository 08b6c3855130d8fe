import "../../src/app/faults.ts";
import { TEXTS as alerts } from "../../src/features/alerts/texts.ts";
import { TEXTS as analysis } from "../../src/features/analysis/texts.ts";
import { TEXTS as learn } from "../../src/features/learn/texts.ts";
import { TEXTS as match } from "../../src/features/match/texts.ts";
import { TEXTS as person } from "../../src/features/person/texts.ts";
import { TEXTS as study } from "../../src/features/study/texts.ts";
import { TEXTS as tournament } from "../../src/features/tournament/texts.ts";
import { faults as en } from "../../src/ui/faults/en.ts";
import { faults as es } from "../../src/ui/faults/es.ts";
import type { Lang } from "../../src/ui/texts.ts";

function allIn(lang: Lang, shared: typeof en) {
  const parts = [alerts, learn, match, person, study, tournament];
  return {
    ...{ ...alerts[lang], ...analysis[lang], ...learn[lang], ...match[lang] },
    ...{ ...person[lang], ...study[lang], ...tournament[lang] },
    faults: Object.assign({}, shared, ...parts.map((texts) => texts[lang].faults)),
  };
}

/** The words of every feature together, so that tests outlive a change of wording. */
export const TEXTS = { en: allIn("en", en), es: allIn("es", es) };

/** The words for a fault that has no particulars. */
export function reason(name: string, lang = "en"): string {
  return TEXTS[lang].faults[name]({ reason: name });
}
