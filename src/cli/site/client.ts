import { setTimeout as sleep } from "node:timers/promises";
import type { OperatorCalls } from "../../platform/operator.ts";
import type { DataFault } from "../fault.ts";
import { causeOf } from "../fault.ts";

export interface Site {
  readonly origin: string;
  readonly key: string;
}

export class SiteError extends Error {
  readonly fault: DataFault;

  constructor(fault: DataFault) {
    super(fault.code);
    this.fault = fault;
  }
}

/** A server keeps an object's three files open for ten seconds, so a faster pace would leave its players none. */
const MS_PER_OBJECT = 10;

/** Waits for a call that reaches so many objects, and for the rest of their time. */
export async function paced<Answer>(objects: number, call: Promise<Answer>): Promise<Answer> {
  const [answer] = await Promise.all([call, sleep(objects * MS_PER_OBJECT)]);
  return answer;
}

const RETRY_MS = [500, 2000];

/** One call to a site's operator routes. It throws a `SiteError`. */
export async function callSite<Name extends keyof OperatorCalls>(
  { origin: site, key }: Site,
  name: Name,
  request: Parameters<OperatorCalls[Name]>[0],
): Promise<ReturnType<OperatorCalls[Name]>> {
  // A part that arrived, and whose answer was lost, must not be loaded twice.
  const waits = name === "load" ? [] : [...RETRY_MS];
  for (;;) {
    try {
      // A redirect could lead the key elsewhere.
      const response = await fetch(`${site}/operator/api/${name}`, {
        method: "POST",
        headers: { Authorization: `Bearer ${key}` },
        body: JSON.stringify(request),
        redirect: "error",
      });
      if (response.ok) return (await response.json()) as ReturnType<OperatorCalls[Name]>;
      if (response.status === 404) throw new SiteError({ code: "site_has_no_operator", site });
      if (
        response.status === 403 ||
        (response.status === 429 && /json/.test(response.headers.get("Content-Type") ?? ""))
      )
        throw new SiteError({ code: "site_refuses", site });
      throw new Error(`HTTP ${response.status}`);
    } catch (error) {
      if (error instanceof SiteError) throw error;
      const wait = waits.shift();
      if (wait === undefined) throw new SiteError({ code: "site_failed", site, cause: causeOf(error) });
      await sleep(wait);
    }
  }
}
