import { fail, ok } from "../../../base/result.ts";
import { opposite, type Side } from "../../../checkers/rules/position.ts";
import type { Credential } from "../../../platform/access.ts";
import { byKey, byPlayers, holds } from "../../../platform/access.ts";
import { withAnswer, withRequest } from "../../../platform/returns.ts";
import type { DecideContext } from "../../match/domain/decide.ts";
import type { MatchResult } from "../../match/domain/events.ts";
import type { EnterCommand, Newcomer, ReportCommand, TournamentCommand } from "./commands.ts";
import type { Decision, TournamentEvent } from "./events.ts";
import { NO_CHANGE } from "./events.ts";
import { evolve } from "./evolve.ts";
import { sameName } from "./names.ts";
import { gamesToCome, nextPairs } from "./pairing.ts";
import { decideErasure, decideHandOver, decideLink, decideReturn } from "./people.ts";
import { type Role, roleOf } from "./roles.ts";
import { type Entrant, type Pairing, sideIn, TOURNAMENT_LIMITS, type TournamentRecord } from "./state.ts";

const OVER = fail({ reason: "tournament_over" });
const CANCELLED: MatchResult = { winner: null, reason: "cancelled" };

/** Turns a command into events, with the games that it lets begin, or refuses it. */
export function decide(
  record: TournamentRecord,
  credential: Credential,
  command: TournamentCommand,
  context: DecideContext,
): Decision {
  const decision = decideCommand(record, credential, command, context.now);
  if (!decision.ok || decision.value.length === 0) return decision;
  return ok([...decision.value, ...consequences(evolve(record, decision.value, context.now), context)]);
}

function consequences(record: TournamentRecord, { newId }: DecideContext): TournamentEvent[] {
  if (record.status !== "playing") return [];
  if (record.games.every(({ result }) => result) && gamesToCome(record).length === 0)
    return [{ type: "ended", early: false }];
  return nextPairs(record).map((pair) => ({ type: "paired", matchId: newId(), ...pair }));
}

function decideCommand(
  record: TournamentRecord,
  credential: Credential,
  command: TournamentCommand,
  now: number,
): Decision {
  const role = roleOf(record, credential);
  switch (command.type) {
    case "report":
      return decideReport(record, command);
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
      return decideReturn(record, role.entrant ?? -1, (returns) =>
        withRequest(returns, command.players, command.draw, now),
      );
    case "withdraw":
      return decideWithdrawal(record, role, command.entrant);
  }
  if (!role.organiser) return fail({ reason: "not_organiser" });
  switch (command.type) {
    case "add":
      return admit(
        record,
        command.entrants.map((each) => ({ ...entrantOf(each), toHandOut: true })),
      );
    case "reissue":
      return decideReissue(record, command, now);
    case "answer_return": {
      const entrant = record.entrants.findIndex(({ id }) => id === command.entrant);
      return decideReturn(record, entrant, (returns) => withAnswer(returns, command, now));
    }
    case "start":
      return decideStart(record);
    case "forfeit":
      return decideForfeit(record, command.matchId, command.loser);
    case "end":
      return record.status === "over"
        ? NO_CHANGE
        : ok([...rulings(record, () => CANCELLED), { type: "ended", early: true }]);
  }
}

function entrantOf({ id, name, key }: Newcomer): Entrant {
  return { id, name, key, players: [], usedAt: null, reissues: 0, reissuedAt: null, toHandOut: false };
}

function decideEntry(record: TournamentRecord, role: Role, command: EnterCommand, now: number): Decision {
  // Entering again, by a double tap or a retry, finds the place already held.
  const again =
    record.entrants.some((entrant) => holds(entrant, byKey(command.key))) ||
    roleOf(record, byPlayers(command.players)).entrant !== null;
  if (again) return NO_CHANGE;
  if (record.status === "playing" && !role.organiser) return fail({ reason: "entries_closed" });
  return admit(record, [
    { ...entrantOf(command), players: command.players, usedAt: command.present ? now : null },
  ]);
}

