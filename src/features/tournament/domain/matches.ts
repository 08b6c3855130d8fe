import { DAY } from "../../../base/duration.ts";
import type { Side } from "../../../checkers/rules/position.ts";
import { SIDES } from "../../../checkers/rules/position.ts";
import { PATIENCE, retryAt } from "../../../platform/backoff.ts";
import { hashToken } from "../../../platform/tokens.ts";
import type { MatchSettings } from "../../match/domain/commands.ts";
import { createMatch } from "../../match/domain/create.ts";
import type { Created } from "../../match/domain/events.ts";
import { LIMITS } from "../../match/domain/limits.ts";
import type { Pair } from "./formats/format.ts";
import { FORMATS } from "./formats.ts";
import { untoldIn } from "./season.ts";
import type { Pairing, TournamentRecord } from "./state.ts";
import { isGoing, scrambled } from "./state.ts";

// What a tournament owes its matches, and when.

export function isOwed({ edition, delivered }: Pairing): boolean {
  return delivered < edition;
}

/** It follows from who plays, so a tournament that is restored from a backup finds the matches that it made since. */
export function matchIdOf({ id, terms, entrants, games }: TournamentRecord, { red, black }: Pair): string {
  const earlier = games.filter((game) => game.red === red && game.black === black).length;
  return hashToken(`game ${id} ${terms.seed} ${entrants[red]?.id} ${entrants[black]?.id} ${earlier}`);
}

/** A pair's two games draw the same opening. In an arena each game draws its own. */
function seedOf({ terms }: TournamentRecord, { red, black, round }: Pair): number {
  const pair = 32 * Math.min(red, black) + Math.max(red, black);
  return scrambled(terms.seed + pair + (terms.format === "arena" ? scrambled(round) : 0));
}

export function matchOf(record: TournamentRecord, game: Pairing): Created {
  const { name, daysPerMove, draws, opening, lang } = record.terms;
  const created = createMatch(
    { side: "red", opponent: "friend", level: 1, daysPerMove, draws, opening },
    { id: game.matchId, seed: seedOf(record, game), lang },
  );
  if (!created.ok) throw new Error(`A game can't be created: ${created.fault.reason}`);
  const absent = SIDES.filter((side) => record.entrants[game[side]]?.usedAt === null);
  const tournament = {
    id: record.id,
    name,
    round: game.round,
    absent,
    inRoom: record.terms.format === "arena",
  };
  return { ...created.value, terms: { ...created.value.terms, tournament } };
}

/** All that a match must know from its tournament. The latest makes up for any that it missed. */
export function settingsOfGame({ entrants, terms }: TournamentRecord, game: Pairing): MatchSettings {
  const holder = (index: number): MatchSettings["holders"][Side] => {
    const entrant = entrants[index];
    if (!entrant) throw new Error("A game names an entrant who isn't there");
    return { ...entrant, number: index + 1 };
  };
  const { edition, ruling, overrules = false } = game;
  return {
    type: "settings",
    edition,
    ruling,
    overrules,
    chat: terms.chat,
    holders: { red: holder(game.red), black: holder(game.black) },
  };
}

/** When a tournament that has never started is deleted. Null for every other, and for one that a season leads through. */
export function expiryOf({ games, createdAt, season }: TournamentRecord): number | null {
  return games.length === 0 && season.ids.length === 1 ? createdAt + LIMITS.daysUnused * DAY : null;
}

export function hasDebts(record: TournamentRecord): boolean {
  return record.games.some(isOwed) || record.notices.length > 0 || untoldIn(record).length > 0;
}

/** When time alone next changes the tournament. */
export function nextTick(record: TournamentRecord, now: number): number | null {
  return record.status === "playing" && !record.timeUp
    ? (FORMATS[record.terms.format].wakeAt?.(record, now) ?? null)
    : null;
}

/** When the tournament next needs its alarm, or null if it can sleep for ever. */
export function nextWake(record: TournamentRecord, now: number, failures = 1): number | null {
  // Someone would wait for ever for a game or a tournament that doesn't exist.
  const awaited =
    record.season.next !== null || record.games.some((game) => game.delivered === 0 && isGoing(game));
  const retry = hasDebts(record) ? retryAt(failures, now, awaited ? PATIENCE.debt : PATIENCE.chore) : null;
  const first = Math.min(...[retry, nextTick(record, now), expiryOf(record)].map((time) => time ?? Infinity));
  return first < Infinity ? first : null;
}
