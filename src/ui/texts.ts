import { alerts as enAlerts } from "../features/alerts/en.ts";
import { alerts } from "../features/alerts/es.ts";
import { study as enStudy } from "../features/analysis/en.ts";
import { study } from "../features/analysis/es.ts";
import { endings as enEndings, puzzles as enPuzzles } from "../features/learn/en.ts";
import { endings, puzzles } from "../features/learn/es.ts";
import { rules as enRules } from "../features/learn/rules-en.ts";
import { rules } from "../features/learn/rules-es.ts";
import { holiday as enHoliday, match as enMatch } from "../features/match/en.ts";
import { holiday, match } from "../features/match/es.ts";
import { privacy as enPrivacy } from "../features/person/en.ts";
import { privacy } from "../features/person/es.ts";
import { studies as enStudies } from "../features/study/en.ts";
import { studies } from "../features/study/es.ts";
import { warnings as enWarnings } from "../features/study/warnings-en.ts";
import { warnings } from "../features/study/warnings-es.ts";
import { tournament as enTournament } from "../features/tournament/en.ts";
import { tournament } from "../features/tournament/es.ts";
import type { Fault } from "../platform/faults.ts";
import { analysis as enAnalysis } from "./analysis/en.ts";
import { analysis } from "./analysis/es.ts";
import { board as enBoard } from "./board/en.ts";
import { board } from "./board/es.ts";
import { home as enHome, settings as enSettings, site as enSite } from "./en.ts";
import { home, settings, site } from "./es.ts";
import { faults as enFaults } from "./faults/en.ts";
import { faults } from "./faults/es.ts";

export const LANGS = ["en", "es"] as const;
export type Lang = (typeof LANGS)[number];

const en = {
  lang: "en" as Lang,
  alerts: enAlerts,
  analysis: enAnalysis,
  board: enBoard,
  endings: enEndings,
  faults: enFaults,
  holiday: enHoliday,
  home: enHome,
  match: enMatch,
  privacy: enPrivacy,
  puzzles: enPuzzles,
  rules: enRules,
  settings: enSettings,
  site: enSite,
  studies: enStudies,
  study: enStudy,
  tournament: enTournament,
  warnings: enWarnings,
};

/** One set of keys: a text that either language lacks is a type error. */
export type Texts = typeof en;

export const TEXTS: Readonly<Record<Lang, Texts>> = {
  en,
  es: {
    lang: "es",
    alerts,
    analysis,
    board,
    endings,
    faults,
    holiday,
    home,
    match,
    privacy,
    puzzles,
    rules,
    settings,
    site,
    studies,
    study,
    tournament,
    warnings,
  },
};

export function explain(t: Texts, fault: Fault): string {
  // TypeScript can't tell that a reason's sentence takes that very reason's fault.
  const sentence = (t.faults[fault.reason] as (fault: Fault) => string)(fault);
  return fault.reason === "in_line" ? `${sentence} ${explain(t, fault.cause)}` : sentence;
}
