import { lineOf } from "../../../checkers/rules/game.ts";
import { SIDES, type Side } from "../../../checkers/rules/position.ts";
import { ANYONE } from "../../../platform/access.ts";
import { guestsIn } from "../../../platform/returns.ts";
import type { MatchSettings, SeatedEntrant } from "./commands.ts";
import { accept, type Decision } from "./commands.ts";
import type { MatchResult, RecordEvent } from "./events.ts";
import { withoutOthersPlans } from "./plans.ts";
import type { Seat } from "./seat.ts";
import { withReturns } from "./seat.ts";
import type { MatchRecord, MatchState } from "./state.ts";
import type { Summary } from "./summary.ts";
import { summarize } from "./summary.ts";
import { viewFor } from "./view.ts";

// A match that is a game of a tournament. The tournament decides who holds its seats.

export function isUnused({ usedAt, toHandOut }: SeatedEntrant): boolean {
  return usedAt === null || toHandOut;
}

/** The tournament's page asks an entrant to save their link, so that each game need not. */
export function seatOf({ holders, chat }: MatchSettings, side: Side, edition = 0, remarksFrom = 0): Seat {
  const holder = holders[side];
  const { key, players, name, reissues, returns, number } = holder;
  const entrant = { edition, reissues, unused: isUnused(holder), remarksFrom, number, silent: !chat };
  const seat = { key, players, name, linkSaved: true, entrant };
  return returns ? withReturns(seat, returns, 0) : seat;
}

/** Settings that come again, or after later ones, change nothing. */
export function decideSettings(record: MatchRecord, settings: MatchSettings): Decision {
  const { match, seats } = record;
  if (settings.edition <= (seats.red?.entrant?.edition ?? Infinity)) return accept();
  const events = SIDES.flatMap((side) => reseat(record, side, settings));
  const { ruling, overrules } = settings;
  if (ruling && (!match.result || (overrules && !sameResult(ruling, match.result))))
    events.push({ type: "ended", result: ruling });
  return accept(...events);
}

function reseat({ match, seats }: MatchRecord, side: Side, settings: MatchSettings): RecordEvent[] {
  const { holders, edition } = settings;
  const [holder, old] = [holders[side], seats[side]];
  // The organiser has seen a reissued link, so it opens nothing that was private before it.
  const reissued = holder.reissues > (old?.entrant?.reissues ?? 0);
  const taken = reissued
    ? seatOf(settings, side, edition, match.remarks.length)
    : { ...old, ...seatOf(settings, side, edition, old?.entrant?.remarksFrom), guests: old?.guests };
  const seat = withReturns(taken, holder.returns ?? [], match.remarks.length);
  const admitted = !match.result && guestsIn(seat.returns).some(({ code }) => !old?.guests?.[code]);
  const events: RecordEvent[] = [{ type: "seated", side, seat, ...(admitted && { alert: "returned" }) }];
  // No message goes, but the old name leaves the file.
  if (old?.name && old.name !== seat.name) events.push({ type: "erased", side, from: Infinity });
  const { plans, plansLost } = match.sides[side];
  if (reissued && (plans.length > 0 || plansLost)) events.push({ type: "planned", side, lines: [] });
  else if (holder.key !== old?.key) events.push(...withoutOthersPlans(match, side, holder.device ?? null));
  if (holder.usedAt !== null && match.absent.includes(side)) events.push({ type: "arrived", side });
  return events;
}

export function owesResult({ terms, result, reported }: MatchState): boolean {
  return terms.tournament !== undefined && result !== null && !reported;
}

export function sameResult(one: MatchResult, other: MatchResult | null): boolean {
  return one.winner === other?.winner && one.reason === other.reason;
}

/** How a game stands, for its tournament. It has no names, since the tournament has its own. */
export interface Report {
  readonly summary: Summary;
  /** Rises with every change. */
  readonly revision: number;
  /** Of the latest settings that the match has. */
  readonly edition: number;
  /** Only once it is over. */
  readonly moves: readonly string[];
}

export function reportOf(record: MatchRecord, now: number): Report {
  const view = viewFor(record, ANYONE, now);
  return {
    summary: { ...summarize(view), names: { red: null, black: null } },
    revision: view.revision,
    edition: record.seats.red?.entrant?.edition ?? 0,
    moves: view.result ? lineOf(view.game) : [],
  };
}

const SHOWN: readonly RecordEvent["type"][] = ["moved", "took_back", "extended", "holiday"];

/** Whether these events change a board that the tournament's page shows. A result goes its own, surer way. */
export function changesBoard({ match, seats }: MatchRecord, events: readonly RecordEvent[]): boolean {
  const entrant = seats.red?.entrant;
  return (
    entrant !== undefined &&
    !entrant.unfollowed &&
    !match.result &&
    events.some(({ type }) => SHOWN.includes(type))
  );
}

/** No events, if it is so already. */
export function following({ seats: { red: seat } }: MatchRecord, followed: boolean): RecordEvent[] {
  if (!seat?.entrant || !seat.entrant.unfollowed === followed) return [];
  return [
    {
      type: "seated",
      side: "red",
      seat: { ...seat, entrant: { ...seat.entrant, unfollowed: !followed } },
      unseen: true,
    },
  ];
}
