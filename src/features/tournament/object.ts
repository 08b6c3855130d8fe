import { retryable } from "cloudflare:durable-objects";
import { DurableObject } from "cloudflare:workers";
import { fail, ok } from "../../base/result.ts";
import { byKey, type Credential, holdersOf } from "../../platform/access.ts";
import type { CommandRequest, ReadRequest, Reply } from "../../platform/door.ts";
import type { Env } from "../../platform/env.ts";
import { logError, orLogged } from "../../platform/log.ts";
import { guestsIn } from "../../platform/returns.ts";
import { inBatches } from "../../platform/stub.ts";
import { randomToken } from "../../platform/tokens.ts";
import { addToLists } from "../person/client.ts";
import { decide } from "./domain/decide.ts";
import type { TournamentEvent } from "./domain/events.ts";
import type { NewTournament } from "./domain/evolve.ts";
import { expiryOf, isOwed } from "./domain/matches.ts";
import { hasRole, roleOf } from "./domain/roles.ts";
import type { TournamentRecord } from "./domain/state.ts";
import { viewFor } from "./domain/view.ts";
import type { TournamentFormat, TournamentProtocol } from "./formats.ts";
import { alertOrganiser, BoardCache, deliver, movesGoing } from "./object/matches.ts";
import { TournamentStore } from "./store.ts";
import { tournamentPdn } from "./views/files.ts";
import { renderBoards, renderTournament } from "./views/render.tsx";

const NO_TOURNAMENT = fail({ reason: "no_such_tournament" });
/** The matches that one request reaches: all that a start can begin. The alarm does the rest. */
const DELIVERIES = 160;

/** One tournament. It is read through `read` and changed through `submit`, in whatever format. */
export class Tournament extends DurableObject<Env> {
  static {
    retryable(Tournament.prototype.create, Tournament.prototype.read);
  }

  readonly #store = new TournamentStore(this.ctx.storage);
  readonly #boards = new BoardCache(this.env);
  /** The edition that is on its way to each game's match. */
  readonly #sending = new Map<number, number>();

  /** Creates the tournament, unless it is there from an earlier try, and shows it to its organiser. */
  async create(created: NewTournament, format: TournamentFormat): Promise<Reply<TournamentProtocol>> {
    if (!this.#store.record) this.#store.create(created, Date.now());
    await this.#list(created.id, created.organiser.players);
    return this.#answer(byKey(created.organiser.key), format);
  }

  async read({ credential, format }: ReadRequest<TournamentProtocol>): Promise<Reply<TournamentProtocol>> {
    const { record } = this.#store;
    if (!record) return NO_TOURNAMENT;
    if (credential.key === null) return this.#answer(credential, format);
    const role = roleOf(record, credential);
    if (!hasRole(role)) return fail({ reason: "not_entrant" });
    // A chat app may fetch a link to preview it, but only a program that has the key sends it to the API.
    return format.type === "json" && role.entrant !== null
      ? this.submit({ credential, command: { type: "claim", players: [] }, format })
      : this.#answer(credential, format);
  }

  /** A command's whole life: decide, store, tell the matches, answer. */
  async submit({
    credential,
    command,
    format,
  }: CommandRequest<TournamentProtocol>): Promise<Reply<TournamentProtocol>> {
    const { record } = this.#store;
    if (!record) return NO_TOURNAMENT;
    const now = Date.now();
    const decision = decide(record, credential, command, { now, newId: randomToken });
    if (!decision.ok) return decision;
    this.#store.append(decision.value, now);
    if ("players" in command) await this.#list(record.id, command.players);
    if (command.type === "answer_return")
      await this.#list(record.id, guestsOf(this.#store.record, command.entrant));
    if (command.type === "ask_return" && decision.value.length > 0)
      this.ctx.waitUntil(orLogged("alert", alertOrganiser(this.env, record, command.matchId, now)));
    if (decision.value.length > 0) await this.#deliver();
    return this.#answer(credential, format);
  }

  override async alarm(): Promise<void> {
    const found = this.#store.record;
    if (found && Date.now() >= (expiryOf(found) ?? Infinity)) return this.#store.delete();
    await this.#deliver();
    const { record } = this.#store;
    if (record) this.#store.resetAlarm(record);
  }

  /**
   * Gives each match what it is owed, the latest games first. A match may report its result meanwhile,
   * so no request waits for another's deliveries: each takes those that aren't on their way.
   */
  async #deliver(): Promise<void> {
    const { record } = this.#store;
    if (!record) return;
    const owed = [...record.games.entries()]
      .filter(([game, pairing]) => isOwed(pairing) && this.#sending.get(game) !== pairing.edition)
      .slice(-DELIVERIES)
      .reverse();
    for (const [game, { edition }] of owed) this.#sending.set(game, edition);
    const delivered: TournamentEvent[] = [];
    await inBatches(owed, ([game, pairing]) =>
      deliver(this.env, record, pairing).then(
        () => void delivered.push({ type: "delivered", game, edition: pairing.edition }),
        (error: unknown) => logError("deliver", error),
      ),
    );
    for (const [game, { edition }] of owed)
      if (this.#sending.get(game) === edition) this.#sending.delete(game);
    this.#store.append(delivered, Date.now());
  }

  #list(id: string, players: readonly string[]): Promise<unknown> {
    return addToLists(this.env, players, { kind: "tournament", id });
  }

  async #answer(credential: Credential, format: TournamentFormat): Promise<Reply<TournamentProtocol>> {
    const { record } = this.#store;
    if (!record) return NO_TOURNAMENT;
    if (format.type === "nothing") return ok(null);
    const role = roleOf(record, credential);
    if (format.type === "holders") {
      const own = record.entrants[role.entrant ?? -1];
      return ok(own ? holdersOf(own, record.entrants) : null);
    }
    const view = viewFor(record, role, Date.now());
    switch (format.type) {
      case "page":
      case "embed":
      case "next": {
        const polled = "options" in format && format.options.seen !== undefined;
        return ok(renderBoards(view, await this.#boards.boardsFor(view, credential, !polled), format));
      }
      case "pdn": {
        const moves = new Map([...this.#store.loadMoves(), ...(await movesGoing(this.env, view))]);
        return ok(tournamentPdn(view, moves, format.origin));
      }
      default:
        return renderTournament(view, format);
    }
  }
}

function guestsOf(record: TournamentRecord | null, entrant: string): string[] {
  return guestsIn(record?.entrants.find(({ id }) => id === entrant)?.returns).flatMap(
    ({ players }) => players,
  );
}
