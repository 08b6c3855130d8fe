import { MINUTE } from "../base/duration.ts";
import { type Allowance, allowancesOf } from "../platform/rate.ts";
import { type AppContext, Refused } from "./context.ts";
import { clientOf } from "./guards.ts";

/** The names remembered, and the clients counted at once. */
const REMEMBERED = 10_000;

interface Tally {
  missed: number;
  /** Being tried now. */
  readonly pending: Set<string>;
}

/**
 * Limits the unknown names that a client may try, since self-hosted each one makes a file. The rate
 * limit binding can't do this: a miss must be refused before the call, and is known only after it.
 */
class Misses {
  readonly #known = new Set<string>();
  readonly #tallies = new Map<string, Tally>();
  #since = 0;

  /** A name that has been called before has its file, so calling it again is free. */
  knows(name: string): boolean {
    return this.#known.has(name);
  }

  remember(name: string): void {
    this.#known.add(name);
    const [oldest] = this.#known;
    if (oldest !== undefined && this.#known.size > REMEMBERED) this.#known.delete(oldest);
  }

  /** `later` means that the answer depends on this client's calls that are still under way. */
  mayTry(allowances: readonly Allowance[], name: string, now: number): "yes" | "no" | "later" {
    if (now - this.#since >= MINUTE || this.#tallies.size >= REMEMBERED) {
      this.#tallies.clear();
      this.#since = now;
    }
    const tallies = allowances.map(({ key, aMinute }) => {
      const tally = this.#tallies.get(key) ?? { missed: 0, pending: new Set<string>() };
      return { key, tally, left: aMinute - tally.missed };
    });
    if (tallies.some(({ left }) => left <= 0)) return "no";
    if (tallies.some(({ tally: { pending }, left }) => pending.size >= left && !pending.has(name)))
      return "later";
    for (const { key, tally } of tallies) {
      tally.pending.add(name);
      this.#tallies.set(key, tally);
    }
    return "yes";
  }

  tried(allowances: readonly Allowance[], name: string, missed: boolean): void {
    for (const { key } of allowances) {
      const tally = this.#tallies.get(key);
      if (tally?.pending.delete(name) && missed) tally.missed++;
    }
    this.remember(name);
  }
}

const misses = new Misses();
/** A queued request polls, because Workers cancels one that only awaits another request's promise. */
const QUEUE = { pause: 20, looks: 500 };

/** Calls an object whose name came from the client, and so may name nothing. */
export async function countingMisses<Value>(
  c: AppContext,
  kind: string,
  id: string,
  call: () => Promise<Value>,
  exists: (value: Value) => boolean,
): Promise<Value> {
  const name = `${kind} ${id}`;
  if (c.env.RATE_LIMIT === "off" || misses.knows(name)) return call();
  // Each kind has its own allowance, so that broken links don't shut anyone out of their list of games.
  const allowances = allowancesOf(c.env, clientOf(c), "miss").map((each) => ({
    ...each,
    key: `${kind} ${each.key}`,
  }));
  await waitToTry(allowances, name);
  let missed = false;
  try {
    const value = await call();
    missed = !exists(value);
    return value;
  } finally {
    misses.tried(allowances, name, missed);
  }
}

/** After a restart every name is unknown, and all of someone's tabs reconnect at once. They queue. */
async function waitToTry(allowances: readonly Allowance[], name: string): Promise<void> {
  for (let look = 0; look < QUEUE.looks; look++) {
    const verdict = misses.mayTry(allowances, name, Date.now());
    if (verdict === "yes") return;
    if (verdict === "no") break;
    await scheduler.wait(QUEUE.pause);
  }
  throw new Refused({ reason: "rate_limited" });
}

/** An object that was made here opens even for a client that has used up its misses. */
export function rememberMade(c: AppContext, kind: string, id: string): void {
  if (c.env.RATE_LIMIT !== "off") misses.remember(`${kind} ${id}`);
}