/** Admits all of them, or none. One whose id is there already came with an earlier try. */
function admit({ status, entrants }: TournamentRecord, newcomers: readonly Entrant[]): Decision {
  if (status === "over") return OVER;
  const fresh = newcomers.filter(({ id }) => !entrants.some((entrant) => entrant.id === id));
  const all = [...entrants, ...fresh];
  if (all.length > TOURNAMENT_LIMITS.entrants)
    return fail({ reason: "tournament_full", limit: TOURNAMENT_LIMITS.entrants });
  const names = all.flatMap(({ name }) => name ?? []);
  const name = names.find((each, index) => names.slice(0, index).some((earlier) => sameName(each, earlier)));
  if (name !== undefined) return fail({ reason: "name_taken", name });
  return ok(fresh.map((entrant) => ({ type: "entered", entrant })));
}

function decideWithdrawal(record: TournamentRecord, role: Role, id: string): Decision {
  const entrant = record.entrants.findIndex((each) => each.id === id);
  if (entrant < 0) return fail({ reason: "no_such_entrant" });
  if (!role.organiser && role.entrant !== entrant) return fail({ reason: "not_organiser" });
  if (record.status === "open") return ok([{ type: "removed", entrant }]);
  if (record.withdrawn.includes(entrant)) return NO_CHANGE;
  if (record.status === "over") return OVER;
  const forfeits = rulings(record, (game) => {
    const side = sideIn(game, entrant);
    return side && lostBy(side);
  });
  return ok([{ type: "withdrew", entrant }, ...forfeits]);
}

function decideReissue(
  { entrants }: TournamentRecord,
  { entrant: id, key, reissues }: Extract<TournamentCommand, { type: "reissue" }>,
  now: number,
): Decision {
  const entrant = entrants.findIndex((each) => each.id === id);
  if (entrant < 0) return fail({ reason: "no_such_entrant" });
  if (entrants[entrant]?.reissues !== reissues) return NO_CHANGE;
  const changes = { key, players: [], returns: [], reissues: reissues + 1, reissuedAt: now, toHandOut: true };
  return ok([{ type: "changed", entrant, changes }]);
}

function decideStart({ status, entrants }: TournamentRecord): Decision {
  if (status !== "open") return status === "over" ? OVER : NO_CHANGE;
  const limit = TOURNAMENT_LIMITS.fewestEntrants;
  return entrants.length < limit ? fail({ reason: "too_few_entrants", limit }) : ok([{ type: "started" }]);
}

function decideForfeit({ games }: TournamentRecord, matchId: string, loser: Side | null): Decision {
  const game = games.findIndex((each) => each.matchId === matchId);
  const pairing = games[game];
  if (!pairing) return fail({ reason: "no_such_game" });
  const ruling = loser ? lostBy(loser) : CANCELLED;
  if (pairing.ruling?.winner === ruling.winner) return NO_CHANGE;
  return pairing.result || pairing.ruling
    ? fail({ reason: "match_over" })
    : ok([{ type: "ruled", game, ruling }]);
}

function decideReport({ games }: TournamentRecord, { matchId, result, moves }: ReportCommand): Decision {
  const game = games.findIndex((each) => each.matchId === matchId);
  if (game < 0) return fail({ reason: "no_such_game" });
  return games[game]?.result ? NO_CHANGE : ok([{ type: "finished", game, result, moves }]);
}

function lostBy(side: Side): MatchResult {
  return { winner: opposite(side), reason: "forfeit" };
}

/** Rules on the games that are still going. */
function rulings(
  { games }: TournamentRecord,
  rulingOf: (game: Pairing) => MatchResult | null,
): TournamentEvent[] {
  return games.flatMap((pairing, game) => {
    const ruling = !pairing.result && !pairing.ruling && rulingOf(pairing);
    return ruling ? { type: "ruled", game, ruling } : [];
  });
}
