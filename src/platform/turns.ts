import { loadEngine } from "./engine.ts";

// The objects in a process share one thread, and long work holds it. So searches and imports take turns, with a pause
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
  return takeTurn(search);
}

async function takeTurn<Value>(work: () => Value): Promise<Value> {
  const ticket = Symbol();
  queue.add(ticket);
  try {
    await waitUntilFirst(ticket);
    for (let round = 0; round < ROUNDS; round++) await scheduler.wait(PAUSE);
    return work();
  } finally {
    queue.delete(ticket);
  }
}

export async function queueSteps<Value>(searches: Generator<void, Value>): Promise<Value> {
  await loadEngine();
  return inTurns(searches);
}

/** Runs a job of many steps, which goes to the back of the queue after each. */
export async function inTurns<Value>(steps: Generator<void, Value>): Promise<Value> {
  for (;;) {
    const step = await takeTurn(() => steps.next());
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
