// Each feature implies some broader facts, which are learned alongside it and then added in. So a
// feature that training seldom meets still has a sensible weight.

import {
  EXITS,
  FEATURES,
  FORCES,
  KING,
  KING_COUNTS,
  MATERIAL,
  MEN,
} from "../../src/checkers/engine/features.ts";
import { QUARTERS } from "../../src/checkers/engine/regions.ts";

/** For each side, a man on each square, then a king on each square, and a king's safe steps. */
export const MAN_ON = FEATURES;
export const KING_ON = MAN_ON + 2 * 32;
const KING_EXITS = KING_ON + 2 * 32;
/** Both sides' numbers of pieces. */
const NUMBERS = KING_EXITS + 2 * EXITS;
export const FACTS = NUMBERS + 18 * 18;

export function impliedBy(feature: number): number[] {
  const region = MEN.findLastIndex((first) => first <= feature);
  const quarter = QUARTERS[region];
  if (quarter) {
    return quarter.flatMap((square, digit) => {
      const holder = Math.floor((feature - (MEN[region] ?? 0)) / 3 ** digit) % 3;
      return holder === 0 ? [] : MAN_ON + 32 * (holder - 1) + square - 1;
    });
  }
  if (feature >= KING && feature < KING + 2 * 32 * EXITS) {
    const place = Math.floor((feature - KING) / EXITS);
    return [KING_ON + place, KING_EXITS + (place >> 5) * EXITS + ((feature - KING) % EXITS)];
  }
  if (feature >= MATERIAL && feature < MATERIAL + FORCES * FORCES) {
    const piecesOf = (force: number): number => Math.floor(force / KING_COUNTS) + (force % KING_COUNTS);
    const forces = feature - MATERIAL;
    return [NUMBERS + 18 * piecesOf(Math.floor(forces / FORCES)) + piecesOf(forces % FORCES)];
  }
  return [];
}
