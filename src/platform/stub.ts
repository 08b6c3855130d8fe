import { ObjectError } from "./log.ts";

/** The stub of one object. When a call through it fails, the error says which object it was, for the log. */
export function stubOf<Class extends Rpc.DurableObjectBranded>(
  className: string,
  namespace: DurableObjectNamespace<Class>,
  name: string,
): DurableObjectStub<Class> {
  return new Proxy(namespace.getByName(name), {
    get(stub: DurableObjectStub<Class>, method) {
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
  });
}
