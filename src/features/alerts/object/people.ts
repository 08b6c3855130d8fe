import type { Holders } from "../../../platform/access.ts";
import { byPlayers } from "../../../platform/access.ts";
import type { Env } from "../../../platform/env.ts";
import { orLogged } from "../../../platform/log.ts";
import { inBatches } from "../../../platform/stub.ts";
import { tokenRange } from "../../../platform/tokens.ts";
import { matchStub } from "../../match/client.ts";
import { playerStub } from "../../person/client.ts";

// Who the players of an address are.

/** How many of a player's oldest matches are tried, to find one that they still have a seat in. */
const SAMPLE = 3;

/** Each person once, as the player that they are now. One who has signed out is on their way to a new one. */
export async function presentPlayers(env: Env, players: readonly string[]): Promise<string[]> {
  const replies = await inBatches(players, (player) => playerStub(env, player).read({ type: "profile" }));
  return [...new Set(replies.flatMap((reply) => (reply.ok ? reply.value.player : [])))];
}

/** A person whose name is only in a lost cookie goes by the name of their seat. */
export async function nameOfPlayer(env: Env, player: string): Promise<string | null> {
  const reply = await playerStub(env, player).read({ type: "profile" });
  if (reply.ok && reply.value.settings) return reply.value.settings.name;
  return (await oldestSeatOf(env, player))?.name ?? null;
}

/**
 * Format 1 gave someone their games back by opening each seat to a new browser, and left the lost one with the
 * address. Players who all share seats are that one person. A parent who opened two children's games is not.
 */
export async function mergeLostBrowsers(env: Env, players: readonly string[]): Promise<void> {
  if (players.length < 2) return;
  const seats = new Map(
    await inBatches(players, async (player) => [player, await oldestSeatOf(env, player)] as const),
  );
  const sitsWith = (one: string, other: string): boolean => {
    const seat = seats.get(one);
    return Boolean(seat?.players.includes(other) && !seat.rivals.includes(other));
  };
  const groupOf = (one: string): string[] =>
    players.filter((other) => one === other || sitsWith(one, other) || sitsWith(other, one));
  for (const player of players) {
    const group = groupOf(player);
    const latest = group.at(-1) ?? player;
    if (latest !== player && group.every((other) => groupOf(other).join() === group.join()))
      await playerStub(env, player).submit({ type: "merge", to: latest });
  }
}

async function oldestSeatOf(env: Env, player: string): Promise<Holders | null> {
  const matches = await playerStub(env, player).read({
    type: "matches",
    range: tokenRange(0, 1),
    limit: SAMPLE,
  });
  for (const id of matches.ok ? matches.value.ids : []) {
    const seat = await orLogged(
      "people",
      matchStub(env, id).read({ credential: byPlayers([player]), format: { type: "holders" } }),
    );
    if (seat?.ok && seat.value) return seat.value;
  }
  return null;
}
