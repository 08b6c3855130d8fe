import { retryable } from "cloudflare:durable-objects";
import { fail, ok } from "../../base/result.ts";
import type { Side } from "../../checkers/rules/position.ts";
import { opposite, SIDES } from "../../checkers/rules/position.ts";
import { byKey, type Credential } from "../../platform/access.ts";
import type { CommandRequest, ReadRequest, Reply } from "../../platform/door.ts";
import { nodeCap } from "../../platform/engine.ts";
import type { Env } from "../../platform/env.ts";
import { orLogged } from "../../platform/log.ts";
import { mayDo, type Work } from "../../platform/rate.ts";
import { answerSocket } from "../../platform/sockets.ts";
import { StoredObject } from "../../platform/stored.ts";
import { randomToken } from "../../platform/tokens.ts";
import type { Html } from "../../ui/viewer.ts";
import { alertKindOf, sidesToAlert } from "./domain/alerts.ts";
import { computerIsDue, expiryOf, nudgeAt, overdue } from "./domain/clock.ts";
import { decide, endingOf, isPlay } from "./domain/decide.ts";
import type { Created, RecordEvent } from "./domain/events.ts";
import type { AwaySides } from "./domain/holidays.ts";
import { holidaysAtStart } from "./domain/holidays.ts";
import type { Seats } from "./domain/seat.ts";
import { seatHeld } from "./domain/seating.ts";
import type { MatchRecord } from "./domain/state.ts";
import { changesBoard, following, reportOf } from "./domain/tournament.ts";
import { viewFor } from "./domain/view.ts";
import type { DataFormat, MatchProtocol, PageFormat, PushFormat } from "./formats.ts";
import { MATCH_MIGRATIONS } from "./migrations.ts";
import { hintFor, reviewOf, workOf } from "./object/computer.ts";
import { Notifier } from "./object/notifier.ts";
import { PageCache } from "./object/page-cache.ts";
import { Pending } from "./object/pending.ts";
import { aboutPeople } from "./object/people.ts";
import { unlist } from "./object/series.ts";
import { Sockets } from "./object/sockets.ts";
import { passToTournament, sendAsEntrant, showBoard } from "./object/tournament.ts";
import { MatchStore } from "./store.ts";
import { renderData } from "./views/render.tsx";

const NO_MATCH = fail({ reason: "no_such_match" });
const RATE_LIMITED = fail({ reason: "rate_limited" });

/** One match. It is read through `read` and changed through `submit`, in whatever format. */
export class Match extends StoredObject {
  // Not `submit`: a command that names no `seen` would be done twice.
  static {
    retryable(Match.prototype.create, Match.prototype.read);
  }

