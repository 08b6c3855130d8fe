import { analysis as enAnalysis } from "./analysis/en.ts";
import { analysis } from "./analysis/es.ts";
import { board as enBoard } from "./board/en.ts";
import { board } from "./board/es.ts";
import { site as enSite } from "./en.ts";
import { site } from "./es.ts";
import { game as enGame } from "./game/en.ts";
import { game } from "./game/es.ts";
import { solver as enSolver } from "./solver/en.ts";
import { solver } from "./solver/es.ts";

export const LANGS = ["en", "es"] as const;

export type Lang = (typeof LANGS)[number];

const en = {
  lang: "en" as Lang,
  analysis: enAnalysis,
  board: enBoard,
  game: enGame,
  site: enSite,
  solver: enSolver,
};

/** The words that all features share. A text that either language lacks is a type error. */
export type Texts = typeof en;

export const TEXTS: Readonly<Record<Lang, Texts>> = {
  en,
  es: { lang: "es", analysis, board, game, site, solver },
};
