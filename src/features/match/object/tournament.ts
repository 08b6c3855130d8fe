import { ok, type Result } from "../../../base/result.ts";
import type { Side } from "../../../checkers/rules/position.ts";
import type { Credential } from "../../../platform/access.ts";
import { byKey } from "../../../platform/access.ts";
import { NOTHING } from "../../../platform/door.ts";
import type { Env } from "../../../platform/env.ts";
import type { Fault } from "../../../platform/faults.ts";
import { unlessDamaged } from "../../../platform/log.ts";
import { tournamentStub } from "../../tournament/client.ts";
import type { TournamentCommand } from "../../tournament/domain/commands.ts";
import type { Command } from "../domain/commands.ts";
import { erasedSeats } from "../domain/people.ts";
import { seatHeld } from "../domain/seating.ts";
import type { MatchRecord } from "../domain/state.ts";
import { reportOf } from "../domain/tournament.ts";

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
  const reply = await tournamentStub(env, tournament.id).submit({ credential, command, format: NOTHING });
  // One that has been deleted has nothing to hear.
  return !reply.ok && reply.fault.reason === "no_such_tournament" ? ok(null) : reply;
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
      // The seat is taken here, whatever has become of the tournament.
      return (await unlessDamaged("claim", sendAsEntrant(env, record, seat, command))) ?? ok(null);
    case "void_link":
      return sendAsEntrant(env, record, seat, command);
    case "erase": {
      const [erased] = erasedSeats(record, credential, command);
      return erased ? sendAsEntrant(env, record, erased.seat, { type: "erase" }) : ok(null);
    }
    case "ask_return":
      return seat ? ok(null) : sendAsEntrant(env, record, command.side, command);
    default:
      return ok(null);
  }
}

/** Throws unless the tournament has the result, or has no such game, as after it was restored from a backup. */
export async function reportResult(env: Env, record: MatchRecord): Promise<void> {
  const reply = await sendAsEntrant(env, record, null, {
    type: "report",
    report: reportOf(record, Date.now()),
  });
  if (!reply.ok && reply.fault.reason !== "no_such_game")
    throw new Error(`The tournament refused a result: ${reply.fault.reason}`);
}

/** Sends the board for the tournament's page, and says whether it wants the next too. One that is lost isn't sent again. */
export async function showBoard(env: Env, record: MatchRecord): Promise<boolean> {
  const { tournament } = record.match.terms;
  return tournament !== undefined && tournamentStub(env, tournament.id).show(reportOf(record, Date.now()));
}
