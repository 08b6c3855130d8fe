// Knows of the work that objects and the Worker go on with after they have answered.
import { runInDurableObject } from "cloudflare:test";
import { env, exports } from "cloudflare:workers";
import { vi } from "vitest";
import { app } from "../../src/app/routes.tsx";
import { until } from "./tab.ts";

const unfinished = new Set<Promise<unknown>>();

function watch(context): void {
  const prototype = Object.getPrototypeOf(context);
  const { waitUntil } = prototype;
  prototype.waitUntil = function (work) {
    unfinished.add(work);
    waitUntil.call(
      this,
      work.finally(() => unfinished.delete(work)),
    );
  };
}

/** Neither kind of context has a global class, so it is reached through an instance. */
async function watchBothKinds(): Promise<void> {
  await runInDurableObject(env.ANALYST.getByName("0"), (_, state) => watch(state));
  const fetch = vi.spyOn(app, "fetch").mockImplementationOnce((_request, _env, context) => {
    watch(context);
    return new Response();
  });
  await exports.default.fetch("https://damas.test/");
  fetch.mockRestore();
}

let watching: Promise<void> | undefined;

export async function watchBackground(): Promise<void> {
  watching ??= watchBothKinds();
  await watching;
  // What an object was doing when an earlier test killed it never ends.
  unfinished.clear();
}

/** Waits until every alert and mail that has been set off has been delivered or has failed. */
export function settled(): Promise<void> {
  return until(() => unfinished.size === 0);
}
