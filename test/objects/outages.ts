import { vi } from "vitest";
import type { Chance } from "../../src/engine/chance.ts";
import type { Env } from "../../src/env.ts";
import { bindings } from "./inside.ts";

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

const LOST = "Network connection lost.";
