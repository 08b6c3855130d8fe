import type { Env } from "../../platform/env.ts";
import { logError, ObjectError } from "../../platform/log.ts";
import { stubOf } from "../../platform/stub.ts";
import type { Player } from "./object.ts";

export function playerStub(env: Env, player: string): DurableObjectStub<Player> {
  return stubOf("Player", env.PLAYER, player);
}

/**
 * Changes a player's list, or gives null if that player is damaged: a match goes on without the list.
 * A failure that may pass is thrown, so that the change is tried again and the list loses no game.
 */
export async function unlessDamaged<Value>(
  env: Env,
  player: string,
  change: (stub: DurableObjectStub<Player>) => Promise<Value>,
): Promise<Value | null> {
  try {
    return await change(playerStub(env, player));
  } catch (error) {
    if (!(error instanceof ObjectError) || error.passing) throw error;
    logError("list", error);
    return null;
  }
}

export type PlayerStub = DurableObjectStub<Player>;
