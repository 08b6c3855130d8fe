import { ANYONE } from "../../../platform/access.ts";
import { NOTHING } from "../../../platform/door.ts";
import type { Env } from "../../../platform/env.ts";
import { orLogged } from "../../../platform/log.ts";
import { inBatches } from "../../../platform/stub.ts";
import { hashToken } from "../../../platform/tokens.ts";
import type { Report } from "../../match/domain/tournament.ts";
import { addToLists, playerStub } from "../../person/client.ts";
import { tournamentStub } from "../client.ts";
import { isOwed } from "../domain/matches.ts";
import { seasonCommandOf, successorOf, untoldIn } from "../domain/season.ts";
import type { Notice } from "../domain/state.ts";
import type { TournamentStore } from "../store.ts";
import { deliver } from "./matches.ts";

/** The matches, or the people, that one request reaches: all that a start can begin. The alarm does the rest. */
const AT_A_TIME = 160;

/** Pays what the record owes: to its matches, to the rest of its season, and to people. Each can be repeated without harm. */
export class Debts {
  readonly #env: Env;
  readonly #store: TournamentStore;
  readonly #hear: (report: Report) => void;
  /** What is on its way. A match may report meanwhile, so no request waits for another's debts: each takes the rest. */
  readonly #sending = new Set<unknown>();

  constructor(env: Env, store: TournamentStore, hear: (report: Report) => void) {
    this.#env = env;
    this.#store = store;
    this.#hear = hear;
  }

  async pay(): Promise<void> {
    await this.#deliverGames();
    await this.#tellSeason();
    await this.#tellPeople();
  }

  /** The latest games first. */
  async #deliverGames(): Promise<void> {
    const { record } = this.#store;
    if (!record) return;
    const owed = [...record.games.entries()].filter(([, pairing]) => isOwed(pairing)).reverse();
    const paid = await this.#each(
      "deliver",
      owed,
      ([game, { edition }]) => `${game} ${edition}`,
      ([, pairing]) => deliver(this.#env, record, pairing),
    );
    this.#store.append(
      paid.map(([[game, { edition }]]) => ({ type: "delivered", game, edition })),
      Date.now(),
    );
    const games = this.#store.record?.games.length;
    for (const [, report] of paid) this.#hear(report);
    // A match that was there already may have ended, and so let more begin.
    if (this.#store.record?.games.length !== games) await this.#deliverGames();
  }

  async #tellSeason(): Promise<void> {
    const { record } = this.#store;
    if (!record) return;
    const { changes } = record.season;
    const successor = successorOf(record, Date.now());
    const request = { credential: ANYONE, command: seasonCommandOf(record), format: NOTHING };
    const tell = async (id: string): Promise<void> => {
      if (id === successor?.id) await tournamentStub(this.#env, id).create(successor, NOTHING);
      await tournamentStub(this.#env, id).submit(request);
    };
    // No other may lead to the next before it exists.
    const others = untoldIn(record).filter((id) => !successor || id === successor.id);
    const paid = await this.#each("season", others, (id) => `${id} ${changes}`, tell);
    const season = this.#store.record?.season;
    if (!season || paid.length === 0) return;
    const told = Object.fromEntries(paid.map(([id]) => [id, Math.max(changes, season.told[id] ?? 0)]));
    this.#store.append(
      [{ type: "season", changes: { told: { ...season.told, ...told }, ...(successor && { next: null }) } }],
      Date.now(),
    );
    if (successor) await this.#tellSeason();
  }

  async #tellPeople(): Promise<void> {
    const { record } = this.#store;
    if (!record) return;
    const tournament = { id: record.id, name: record.terms.name };
    const tell = ({ player, kind, at }: Notice): Promise<unknown> => {
      if (kind === "listed") return addToLists(this.#env, [player], { kind: "tournament", id: record.id });
      const id = hashToken(`${kind} ${record.id} ${player} ${at}`);
      return playerStub(this.#env, player).notify({
        alerting: { id, alert: { kind, tournament }, told: [], mayMail: true },
      });
    };
    const paid = await this.#each("notice", record.notices, (notice) => notice, tell);
    if (paid.length > 0)
      this.#store.append([{ type: "told", notices: paid.map(([notice]) => notice) }], Date.now());
  }

  /** Pays those that aren't on their way, and gives each that went through with its answer. */
  async #each<Debt, Answer>(
    job: string,
    debts: readonly Debt[],
    keyOf: (debt: Debt) => unknown,
    send: (debt: Debt) => Promise<Answer>,
  ): Promise<[Debt, Answer][]> {
    const taken = debts.filter((debt) => !this.#sending.has(keyOf(debt))).slice(0, AT_A_TIME);
    for (const debt of taken) this.#sending.add(keyOf(debt));
    const paid = await inBatches(taken, (debt) =>
      orLogged(
        job,
        send(debt).then((answer): [Debt, Answer] => [debt, answer]),
      ),
    );
    for (const debt of taken) this.#sending.delete(keyOf(debt));
    return paid.filter((each) => each !== null);
  }
}
