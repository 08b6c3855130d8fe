import { DAY, MINUTE } from "../../../base/duration.ts";
import { fail } from "../../../base/result.ts";
import { opposite, SIDES, type Side } from "../../../checkers/rules/position.ts";
import { PATIENCE, retryAt } from "../../../platform/backoff.ts";
import { accept, type Decision, refuse } from "./commands.ts";
import type { MatchEvent } from "./events.ts";
import { LIMITS } from "./limits.ts";
import { computerSide, drawnPlies, type MatchRecord, type MatchState, statusOf, turnOf } from "./state.ts";
import { owesResult } from "./tournament.ts";

/** With no clock, the side to move is reminded this long after its turn came. */
const NUDGES = [3 * DAY, 10 * DAY];

/** The first moment, from this one on, at which the side to move is not on holiday. */
function afterHoliday(match: MatchState, at: number): number {
  return Math.max(at, match.holidays[turnOf(match)].until);
}

export function restartClock(match: MatchState, at: number): MatchState["clock"] {
  const days = match.terms.daysPerMove;
  return days !== null && statusOf(match) === "playing" && !match.absent.includes(turnOf(match))
    ? { deadline: afterHoliday(match, at) + days * DAY, reminded: false }
    : null;
}

/** A quarter of the time allowed is left, or a day if that is less. */
function reminderAt(match: MatchState, deadline: number): number {
  return afterHoliday(match, deadline - Math.min(DAY, ((match.terms.daysPerMove ?? 0) * DAY) / 4));
}

/** When a friend with no clock is next reminded, if ever. Only the alarm sends it, never their own visit. */
export function nudgeAt(match: MatchState): number | null {
  if (match.clock || !match.joined || match.result) return null;
  const since = afterHoliday(match, match.changedAt);
  return NUDGES.map((wait) => since + wait).find((time) => time > match.remindedAt) ?? null;
}

/** On a running site the alarm rings at the deadline. One that is later than this shows that the site was down. */
const LATEST_ALARM = 5 * MINUTE;

/**
 * What time alone has brought about. It is asked before each command too, so no move slips in before the alarm.
 * `startedAt` is when the server started, where that is known.
 */
export function overdue(match: MatchState, now: number, startedAt = 0): MatchEvent[] {
  const { clock } = match;
  if (!clock || turnOf(match) === computerSide(match)) return [];
  if (now >= clock.deadline) {
    if (clock.deadline < startedAt || now - clock.deadline > LATEST_ALARM)
      return [{ type: "extended", side: turnOf(match), deadline: now + DAY, outage: true }];
    return [{ type: "ended", result: { winner: opposite(turnOf(match)), reason: "timeout" } }];
  }
  return !clock.reminded && now >= reminderAt(match, clock.deadline) ? [{ type: "reminded" }] : [];
}

/** When a match that no one has used is deleted. Null for every other match. */
export function expiryOf(match: MatchState): number | null {
  const used = match.joined || match.version > 0 || match.game.ply > drawnPlies(match);
  // A match and its rematch link to each other, and carry the score.
  return used || match.terms.series || match.rematch ? null : match.createdAt + LIMITS.daysUnused * DAY;
}

/** Work that a command set off. It is done at once, and the alarm takes up what fails. */
export function hasPendingWork({ match, relays }: MatchRecord): boolean {
  return computerIsDue(match) || match.rematch?.opened === false || relays.length > 0 || owesResult(match);
}

/** When the match next needs its alarm, or null if it can sleep for ever. */
export function nextWake(record: MatchRecord, now: number, failures = 1): number | null {
  const patience = owesResult(record.match) ? PATIENCE.debt : PATIENCE.chore;
  const times = [
    hasPendingWork(record) ? retryAt(failures, now, patience) : null,
    computerIsDue(record.match) ? null : wakeForPlay(record.match),
    ...SIDES.flatMap((side) => [record.seats[side]?.unsent?.due, record.seats[side]?.stale?.due]),
  ];
  const first = Math.min(...times.map((time) => time ?? Infinity));
  return first < Infinity ? first : null;
}

function wakeForPlay(match: MatchState): number | null {
  const { clock } = match;
  if (clock) return clock.reminded ? clock.deadline : reminderAt(match, clock.deadline);
  return nudgeAt(match) ?? expiryOf(match);
}

/** The computer has a move to make or an offer to answer. */
export function computerIsDue(match: MatchState): boolean {
  const side = computerSide(match);
  if (!side) return false;
  return match.offers.some(({ by }) => by !== side) || (!match.result && turnOf(match) === side);
}

/** Gives the opponent one more day for this move. */
export function decideExtension(
  match: MatchState,
  side: Side,
  version: number | undefined,
  now: number,
): Decision {
  if (match.result) return refuse("match_over");
  if (version !== undefined && version !== match.version) return refuse("stale_version");
  if (!match.clock) return refuse("no_clock");
  if (turnOf(match) === side) return refuse("own_clock");
  const deadline = match.clock.deadline + DAY;
  if (deadline > afterHoliday(match, now) + LIMITS.daysAhead * DAY)
    return fail({ reason: "too_much_time", limit: LIMITS.daysAhead });
  return accept({ type: "extended", side, deadline });
}
