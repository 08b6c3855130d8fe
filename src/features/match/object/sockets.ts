import { fail, ok, type Result } from "../../../base/result.ts";
import type { Side } from "../../../checkers/rules/position.ts";
import type { Fault } from "../../../platform/faults.ts";
import { BUILD } from "../../../ui/assets.ts";
import type { RecordEvent } from "../domain/events.ts";
import { seatHeld } from "../domain/seating.ts";
import type { MatchRecord } from "../domain/state.ts";
import { type MatchView, viewFor } from "../domain/view.ts";
import type { Listener } from "../formats.ts";
import { matchJson } from "../views/json.ts";
import type { PageCache } from "./page-cache.ts";

const WATCHERS_A_MATCH = 500;
const SOCKETS_A_SEAT = 10;
/** A page in view pings every 30 seconds. One that has missed two pings has lost its network. */
const SILENCE = 70_000;
/** A hidden tab may ping only once a minute. A socket that is silent for this long is dropped. */
const GONE = 300_000;
/** Tells a page not to reconnect until someone looks at it again. */
const REPLACED = 4000;
/** Tells a page to reconnect. */
const RESTARTED = 1012;

interface Attachment extends Listener {
  readonly since: number;
  readonly build: string;
}

/** The pages that have a match open. Their sockets hibernate, and only push. */
export class Sockets {
  readonly #state: DurableObjectState;
  readonly #pages: PageCache;
  /** Reading an attachment costs more than sending to its socket, so each is read once a wake. */
  readonly #attachments = new WeakMap<WebSocket, Attachment>();

  constructor(state: DurableObjectState, pages: PageCache) {
    this.#state = state;
    this.#pages = pages;
    // The runtime answers pings itself, so they wake nothing and cost nothing.
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  /** Opens a socket and sends it the present state. Returns the client's end. */
  accept(record: MatchRecord, listener: Listener): Result<WebSocket, Fault> {
    const seat = seatHeld(record, listener.credential);
    if (listener.credential.key !== null && !seat) return fail({ reason: "not_your_seat" });
    // Programs are counted apart, so that they never take a page's place.
    const tag = listener.format.type === "json" ? "program" : (seat ?? "watcher");
    const others = this.#open(tag);
    if (tag !== seat && others.length >= WATCHERS_A_MATCH)
      return fail({ reason: "too_many_sockets", limit: WATCHERS_A_MATCH });
    // A player is never turned away: their oldest tab makes room.
    if (tag === seat && others.length >= SOCKETS_A_SEAT)
      others.reduce((a, b) => (a[1].since <= b[1].since ? a : b))[0].close(REPLACED);
    const { 0: client, 1: socket } = new WebSocketPair();
    const now = Date.now();
    this.#state.acceptWebSocket(socket, [tag]);
    socket.serializeAttachment({ ...listener, since: now, build: BUILD } satisfies Attachment);
    socket.send(this.#message(record, viewFor(record, listener.credential, now), listener));
    return ok(client);
  }

  /** Sends the present state to the pages that these events change. */
  broadcast(record: MatchRecord, [event]: readonly RecordEvent[]): void {
    if (event?.type === "relayed") return;
    // Even a push with nothing new in it would tell the opponent that a plan or a note was saved.
    const owner = event?.type === "planned" || (event?.type === "seated" && event.unseen) ? event.side : null;
    const now = Date.now();

    for (const [socket, listener] of this.#open()) {
      const seat = seatHeld(record, listener.credential);
      const program = listener.format.type === "json";
      const shutOut = !seat && this.#state.getTags(socket)[0] === owner;
      const voided = !seat && program && listener.credential.key !== null;
      if (!shutOut && !voided && (owner ? !program || seat !== owner : !seat && event?.type === "said"))
        continue;
      // Its key was voided, and asking again will tell it so.
      if (voided) {
        socket.close(RESTARTED);
        continue;
      }
      const view = viewFor(record, listener.credential, now);
      socket.send(this.#message(record, view, listener));
    }
  }

  isWatchedBy(record: MatchRecord, side: Side, now: number): boolean {
    return this.#open().some(([socket, { credential, away, since }]) => {
      if (away || seatHeld(record, credential) !== side) return false;
      return now - this.#lastHeard(socket, since) < SILENCE;
    });
  }

  closeAll(): void {
    for (const socket of this.#state.getWebSockets()) socket.close(REPLACED);
  }

  #message(record: MatchRecord, view: MatchView, { format }: Listener): string {
    return format.type === "json"
      ? JSON.stringify(matchJson(view, format.origin))
      : this.#pages.render(record, view, format);
  }

  #lastHeard(socket: WebSocket, since: number): number {
    return Math.max(since, this.#state.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0);
  }

  /**
   * Closes the sockets that have gone silent, and those of another build, whose attachment may have another
   * shape. A page that is still there connects again.
   */
  #open(tag?: string): (readonly [WebSocket, Attachment])[] {
    return this.#state.getWebSockets(tag).flatMap((socket) => {
      if (socket.readyState !== WebSocket.OPEN) return [];
      const attachment = this.#attachments.get(socket) ?? (socket.deserializeAttachment() as Attachment);
      this.#attachments.set(socket, attachment);
      const alive = Date.now() - this.#lastHeard(socket, attachment.since) < GONE;
      if (alive && attachment.build === BUILD) return [[socket, attachment] as const];
      socket.close(RESTARTED);
      return [];
    });
  }
}
