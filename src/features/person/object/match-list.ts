import { DAY, MINUTE } from "../../../base/duration.ts";
import type { Result } from "../../../base/result.ts";
import type { Credential } from "../../../platform/access.ts";
import type { Env } from "../../../platform/env.ts";
import type { Fault } from "../../../platform/faults.ts";
import { orLogged } from "../../../platform/log.ts";
import { inBatches } from "../../../platform/stub.ts";
import { matchStub, visitMatch } from "../../match/client.ts";
import type { Listing } from "../../match/domain/listing.ts";
import type { Holding } from "../domain/holdings.ts";
import { endingOf } from "../domain/holdings.ts";
import type { GameRecord, InPlay, Overview, Score } from "../domain/record.ts";
import { GAMES_A_PAGE, inTurnOrder } from "../domain/record.ts";
import type { Kept } from "../store/listings.ts";
import type { PersonStore } from "../store.ts";

/** An entry is made just before its seat is taken, so one this new is kept even if it has no seat. */
const GRACE = MINUTE;
/** A move and its reply. Someone who doesn't look at their list between turns is not worth telling. */
const CHANGES_UNSEEN = 2;
/** Each reading asks again for one listing that is older than this, so that a wrong one mends itself. */
const TRUSTED = 3 * DAY;
/** What the home page and a page of the record each show, and how many unread matches they ask. */
const SIZES = {
  overview: { games: 3, opponents: 12, asked: 100 },
  record: { games: GAMES_A_PAGE, opponents: 300, asked: 400 },
};

/** A person's matches. Each tells the list how it stands, and the list asks only those that haven't. */
export class MatchList {
  readonly #env: Env;
  readonly #store: PersonStore;
  readonly #credential: () => Credential;
  /** For each asking that is under way, the matches that have told the list something newer meanwhile. */
  readonly #overtaken = new Set<Set<string>>();

  constructor(env: Env, store: PersonStore, credential: () => Credential) {
    this.#env = env;
    this.#store = store;
    this.#credential = credential;
  }

