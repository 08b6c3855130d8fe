import { MINUTE } from "../../../base/duration.ts";
import type { Result } from "../../../base/result.ts";
import type { PersonCommand } from "../../../platform/access.ts";
import { PATIENCE, retryAt } from "../../../platform/backoff.ts";
import type { Env } from "../../../platform/env.ts";
import type { Fault } from "../../../platform/faults.ts";
import { orLogged } from "../../../platform/log.ts";
import { inBatches } from "../../../platform/stub.ts";
import type { HoldingKind, NewHolding } from "../domain/holdings.ts";
import { isMissing } from "../domain/holdings.ts";
import type { PersonRecord } from "../domain/state.ts";
import { credentialOfPerson } from "../domain/state.ts";
import type { Job } from "../formats.ts";
import { KINDS } from "../holdings.tsx";

/** The holdings that one step tells, and the time until the next. The first step may take all that is in play. */
const STEP = { calls: 100, inPlay: 400, pause: 500 };
/** A holding is listed just before its seat is taken, so one that doesn't know the person is asked again for so long. */
const FOR_A_STRANGER = 2 * MINUTE;

/** Every holding, what is in play first. A mailbox is held by having its address. */
const ALL_HOLDINGS = `
  SELECT 'mailbox' AS kind, subscriber ->> 'mailbox' AS id, NULL AS ended_at FROM subscribers WHERE endpoint GLOB 'mailto:*'
  UNION ALL SELECT kind, id, ended_at FROM holdings`;

/** In place of a time, it marks a chore for what is in play. */
const AT_ONCE = -1;

type Chore = { rowid: number; kind: HoldingKind; id: string; job: Job; tries: number };

/** What a person's holdings have yet to be told. The person's alarm works through it. */
export class Chores {
  readonly #sql: SqlStorage;
  readonly #env: Env;
  /** Counts the calls to `add`. A step that one overtakes strikes nothing off, as it may have said too little. */
  #added = 0;

  constructor(sql: SqlStorage, env: Env) {
    this.#sql = sql;
    this.#env = env;
  }

  /** For these holdings, or else for all. It takes the place of the same chore, if that is waiting. */
  add(job: Job, ids?: readonly string[]): void {
    const chosen = `SELECT * FROM (${ALL_HOLDINGS}) WHERE ?2 IS NULL OR id IN (SELECT value FROM json_each(?2))`;
    const values = [job, ids ? JSON.stringify(ids) : null];
    this.#sql.exec(`DELETE FROM chores WHERE job = ?1 AND id IN (SELECT id FROM (${chosen}))`, ...values);
    this.#sql.exec(
      `INSERT INTO chores (kind, id, job, tries, due)
        SELECT kind, id, ?1, 0, iif(ended_at IS NULL, ${AT_ONCE}, 0) FROM (${chosen}) ORDER BY ended_at DESC`,
      ...values,
    );
    this.#added++;
  }

  /** For a holding that has just listed itself under an earlier player. It most likely knows of the new one already. */
  addLate(job: Job, { kind, id }: NewHolding): void {
    this.#sql.exec(
      "INSERT INTO chores (kind, id, job, tries, due, quiet) VALUES (?, ?, ?, 0, 0, 1)",
      kind,
      id,
      job,
    );
  }

  /** A `quiet` chore is only a precaution, as for a holding that is missing or doesn't know the person. */
  get busy(): boolean {
    return !this.#sql.exec("SELECT 1 FROM chores WHERE NOT quiet LIMIT 1").next().done;
  }

  async step(player: string, record: PersonRecord): Promise<void> {
    const due = this.#sql
      .exec<Chore & { due: number }>(
        "SELECT rowid, * FROM chores WHERE due <= ? ORDER BY due, rowid LIMIT ?",
        Date.now(),
        STEP.inPlay,
      )
      .toArray()
      .filter((chore, index) => index < STEP.calls || chore.due === AT_ONCE);
    const added = this.#added;
    await inBatches(due, async (chore) => {
      const reply = await this.#tell(chore, player, record);
      if (added === this.#added) this.#note(chore, reply);
    });
  }

  has(job: Job): boolean {
    return !this.#sql.exec("SELECT 1 FROM chores WHERE job = ? LIMIT 1", job).next().done;
  }

  /** When the next step is due, or null when all is done. */
  nextWake(): number | null {
    const soon = Date.now() + STEP.pause;
    // Finding one row that is due saves reading them all.
    if (!this.#sql.exec("SELECT 1 FROM chores WHERE due <= ? LIMIT 1", soon).next().done) return soon;
    return this.#sql.exec<{ due: number | null }>("SELECT min(due) AS due FROM chores").one().due;
  }

  #tell(
    { kind, id, job }: Chore,
    player: string,
    record: PersonRecord,
  ): Promise<Result<unknown, Fault> | null> {
    const { formerly, signOut, formerNames } = record;
    const command: PersonCommand =
      job === "erase"
        ? { type: "erase", names: formerNames }
        : { type: "hand_over", from: formerly, to: player, signOut: job === "sign_out" ? signOut : null };
    return orLogged(job, KINDS[kind].tell(this.#env, id, credentialOfPerson({ player, formerly }), command));
  }

  /** `reply` is null if the call failed. */
  #note({ rowid, id, tries }: Chore, reply: Result<unknown, Fault> | null): void {
    const stranger = reply?.ok === false && !isMissing(reply.fault);
    const due = reply?.ok ? null : retryAt(tries + 1, Date.now(), stranger ? FOR_A_STRANGER : PATIENCE.chore);
    if (due === null) this.#sql.exec("DELETE FROM chores WHERE rowid = ? AND id = ?", rowid, id);
    else
      this.#sql.exec(
        "UPDATE chores SET tries = ?, due = ?, quiet = ? WHERE rowid = ? AND id = ?",
        tries + 1,
        due,
        Number(reply !== null),
        rowid,
        id,
      );
  }
}
