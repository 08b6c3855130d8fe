import { isQuotaSpent } from "./quota.ts";
import { TOKEN } from "./tokens.ts";

/** Our own tokens anywhere, and a key of the client's choosing where it would stand. */
const SECRETS = new RegExp(`\\b${TOKEN}\\b|(?<=/seat/|/me/|Bearer )[\\w.~-]{16,}`, "g");

/** A call to an object failed. The id is the runtime's: a hash of the object's name, which opens nothing. */
export class ObjectError extends Error {
  readonly object: { readonly class: string; readonly id: string; readonly file: string };
  /** The runtime lost the call or refused it for now, here or further on, and the object may be sound. */
  readonly passing: boolean;

  constructor(className: string, id: string, cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
    // Where the `damas` command keeps it, in its data folder.
    this.object = { class: className, id, file: `do/damas-${className}/${id}.sqlite` };
    this.passing = ["retryable", "overloaded", "passing"].some(
      (flag) => Reflect.get(Object(cause), flag) === true,
    );
  }
}

/**
 * Writes an error as one line of JSON. `where` names a route's pattern or a job, never an address,
 * since an address can hold a key. So can a message from the runtime, and it is masked there.
 */
export function logError(where: string, error: unknown): void {
  const { cause, object } = error instanceof ObjectError ? error : { cause: error, object: undefined };
  const { name, message, stack } = cause instanceof Error ? cause : new Error(String(cause));
  const line = { level: "error", time: new Date().toISOString(), where, object, name, message, stack };
  console.error(JSON.stringify(line, (_, value: unknown) => masked(value)));
  listener?.(where, String(masked(`${object?.class ?? name}: ${message}`)));
}

let listener: ((where: string, text: string) => void) | undefined;

/** For the operator's page. The text is masked. */
export function listenToErrors(listen: typeof listener): void {
  listener = listen;
}

/** Whether it is the object itself that fails, and would fail again. */
function isDamage(error: unknown): boolean {
  return error instanceof ObjectError && !error.passing && !isQuotaSpent(error);
}

/** For a call whose object's damage must stay where it is: that is logged, and gives null. */
export function unlessDamaged<Value>(where: string, call: Promise<Value>): Promise<Value | null> {
  return call.catch((error: unknown) => {
    if (!isDamage(error)) throw error;
    logError(where, error);
    return null;
  });
}

/** For a call whose failure must cost only its own part of the work: it is logged, and gives null. */
export function orLogged<Value>(where: string, call: Promise<Value>): Promise<Value | null> {
  return call.catch((error: unknown) => {
    logError(where, error);
    return null;
  });
}

function masked(value: unknown): unknown {
  return typeof value === "string" ? value.replace(SECRETS, "[secret]") : value;
}
