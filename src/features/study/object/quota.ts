import { retryable } from "cloudflare:durable-objects";
import { DAY } from "../../../base/duration.ts";
import { fail, ok, type Result } from "../../../base/result.ts";
import { wakeBy } from "../../../platform/alarm.ts";
import { Database } from "../../../platform/database.ts";
import type { Env } from "../../../platform/env.ts";
import { addressIn } from "../../../platform/rate.ts";
import { StoredObject } from "../../../platform/stored.ts";
import { stubOf } from "../../../platform/stub.ts";
import { isToken } from "../../../platform/tokens.ts";
import type { StudyRefusal } from "../domain/commands.ts";
import type { Room } from "../domain/limits.ts";
import { STUDY_LIMITS } from "../domain/limits.ts";
import { QUOTA_MIGRATIONS } from "../migrations.ts";

/** The space that all the studies take, and what each address has added since midnight, UTC. */
export class StudyQuota extends StoredObject {
  static {
    retryable(StudyQuota.prototype.resize, StudyQuota.prototype.refusalOf);
  }

  readonly #sql = this.ctx.storage.sql;
  readonly #database = new Database(this.ctx.storage, QUOTA_MIGRATIONS);
  #total: number | undefined;

  constructor(state: DurableObjectState, env: Env) {
    super(state, env, "StudyQuota", QUOTA_MIGRATIONS);
  }

  /** Sets a study's size, so asking twice counts once. Only growth is refused, or charged to an address. */
  async resize(study: string, bytes: number, address: string | null): Promise<Result<null, StudyRefusal>> {
    this.#database.create();
    const growth = bytes - this.#bytes("studies WHERE id = ?", study);
    const charged = growth > 0 && address !== null;
    const refusal = growth > 0 && this.refusalOf(growth, address);
    if (refusal) return fail(refusal);
    const total = this.#total ?? this.#bytes("studies");

    if (bytes > 0) this.#sql.exec("INSERT OR REPLACE INTO studies VALUES (?, ?)", study, bytes);
    else this.#sql.exec("DELETE FROM studies WHERE id = ?", study);
    this.#total = total + growth;
    if (charged) {
      this.#sql.exec(
        "INSERT OR REPLACE INTO today VALUES (?, ?)",
        address,
        this.#bytes("today WHERE address = ?", address) + growth,
      );
      await wakeBy(this.ctx.storage, (Math.floor(Date.now() / DAY) + 1) * DAY);
    }
    return ok(null);
  }

  /** Why there is no room for so much more. */
  refusalOf(growth: number, address: string | null): StudyRefusal | null {
    if (!this.#database.open()) return null;
    this.#total ??= this.#bytes("studies");
    if (this.#total + growth > STUDY_LIMITS.siteBytes) return { reason: "study_site_full" };
    const today = address === null ? 0 : this.#bytes("today WHERE address = ?", address) + growth;
    return today > STUDY_LIMITS.bytesADay ? { reason: "study_day_full" } : null;
  }

  rename(from: string, to: string): void {
    if (this.#database.open()) this.#sql.exec("UPDATE OR REPLACE studies SET id = ? WHERE id = ?", to, from);
    this.#total = undefined;
  }

  /** The ids and sizes of the largest studies, and the bytes of all. */
  largest(count: number): Room {
    if (!this.#database.open()) return { studies: [], bytes: 0 };
    const rows = this.#sql.exec<Room["studies"][number]>(
      "SELECT id, bytes FROM studies ORDER BY bytes DESC LIMIT ?",
      count,
    );
    return { studies: [...rows].filter(({ id }) => isToken(id)), bytes: this.#bytes("studies") };
  }

  override alarm(): void {
    if (this.#database.open()) this.#sql.exec("DELETE FROM today");
  }

  #bytes(from: string, ...values: string[]): number {
    return this.#sql.exec<{ bytes: number }>(`SELECT total(bytes) AS bytes FROM ${from}`, ...values).one()
      .bytes;
  }
}

export function studyQuota(env: Env): DurableObjectStub<StudyQuota> {
  return stubOf("StudyQuota", env.STUDY_QUOTA, "site");
}

/** Whose day's allowance a client's growth comes out of. */
export function chargedAddress(env: Env, client: string | undefined): string | null {
  return client === undefined || env.RATE_LIMIT === "off" ? null : addressIn(client);
}
