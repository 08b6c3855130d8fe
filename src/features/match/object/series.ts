import { opposite, SIDES } from "../../../checkers/rules/position.ts";
import { byPlayers } from "../../../platform/access.ts";
import { NOTHING } from "../../../platform/door.ts";
import type { Env } from "../../../platform/env.ts";
import { orLogged } from "../../../platform/log.ts";
import { addToLists, dropFromLists } from "../../person/client.ts";
import { matchStub, stopClocks } from "../client.ts";
import { createRematch } from "../domain/create.ts";
import type { Relay } from "../domain/events.ts";
import { carried, playersAt } from "../domain/seat.ts";
import type { MatchRecord } from "../domain/state.ts";

// What a match does to the others of its series. Each step can be repeated without harm.

/** How many matches a link command reaches in one request. The alarm takes it further. */
export const RELAY_STEPS = 40;

export async function openRematch(env: Env, record: MatchRecord): Promise<void> {
  const { match, seats } = record;
  const id = match.rematch?.id ?? "";
  const swapped = { red: carried(seats.black), black: carried(seats.red) };
  await matchStub(env, id).create(createRematch(match, id), swapped, NOTHING);
  for (const side of SIDES)
    await stopClocks(env, id, await addToLists(env, playersAt(seats[side]), { kind: "match", id }));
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
  if (you) await addToLists(env, players, { kind: "match", id: to, endedAt });
  return next ? { to: next, direction, command: { ...command, side: opposite(command.side) } } : null;
}

/** For a match that has been deleted. A list that misses this only asks in vain for a while. */
export async function unlist(env: Env, { match, seats }: MatchRecord): Promise<void> {
  const players = Object.values(seats).flatMap(playersAt);
  await orLogged("list", dropFromLists(env, players, match.id));
}
