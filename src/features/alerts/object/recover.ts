import { byPlayers } from "../../../platform/access.ts";
import { PATIENCE, retryAt } from "../../../platform/backoff.ts";
import type { Env } from "../../../platform/env.ts";
import { logError } from "../../../platform/log.ts";
import { matchStub } from "../../match/client.ts";
import { type PlayerStub, playerStub } from "../../person/client.ts";
import { type Entry, merged } from "../../person/domain/lists.ts";
import type { Recovery } from "../domain/state.ts";

// A player is only the hash of a cookie, so a lost one can't be handed back. Each seat is opened instead.

/** The matches in one step. Each takes a few calls. */
const STEP = 40;

async function entriesOf(
  env: Env,
  players: readonly string[],
  read: (player: PlayerStub) => Promise<Entry[]>,
): Promise<Entry[]> {
  return merged(await Promise.all(players.map((player) => read(playerStub(env, player)))));
}

/** Opens the latest unfinished matches and then the latest others, so that the list is there at once. */
export async function recoverLatest(env: Env, recovery: Recovery): Promise<boolean> {
  const entries = await entriesOf(env, recovery.from, async (player) => [
    ...((await player.matches()) ?? []),
    ...(await player.finished(0, STEP + 1)),
  ]);
  entries.sort((a, b) => Number(a.endedAt !== null) - Number(b.endedAt !== null) || b.addedAt - a.addedAt);
  return (await openSeats(env, recovery, entries.slice(0, STEP))) && entries.length <= STEP;
}

/** Takes one step, and returns what is left. A step that keeps failing is passed over. */
export async function recoverNext(env: Env, recovery: Recovery): Promise<Recovery | null> {
  const { from, after, failures } = recovery;
  const read = async (player: PlayerStub): Promise<Entry[]> =>
    (await player.ids([after, "~"], STEP + 2))?.entries ?? [];
  const entries = await entriesOf(env, from, read).catch((error: unknown) => logError("recovery", error));
  const left = (entries ?? []).filter(({ id }) => id > after).sort((a, b) => (a.id < b.id ? -1 : 1));
  const done = entries && (await openSeats(env, recovery, left.slice(0, STEP)));
  const due = done ? null : retryAt(failures + 1, Date.now(), PATIENCE.alert);
  if (due !== null) return { ...recovery, failures: failures + 1, due };
  const last = left.length > STEP && left[STEP - 1];
  return last ? { ...recovery, after: last.id, failures: 0, due: Date.now() } : null;
}

/** False if a call failed. One at a time, because each claim travels along its whole series. */
async function openSeats(env: Env, recovery: Recovery, entries: readonly Entry[]): Promise<boolean> {
  let whole = true;
  for (const { id } of entries) {
    await openSeat(env, recovery, id).catch((error: unknown) => {
      logError("recovery", error);
      whole = false;
    });
  }
  return whole;
}

async function openSeat(env: Env, { from, to }: Recovery, id: string): Promise<void> {
  const match = matchStub(env, id);
  const request = { format: { type: "summary" } } as const;
  let reply = await match.read({ ...request, credential: byPlayers(to) });
  if (reply.ok && !reply.value.you) {
    const command = { type: "claim", players: to } as const;
    reply = await match.submit({ ...request, credential: byPlayers(from), command });
  }
  if (!reply.ok) return;
  const endedAt = reply.value.result ? reply.value.changedAt : null;
  await Promise.all(to.map((player) => playerStub(env, player).addFromSeries(id, endedAt)));
}
