/** A value, or the reason there is none. Faults are plain data, so they survive RPC. */
export type Result<Value, Fault> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly fault: Fault };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function fail<const Fault>(fault: Fault): Result<never, Fault> {
  return { ok: false, fault };
}