  /** Takes what a match says of itself, and says whether the list will rely on hearing of the next change. */
  told(id: string, listing: Listing | null): boolean {
    const holding = this.#store.holding(id);
    if (!holding) return false;
    for (const ids of this.#overtaken) ids.add(id);
    if (!listing) {
      this.#store.listings.remove(id);
      return false;
    }
    const unseen = (this.#store.listings.get(id)?.unseen ?? 0) + 1;
    const wanted = listing.summary.result !== null || unseen <= CHANGES_UNSEEN;
    this.#keep(holding, wanted ? listing : { ...listing, until: 0 }, unseen);
    return wanted;
  }

  /** Someone who is blocked has offered a rematch, or written, in a match that is over. */
  isUnwanted({ against, summary }: Listing): boolean {
    return (
      summary.result !== null && summary.waitsOnYou && this.#store.record.blocked.includes(against ?? "")
    );
  }

  async inPlay(open = this.#store.open()): Promise<InPlay> {
    const { listings } = this.#store;
    const now = Date.now();
    const held = open.flatMap(({ kind, id }) => (kind === "match" ? id : [])).reverse();
    const kept = new Map(
      held.flatMap((id) => listings.get(id) ?? []).map((each) => [each.listing.summary.id, each]),
    );
    for (const [id, { unseen }] of kept) if (unseen > 0) listings.markSeen(id);
    // A server that has restarted may have been given a backup, or had a match deleted.
    const startedAt = Number(this.#env.STARTED_AT ?? 0);
    const isGood = (each?: Kept): boolean =>
      each !== undefined && each.listing.until > now && each.toldAt >= startedAt;

    const answers = await this.#ask(
      [...held.filter((id) => !isGood(kept.get(id))), ...longestUntold([...kept.values()], now)],
      false,
    );

    const found = held.map((id) => (answers.has(id) ? answers.get(id) : kept.get(id)?.listing));
    return {
      open: inTurnOrder(
        found.flatMap((each) =>
          each && each !== "failed" && !each.done && !this.isUnwanted(each) ? each : [],
        ),
      ),
      failed: held.filter((id) => answers.get(id) === "failed"),
    };
  }

  async overview(): Promise<Overview> {
    const open = this.#store.open();
    const inPlay = await this.inPlay(open);
    await this.#ask(this.#store.listings.unread().slice(0, SIZES.overview.asked), true);
    const holdings = open.filter(({ kind }) => kind !== "match");
    return { ...inPlay, holdings, record: this.#recordOf(null, 0, SIZES.overview) };
  }

  async record(against: string | null, page: number): Promise<GameRecord> {
    const { listings } = this.#store;
    const skip = (page - 1) * GAMES_A_PAGE;
    // A match that has never been asked may have ended before matches told anyone.
    const neverAsked = this.#store.open().filter(({ kind, id }) => kind === "match" && !listings.get(id));
    const doubted = longestUntold(listings.finished(against, skip, GAMES_A_PAGE), Date.now());
    await this.#ask(
      [...neverAsked.map(({ id }) => id), ...listings.unread(), ...doubted].slice(0, SIZES.record.asked),
      true,
    );
    return this.#recordOf(against, skip, SIZES.record);
  }

  #recordOf(against: string | null, skip: number, sizes: typeof SIZES.record): GameRecord {
    const { listings, record } = this.#store;
    const tallies = listings.tallies(against);
    const sum = (field: keyof Score | "count"): number =>
      tallies.reduce((total, each) => total + each[field], 0);
    return {
      games: listings.finished(against, skip, sizes.games).map(({ listing }) => listing),
      count: sum("count"),
      totals: { won: sum("won"), lost: sum("lost"), drawn: sum("drawn") },
      opponents: tallies.slice(0, sizes.opponents).flatMap(({ last, count: _, ...score }) => {
        const kept = listings.get(last);
        return kept ? { ...score, last: kept.listing } : [];
      }),
      blocked: record.blocked,
      unread: listings.unread().length,
    };
  }

  /** Asks matches how they stand, and notes it. A match that has no seat for the person gives null. */
  async #ask(ids: readonly string[], seldom: boolean): Promise<Map<string, Listing | "failed" | null>> {
    const request = { credential: this.#credential(), format: { type: "listing" } } as const;
    const overtaken = new Set<string>();
    this.#overtaken.add(overtaken);
    const answers = await inBatches([...new Set(ids)], async (id) => {
      const holding = this.#store.holding(id);
      const call = seldom
        ? visitMatch(this.#env, id, (match) => match.read(request))
        : matchStub(this.#env, id).read(request);
      const reply = await orLogged("list", call);
      if (reply && holding && !overtaken.has(id)) this.#note(holding, reply);
      return [id, reply ? (reply.ok && reply.value !== "asking" ? reply.value : null) : "failed"] as const;
    }).finally(() => this.#overtaken.delete(overtaken));
    return new Map(answers);
  }

  /** Keeps a match that has a seat for the person, hides one that is missing, and drops the rest. */
  #note(asked: Holding, reply: Result<Listing | "asking" | null, Fault>): void {
    const now = Date.now();
    const holding = this.#store.holding(asked.id);
    if (!holding) return;
    const found = reply.ok ? reply.value : "missing";
    if (found && typeof found === "object") {
      this.#keep(holding, found, 0);
      return;
    }
    this.#store.listings.remove(holding.id);
    if (now - holding.addedAt > GRACE && found !== "asking")
      this.#store.list(found ? { endings: endingOf(holding, found, now) } : { dropped: [asked] });
  }

  #keep(holding: Holding, listing: Listing, unseen: number): void {
    const store = this.#store;
    const now = Date.now();
    // Someone who merges or signs out is known by another tag from then on.
    const [was, is] = [store.listings.get(holding.id)?.listing.against, listing.against];
    const { blocked } = store.record;
    if (was && is && was !== is && blocked.includes(was))
      store.change({ blocked: [...blocked.filter((each) => each !== was && each !== is), is] });

    store.listings.put({ listing, toldAt: now, unseen });
    store.list({ endings: endingOf(holding, listing.done ? listing.summary.changedAt : null, now) });
  }
}

/** At most one. */
function longestUntold(kept: readonly Kept[], now: number): string[] {
  const old = kept.filter(({ toldAt }) => now - toldAt > TRUSTED).sort((a, b) => a.toldAt - b.toldAt);
  return old.slice(0, 1).map(({ listing }) => listing.summary.id);
}
