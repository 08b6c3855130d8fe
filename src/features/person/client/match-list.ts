import { MINUTE } from "../../../base/duration.ts";
import type { Result } from "../../../base/result.ts";
import type { Env } from "../../../platform/env.ts";
import type { Fault } from "../../../platform/faults.ts";
import { orLogged } from "../../../platform/log.ts";
import { inBatches } from "../../../platform/stub.ts";
import { unwrap } from "../../../web/context.ts";
import { matchStub } from "../../match/client.ts";
import type { Summary } from "../../match/domain/summary.ts";
import { changeList, playerStub } from "../client.ts";
import type { Ending, Holding } from "../domain/holdings.ts";
import { FINISHED_A_PAGE } from "../domain/holdings.ts";
import type { Profile } from "../domain/state.ts";
import { credentialOfPerson } from "../domain/state.ts";

// A person stores only the ids of their matches, so listing them asks each match how it stands.

/** An entry is made just before its seat is taken, so one this new is kept even if it has no seat. */
const GRACE = MINUTE;

/** A finished match stays open while an offer or a message waits in it. */
function isDone({ result, waitsOnYou }: Summary): boolean {
  return result !== null && !waitsOnYou;
}

/** What a list must note of a holding that was found so, if it doesn't have that already. */
export function endingOf({ id, endedAt }: Holding, found: number | null | "missing"): Ending[] {
  const was = endedAt === null ? "open" : endedAt < 0 ? "missing" : "ended";
  const is = found === null ? "open" : found === "missing" ? "missing" : "ended";
  return was === is ? [] : [[id, found === "missing" ? -Date.now() : found]];
}

export class MatchList {
  readonly #env: Env;
  readonly #person: Profile;
  readonly #replies = new Map<string, Result<Summary, Fault> | null>();
  /** The matches that were asked and failed. They stay on the list. */
  readonly failed = new Set<string>();

  constructor(env: Env, person: Profile) {
    this.#env = env;
    this.#person = person;
  }

  /** The matches still going: first those that wait on the person, by deadline, then by the longest wait. */
  async open(holdings: readonly Holding[]): Promise<Summary[]> {
    const summaries = await this.#pull(holdings.filter(({ kind }) => kind === "match").reverse());
    const due = ({ deadline }: Summary): number => deadline ?? Number.MAX_SAFE_INTEGER;
    const open = summaries.filter((summary) => !isDone(summary));
    return [
      ...open.filter((each) => each.waitsOnYou).sort((a, b) => due(a) - due(b) || a.changedAt - b.changedAt),
      ...open.filter((each) => !each.waitsOnYou).sort((a, b) => b.changedAt - a.changedAt),
    ];
  }

  /** A page of finished matches, the latest first. Call `open` first, to find those that have just ended. */
  async finished(page: number): Promise<{ summaries: Summary[]; more: boolean }> {
    if (page > 1) this.failed.clear();
    const query = {
      type: "finished",
      skip: (page - 1) * FINISHED_A_PAGE,
      count: FINISHED_A_PAGE + 1,
    } as const;
    const holdings = unwrap(await playerStub(this.#env, this.#person.player).read(query));
    return {
      summaries: await this.#pull(holdings.slice(0, FINISHED_A_PAGE)),
      more: holdings.length > FINISHED_A_PAGE,
    };
  }

  async #pull(holdings: readonly Holding[]): Promise<Summary[]> {
    const request = { credential: credentialOfPerson(this.#person), format: { type: "summary" } } as const;
    const fresh = holdings.filter(({ id }) => !this.#replies.has(id));
    await inBatches(fresh, async ({ id }) => {
      const reply = await orLogged("list", matchStub(this.#env, id).read(request));
      this.#replies.set(id, reply);
      if (!reply) this.failed.add(id);
    });
    await this.#mend(fresh);
    return holdings.flatMap(({ id }) => {
      const reply = this.#replies.get(id);
      return reply?.ok && reply.value.you ? reply.value : [];
    });
  }

  /** Notes the matches that are over or missing, and drops those that have no seat for the person. */
  async #mend(pulled: readonly Holding[]): Promise<void> {
    const endings: Ending[] = [];
    const dropped: Holding[] = [];
    for (const holding of pulled) {
      const reply = this.#replies.get(holding.id);
      if (!reply || (reply.ok && reply.value.asking)) continue;
      if (reply.ok && reply.value.you)
        endings.push(...endingOf(holding, isDone(reply.value) ? reply.value.changedAt : null));
      else if (Date.now() - holding.addedAt <= GRACE) continue;
      else if (reply.ok) dropped.push(holding);
      else endings.push(...endingOf(holding, "missing"));
    }
    if (endings.length + dropped.length > 0)
      await orLogged("list", changeList(this.#env, this.#person.player, { endings, dropped }));
  }
}
