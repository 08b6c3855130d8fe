// Shares self-play among the machine's cores. This file is also what each thread runs.

import { once } from "node:events";
import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker } from "node:worker_threads";
import { chanceFrom } from "../../src/checkers/engine/chance.ts";
import { installEngine } from "../../src/checkers/engine/install.ts";
import type { Examples } from "./examples.ts";
import { readData } from "./files.ts";
import { type Play, playExamples } from "./self-play.ts";

/** Each has a seed of its own, so the number of cores changes nothing. */
export interface Batch extends Play {
  readonly weights: Uint8Array;
  readonly seed: number;
}

export async function playBatches(batches: readonly Batch[]): Promise<Examples[]> {
  const played: Examples[] = [];
  const waiting = batches.entries();
  const runThread = async (): Promise<void> => {
    const thread = new Worker(new URL(import.meta.url));
    for (const [index, batch] of waiting) {
      thread.postMessage(batch);
      [played[index]] = await once(thread, "message");
    }
    await thread.terminate();
  };
  await Promise.all(Array.from({ length: availableParallelism() }, runThread));
  return played;
}

if (!isMainThread) {
  const endgames = readData("endgames");
  parentPort?.on("message", (batch: Batch) => {
    installEngine({ weights: batch.weights, endgames });
    parentPort?.postMessage(playExamples(batch, chanceFrom(batch.seed)));
  });
}
