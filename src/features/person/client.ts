import type { Result } from "../../base/result.ts";
import type { Env } from "../../platform/env.ts";
import type { Fault } from "../../platform/faults.ts";
import { logError, ObjectError } from "../../platform/log.ts";
import { stubOf } from "../../platform/stub.ts";
import type { Ending, NewHolding } from "./domain/holdings.ts";
import type { Profile } from "./domain/state.ts";
import type { ListCommand, PlayerStub } from "./formats.ts";

export function playerStub(env: Env, player: string): PlayerStub {
  return stubOf("Player", env.PLAYER, player);
}

/**
 * Changes a person's list, or gives null if they are damaged: a match goes on without the list. A failure that may
 * pass is thrown, so that the change is tried again and the list loses nothing.
 */
export async function changeList(
  env: Env,
  player: string,
  change: Omit<ListCommand, "type">,
  secret?: string,
): Promise<Result<Profile, Fault> | null> {
  try {
    return await playerStub(env, player).submit({ type: "list", ...change }, secret);
  } catch (error) {
    if (!(error instanceof ObjectError) || error.passing) throw error;
    logError("list", error);
    return null;
  }
}

/** Gives each person, or null for one who can't be read. */
export async function addToLists(
  env: Env,
  players: readonly string[],
  holding: NewHolding,
  endings: readonly Ending[] = [],
): Promise<(Profile | null)[]> {
  const replies = await Promise.all(players.map((player) => changeList(env, player, { holding, endings })));
  return replies.map((reply) => (reply?.ok ? reply.value : null));
}

export async function dropFromLists(env: Env, players: readonly string[], id: string): Promise<void> {
  await Promise.all(players.map((player) => changeList(env, player, { dropped: [{ id }] })));
}
