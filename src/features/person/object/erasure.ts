import { byPlayers } from "../../../platform/access.ts";
import { PATIENCE, retryAt } from "../../../platform/backoff.ts";
import { NOTHING } from "../../../platform/door.ts";
import type { Env } from "../../../platform/env.ts";
import { logError } from "../../../platform/log.ts";
import { inBatches } from "../../../platform/stub.ts";
import { mailboxStub } from "../../alerts/client.ts";
import { visitMatch } from "../../match/client.ts";
import { PLACE, studyStub } from "../../study/client.ts";
import { tournamentStub } from "../../tournament/client.ts";

/** A kind of object that holds something of a player's. */
interface Reach {
  /** Selects the `id` of each from the player's tables, the most urgent first. */
  readonly ids: string;
  /** Must be safe to repeat. */
  erase(env: Env, id: string, player: string): Promise<unknown>;
}

/** Everywhere that Erase reaches outside the player's own object. What is inside goes in `Player.erase`. */
const HOLDERS = {
  mailbox: {
    ids: "SELECT subscriber ->> 'mailbox' AS id FROM subscribers WHERE endpoint GLOB 'mailto:*'",
    erase: (env, id, player) => mailboxStub(env, id).remove(player),
  },
  tournament: {
    ids: "SELECT id FROM tournaments ORDER BY added_at DESC",
    erase: (env, id, player) =>
      tournamentStub(env, id).submit({
        credential: byPlayers([player]),
        command: { type: "erase" },
        format: NOTHING,
      }),
  },
  match: {
    ids: "SELECT id FROM matches ORDER BY ended_at IS NOT NULL, ended_at DESC",
    erase: (env, id, player) =>
      visitMatch(env, id, (match) =>
        match.submit({
          credential: byPlayers([player]),
          command: { type: "erase" },
          format: NOTHING,
        }),
      ),
  },
  study: {
    ids: "SELECT id FROM studies",
    erase: (env, id, player) =>
      studyStub(env, id).submit({
        credential: byPlayers([player]),
        command: { type: "erase" },
        format: PLACE,
      }),
  },
} satisfies Record<string, Reach>;

/** The objects that one step calls, and the time until the next step. */
const STEP = { calls: 100, pause: 500 };

type Waiting = { rowid: number; kind: keyof typeof HOLDERS; id: string; player: string; tries: number };

/** The objects that a player is still to be erased from. The player's alarm works through them. */
export class Erasure {
  readonly #sql: SqlStorage;
  readonly #env: Env;

  constructor(sql: SqlStorage, env: Env) {
    this.#sql = sql;
    this.#env = env;
  }

  /** Asking again adds only what is not waiting already. */
  begin(player: string): void {
    this.#sql.exec("UPDATE erasures SET tries = 0, due = 0 WHERE tries > 0");
    for (const [kind, { ids }] of Object.entries(HOLDERS)) {
      this.#sql.exec(
        `INSERT INTO erasures SELECT ?1, id, ?2, 0, 0 FROM (${ids})
        WHERE id NOT IN (SELECT id FROM erasures WHERE kind = ?1)`,
        kind,
        player,
      );
    }
  }

  async step(): Promise<void> {
    const due = this.#sql.exec<Waiting>(
      "SELECT rowid, * FROM erasures WHERE due <= ? ORDER BY rowid LIMIT ?",
      Date.now(),
      STEP.calls,
    );
    await inBatches(due.toArray(), (row) => this.#erase(row));
  }

  /** When the next step is due, or null when all is erased. */
  nextWake(): number | null {
    const soon = Date.now() + STEP.pause;
    // Finding one row that is due saves reading them all.
    if (!this.#sql.exec("SELECT 1 FROM erasures WHERE due <= ? LIMIT 1", soon).next().done) return soon;
    return this.#sql.exec<{ due: number | null }>("SELECT min(due) AS due FROM erasures").one().due;
  }

  async #erase({ rowid, kind, id, player, tries }: Waiting): Promise<void> {
    try {
      await HOLDERS[kind].erase(this.#env, id, player);
    } catch (error) {
      logError("erase", error);
      const due = retryAt(tries + 1, Date.now(), PATIENCE.chore);
      if (due !== null) {
        this.#sql.exec(
          "UPDATE erasures SET tries = ?, due = ? WHERE rowid = ? AND id = ?",
          tries + 1,
          due,
          rowid,
          id,
        );
        return;
      }
    }
    this.#sql.exec("DELETE FROM erasures WHERE rowid = ? AND id = ?", rowid, id);
  }
}
