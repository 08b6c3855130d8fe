import { MINUTE } from "../../../base/duration.ts";
import { byPlayers } from "../../../platform/access.ts";
import type { Env } from "../../../platform/env.ts";
import { orLogged } from "../../../platform/log.ts";
import { inBatches, MOST_CALLS } from "../../../platform/stub.ts";
import { matchStub } from "../../match/client.ts";
import type { Summary } from "../../match/domain/summary.ts";
import { playerStub } from "../client.ts";
import { type Entry, FINISHED_A_PAGE, merged } from "../domain/lists.ts";

// A player stores only match ids, so listing their games asks each match how it stands.

/** An entry is made just before its seat is taken, so one this new is kept even if it has no seat. */
const GRACE = MINUTE;
/** Leaves a page the calls that it makes to players and to finished matches. */
const MOST_OPEN = MOST_CALLS - 100;

/** A finished match stays open while an offer or a message waits in it. */
function isDone({ result, waitsOnYou }: Summary): boolean {
  return result !== null && !waitsOnYou;
}

/** The lists of some players, who are one person's linked devices. A list that couldn't be read is null. */
export class MatchList {
  readonly #env: Env;
  readonly #lists: Map<string, readonly Entry[] | null>;
  readonly #summaries = new Map<string, Summary | null>();
  /** The matches that were asked and failed. They stay on the list. */
  readonly failed = new Set<string>();

  constructor(env: Env, lists: Iterable<readonly [string, readonly Entry[] | null]>) {
    this.#env = env;
    this.#lists = new Map(lists);
  }

  get incomplete(): boolean {
    return [...this.#lists.values()].includes(null);
  }

  /** A list that couldn't be read may have some. */
  hasAny(player: string): boolean {
    return this.#lists.get(player)?.length !== 0;
  }

  /** The matches still going: first those that wait on the player, by deadline, then by the longest wait. */
  async open(): Promise<Summary[]> {
    const summaries = await this.#pull(
      merged(this.#lists.values())
        .filter(({ endedAt }) => endedAt === null)
        .slice(-MOST_OPEN),
    );
    const due = ({ deadline }: Summary): number => deadline ?? Number.MAX_SAFE_INTEGER;
    const open = summaries.filter((summary) => !isDone(summary));
    return [
      ...open.filter((each) => each.waitsOnYou).sort((a, b) => due(a) - due(b) || a.changedAt - b.changedAt),
      ...open.filter((each) => !each.waitsOnYou).sort((a, b) => b.changedAt - a.changedAt),
    ];
  }

  /** A page of finished matches, the latest first. Call `open` first, to find those that have just ended. */
  async finished(page: number): Promise<{ summaries: Summary[]; more: boolean }> {
    const skip = (page - 1) * FINISHED_A_PAGE;
    // Linked devices' lists overlap, so only a list that is alone can skip to the page by itself.
    const skipped = this.#lists.size === 1 ? skip : 0;
    if (page > 1) await this.#load(skipped, skip - skipped + FINISHED_A_PAGE + 1);
    const endOf = ({ id, endedAt }: Entry): number => {
      const summary = this.#summaries.get(id);
      return endedAt ?? (summary && isDone(summary) ? summary.changedAt : 0);
    };
    const ended = merged(this.#lists.values())
      .filter((entry) => endOf(entry) > 0)
      .sort((a, b) => endOf(b) - endOf(a) || (a.id < b.id ? 1 : -1))
      .slice(skip - skipped);
    return {
      summaries: await this.#pull(ended.slice(0, FINISHED_A_PAGE)),
      more: ended.length > FINISHED_A_PAGE,
    };
  }

  async #load(skip: number, count: number): Promise<void> {
    this.failed.clear();
    for (const [player, list] of this.#lists) {
      if (list?.length)
        this.#lists.set(player, await orLogged("list", playerStub(this.#env, player).finished(skip, count)));
    }
  }

  async #pull(entries: readonly Entry[]): Promise<Summary[]> {
    const credential = byPlayers([...this.#lists.keys()]);
    const fresh = new Set(entries.map(({ id }) => id).filter((id) => !this.#summaries.has(id)));
    await inBatches([...fresh], async (id) => {
      const request = { credential, format: { type: "summary" } } as const;
      const summary = await orLogged("list", matchStub(this.#env, id).read(request));
      if (summary) this.#summaries.set(id, summary.ok && summary.value.you ? summary.value : null);
      else this.failed.add(id);
    });
    const answered = ({ id }: Entry): boolean => fresh.has(id) && !this.failed.has(id);
    await Promise.all(
      [...this.#lists].map(([player, list]) => this.#tidy(player, list?.filter(answered) ?? [])),
    );
    return entries.flatMap(({ id }) => this.#summaries.get(id) ?? []);
  }

  async #tidy(player: string, pulled: readonly Entry[]): Promise<void> {
    const ended = pulled.flatMap(({ id, endedAt }) => {
      const summary = this.#summaries.get(id);
      return endedAt === null && summary && isDone(summary) ? [[id, summary.changedAt] as const] : [];
    });
    const lost = pulled.filter(({ id, addedAt }) => !this.#summaries.get(id) && Date.now() - addedAt > GRACE);
    if (ended.length + lost.length > 0)
      await orLogged("list", playerStub(this.#env, player).tidy(ended, lost));
  }
}
