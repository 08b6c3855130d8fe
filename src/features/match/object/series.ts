import { opposite, SIDES } from "../../../checkers/rules/position.ts";
import { byPlayers } from "../../../platform/access.ts";
import { NOTHING } from "../../../platform/door.ts";
import type { Env } from "../../../platform/env.ts";
import { playerStub, unlessDamaged } from "../../person/client.ts";
import { matchStub } from "../client.ts";
import { createRematch } from "../domain/create.ts";
import type { RecordEvent, Relay } from "../domain/events.ts";
import type { Seat } from "../domain/seat.ts";
import type { MatchRecord } from "../domain/state.ts";
import { summarize } from "../domain/summary.ts";
import { viewFor } from "../domain/view.ts";

// What a match does to the others of its series. Each step can be repeated without harm.

/** How many matches a link command reaches in one request. The alarm takes it further. */
export const RELAY_STEPS = 40;

export async function openRematch(env: Env, record: MatchRecord): Promise<void> {
  const { match, seats } = record;
  const id = match.rematch?.id ?? "";
  const swapped = { red: carried(seats.black), black: carried(seats.red) };
  await matchStub(env, id).create(createRematch(match, id), swapped, NOTHING);
  for (const side of SIDES) {
    // Told here, a list has one open match for a series, however seldom it is read.
    const { waitsOnYou, changedAt } = summarize(viewFor(record, side, Date.now()));
    const ended = waitsOnYou ? undefined : ([match.id, changedAt] as const);
    for (const player of seats[side]?.players ?? [])
      await unlessDamaged(env, player, async (list) => list.addFromSeries(id, null, ended));
  }
}

/** What a seat keeps from one match to the next. */
function carried(seat: Seat | null): Seat | null {
  return seat && { key: seat.key, players: seat.players, name: seat.name, linkSaved: seat.linkSaved };
}

/** Takes a relay to its match, and returns it as it goes on to the next, if there is one. */
export async function passOn(env: Env, { to, direction, command }: Relay): Promise<Relay | null> {
  const { players } = command.command;
  const credential = byPlayers(players);
  const reply = await matchStub(env, to).submit({
    credential,
    command,
    format: { type: "summary" },
  });
  if (!reply.ok) return null;
  const { you, result, changedAt, [direction]: next } = reply.value;
  const endedAt = result ? changedAt : null;
  if (you)
    await Promise.all(
      players.map((player) => unlessDamaged(env, player, async (list) => list.addFromSeries(to, endedAt))),
    );
  return next ? { to: next, direction, command: { ...command, side: opposite(command.side) } } : null;
}

/** Puts a finished match back among a player's open ones, if these events leave something waiting on them. */
export async function reopenFor(
  env: Env,
  { match, seats }: MatchRecord,
  [event]: readonly RecordEvent[],
): Promise<void> {
  if (event?.type !== "offered" && event?.type !== "said") return;
  const players = seats[opposite(event.side)]?.players ?? [];
  await Promise.all(players.map((player) => playerStub(env, player).reopen(match.id)));
}
