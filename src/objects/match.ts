import { DurableObject } from "cloudflare:workers";
import { reviewGame } from "../engine/review.ts";
import type { Env } from "../env.ts";
import type { Fault } from "../faults.ts";
import { type Action, act } from "../match/act.ts";
import { createCopy, type Origins } from "../match/create.ts";
import type { Created } from "../match/events.ts";
import type { MatchRecord } from "../match/record.ts";
import { type Credential, type Seats, seatHeld, sideOfSeat } from "../match/seats.ts";
import { type Summary, summarize } from "../match/summary.ts";
import { mayDo } from "../rate.ts";
import type { Result } from "../result.ts";
import { fail, ok } from "../result.ts";
import type { Side } from "../rules/position.ts";
import type { Square } from "../rules/square.ts";
import { matchDocument, matchPdn } from "../views/documents.ts";
import type { Visitor } from "../views/match/look.ts";
import { Audience, type Listener } from "./audience.ts";
import { hintFor, nodeCap } from "./computer.ts";
import { Ledger, thisMoment } from "./ledger.ts";
import { loadReview, storeReview } from "./match-store.ts";
import { type Html, type Screen, Screens } from "./screens.tsx";
import { workOf } from "./work.ts";

export type Answer<Value> = Result<Value, Fault>;

export interface Order {
  readonly credential: Credential;
  readonly action: Action | { readonly type: "hint" };
  /** Whom costly work is counted against. */
  readonly client: string;
}

/** What came of an order, besides the new state. */
export interface Receipt {
  readonly seat: Side;
  readonly path?: readonly Square[] | undefined;
  readonly hint?: string;
  readonly rematchId?: string | undefined;
}

export interface Submitted {
  readonly receipt: Answer<Receipt>;
  /** The screen, if it was asked for or the order was refused. */
  readonly html: Html | null;
}

const NO_MATCH = fail({ reason: "no_such_match" });

/** One match. A route makes one call here, and gets its answer ready to send. */
export class Match extends DurableObject<Env> {
  readonly #screens = new Screens();
  readonly #audience = new Audience(this.ctx, this.#screens);
  readonly #ledger = new Ledger(this.ctx, this.env, this.#audience);

