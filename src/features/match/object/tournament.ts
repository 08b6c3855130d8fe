import { ok, type Result } from "../../../base/result.ts";
import { lineOf } from "../../../checkers/rules/game.ts";
import type { Side } from "../../../checkers/rules/position.ts";
import type { Credential } from "../../../platform/access.ts";
import { byKey } from "../../../platform/access.ts";
import { NOTHING } from "../../../platform/door.ts";
import type { Env } from "../../../platform/env.ts";
import type { Fault } from "../../../platform/faults.ts";
import { tournamentStub } from "../../tournament/client.ts";
import type { TournamentCommand } from "../../tournament/domain/commands.ts";
import type { Command } from "../domain/commands.ts";
import { erasedSeats } from "../domain/people.ts";
import { seatHeld } from "../domain/seating.ts";
import type { MatchRecord } from "../domain/state.ts";

// What a match tells its tournament. Each step can be repeated without harm.

/** Sends a command in the name of a seat's entrant. A match outside any tournament has no one to tell. */
export async function sendAsEntrant(
  env: Env,
  { match, seats }: MatchRecord,
  seat: Side | null,
  command: TournamentCommand,
): Promise<Result<null, Fault>> {
  const { tournament } = match.terms;
  if (!tournament) return ok(null);
  const credential = byKey((seat && seats[seat]?.key) ?? null);
  return tournamentStub(env, tournament.id).submit({ credential, command, format: NOTHING });
}

/** Passes on a command that is about the person, and so about all their games of the tournament. */
export async function passToTournament(
  env: Env,
  record: MatchRecord,
  credential: Credential,
  command: Command,
): Promise<Result<null, Fault>> {
  const seat = seatHeld(record, credential);
  switch (command.type) {
    case "claim":
    case "void_link":
      return sendAsEntrant(env, record, seat, command);
    case "erase": {
      const [erased] = erasedSeats(record, credential, command);
      return erased ? sendAsEntrant(env, record, erased.seat, { type: "erase" }) : ok(null);
    }
    case "ask_return":
      return seat
        ? ok(null)
        : sendAsEntrant(env, record, command.side, { ...command, matchId: record.match.id });
    default:
      return ok(null);
  }
}

/** Throws unless the tournament has the result. */
export async function reportResult(env: Env, record: MatchRecord): Promise<void> {
  const { id: matchId, result, game } = record.match;
  if (!result) return;
  const reply = await sendAsEntrant(env, record, null, {
    type: "report",
    matchId,
    result,
    moves: lineOf(game),
  });
  if (!reply.ok) throw new Error(`The tournament refused a result: ${reply.fault.reason}`);
}
