import { opposite, SIDES } from "../../../checkers/rules/position.ts";
import { byKey, byPlayers } from "../../../platform/access.ts";
import { NOTHING } from "../../../platform/door.ts";
import type { Env } from "../../../platform/env.ts";
import { orLogged } from "../../../platform/log.ts";
import { addToLists, dropFromLists } from "../../person/client.ts";
import { matchStub, stopClocks } from "../client.ts";
import { createRematch } from "../domain/create.ts";
import type { RecordEvent, Relay } from "../domain/events.ts";
import type { Seat } from "../domain/seat.ts";
import { playersAt, withReturns } from "../domain/seat.ts";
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
    const { waitsOnYou, changedAt } = summarize(viewFor(record, byKey(seats[side]?.key ?? null), Date.now()));
    const ended = waitsOnYou ? [] : [[match.id, changedAt] as const];
    await stopClocks(env, id, await addToLists(env, playersAt(seats[side]), { kind: "match", id }, ended));
  }
}

/** What a seat keeps from one match to the next. A guest stays one, since the key opens the earlier matches too. */
function carried(seat: Seat | null): Seat | null {
  if (!seat) return null;
  const { key, players, ownerless, name, linkSaved, returns } = seat;
  const kept = { key, players, name, linkSaved, ...(ownerless && { ownerless }) };
  return returns
    ? withReturns(
        kept,
        returns.filter(({ state }) => state === "admitted" || state === "shut_out"),
        0,
      )
    : kept;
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

/** Puts a finished match back among a player's open ones, if these events leave something waiting on them. */
export async function reopenFor(
  env: Env,
  { match, seats }: MatchRecord,
  [event]: readonly RecordEvent[],
): Promise<void> {
  if (event?.type !== "offered" && event?.type !== "said") return;
  await addToLists(env, playersAt(seats[opposite(event.side)]), { kind: "match", id: match.id });
}

/** For a match that has been deleted. A list that misses this only asks in vain for a while. */
export async function unlist(env: Env, { match, seats }: MatchRecord): Promise<void> {
  const players = Object.values(seats).flatMap(playersAt);
  await orLogged("list", dropFromLists(env, players, match.id));
}
