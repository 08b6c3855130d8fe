import { waitUntil } from "cloudflare:workers";
import type { Env } from "../../platform/env.ts";
import { listenToErrors } from "../../platform/log.ts";
import { SHORTEST_OPERATOR_KEY } from "../../platform/operator.ts";
import { directoryStub } from "../../platform/stored.ts";
import type { Directory } from "./object.ts";

/** Null where there is no operator, or their key is too short to be safe. */
export function operatorKey({ OPERATOR_KEY: key = "" }: Env): string | null {
  return key.length >= SHORTEST_OPERATOR_KEY ? key : null;
}

export function directoryOf(env: Env): DurableObjectStub<Directory> {
  return directoryStub(env);
}

/** An error that repeats must not spend the day's rows. */
const BETWEEN_ERRORS = 10_000;

/** At start-up. It throws for a short key, which fails a deploy. */
export function startOperator(env: Env): void {
  if (!env.OPERATOR_KEY) return;
  if (!operatorKey(env))
    throw new Error(`OPERATOR_KEY must have ${SHORTEST_OPERATOR_KEY} characters or more`);
  let last = 0;
  listenToErrors((where, text) => {
    if (Date.now() < last + BETWEEN_ERRORS) return;
    last = Date.now();
    // To log its failure would be to come here again.
    waitUntil(
      directoryOf(env)
        .noteError(where, text.replaceAll(env.OPERATOR_KEY ?? "", "[secret]").slice(0, 300))
        .catch(() => {}),
    );
  });
}
