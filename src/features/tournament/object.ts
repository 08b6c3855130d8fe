import { retryable } from "cloudflare:durable-objects";
import blossom from "edmonds-blossom-fixed";
import { DAY } from "../../base/duration.ts";
import { fail, ok } from "../../base/result.ts";
import type { Credential } from "../../platform/access.ts";
import { ANYONE, byKey, holdersOf } from "../../platform/access.ts";
import type { CommandRequest, ReadRequest, Reply } from "../../platform/door.ts";
import type { Env } from "../../platform/env.ts";
import { orLogged } from "../../platform/log.ts";
import { mayDo } from "../../platform/rate.ts";
import { guestsIn } from "../../platform/returns.ts";
import { answerSocket } from "../../platform/sockets.ts";
import { StoredObject } from "../../platform/stored.ts";
import { inBatches } from "../../platform/stub.ts";
import type { Created } from "../match/domain/events.ts";
import type { Report } from "../match/domain/tournament.ts";
import { addToLists } from "../person/client.ts";
import { tournamentStub } from "./client.ts";
import type { TournamentCommand } from "./domain/commands.ts";
import { decide } from "./domain/decide.ts";
import type { Decision } from "./domain/events.ts";
import { FORMATS } from "./domain/formats.ts";
import { expiryOf, matchOf } from "./domain/matches.ts";
import { hasRole, roleOf } from "./domain/roles.ts";
import type { SeasonPart } from "./domain/season.ts";
import { leadingGames } from "./domain/standings.ts";
import type { NewTournament, TournamentRecord } from "./domain/state.ts";
import { isGoing } from "./domain/state.ts";
import type { GameView, TournamentView } from "./domain/view.ts";
import { partOf, viewFor } from "./domain/view.ts";
import type { BoardsPage, TournamentFormat, TournamentProtocol } from "./formats.ts";
import { TOURNAMENT_MIGRATIONS } from "./migrations.ts";
import { boardsFor, verdictsOn } from "./object/boards.ts";
import { Debts } from "./object/debts.ts";
import { ask, movesIn } from "./object/matches.ts";
import { Sockets } from "./object/sockets.ts";
import { TournamentStore } from "./store.ts";
import { tournamentPdn } from "./views/files.ts";
import { renderBoards, renderResults, renderSeason, renderTournament } from "./views/render.tsx";

const NO_TOURNAMENT = fail({ reason: "no_such_tournament" });

/** One tournament. It is read through `read` and changed through `submit`, in whatever format. */
export class Tournament extends StoredObject {
  static {
    retryable(Tournament.prototype.create, Tournament.prototype.read, Tournament.prototype.show);
  }

  readonly #store = new TournamentStore(this.ctx.storage);
  readonly #sockets = new Sockets(this.ctx, this.#store);
  readonly #debts = new Debts(this.env, this.#store, (report) => this.#hear(report));

  constructor(state: DurableObjectState, env: Env) {
    super(state, env, "Tournament", TOURNAMENT_MIGRATIONS);
  }

  /** Creates the tournament, unless it is there from an earlier try, and shows it to its organiser. */
  create(created: NewTournament, format: TournamentFormat): Promise<Reply<TournamentProtocol>> {
    return this.storing(async () => {
      if (!this.#store.record) this.#store.create(created, Date.now());
      await this.#list(created.id, created.organiser.players);
      await this.#debts.pay();
      return this.#answer({ credential: byKey(created.organiser.key), format });
    });
  }

  async read(request: ReadRequest<TournamentProtocol>): Promise<Reply<TournamentProtocol>> {
    const { credential, format } = request;
    const { record } = this.#store;
    if (!record) return NO_TOURNAMENT;
    const role = roleOf(record, credential);
    if (credential.key !== null && !hasRole(role)) return fail({ reason: "not_entrant" });

    if (format.type !== "summary" && format.type !== "points")
      await this.#catchUp(
        role.organiser && (format.type === "manage" || format.type === "results") ? 0 : DAY,
      );
    // A chat app may fetch a link to preview it, but only a program that has the key sends it to the API.
    return format.type === "json" && credential.key !== null && role.entrant !== null
      ? this.submit({ ...request, command: { type: "claim", players: [] } })
      : this.#answer(request);
  }

  /** A command's whole life: decide, store, tell the matches and the open pages, answer. */
  async submit(request: CommandRequest<TournamentProtocol>): Promise<Reply<TournamentProtocol>> {
    const { credential, command } = request;
    const { record } = this.#store;
    if (!record) return NO_TOURNAMENT;
    const decision = this.#decide(record, credential, command);
    if (!decision.ok) return decision;

    if ("players" in command) await this.#list(record.id, command.players);
    if (command.type === "answer_return")
      await this.#list(record.id, guestsOf(this.#store.record, command.entrant));
    if (decision.value.length > 0 || command.type === "next") await this.#finish();
    return this.#answer(request);
  }

