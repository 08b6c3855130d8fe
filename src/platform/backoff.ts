import { DAY, HOUR, MINUTE } from "../base/duration.ts";

export const FIRST_WAIT = 10_000;
/** The wait after each failure. The last one repeats. */
const WAITS = [FIRST_WAIT, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR, DAY];

/** How long each kind of work is tried for. */
export const PATIENCE = {
  /** It outlasts a mail server that is down for a weekend. */
  alert: 4 * DAY,
  /** A damaged object must not keep its neighbours awake for ever. */
  chore: 30 * DAY,
  /** Someone would wait for ever without it, as a tournament would for a result. */
  debt: Infinity,
};

/** When to try again what has failed so many times, or null once the waits add up to more than `patience`. */
export function retryAt(failures: number, now: number, patience: number): number | null {
  const waits = Array.from({ length: failures }, (_, index) => WAITS[index] ?? DAY);
  const total = waits.reduce((sum, wait) => sum + wait, 0);
  return total > patience ? null : now + (waits.at(-1) ?? 0);
}
