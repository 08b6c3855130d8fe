import { retryable } from "cloudflare:durable-objects";
import { DurableObject } from "cloudflare:workers";
import { MINUTE } from "../../../base/duration.ts";
import { Database } from "../../../platform/database.ts";
import type { Env } from "../../../platform/env.ts";
import type { Settings } from "../../../ui/viewer.ts";
import { DEVICE_LINK_MIGRATIONS } from "../migrations.ts";

export const LINK_MINUTES = 10;

/** What a device link hands over. */
export interface DeviceLinkData {
  readonly secrets: readonly string[];
  readonly settings: Settings;
  /** How many matches the secrets had, for the question that the other device is asked. */
  readonly matches: number;
}

interface Kept {
  readonly parcel: DeviceLinkData;
  readonly until: number;
  /** The players of the browser that has taken it. */
  readonly takenBy?: readonly string[];
}

/** Holds a browser's secrets for a few minutes, for one other browser to take. */
export class DeviceLink extends DurableObject<Env> {
  static {
    const { offer, peek, take } = DeviceLink.prototype;
    retryable(offer, peek, take);
  }

  readonly #database = new Database(this.ctx.storage, DEVICE_LINK_MIGRATIONS);

  async offer(parcel: DeviceLinkData): Promise<void> {
    const until = Date.now() + LINK_MINUTES * MINUTE;
    this.#database.create();
    this.ctx.storage.kv.put<Kept>("kept", { parcel, until });
    await this.ctx.storage.setAlarm(until);
  }

  /** Once it is taken, only its taker sees it: the answer to their first tap may never have arrived. */
  peek(players: readonly string[]): DeviceLinkData | null {
    return this.#keptFor(players)?.parcel ?? null;
  }

  /** True for one browser only. `after` are the players that it has once the link's are added. */
  take(players: readonly string[], after: readonly string[]): boolean {
    const kept = this.#keptFor(players);
    if (kept && !kept.takenBy)
      this.ctx.storage.kv.put<Kept>("kept", { ...kept, takenBy: [...players, ...after] });
    return kept !== null;
  }

  override alarm(): Promise<void> {
    return this.#database.delete();
  }

  #keptFor(players: readonly string[]): Kept | null {
    this.#database.open();
    const kept = this.ctx.storage.kv.get<Kept>("kept");
    const free = kept?.takenBy?.some((player) => players.includes(player)) ?? true;
    return kept && free && Date.now() < kept.until ? kept : null;
  }
}
