import { DAY } from "../../../base/duration.ts";
import { SIDES } from "../../../checkers/rules/position.ts";
import { PATIENCE, retryAt } from "../../../platform/backoff.ts";
import type { MatchSettings, SeatedEntrant } from "../../match/domain/commands.ts";
import { createMatch } from "../../match/domain/create.ts";
import type { Created } from "../../match/domain/events.ts";
import { LIMITS } from "../../match/domain/limits.ts";
import { type Pairing, pairKey, type TournamentRecord } from "./state.ts";

// What a tournament owes its matches, and when.

export function isOwed({ edition, delivered }: Pairing): boolean {
  return delivered < edition;
}

/** The match of a game. Its seed is the pair's, so their second game draws the same opening. */
export function matchOf(record: TournamentRecord, game: Pairing): Created {
  const { name, daysPerMove, draws, opening, lang } = record.terms;
  const created = createMatch(
    { side: "red", opponent: "friend", level: 1, daysPerMove, draws, opening },
    { id: game.matchId, seed: scrambled(record.terms.seed + pairKey(game.red, game.black)), lang },
  );
  if (!created.ok) throw new Error(`A game can't be created: ${created.fault.reason}`);
  const absent = SIDES.filter((side) => record.entrants[game[side]]?.usedAt === null);
  const tournament = { id: record.id, name, round: game.round, absent };
  return { ...created.value, terms: { ...created.value.terms, tournament } };
}

/** Neighbouring numbers would draw neighbouring openings, which begin alike. */
function scrambled(number: number): number {
  const product = Math.imul(number, 0x9e3779b1);
  return (product ^ (product >>> 15)) >>> 0;
}

/** All that a match must know from its tournament. The latest makes up for any that it missed. */
export function settingsOfGame({ entrants }: TournamentRecord, game: Pairing): MatchSettings {
  const holder = (index: number): SeatedEntrant => {
    const entrant = entrants[index];
    if (!entrant) throw new Error("A game names an entrant who isn't there");
    const { id: _, reissuedAt: __, ...held } = entrant;
    return held;
  };
  const { edition, ruling } = game;
  return { type: "settings", edition, ruling, holders: { red: holder(game.red), black: holder(game.black) } };
}

/** When a tournament that has never started is deleted. Null for every other. */
export function expiryOf({ games, createdAt }: TournamentRecord): number | null {
  return games.length === 0 ? createdAt + LIMITS.daysUnused * DAY : null;
}

/** When the tournament next needs its alarm, or null if it can sleep for ever. */
export function nextWake(record: TournamentRecord, now: number, failures = 1): number | null {
  return record.games.some(isOwed) ? retryAt(failures, now, PATIENCE.debt) : expiryOf(record);
}
