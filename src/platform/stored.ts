import { DurableObject } from "cloudflare:workers";
import { afterDeleting } from "./database.ts";
import type { Env } from "./env.ts";
import { orLogged } from "./log.ts";
import type { Copied, Kind, Named, Part } from "./operator.ts";
import { isSingleton, statementsOf, storedValue } from "./operator.ts";
import { stubOf } from "./stub.ts";
import { hashToken } from "./tokens.ts";

export interface DirectoryStub {
  add(object: Named, created: boolean): Promise<void>;
  drop(object: Named): Promise<void>;
}

export function directoryStub<Stub = DirectoryStub>(env: Env): Stub {
  return stubOf("Directory", env.DIRECTORY, "site");
}

/** Set while an object from before the directory has yet to get into it. */
const UNLISTED = "unlisted";

/** An object that stores something. It is in the site's directory, so the operator can copy, restore or remove it. */
export abstract class StoredObject extends DurableObject<Env> {
  readonly #kind: Kind;

  constructor(state: DurableObjectState, env: Env, kind: Kind, migrations: readonly string[]) {
    super(state, env);
    this.#kind = kind;
    afterDeleting(state.storage, () => this.#unlist());
    // Every kind's format rose when the directory came, so an object in an earlier one may not be in it.
    const format = this.#format();
    if (format !== null && (format < migrations.length || state.storage.kv.get(UNLISTED)))
      void state.blockConcurrencyWhile(() => this.#join());
  }

  /** For a call that may store the object for the first time: it is listed first. */
  protected async storing<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const named = this.#named();
    if (!named || this.#format() !== null) return work();
    // An error that left the block would reset the object.
    const failure = await this.ctx.blockConcurrencyWhile(() =>
      directoryStub(this.env)
        .add(named, true)
        .then(
          () => null,
          (error: Error) => error,
        ),
    );
    // The caller must try again, and not take this object for damaged.
    if (failure) throw Object.assign(failure, { passing: true });
    try {
      return await work();
    } finally {
      await this.#unlist();
    }
  }

  /** What else an object from before the directory must do, once. */
  protected async joined(): Promise<void> {}

  async copy(known: string | null): Promise<Copied> {
    const { storage } = this.ctx;
    const alarm = await storage.getAlarm();
    const statements = statementsOf((sql) => storage.sql.exec(sql).raw());
    if (statements.length === 0) return { state: "empty" };
    const hash = hashToken(JSON.stringify([statements, alarm]));
    return hash === known ? { state: "same" } : { state: "copied", hash, statements, alarm };
  }

  async load({ first, statements }: Part): Promise<void> {
    const { storage } = this.ctx;
    if (first) await storage.deleteAll();
    storage.transactionSync(() => {
      for (const [sql, ...cells] of statements) storage.sql.exec(sql, ...cells.map(storedValue));
    });
  }

  /** Forgets what it has in memory, after its storage was changed under it. The call itself fails with `RESTART_REASON`. */
  async restart(alarm: number | null): Promise<void> {
    if (alarm !== null) await this.ctx.storage.setAlarm(alarm);
    await this.ctx.storage.sync();
    this.ctx.abort(RESTART_REASON);
  }

  #named(): Named | null {
    const { name } = this.ctx.id;
    return name && !isSingleton(this.#kind) ? [this.#kind, name] : null;
  }

  /** Null if nothing is stored. */
  #format(): number | null {
    const { sql } = this.ctx.storage;
    if (sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'format'").next().done) return null;
    return Number(sql.exec("SELECT version FROM format").next().value?.version);
  }

  async #join(): Promise<void> {
    const [named, { kv }] = [this.#named(), this.ctx.storage];
    if (isSingleton(this.#kind)) return;
    const joining =
      named &&
      directoryStub(this.env)
        .add(named, false)
        .then(() => this.joined());
    if (joining && (await orLogged("directory", joining)) !== null) kv.delete(UNLISTED);
    else kv.put(UNLISTED, true);
  }

  async #unlist(): Promise<void> {
    const named = this.#named();
    if (named && this.#format() === null)
      await this.ctx.blockConcurrencyWhile(() => orLogged("directory", directoryStub(this.env).drop(named)));
  }
}

export const RESTART_REASON = "Restarted by the operator";
