import { gunzipSync } from "node:zlib";
import { installEngine, isInstalled } from "../checkers/engine/install.ts";

/**
 * Gives the engine its data, once in an isolate. Only what is about to search calls it, so starting
 * up and a match between people never pay for it.
 */
export async function loadEngine(): Promise<void> {
  if (isInstalled()) return;
  const [weights, endgames] = await Promise.all([
    import("../checkers/engine/data/weights.bin"),
    import("../checkers/engine/data/endgames.bin"),
  ]);
  // Unpacking doesn't yield, so of several requests that got this far only the first does it.
  if (!isInstalled())
    installEngine({ weights: gunzipSync(weights.default), endgames: gunzipSync(endgames.default) });
}

/** The deployment's cap on one search, from ENGINE_NODES. */
export function nodeCap(setting: string): number {
  return Number(setting) >= 1 ? Number(setting) : Infinity;
}
