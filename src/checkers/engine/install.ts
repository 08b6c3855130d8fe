import { useDatabase } from "./database.ts";
import { useWeights } from "./evaluate.ts";

/** The files of `data/`, with their gzip undone. */
export interface EngineData {
  readonly weights: Uint8Array;
  readonly endgames: Uint8Array;
}

let installed = false;

/** Must come before the first search. The engine reads no file itself, so that it runs anywhere. */
export function installEngine({ weights, endgames }: EngineData): void {
  useDatabase(endgames);
  // A copy, because 32-bit numbers must start at a multiple of four.
  useWeights(new Int32Array(new Uint8Array(weights).buffer));
  installed = true;
}

export function isInstalled(): boolean {
  return installed;
}

export function requireData(): void {
  if (!installed) throw new Error("The engine's data isn't loaded");
}