  readonly #store = new MatchStore(this.ctx.storage);
  readonly #pages = new PageCache();
  readonly #sockets = new Sockets(this.ctx, this.#pages);
  readonly #notifier = new Notifier(this.ctx, this.env, this.#store);
  readonly #pending = new Pending(this.ctx.storage, this.env, {
    current: () => this.#current(),
    commit: (before, events, actor) => this.#commit(before, events, actor),
  });
  /** The requests and alarms since the object woke. */
  #calls = 0;

  constructor(state: DurableObjectState, env: Env) {
    super(state, env, "Match", MATCH_MIGRATIONS);
  }

  /** Creates the match, unless it is there from an earlier try, and shows it to its host. */
  create(
    created: Created,
    seats: Seats,
    format: DataFormat,
    away: AwaySides = {},
  ): Promise<Reply<MatchProtocol>> {
    return this.storing(async () => {
      this.#calls++;
      const { host } = created.terms;
      if (!this.#current()) {
        const record = this.#store.create(created, seats, Date.now());
        // A tournament's game has both players from the start, and neither has asked for it.
        if (created.terms.tournament)
          this.#commit(record, [...holidaysAtStart(record.match, away), { type: "joined" }], null);
        else {
          // A rematch has both seats too, and is joined from the start.
          const invited = !record.match.joined && seats[opposite(host)] !== null;
          this.#commit(
            record,
            [
              ...(invited ? [{ type: "invited" } as const] : []),
              ...endingOf(record.match.game, created.terms),
            ],
            host,
          );
        }
      }
      await this.#pending.run(host);
      return this.#draw(byKey(seats[host]?.key ?? null), format);
    });
  }

  async read(request: ReadRequest<MatchProtocol>): Promise<Reply<MatchProtocol>> {
    this.#calls++;
    const { credential, format } = request;
    if (this.#calls === 1) await this.#store.restoreAlarm();
    // A chat app may fetch a link to preview it, but only a program that has the key sends it to the API.
    if (format.type === "json") await this.#startClocksOnFirstUse(credential);
    const record = this.#current();
    if (!record) return NO_MATCH;
    const seat = seatHeld(record, credential);
    if (credential.key !== null && !seat) return fail({ reason: "not_your_seat" });
    if (format.type === "page" || format.type === "fragment") this.#notifier.opened(seat);
    if (format.type === "listing") this.#notifier.listed(seat);
    if (format.type === "report") this.#follow(true);
    return this.#answer(request);
  }

  /** A command's whole life: who is it, decide, store, tell, answer. */
  async submit(request: CommandRequest<MatchProtocol>): Promise<Reply<MatchProtocol>> {
    this.#calls++;
    const { credential, command, client } = request;
    await this.#startClocksOnFirstUse(credential);
    const record = this.#current();
    if (!record) return NO_MATCH;
    const seat = seatHeld(record, credential);
    const decision = decide(record, credential, command, { now: Date.now(), newId: randomToken });
    if (!decision.ok) return decision;
    const work = workOf(record.match, decision.value);
    if (work && !(await this.#mayDo(client, work))) return RATE_LIMITED;
    this.#commit(record, decision.value, seat);
    // A holiday for all of someone's matches comes without their having seen this one.
    if (isPlay(command) && !("orLess" in command)) this.#notifier.opened(seat);
    // The command is stored, whatever happens now, and the alarm will finish the rest.
    await orLogged("pending", this.#pending.run(seat));
    const told = await passToTournament(this.env, record, credential, command);
    return !told.ok ? told : this.#answer(request);
  }

  /** Leaves memory at once, and so closes its files, if it woke for one call and no one else is here. */
  async close(): Promise<void> {
    await this.#notifier.idle();
    await this.ctx.storage.sync();
    if (this.#calls <= 1 && this.ctx.getWebSockets().length === 0) this.ctx.abort("Closed after one call");
  }

  override fetch(request: Request): Response {
    return answerSocket<PushFormat>(request, (listener) => {
      const record = this.#current();
      if (!record) return NO_MATCH;
      if (!listener.away) this.#notifier.opened(seatHeld(record, listener.credential));
      return this.#sockets.accept(record, listener);
    });
  }

  override webSocketMessage(socket: WebSocket, message: unknown): void {
    this.#sockets.open.hear(socket, message);
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close(1001);
  }

  override async alarm(): Promise<void> {
    this.#calls++;
    const found = this.#current();
    if (found && Date.now() >= (expiryOf(found.match) ?? Infinity)) {
      this.#sockets.open.closeAll();
      await this.#store.delete();
      return unlist(this.env, found);
    }
    if (found && Date.now() >= (nudgeAt(found.match) ?? Infinity))
      this.#commit(found, [{ type: "reminded" }], null);
    await this.#notifier.retry();
    await orLogged("pending", this.#pending.run(null));
    const record = this.#current();
    if (record) this.#store.resetAlarm(record);
  }

  /** An entrant's clocks start when their key is first used. If that can't be told now, the next use tells it. */
  async #startClocksOnFirstUse(credential: Credential): Promise<void> {
    const { record } = this.#store;
    const seat = record?.match.terms.tournament && seatHeld(record, credential);
    if (!seat || !record.seats[seat]?.entrant?.unused) return;
    await orLogged("first use", sendAsEntrant(this.env, record, seat, { type: "claim", players: [] }));
  }

  /** The match as it stands now, with what is overdue settled. */
  #current(): MatchRecord | null {
    const { record } = this.#store;
    return (
      record &&
      this.#commit(record, overdue(record.match, Date.now(), Number(this.env.STARTED_AT ?? 0)), null)
    );
  }

  /** Stores events, and tells open pages and absent players of them. */
  #commit(before: MatchRecord, events: readonly RecordEvent[], actor: Side | null): MatchRecord {
    if (events.length === 0) return before;
    const now = Date.now();
    const record = this.#store.append(before, events, now);

    // Pages get a move and the computer's reply together.
    if (!computerIsDue(record.match)) this.#sockets.broadcast(record, events);
    if (actor && changesBoard(record, events))
      this.ctx.waitUntil(
        orLogged(
          "board",
          showBoard(this.env, record).then((followed) => followed || this.#follow(false)),
        ),
      );
    const [alerted, kind] = [sidesToAlert(record.match, events, actor), alertKindOf(events)];
    const watching = (side: Side): boolean => this.#sockets.isWatchedBy(record, side);
    for (const side of SIDES) {
      // Whoever is watching may be the guest, and it is the holder who must hear.
      const alerts = alerted.includes(side) && (kind === "returned" || !watching(side));
      this.#notifier.send(before, side, alerts ? kind : null, () => SIDES.every(watching));
    }
    return this.#store.record ?? record;
  }

  /** Notes whether the tournament wants to hear of each move. */
  #follow(followed: boolean): void {
    const { record } = this.#store;
    const events = record ? following(record, followed) : [];
    if (record && events.length > 0) this.#store.append(record, events, Date.now());
  }

  /** Blocks other requests, so that the match can't change between a decision and storing it. */
  #mayDo(client: string | undefined, work: Work): Promise<boolean> {
    return this.ctx.blockConcurrencyWhile(() => mayDo(this.env, client ?? "", work));
  }

  /** A hint and a review need the engine first. */
  async #answer({ credential, format, client }: ReadRequest<MatchProtocol>): Promise<Reply<MatchProtocol>> {
    if (format.type !== "hint" && format.type !== "review") return this.#draw(credential, format);
    const record = this.#current();
    if (!record) return NO_MATCH;
    const cap = nodeCap(this.env.ENGINE_NODES);
    const pay = (): Promise<boolean> => this.#mayDo(client, "engine");
    if (format.type === "hint") return hintFor(record.match, seatHeld(record, credential), cap, pay);
    const review = await reviewOf(record.match, this.#store.review, cap, pay);
    if (!review.ok) return review;
    return this.#draw(credential, { type: "reviewed", options: format.options, review: review.value });
  }

  #draw(credential: Credential, format: PageFormat | DataFormat): Reply<MatchProtocol> {
    const record = this.#current();
    if (!record) return NO_MATCH;
    if (format.type === "report") return ok(reportOf(record, Date.now()));
    if (format.type === "holders" || format.type === "listing" || format.type === "rival")
      return ok(aboutPeople(record, credential, format.type));
    const view = viewFor(record, credential, Date.now());
    return ok(
      "options" in format
        ? (UTF8.encode(this.#pages.render(record, view, format)) as Html)
        : renderData(view, format),
    );
  }
}

/** A page crosses RPC as bytes, at half the size of a string. */
const UTF8 = new TextEncoder();
