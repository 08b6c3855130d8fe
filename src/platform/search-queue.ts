import { loadEngine } from "./engine.ts";

// The objects in a process share one thread, and a search holds it. So searches take turns, with a pause
// before each in which every other request that has arrived is served.

/** Milliseconds. */
const PAUSE = 2;
/** A timer that is set just after a search counts from before it, and is due at once. So one pause is none. */
const ROUNDS = 6;
/** The first in line leaves within its rounds, unless its object was reset while it waited. */
const PATIENCE = 50;

const queue = new Set<symbol>();

/** Runs one search when its turn comes. What it searches may change meanwhile, so read that inside `search`. */
export async function queueSearch<Value>(search: () => Value): Promise<Value> {
  await loadEngine();
  const ticket = Symbol();
  queue.add(ticket);
  try {
    await waitUntilFirst(ticket);
    for (let round = 0; round < ROUNDS; round++) await scheduler.wait(PAUSE);
    return search();
  } finally {
    queue.delete(ticket);
  }
}

/** Runs a job of many searches, which goes to the back of the queue after each. */
export async function queueSteps<Value>(steps: Generator<void, Value>): Promise<Value> {
  for (;;) {
    const step = await queueSearch(() => steps.next());
    if (step.done) return step.value;
  }
}

/** It polls, because Workers cancels a request that only awaits another request's promise. */
async function waitUntilFirst(ticket: symbol): Promise<void> {
  for (let [first] = queue; first && first !== ticket && queue.has(ticket); [first] = queue) {
    for (let look = 0; look < PATIENCE && queue.has(first); look++) await scheduler.wait(PAUSE);
    queue.delete(first);
  }
}
