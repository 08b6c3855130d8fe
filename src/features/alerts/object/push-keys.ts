import { retryable } from "cloudflare:durable-objects";
import { DurableObject } from "cloudflare:workers";
import { Database } from "../../../platform/database.ts";
import type { Env } from "../../../platform/env.ts";
import { stubOf } from "../../../platform/stub.ts";
import { makeVapidKeys, type VapidKeys } from "../channels/push.ts";

const MIGRATIONS = ["CREATE TABLE keys (id INTEGER PRIMARY KEY, keys TEXT NOT NULL)"];

/** The deployment's one pair of Web Push keys, made on first use, so that the deployer sets no secret. */
export class PushKeys extends DurableObject<Env> {
  static {
    retryable(PushKeys.prototype.keys);
  }

  readonly #database = new Database(this.ctx.storage, MIGRATIONS);

  async keys(): Promise<VapidKeys> {
    const { sql } = this.ctx.storage;
    this.#database.create();
    if (sql.exec("SELECT 1 FROM keys").next().done) {
      // Of two first uses at once, the earlier one's keys stay.
      sql.exec("INSERT OR IGNORE INTO keys VALUES (1, ?)", JSON.stringify(await makeVapidKeys()));
    }
    return JSON.parse(sql.exec<{ keys: string }>("SELECT keys FROM keys").one().keys) as VapidKeys;
  }
}

let known: VapidKeys | undefined;

/** The keys never change, so an isolate asks for them once. */
export async function pushKeys(env: Env): Promise<VapidKeys> {
  if (known) return known;
  const { publicKey, privateKey } = await stubOf("PushKeys", env.PUSH_KEYS, "keys").keys();
  known = { publicKey, privateKey };
  return known;
}
