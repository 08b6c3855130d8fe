import type { Result } from "../../../base/result.ts";
import { parseFen } from "../../../checkers/rules/fen.ts";
import { advance, gameFrom, playLine, rewind } from "../../../checkers/rules/game.ts";
import { parseMove } from "../../../checkers/rules/notation.ts";
import { opposite, type Side } from "../../../checkers/rules/position.ts";
import { restartClock } from "./clock.ts";
import type { Created, MatchEvent, RecordEvent } from "./events.ts";
import { holidayChanges, NO_HOLIDAY } from "./holidays.ts";
import type { MatchRecord } from "./state.ts";
import {
  computerSide,
  hasOffer,
  type MatchState,
  type Offer,
  plannerOf,
  type SideState,
  turnOf,
} from "./state.ts";

const FRESH_SIDE: SideState = {
  plans: [],
  plansLost: null,
  savedLines: [],
  planEdits: 0,
  offersMade: 0,
  remarksSeen: 0,
};

export function begin({ id, terms, moves }: Created, at: number): MatchState {
  const start = gameFrom(trusted(parseFen(terms.fen)));
  const match: MatchState = {
    id,
    terms,
    createdAt: at,
    changedAt: at,
    version: 0,
    eventCount: 1,
    joined: terms.series !== null && terms.opponent === "friend",
    invitation: null,
    game: trusted(playLine(start, moves)),
    played: null,
    history: null,
    offers: [],
    offersThisTurn: [],
    sides: { red: FRESH_SIDE, black: FRESH_SIDE },
    remarks: [],
    absent: terms.tournament?.absent ?? [],
    reported: false,
    clock: null,
    holidays: { red: NO_HOLIDAY, black: NO_HOLIDAY },
    remindedAt: 0,
    news: null,
    result: null,
    rematch: null,
  };
  return { ...match, clock: restartClock(match, at) };
}

/** The record after some events. Both a command and a waking object go through here. */
export function evolve(record: MatchRecord, events: readonly RecordEvent[], at: number): MatchRecord {
  let next = record;
  for (const event of events) next = { ...next, ...recordChanges(next, event, at) };
  return next;
}

function recordChanges(record: MatchRecord, event: RecordEvent, at: number): Partial<MatchRecord> {
  const { match, seats, messages, relays } = record;
  switch (event.type) {
    case "seated":
      return {
        seats: { ...seats, [event.side]: event.seat },
        seatEdits: record.seatEdits + (event.unseen ? 0 : 1),
      };
    case "wrote":
      return { messages: new Map(messages).set(event.index, event.text) };
    case "erased":
      return {
        messages: new Map(
          [...messages].filter(([index]) => index < event.from || match.remarks[index]?.side !== event.side),
        ),
      };
    case "relaying":
      return { relays: [...relays, event.relay] };
    case "relayed": {
      const first = relays.findIndex(({ direction }) => direction === event.direction);
      return { relays: event.next ? relays.with(first, event.next) : relays.toSpliced(first, 1) };
    }
    case "planned":
      return { match: { ...match, ...changesOf(match, event, at) } };
    default: {
      const eventCount = match.eventCount + 1;
      const history = { number: eventCount, event, at, earlier: match.history };
      return { match: { ...match, ...changesOf(match, event, at), eventCount, history } };
    }
  }
}

