import { retryable } from "cloudflare:durable-objects";
import { Database } from "../../../platform/database.ts";
import type { Env } from "../../../platform/env.ts";
import { Row } from "../../../platform/row.ts";
import { StoredObject } from "../../../platform/stored.ts";
import { makeVapidKeys, type VapidKeys } from "../channels/push.ts";
import { PUSH_KEYS_MIGRATIONS } from "../migrations.ts";

/** The deployment's one pair of Web Push keys, made on first use, so that the deployer sets no secret. */
export class PushKeys extends StoredObject {
  static {
    retryable(PushKeys.prototype.keys);
  }

  readonly #row = new Row<VapidKeys>(new Database(this.ctx.storage, PUSH_KEYS_MIGRATIONS), "keys");

  constructor(state: DurableObjectState, env: Env) {
    super(state, env, "PushKeys", PUSH_KEYS_MIGRATIONS);
  }

  async keys(): Promise<VapidKeys> {
    if (this.#row.value) return this.#row.value;
    const made = await makeVapidKeys();
    // Of two first uses at once, the earlier one's keys stay.
    if (!this.#row.value) this.#row.save(made);
    return this.#row.value ?? made;
  }
}
