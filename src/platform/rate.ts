import type { Env } from "./env.ts";

/** The kinds of costly work, and how much of each one browser may ask for in a minute. */
const A_BROWSER = { create: 30, seat: 30, engine: 120, import: 30, miss: 30 } as const;
/** For all the browsers at an address: room for a classroom, and a bound on a script that mints cookies. */
const AN_ADDRESS = 600;
/** For all the requests from an address that come with no cookie. */
const WITHOUT_COOKIE = 30;
/** The binding's limit in wrangler.toml. Each allowance spends it at its own pace. */
const BUDGET = 36_000;

export type Work = keyof typeof A_BROWSER;

export interface Allowance {
  readonly key: string;
  readonly aMinute: number;
}

/** Who a request is counted against, as one string, since it travels with every call to an object. */
export function clientAt(address: string, browser: string | undefined): string {
  return browser ? `${address} ${browser}` : address;
}

export function addressIn(client: string): string {
  return client.split(" ")[0] ?? "";
}

export function scaleOf(env: Env): number {
  return Number(env.RATE_SCALE) > 0 ? Number(env.RATE_SCALE) : 1;
}

/** What a piece of work is counted in. The browser comes first, so that it can't use up its neighbours' share. */
export function allowancesOf(env: Env, client: string, work: Work): Allowance[] {
  if (env.RATE_LIMIT === "off") return [];
  const scale = scaleOf(env);
  const allowance = (who: string, count: number): Allowance => ({
    key: `${work} ${who}`,
    aMinute: Math.ceil(count * scale),
  });
  const [address, browser] = client.split(" ");
  return browser
    ? [allowance(client, A_BROWSER[work]), allowance(`${address} *`, AN_ADDRESS)]
    : [allowance(client, WITHOUT_COOKIE)];
}

/** Counts one piece of work against a client, and tells whether it may be done. */
export async function mayDo(env: Env, client: string, work: Work): Promise<boolean> {
  for (const { key, aMinute } of allowancesOf(env, client, work)) {
    const { success } = await env.RATE.limit({ key, delta: Math.max(1, Math.floor(BUDGET / aMinute)) });
    if (!success) return false;
  }
  return true;
}
