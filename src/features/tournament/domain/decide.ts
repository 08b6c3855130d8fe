import { fail, ok } from "../../../base/result.ts";
import type { Credential } from "../../../platform/access.ts";
import { openReturns, withAnswer, withRequest } from "../../../platform/returns.ts";
import type { TournamentCommand } from "./commands.ts";
import { decideAboutEntrant, decideAddition, decideEntry } from "./entries.ts";
import type { Decision, TournamentEvent } from "./events.ts";
import { NO_CHANGE, OVER } from "./events.ts";
import { evolve } from "./evolve.ts";
import type { DecideContext } from "./formats/format.ts";
import { FORMATS } from "./formats.ts";
import { matchIdOf } from "./matches.ts";
import { noticesFor } from "./notices.ts";
import { decideErasure, decideHandOver, decideLink, decideReturn } from "./people.ts";
import { decideReport, decideRulings, ruleOnGoing, VOID } from "./results.ts";
import { roleOf } from "./roles.ts";
import { decideNext, decideSeason } from "./season.ts";
import { pointsOf } from "./standings.ts";
import type { TournamentRecord } from "./state.ts";
import { isGoing, stillIn, TOURNAMENT_LIMITS } from "./state.ts";

/** Turns a command into events, with the games that it lets begin, or refuses it. */
export function decide(
  record: TournamentRecord,
  credential: Credential,
  command: TournamentCommand,
  context: DecideContext,
): Decision {
  const decision = decideCommand(record, credential, command, context.now);
  if (!decision.ok || (decision.value.length === 0 && command.type !== "tick")) return decision;
  return ok([...decision.value, ...consequences(evolve(record, decision.value, context.now), context)]);
}

function consequences(record: TournamentRecord, context: DecideContext): TournamentEvent[] {
  if (record.status !== "playing") return [];
  if (!record.timeUp && context.now >= (record.endsAt ?? Infinity))
    return [{ type: "time_up" }, ...consequences({ ...record, timeUp: true }, context)];

  const { pairs, bye } = FORMATS[record.terms.format].next(record, pointsOf(record), context);
  const done = pairs.length === 0 && !record.games.some(isGoing) && (record.endsAt === null || record.timeUp);
  if (done) return ending(record, false, context.now);
  return [
    ...(bye ? [{ type: "bye", ...bye } as const] : []),
    ...pairs.map((pair) => ({ type: "paired", matchId: matchIdOf(record, pair), ...pair }) as const),
  ];
}

function ending(record: TournamentRecord, early: boolean, now: number): TournamentEvent[] {
  const staying = stillIn(record).flatMap((entrant) => record.entrants[entrant] ?? []);
  const notices =
    record.games.length > 0 ? noticesFor([record.organiser, ...staying], "tournament_over", now) : [];
  return [
    { type: "ended", early },
    { type: "owed", notices },
  ];
}

function decideCommand(
  record: TournamentRecord,
  credential: Credential,
  command: TournamentCommand,
  now: number,
): Decision {
  const role = roleOf(record, credential);
  switch (command.type) {
    case "tick":
      return NO_CHANGE;
    case "report":
      return decideReport(record, command.report);
    case "season":
      return decideSeason(record, command, now);
    case "enter":
      return decideEntry(record, role, command, now);
    case "claim":
    case "void_link":
      return decideLink(record, role, command, now);
    case "hand_over":
      return decideHandOver(record, credential, command);
    case "erase":
      return decideErasure(record, credential, command);
    case "ask_return":
      return decideRequest(record, role.entrant ?? -1, command, now);
    case "withdraw":
    case "pause":
    case "strike":
    case "rename":
    case "reissue":
      return decideAboutEntrant(record, role, command, now);
  }
  if (!role.organiser) return fail({ reason: "not_organiser" });
  switch (command.type) {
    case "add":
      return decideAddition(record, command.entrants);
    case "answer_return": {
      const entrant = record.entrants.findIndex(({ id }) => id === command.entrant);
      return decideReturn(record, entrant, (returns) => withAnswer(returns, command, now));
    }
    case "chat":
      return command.on === record.terms.chat ? NO_CHANGE : ok([command]);
    case "start":
      return decideStart(record);
    case "rule":
      return decideRulings(record, command);
    case "next":
      return decideNext(record, command.id, command.terms);
    case "end":
      return record.status === "over"
        ? NO_CHANGE
        : ok([...ruleOnGoing(record, () => VOID), ...ending(record, !record.timeUp, now)]);
  }
}

/** The organiser hears only when no request was open, so that a run of them makes one alert. */
function decideRequest(
  record: TournamentRecord,
  entrant: number,
  { players, draw }: Extract<TournamentCommand, { type: "ask_return" }>,
  now: number,
): Decision {
  const decision = decideReturn(record, entrant, (returns) => withRequest(returns, players, draw, now));
  if (
    !decision.ok ||
    decision.value.length === 0 ||
    record.entrants.some(({ returns }) => openReturns(returns, now).length > 0)
  )
    return decision;
  return ok([
    ...decision.value,
    { type: "owed", notices: noticesFor([record.organiser], "entrant_asks", now) },
  ]);
}

function decideStart({ status, entrants }: TournamentRecord): Decision {
  if (status !== "open") return status === "over" ? OVER : NO_CHANGE;
  const limit = TOURNAMENT_LIMITS.fewestEntrants;
  return entrants.length < limit ? fail({ reason: "too_few_entrants", limit }) : ok([{ type: "started" }]);
}
