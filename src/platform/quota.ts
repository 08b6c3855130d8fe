import { DAY } from "../base/duration.ts";

// The daily quota of Cloudflare's free plan.

/** The runtime gives such an error no code. */
export function isQuotaSpent(error: unknown): boolean {
  return error instanceof Error && /exceeded.*\bfree (tier|plan)/i.test(error.message);
}

/** It is renewed at midnight UTC. */
export function untilQuotaReturns(now: number): number {
  return DAY - (now % DAY);
}
