import type { Env } from "../../env.ts";
import type { Summary } from "../../match/summary.ts";
import { matchStub } from "../match/stub.ts";
import type { Entry } from "./object.ts";

// A player stores only match ids, so listing their games asks each match how it stands.

/** An entry is made just before its seat is taken, so one this new is kept even if it has no seat. */
const GRACE = 60_000;
/** How many matches are asked at once. On a self-hosted server each one holds files open. */
const AT_ONCE = 20;

export async function inBatches<Item, Value>(
  items: readonly Item[],
  call: (item: Item) => Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = [];
  for (let at = 0; at < items.length; at += AT_ONCE)
    values.push(...(await Promise.all(items.slice(at, at + AT_ONCE).map(call))));
  return values;
}

/** A finished match stays open while an offer or a message waits in it. */
function isDone({ result, waitsOnYou }: Summary): boolean {
  return result !== null && !waitsOnYou;
}

/** The lists of some players, who are one person's linked devices. */
export class MatchList {
  readonly #env: Env;
  readonly #lists: ReadonlyMap<string, readonly Entry[]>;
  readonly #summaries = new Map<string, Summary | null>();
  /** Each match once, the oldest first. */
  readonly entries: readonly Entry[];

  constructor(env: Env, lists: ReadonlyMap<string, readonly Entry[]>) {
    this.#env = env;
    this.#lists = lists;
    const all = [...lists.values()].flat().sort((a, b) => a.addedAt - b.addedAt);
    this.entries = [...new Map(all.map((entry) => [entry.id, entry])).values()];
  }

  hasAny(player: string): boolean {
    return Boolean(this.#lists.get(player)?.length);
  }

  /** The matches still going: first those that wait on the player, by deadline, then by the longest wait. */
  async open(): Promise<Summary[]> {
    const summaries = await this.#pull(this.entries.filter(({ endedAt }) => endedAt === null));
    const due = ({ deadline }: Summary): number => deadline ?? Number.MAX_SAFE_INTEGER;
    const open = summaries.filter((summary) => !isDone(summary));
    return [
      ...open.filter((each) => each.waitsOnYou).sort((a, b) => due(a) - due(b) || a.changedAt - b.changedAt),
      ...open.filter((each) => !each.waitsOnYou).sort((a, b) => b.changedAt - a.changedAt),
    ];
  }

  /** A page of finished matches, the latest first. Call `open` first, to find those that have just ended. */
  async finished(skip: number, count: number): Promise<{ summaries: Summary[]; more: boolean }> {
    const endOf = ({ id, endedAt }: Entry): number => {
      const summary = this.#summaries.get(id);
      return endedAt ?? (summary && isDone(summary) ? summary.changedAt : 0);
    };
    const ended = this.entries.filter((entry) => endOf(entry) > 0).sort((a, b) => endOf(b) - endOf(a));
    return {
      summaries: await this.#pull(ended.slice(skip, skip + count)),
      more: ended.length > skip + count,
    };
  }

  async #pull(entries: readonly Entry[]): Promise<Summary[]> {
    const credential = { key: null, players: [...this.#lists.keys()] };
    const fresh = new Set(entries.map(({ id }) => id).filter((id) => !this.#summaries.has(id)));
    await inBatches([...fresh], async (id) => {
      const summary = await matchStub(this.#env, id).read({
        credential,
        format: { type: "summary" },
        client: "",
      });
      this.#summaries.set(id, summary.ok && summary.value.you ? summary.value : null);
    });
    await Promise.all(
      [...this.#lists].map(([player, list]) =>
        this.#tidy(
          player,
          list.filter(({ id }) => fresh.has(id)),
        ),
      ),
    );
    return entries.flatMap(({ id }) => this.#summaries.get(id) ?? []);
  }

  async #tidy(player: string, pulled: readonly Entry[]): Promise<void> {
    const ended = pulled.flatMap(({ id, endedAt }) => {
      const summary = this.#summaries.get(id);
      return endedAt === null && summary && isDone(summary) ? [[id, summary.changedAt] as const] : [];
    });
    const lost = pulled.filter(({ id, addedAt }) => !this.#summaries.get(id) && Date.now() - addedAt > GRACE);
    if (ended.length + lost.length > 0) await this.#env.PLAYER.getByName(player).tidy(ended, lost);
  }
}
