import type { Holders } from "../../../platform/access.ts";
import { byPlayers } from "../../../platform/access.ts";
import type { Env } from "../../../platform/env.ts";
import { orLogged } from "../../../platform/log.ts";
import { inBatches } from "../../../platform/stub.ts";
import { tokenRange } from "../../../platform/tokens.ts";
import { matchStub } from "../../match/client.ts";
import { playerStub } from "../../person/client.ts";

// Who the players of an address are.

/** How many of a player's oldest matches are asked who they are. */
const SAMPLE = 5;

/** Each person once, as the player that they are now. One who has signed out is on their way to a new one. */
export async function presentPlayers(env: Env, players: readonly string[]): Promise<string[]> {
  const replies = await inBatches(players, (player) => playerStub(env, player).read({ type: "profile" }));
  return [...new Set(replies.flatMap((reply) => (reply.ok ? reply.value.player : [])))];
}

/** A person whose name is only in a lost cookie goes by the name of their seat. */
export async function nameOfPlayer(env: Env, player: string): Promise<string | null> {
  const reply = await playerStub(env, player).read({ type: "profile" });
  if (reply.ok && reply.value.settings) return reply.value.settings.name;
  const seats = await oldestSeatsOf(env, player);
  return ownName(player, seats) ?? seats[0]?.name ?? null;
}

/**
 * Format 1 gave someone their games back by opening each seat to a new browser, and left the lost one with the
 * address. Players who all share seats are that one person. A parent who plays under another name, or who
 * opened two children's games, is not.
 */
export async function mergeLostBrowsers(env: Env, players: readonly string[]): Promise<void> {
  if (players.length < 2) return;
  const seats = new Map(
    await inBatches(players, async (player) => [player, await oldestSeatsOf(env, player)] as const),
  );
  const sitsWith = (one: string, other: string): boolean => {
    const own = seats.get(one) ?? [];
    const shared = own.filter(({ players, rivals }) => players.includes(other) && !rivals.includes(other));
    const [name, otherName] = [one, other].map((each) => ownName(each, seats.get(each))?.toLowerCase());
    return shared.length > 0 && (name && otherName ? name === otherName : shared.length === own.length);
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

/** The name on a seat that a player took for themselves. */
function ownName(player: string, seats: readonly Holders[] = []): string | undefined {
  return seats.find(({ players, name }) => players[0] === player && name)?.name ?? undefined;
}

async function oldestSeatsOf(env: Env, player: string): Promise<Holders[]> {
  const matches = await playerStub(env, player).read({
    type: "matches",
    finished: false,
    against: null,
    range: tokenRange(0, 1),
    limit: SAMPLE,
  });
  const seats = await inBatches(matches.ok ? matches.value.ids : [], (id) =>
    orLogged(
      "people",
      matchStub(env, id).read({ credential: byPlayers([player]), format: { type: "holders" } }),
    ),
  );
  return seats.flatMap((seat) => (seat?.ok && seat.value) || []);
}
