import type { Result } from "../base/result.ts";
import type { Credential } from "../platform/access.ts";
import type { BodyOf, Door, Protocol, Reply } from "../platform/door.ts";
import type { Env } from "../platform/env.ts";
import type { Fault } from "../platform/faults.ts";
import { openSocket } from "../platform/sockets.ts";
import { isToken } from "../platform/tokens.ts";
import { type AppContext, Refused, unwrap } from "./context.ts";
import { clientOf } from "./guards.ts";
import { countingMisses, rememberMade } from "./misses.ts";

/** One object, as a route calls it. Its id came from the client, so it may name nothing. */
export class Remote<P extends Protocol, Stub extends Door<P>> {
  readonly id: string;
  readonly #c: AppContext;
  readonly #stubOf: (env: Env, id: string) => Stub;
  /** What the object answers if it doesn't exist. */
  readonly #missing: Fault;

  constructor(
    c: AppContext,
    stubOf: (env: Env, id: string) => Stub,
    missing: Fault,
    id = c.req.param("id") ?? "",
  ) {
    // Checked first, because on a self-hosted server calling an object by any name creates a file.
    if (!isToken(id)) throw new Refused(missing);
    this.id = id;
    this.#c = c;
    this.#stubOf = stubOf;
    this.#missing = missing;
  }

  /** Throws a refusal, for the error page. */
  async read<Format extends P["format"]>(credential: Credential, format: Format): Promise<BodyOf<P, Format>> {
    return unwrap(await this.call((stub) => stub.read({ credential, format, client: clientOf(this.#c) })));
  }

  /** Returns a refusal, for the form's own page. */
  submit<Format extends P["format"]>(
    credential: Credential,
    command: P["command"],
    format: Format,
  ): Promise<Reply<P, Format>> {
    return this.call((stub) => stub.submit({ credential, command, format, client: clientOf(this.#c) }));
  }

  call<Value>(call: (stub: Stub) => Promise<Result<Value, Fault>>): Promise<Result<Value, Fault>> {
    const { reason } = this.#missing;
    const exists = (reply: Result<Value, Fault>): boolean => reply.ok || reply.fault.reason !== reason;
    return countingMisses(this.#c, reason, this.id, () => call(this.#stubOf(this.#c.env, this.id)), exists);
  }

  /** Answers a page's request for a socket. */
  async socket(credential: Credential, format: P["format"]): Promise<Response> {
    const {
      req,
      var: { fields },
    } = this.#c;
    if (req.header("Upgrade")?.toLowerCase() !== "websocket") throw new Refused({ reason: "no_such_page" });
    const socket = await this.call((stub) =>
      openSocket(stub, { credential, format, away: fields.away === "1" }),
    );
    return new Response(null, { status: 101, webSocket: unwrap(socket) });
  }

  /** Its stub, for the call that makes it. */
  toCreate(): Stub {
    rememberMade(this.#c, this.#missing.reason, this.id);
    return this.#stubOf(this.#c.env, this.id);
  }
}
