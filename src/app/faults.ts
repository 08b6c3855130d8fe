import { CODES as alerts } from "../features/alerts/faults.ts";
import { TEXTS as alertsTexts } from "../features/alerts/texts.ts";
import { CODES as learn } from "../features/learn/faults.ts";
import { TEXTS as learnTexts } from "../features/learn/texts.ts";
import { CODES as match } from "../features/match/faults.ts";
import { TEXTS as matchTexts } from "../features/match/texts.ts";
import { CODES as operator } from "../features/operator/faults.ts";
import { TEXTS as operatorTexts } from "../features/operator/texts.ts";
import { CODES as person } from "../features/person/faults.ts";
import { TEXTS as personTexts } from "../features/person/texts.ts";
import { CODES as study } from "../features/study/faults.ts";
import { TEXTS as studyTexts } from "../features/study/texts.ts";
import { CODES as tournament } from "../features/tournament/faults.ts";
import { TEXTS as tournamentTexts } from "../features/tournament/texts.ts";
import { type Fault, CODES as shared } from "../platform/faults.ts";
import { faults as en } from "../ui/faults/en.ts";
import { faults as es } from "../ui/faults/es.ts";
import { installFaults } from "../ui/faults.ts";
import type { FaultTexts } from "../ui/phrases.ts";
import type { Lang } from "../ui/texts.ts";

function wordsIn(lang: Lang): FaultTexts<Fault> {
  return {
    ...{ en, es }[lang],
    ...matchTexts[lang].faults,
    ...tournamentTexts[lang].faults,
    ...studyTexts[lang].faults,
    ...personTexts[lang].faults,
    ...alertsTexts[lang].faults,
    ...learnTexts[lang].faults,
    ...operatorTexts[lang].faults,
  };
}

// A fault that lacks a code, or words in either language, is a type error.
installFaults({
  codes: { ...shared, ...match, ...tournament, ...study, ...person, ...alerts, ...learn, ...operator },
  en: wordsIn("en"),
  es: wordsIn("es"),
});