function changesOf(match: MatchState, event: MatchEvent, at: number): Partial<MatchState> {
  switch (event.type) {
    case "joined":
      return {
        joined: true,
        changedAt: at,
        clock: restartClock({ ...match, joined: true }, at),
        news: match.terms.tournament ? null : { type: "joined", side: opposite(match.terms.host) },
      };
    case "invited":
      return { invitation: "sent" };
    case "moved":
      return boardChange(match, moved(match, event.move, event.planned === true, at), at);
    case "took_back":
      return boardChange(match, tookBack(match, event.side, event.ply), at);
    case "offered": {
      const offer: Offer = { kind: event.kind, by: event.side };
      return {
        offers: [...match.offers, offer],
        offersThisTurn: [...match.offersThisTurn, offer],
        sides: withSide(match, event.side, { offersMade: match.sides[event.side].offersMade + 1 }),
        news: event,
      };
    }
    case "withdrawn":
    case "declined": {
      const offerer = event.type === "withdrawn" ? event.side : opposite(event.side);
      return {
        offers: match.offers.filter(({ kind, by }) => kind !== event.kind || by !== offerer),
        news: event,
      };
    }
    case "planned": {
      const { side, lines, device, guest } = event;
      const state = match.sides[side];
      const savedLines = lines.map((line) => ({ ...(plannerOf(state, line) ?? { device, guest }), line }));
      const plansLost = event.voided ? "voided" : null;
      return {
        sides: withSide(match, side, { plans: lines, plansLost, savedLines, planEdits: state.planEdits + 1 }),
      };
    }
    case "said":
      return {
        remarks: [...match.remarks, { side: event.side, ply: match.game.ply, at }],
        sides: withSide(match, event.side, { remarksSeen: match.remarks.length }),
      };
    case "extended":
      return {
        clock: { deadline: event.deadline, reminded: event.outage === true },
        news: { type: event.outage ? "outage" : "extended", side: event.side },
      };
    case "holiday":
      return holidayChanges(match, event.side, { until: event.until ?? at, offset: event.offset ?? 0 }, at);
    case "reminded":
      return { remindedAt: at, clock: match.clock && { ...match.clock, reminded: true } };
    case "ended":
      return {
        result: event.result,
        ...(event.declined && { invitation: "declined" }),
        // A match lost on time ended at its deadline, however late that was noticed.
        changedAt: Math.min(at, match.clock?.deadline ?? at),
        offers: [],
        clock: null,
        sides: eachSide(match, (side) => ({ ...side, plans: [], plansLost: null })),
        news: match.news?.type === "moved" ? match.news : null,
      };
    case "arrived": {
      const absent = match.absent.filter((side) => side !== event.side);
      return { absent, clock: match.clock ?? restartClock({ ...match, absent }, at) };
    }
    case "reported":
      return { reported: true };
    case "rematch_agreed":
      return { rematch: { id: event.id, opened: false }, offers: [], news: null };
    case "rematch_opened":
      return { rematch: match.rematch && { ...match.rematch, opened: true } };
  }
}

function boardChange(match: MatchState, changes: Partial<MatchState>, at: number): Partial<MatchState> {
  const clock = match.terms.daysPerMove === null ? null : restartClock({ ...match, ...changes }, at);
  return { ...changes, version: match.version + 1, changedAt: at, offersThisTurn: [], clock };
}

function moved(match: MatchState, text: string, planned: boolean, at: number): Partial<MatchState> {
  const { game, version } = match;
  const mover = turnOf(match);
  const move = trusted(parseMove(game.position, text));
  const instant = planned || mover === computerSide(match);
  const earlier = match.news?.type === "moved" ? match.news.declinedBy : null;
  const declinedBy = planned ? earlier : hasOffer(match, "draw", opposite(mover)) ? mover : null;
  const seen = (side: Side): Partial<SideState> =>
    side === mover && !planned ? { remarksSeen: match.remarks.length } : {};
  return {
    game: advance(game, move),
    played: { version, text, at, before: game, earlier: match.played },
    // A move declines the other side's draw, unless it was planned before its player saw the offer.
    offers: match.offers.filter(({ kind, by }) => kind === "draw" && (by === mover || planned)),
    sides: eachSide(match, (state, side) => ({ ...followPlans(state, text, side === mover), ...seen(side) })),
    news: {
      type: "moved",
      side: mover,
      move,
      planned,
      answers: instant ? (game.last?.move ?? null) : null,
      declinedBy,
    },
  };
}

function followPlans(state: SideState, move: string, ownMove: boolean): SideState {
  if (state.plans.length === 0) return ownMove ? { ...state, plansLost: null } : state;
  const followed = state.plans.filter((line) => line[0] === move);
  const plans = followed.map((line) => line.slice(1)).filter((line) => line.length > 0);
  return { ...state, plans, plansLost: followed.length === 0 ? "left" : null };
}

function tookBack(match: MatchState, side: Side, ply: number): Partial<MatchState> {
  let played = match.played;
  while (played && played.before.ply >= ply) played = played.earlier;
  return {
    game: rewind(match.game, ply),
    played,
    offers: match.offers.filter(({ kind }) => kind === "draw"),
    sides: eachSide(match, (state) => ({
      ...state,
      plans: [],
      plansLost: state.plans[0] ? "takeback" : null,
    })),
    remarks: match.remarks.map((remark) => ({ ...remark, ply: Math.min(remark.ply, ply) })),
    news: { type: "took_back", side },
  };
}

function eachSide(
  match: MatchState,
  change: (state: SideState, side: Side) => SideState,
): MatchState["sides"] {
  return { red: change(match.sides.red, "red"), black: change(match.sides.black, "black") };
}

function withSide(match: MatchState, side: Side, changes: Partial<SideState>): MatchState["sides"] {
  return { ...match.sides, [side]: { ...match.sides[side], ...changes } };
}

/** Events were checked before they were stored, so a fault here is a damaged log. */
function trusted<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(`The log does not replay: ${JSON.stringify(result.fault)}`);
  return result.value;
}