  /** Returns the match as JSON, for its host. */
  async create(created: Created, seats: Seats, origin: string): Promise<string> {
    const opened = this.#ledger.open(created, seats);
    return asJson((await this.#ledger.carryOn(created.terms.host)) ?? opened, created.terms.host, origin);
  }

  json(credential: Credential, origin: string): Answer<string> {
    return this.#read(credential, (record, seat) => asJson(record, seat, origin));
  }

  show(visitor: Visitor, screen: Screen): Answer<Html> {
    return this.#read(visitor.credential, (record) => this.#screens.show(record, visitor, screen).bytes);
  }

  summary(credential: Credential): Answer<Summary> {
    return this.#read(credential, ({ match, seats }, seat) =>
      summarize(match, seats, seat && sideOfSeat(match, seat)),
    );
  }

  /** `seated` tells whether the credential holds a seat. */
  pdn(credential: Credential, origin: string): Answer<{ text: string; seated: boolean }> {
    return this.#read(credential, (record, seat) => ({
      text: matchPdn(record, origin),
      seated: seat !== null,
    }));
  }

  copy(host: Side, origins: Origins): Answer<Created> {
    const record = this.#ledger.current();
    return record ? ok(createCopy(record.match, host, origins)) : NO_MATCH;
  }

  /** Carries out an order from the API. */
  async order(order: Order, origin: string): Promise<Answer<Receipt & { json: string }>> {
    const receipt = await this.#carryOut(order);
    if (!receipt.ok) return receipt;
    const record = this.#ledger.current();
    return record ? ok({ ...receipt.value, json: asJson(record, receipt.value.seat, origin) }) : NO_MATCH;
  }

  /** Carries out an order from a form. A refusal always comes with the screen, to show the present board. */
  async submit(
    order: Order,
    look: Visitor["look"],
    screen: Screen,
    alwaysShow: boolean,
  ): Promise<Answer<Submitted>> {
    const receipt = await this.#carryOut(order);
    if (receipt.ok && !alwaysShow) return ok({ receipt, html: null });
    const outcome = receipt.ok
      ? { path: receipt.value.path, hint: receipt.value.hint, draft: undefined }
      : { fault: receipt.fault };
    const html = this.show({ credential: order.credential, look: { ...look, ...outcome } }, screen);
    return html.ok ? ok({ receipt, html: html.value }) : html;
  }

  async review(visitor: Visitor, client: string): Promise<Answer<Html>> {
    const { storage } = this.ctx;
    const record = this.#ledger.current();
    if (!record) return NO_MATCH;
    if (!record.match.result) return fail({ reason: "not_over_yet" });
    if (!loadReview(storage) && !(await mayDo(this.env, client, "engine")))
      return fail({ reason: "rate_limited" });
    // Looked up again, since another request may have made it meanwhile.
    const review =
      loadReview(storage) ??
      storeReview(storage, reviewGame(record.match.game, nodeCap(this.env.ENGINE_NODES)));
    return this.#read(visitor.credential, (present) => this.#screens.review(present, visitor, review).bytes);
  }

  /** Opens a socket. RPC can't return one, so the listener comes in a header, and a refusal goes as JSON. */
  override fetch(request: Request): Response {
    const listener = JSON.parse(decodeURIComponent(request.headers.get("Listener") ?? "")) as Listener;
    const admitted = this.#read(listener.credential, (record) => this.#audience.admit(record, listener));
    const socket = admitted.ok ? admitted.value : admitted;
    return socket.ok ? new Response(null, { status: 101, webSocket: socket.value }) : Response.json(socket);
  }

  /** A page sends nothing but pings, and the runtime answers those. */
  override webSocketMessage(socket: WebSocket): void {
    socket.close(1003);
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close(1001);
  }

  override alarm(): Promise<void> {
    return this.#ledger.wake();
  }

  #read<Value>(
    credential: Credential,
    view: (record: MatchRecord, seat: Side | null) => Value,
  ): Answer<Value> {
    const record = this.#ledger.current();
    if (!record) return NO_MATCH;
    const seat = seatHeld(record.match, record.seats, credential);
    return credential.key !== null && !seat ? fail({ reason: "not_your_seat" }) : ok(view(record, seat));
  }

  async #carryOut({ credential, action, client }: Order): Promise<Answer<Receipt>> {
    const found = this.#ledger.current();
    const work = found && workOf(found, credential, action);
    if (work && !(await mayDo(this.env, client, work))) return fail({ reason: "rate_limited" });
    // Nothing is awaited from here to the commit, so of two racing orders the second sees the first.
    const record = this.#ledger.current();
    if (!record) return NO_MATCH;
    if (action.type === "hint") {
      const seat = seatHeld(record.match, record.seats, credential);
      if (!seat) return fail({ reason: "not_your_seat" });
      const hint = hintFor(record.match, seat, nodeCap(this.env.ENGINE_NODES));
      return hint.ok ? ok({ seat, hint: hint.value }) : hint;
    }
    const effect = act(record, credential, action, thisMoment());
    if (!effect.ok) return effect;
    const { actor, path } = effect.value;
    this.#ledger.commit(record, effect.value, actor);
    const after = await this.#ledger.carryOn(actor);
    const forRematch = (action.type === "offer" || action.type === "accept") && action.kind === "rematch";
    return ok({ seat: actor, path, rematchId: forRematch ? after?.match.rematch?.id : undefined });
  }
}

function asJson(record: MatchRecord, seat: Side | null, origin: string): string {
  return JSON.stringify(matchDocument(record, seat, origin));
}