  /** A match shows its board after a move, and is told whether to show the next. */
  show(report: Report): boolean {
    const { record } = this.#store;
    const index = record?.games.findIndex(({ matchId }) => matchId === report.summary.id) ?? -1;
    const game = record?.games[index];
    if (!record || !game) return false;
    const leading = leadingGames(record).includes(index);
    const followed = leading || FORMATS[record.terms.format].followsAll;
    if (this.#keepBoard(index, report, followed)) this.#sockets.sendBoard(record, game, leading);
    return followed;
  }

  override fetch(request: Request): Response {
    return answerSocket<BoardsPage>(request, (listener) => {
      const { record } = this.#store;
      return record ? this.#sockets.accept(record, listener) : NO_TOURNAMENT;
    });
  }

  override webSocketMessage(socket: WebSocket, message: unknown): void {
    this.#sockets.open.hear(socket, message);
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close(1001);
  }

  override async alarm(): Promise<void> {
    const found = this.#store.record;
    if (!found) return;
    if (Date.now() >= (expiryOf(found) ?? Infinity)) {
      this.#sockets.open.closeAll();
      return this.#store.delete();
    }
    this.#decide(found, ANYONE, { type: "tick" });
    await this.#finish();
    const { record } = this.#store;
    if (record) this.#store.resetAlarm(record);
  }

  #decide(record: TournamentRecord, credential: Credential, command: TournamentCommand): Decision {
    const now = Date.now();
    const decision = decide(record, credential, command, { now, match: (edges) => blossom(edges, true) });
    if (decision.ok) this.#store.append(decision.value, now);
    return decision;
  }

  /** Does what a change set off. */
  async #finish(): Promise<void> {
    await this.#debts.pay();
    const { record } = this.#store;
    const risen = (record ? leadingGames(record) : []).filter(
      (game) => this.#store.boards.get(game)?.followed === false,
    );
    await this.#ask(risen);
    this.#sockets.broadcast();
  }

  /**
   * Settles what an alarm that is late has left. And asks the games that are going how they stand, if that was last done
   * more than `within` ago or before the server started: the record may have come from a backup, and missed their ends.
   */
  async #catchUp(within: number): Promise<void> {
    const { record } = this.#store;
    if (record?.status !== "playing") return;
    const now = Date.now();
    if (record.endsAt !== null) this.#decide(record, ANYONE, { type: "tick" });
    if (record.checkedAt < Math.max(now - within, Number(this.env.STARTED_AT ?? 0))) {
      this.#store.append([{ type: "checked" }], now);
      await this.#ask(
        record.games.flatMap((game, index) => (isGoing(game) && game.delivered > 0 ? index : [])),
      );
    }
    if (this.#store.record !== record) await this.#finish();
  }

  async #ask(games: readonly number[]): Promise<void> {
    const pairings = games.flatMap((game) => this.#store.record?.games[game] ?? []);
    for (const report of await inBatches(pairings, (pairing) => ask(this.env, pairing)))
      if (report) this.#hear(report);
  }

  /** Takes a match's answer. What that sets off is left to `#finish`, or to the alarm. */
  #hear(report: Report): void {
    const { record } = this.#store;
    if (!record) return;
    this.#decide(record, ANYONE, { type: "report", report });
    this.#keepBoard(
      record.games.findIndex(({ matchId }) => matchId === report.summary.id),
      report,
      true,
    );
  }

  /** False for a board that is out of date, as when two moves' boards have crossed on the way. */
  #keepBoard(index: number, { summary, revision }: Report, followed: boolean): boolean {
    const game = this.#store.record?.games[index];
    const fresh =
      game !== undefined && isGoing(game) && revision >= (this.#store.boards.get(index)?.revision ?? 0);
    if (fresh) this.#store.saveBoard(index, { summary, revision, followed });
    return fresh;
  }

  #list(id: string, players: readonly string[]): Promise<unknown> {
    return addToLists(this.env, players, { kind: "tournament", id });
  }

  async #answer({
    credential,
    format,
    client,
  }: ReadRequest<TournamentProtocol>): Promise<Reply<TournamentProtocol>> {
    const { record } = this.#store;
    if (!record) return NO_TOURNAMENT;
    if (format.type === "nothing") return ok(null);
    const { boards } = this.#store;
    const role = roleOf(record, credential);
    if (format.type === "holders") {
      const own = record.entrants[role.entrant ?? -1];
      return ok(
        own ? { ...holdersOf(own, record.entrants), number: record.entrants.indexOf(own) + 1 } : null,
      );
    }

    const view = viewFor(record, role, Date.now());
    switch (format.type) {
      case "page":
        return ok(renderBoards(view, boardsFor(record, view, boards), format));
      case "next":
        return ok(boardsFor(record, view, boards).own[0]?.id ?? "");
      case "season":
        return ok(renderSeason(view, await seasonParts(this.env, view), format.options));
      case "results": {
        const judged = role.organiser && record.timeUp;
        if (judged && !(await mayDo(this.env, client ?? "", "engine")))
          return fail({ reason: "rate_limited" });
        return renderResults(view, judged ? await verdictsOn(this.env, boards) : new Map(), format.options);
      }
      case "pdn": {
        const stored = this.#store.loadMoves();
        const asked = await movesIn(
          this.env,
          view.games.filter(({ matchId }) => !stored.has(matchId)),
        );
        const startOf = ({ index }: GameView): Created | undefined =>
          record.games[index] && matchOf(record, record.games[index]);
        return ok(tournamentPdn(view, new Map([...stored, ...asked]), startOf, format.origin));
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

/** Null for a tournament that gives no answer. */
function seasonParts(env: Env, view: TournamentView): Promise<(SeasonPart | null)[]> {
  return inBatches(view.season, async (id) => {
    if (id === view.id) return partOf(view);
    const reply = await orLogged(
      "season",
      tournamentStub(env, id).read({ credential: ANYONE, format: { type: "points" } }),
    );
    return reply?.ok ? reply.value : null;
  });
}
