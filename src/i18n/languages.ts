import type { Fault } from "../faults.ts";
import { alerts as enAlerts } from "./en/alerts.ts";
import { analysis as enAnalysis } from "./en/analysis.ts";
import { board as enBoard } from "./en/board.ts";
import { faults as enFaults } from "./en/faults.ts";
import { holiday as enHoliday, match as enMatch } from "./en/match.ts";
import { privacy as enPrivacy } from "./en/privacy.ts";
import { endings as enEndings, puzzles as enPuzzles } from "./en/puzzles.ts";
import { rules as enRules } from "./en/rules.ts";
import { home as enHome, settings as enSettings, site as enSite } from "./en/site.ts";
import { studies as enStudies } from "./en/studies.ts";
import { study as enStudy } from "./en/study.ts";
import { tournament as enTournament } from "./en/tournament.ts";
import { warnings as enWarnings } from "./en/warnings.ts";
import { alerts } from "./es/alerts.ts";
import { analysis } from "./es/analysis.ts";
import { board } from "./es/board.ts";
import { faults } from "./es/faults.ts";
import { holiday, match } from "./es/match.ts";
import { privacy } from "./es/privacy.ts";
import { endings, puzzles } from "./es/puzzles.ts";
import { rules } from "./es/rules.ts";
import { home, settings, site } from "./es/site.ts";
import { studies } from "./es/studies.ts";
import { study } from "./es/study.ts";
import { tournament } from "./es/tournament.ts";
import { warnings } from "./es/warnings.ts";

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
