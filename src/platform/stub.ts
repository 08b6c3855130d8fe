import { ObjectError } from "./log.ts";

/** The stub of one object. When a call through it fails, the error says which object it was, for the log. */
export function stubOf<Stub>(className: string, namespace: DurableObjectNamespace, name: string): Stub {
  return new Proxy(namespace.getByName(name), {
    get(stub, method) {
      // With a `then`, the stub would pass for a promise.
      if (method === "then") return undefined;
      return async (...args: unknown[]): Promise<unknown> => {
        try {
          return await Reflect.apply(Reflect.get(stub, method) as () => unknown, stub, args);
        } catch (cause) {
          throw new ObjectError(className, stub.id.toString(), cause);
        }
      };
    },
  }) as Stub;
}

/** How many objects are called at once. On a self-hosted server each one holds files open. */
const AT_ONCE = 20;

/** Cloudflare allows a request this many calls to objects. */
export const MOST_CALLS = 1000;

export async function inBatches<Item, Value>(
  items: readonly Item[],
  call: (item: Item) => Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = [];
  for (let at = 0; at < items.length; at += AT_ONCE)
    values.push(...(await Promise.all(items.slice(at, at + AT_ONCE).map(call))));
  return values;
}

/** How many there are of each object that stores nothing, and only lends its CPU. */
const POOL = 4;

export function anyStub<Stub>(className: string, namespace: DurableObjectNamespace): Stub {
  return stubOf(className, namespace, String(Math.floor(Math.random() * POOL)));
}
