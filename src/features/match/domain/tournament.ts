import { SIDES, type Side } from "../../../checkers/rules/position.ts";
import { guestsIn } from "../../../platform/returns.ts";
import type { MatchSettings, SeatedEntrant } from "./commands.ts";
import { accept, type Decision } from "./commands.ts";
import type { RecordEvent } from "./events.ts";
import { withoutOthersPlans } from "./plans.ts";
import type { Seat } from "./seat.ts";
import { withReturns } from "./seat.ts";
import type { MatchRecord, MatchState } from "./state.ts";

// A match that is a game of a tournament. The tournament decides who holds its seats.

export function isUnused({ usedAt, toHandOut }: SeatedEntrant): boolean {
  return usedAt === null || toHandOut;
}

/** The tournament's page asks an entrant to save their link, so that each game need not. */
export function seatOf(holder: SeatedEntrant, edition = 0, remarksFrom = 0): Seat {
  const { key, players, name, reissues, returns } = holder;
  const entrant = { edition, reissues, unused: isUnused(holder), remarksFrom };
  const seat = { key, players, name, linkSaved: true, entrant };
  return returns ? withReturns(seat, returns, 0) : seat;
}

/** Settings that come again, or after later ones, change nothing. */
export function decideSettings(record: MatchRecord, settings: MatchSettings): Decision {
  const { match, seats } = record;
  if (settings.edition <= (seats.red?.entrant?.edition ?? Infinity)) return accept();
  const events = SIDES.flatMap((side) => reseat(record, side, settings));
  if (settings.ruling && !match.result) events.push({ type: "ended", result: settings.ruling });
  return accept(...events);
}

function reseat(
  { match, seats }: MatchRecord,
  side: Side,
  { holders, edition }: MatchSettings,
): RecordEvent[] {
  const [holder, old] = [holders[side], seats[side]];
  // The organiser has seen a reissued link, so it opens nothing that was private before it.
  const reissued = holder.reissues > (old?.entrant?.reissues ?? 0);
  const taken = reissued
    ? seatOf(holder, edition, match.remarks.length)
    : { ...old, ...seatOf(holder, edition, old?.entrant?.remarksFrom), guests: old?.guests };
  const seat = withReturns(taken, holder.returns ?? [], match.remarks.length);
  const admitted = !match.result && guestsIn(seat.returns).some(({ code }) => !old?.guests?.[code]);
  const events: RecordEvent[] = [{ type: "seated", side, seat, ...(admitted && { alert: "returned" }) }];
  const { plans, plansLost } = match.sides[side];
  if (reissued && (plans.length > 0 || plansLost)) events.push({ type: "planned", side, lines: [] });
  else if (holder.key !== old?.key) events.push(...withoutOthersPlans(match, side, holder.device ?? null));
  if (holder.usedAt !== null && match.absent.includes(side)) events.push({ type: "arrived", side });
  return events;
}

export function owesResult({ terms, result, reported }: MatchState): boolean {
  return terms.tournament !== undefined && result !== null && !reported;
}
