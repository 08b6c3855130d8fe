import { vi } from "vitest";
import { HOUR } from "../../src/base/duration.ts";
import type { Chance } from "../../src/checkers/engine/chance.ts";
import type { Env } from "../../src/platform/env.ts";
import { pass, START } from "./clock.ts";
import { alarmOf, bindings, ring } from "./inside.ts";

type Binding = { [Name in keyof Env]: Env[Name] extends { getByName: unknown } ? Name : never }[keyof Env];

/** A call is lost on its way, or takes effect and its answer is lost. Null lets it through. */
export type Failure = "before" | "after" | null;

export interface Call {
  readonly binding: Binding;
  readonly name: string;
  readonly method: string;
}

/** Fails this share of calls, half of them before they take effect and half after. */
export function atRandom(chance: Chance, share: number): () => Failure {
  return () => (chance() >= share ? null : chance() < 0.5 ? "before" : "after");
}

/**
 * Runs `action` while calls to objects fail as `choose` says, whoever makes them: the test, the Worker or
 * another object. Returns the failures, each as `MATCH.create after`. Only those may make `action` throw.
 */
export async function withOutages(
  choose: (call: Call) => Failure,
  action: () => Promise<unknown>,
): Promise<string[]> {
  const failures: string[] = [];
  let over = false;

  const unreliable = (binding: Binding, name: string, stub: object): object =>
    new Proxy(stub, {
      get(_, method) {
        if (typeof method !== "string" || ["then", "id", "name"].includes(method))
          return Reflect.get(stub, method);
        return async (...args: unknown[]) => {
          const failure = over ? null : choose({ binding, name, method });
          const value = failure === "before" ? null : await Reflect.get(stub, method)(...args);
          if (!failure) return value;
          failures.push(`${binding}.${method} ${failure}`);
          throw Object.assign(new Error(LOST), { retryable: true });
        };
      },
    });

  const spies = Object.entries(bindings).flatMap(([key, namespace]) => {
    if (namespace?.constructor?.name !== "DurableObjectNamespace") return [];
    const getByName = (name: string): object => unreliable(key as Binding, name, namespace.getByName(name));
    return vi.spyOn(bindings, key as Binding, "get").mockReturnValue({ getByName } as never);
  });
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Error && error.message === LOST)) throw error;
  } finally {
    over = true;
    for (const spy of [...spies, log]) spy.mockRestore();
  }
  return failures;
}

/**
 * Repeats `action`, as a person or the platform would, until it gives true. Calls fail as `choose` says in
 * the first tries. Returns the failures.
 */
export async function untilDone(
  choose: (call: Call) => Failure,
  action: () => Promise<boolean>,
): Promise<string[]> {
  const failures: string[] = [];
  for (let tried = 0; tried < MOST_TRIES; tried++) {
    let done = false;
    const attempt = async (): Promise<void> => {
      done = await action();
    };
    failures.push(...(await withOutages(tried < FAILING_TRIES ? choose : () => null, attempt)));
    if (done) return failures;
  }
  throw new Error("It failed even with no outage");
}

/**
 * Delivers an object's alarms that are due within the hour, with the clock moved on to each. A stub is asked
 * for each time, since a failure can break the last.
 */
export async function drain(
  binding: Binding,
  name: string,
  choose: (call: Call) => Failure,
): Promise<string[]> {
  const namespace = bindings[binding];
  const stubOf = (): DurableObjectStub => namespace.getByName(name);
  const untilAlarm = async (): Promise<number> =>
    ((await alarmOf(stubOf())) ?? Infinity) + START - Date.now();
  let wait = await untilAlarm();
  return untilDone(choose, async () => {
    if (wait > HOUR) return true;
    pass(Math.max(0, wait));
    // The platform delivers an alarm again if it threw.
    wait = 0;
    await ring(stubOf());
    wait = await untilAlarm();
    return wait > HOUR;
  });
}

/** An outbox gives up after one more. */
const FAILING_TRIES = 3;
const MOST_TRIES = 8;
const LOST = "Network connection lost.";
