import { DAY } from "../../../base/duration.ts";
import { fail } from "../../../base/result.ts";
import type { Side } from "../../../checkers/rules/position.ts";
import { SIDES } from "../../../checkers/rules/position.ts";
import { accept, type Decision, type HolidayCommand, refuse } from "./commands.ts";
import type { RecordEvent } from "./events.ts";
import { LIMITS } from "./limits.ts";
import type { Away } from "./state.ts";
import { type Holiday, type MatchState, type PublicState, turnOf } from "./state.ts";

export const NO_HOLIDAY: Holiday = { until: 0, offset: 0, taken: 0, changes: 0 };

/** The offset of the last place on Earth to end a day. */
export const LAST_OFFSET = 12 * 60;

/** Null if this side isn't away. */
export function awayOf({ holidays, result }: PublicState, side: Side, now: number): Away | null {
  const { until, offset } = holidays[side];
  return !result && until > now ? { until, offset } : null;
}

/** The latest time that this side can be away until, from now. */
export function latestReturn({ holidays }: PublicState, side: Side, now: number): number {
  const { until, taken } = holidays[side];
  return Math.max(now, until) + LIMITS.holidayDays * DAY - taken;
}

/** A holiday needs no consent. A new one takes the place of one under way. */
export function decideHoliday(match: MatchState, side: Side, command: HolidayCommand, now: number): Decision {
  if (match.result) return refuse("match_over");
  if (match.terms.opponent === "self") return refuse("needs_two_people");
  const present = awayOf(match, side, now)?.until ?? null;
  if (command.until === null)
    return present === null ? accept() : accept({ type: "holiday", side, until: null });
  if (command.until <= now) return refuse("holiday_in_past");
  const latest = latestReturn(match, side, now);
  const until = command.orLess ? Math.min(command.until, latest) : command.until;
  if (until === present) return accept();
  if (until > latest || until <= now) return fail({ reason: "holiday_too_long", limit: LIMITS.holidayDays });
  if (match.holidays[side].changes >= LIMITS.holidayChanges)
    return fail({ reason: "holiday_changes", limit: LIMITS.holidayChanges });
  return accept({ type: "holiday", side, until, ...(command.offset && { offset: command.offset }) });
}

export type AwaySides = Readonly<Partial<Record<Side, Away | undefined>>>;

/** For a game that begins without its players' asking, so that its first alert has the right deadline. */
export function holidaysAtStart(match: MatchState, away: AwaySides): RecordEvent[] {
  return SIDES.flatMap((side) => {
    const command = { type: "holiday", until: null, ...away[side], orLess: true } as const;
    const decision = decideHoliday(match, side, command, match.createdAt);
    return decision.ok ? decision.value : [];
  });
}

/** A holiday that grows or shrinks moves its side's deadline, and uses or gives back allowance, by as much. */
export function holidayChanges(
  match: MatchState,
  side: Side,
  { until, offset }: Away,
  at: number,
): Partial<MatchState> {
  const { clock, holidays } = match;
  const { taken, changes } = holidays[side];
  const added = until - Math.max(at, holidays[side].until);
  return {
    holidays: { ...holidays, [side]: { until, offset, taken: taken + added, changes: changes + 1 } },
    clock: clock && turnOf(match) === side ? { deadline: clock.deadline + added, reminded: false } : clock,
  };
}
