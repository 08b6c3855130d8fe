import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import type { Settings } from "../views/viewer.tsx";

export const LINK_MINUTES = 10;

/** What a device link hands over. */
export interface Parcel {
  readonly secrets: readonly string[];
  readonly settings: Settings;
  /** How many matches the secrets had, for the question that the other device is asked. */
  readonly matches: number;
}

interface Kept {
  readonly parcel: Parcel;
  readonly until: number;
}

/** Holds a browser's secrets for a few minutes, for one other browser to take. */
export class DeviceLink extends DurableObject<Env> {
  async offer(parcel: Parcel): Promise<void> {
    const until = Date.now() + LINK_MINUTES * 60_000;
    this.ctx.storage.kv.put<Kept>("kept", { parcel, until });
    await this.ctx.storage.setAlarm(until);
  }

  peek(): Parcel | null {
    const kept = this.ctx.storage.kv.get<Kept>("kept");
    return kept && Date.now() < kept.until ? kept.parcel : null;
  }

  /** True for exactly one caller. */
  spend(): boolean {
    return this.peek() !== null && this.ctx.storage.kv.delete("kept");
  }

  override alarm(): Promise<void> {
    return this.ctx.storage.deleteAll();
  }
}
