import type { Fault } from "../faults.ts";
import type { MatchRecord } from "../match/record.ts";
import { seatHeld } from "../match/seats.ts";
import { statusOf } from "../match/state.ts";
import type { Result } from "../result.ts";
import { fail, ok } from "../result.ts";
import type { Side } from "../rules/position.ts";
import type { Visitor } from "../views/match/look.ts";
import type { Screens } from "./screens.tsx";

const WATCHERS_A_MATCH = 500;
const SOCKETS_A_SEAT = 10;
/** A page in view pings every 30 seconds. One that has missed two pings has lost its network. */
const SILENCE = 70_000;
/** Tells a page not to reconnect until someone looks at it again. */
const REPLACED = 4000;

/** What a socket must remember through hibernation. */
export interface Listener extends Visitor {
  /** The page is open in a tab that is out of sight. */
  readonly away: boolean;
  readonly since: number;
}

/** The pages that have a match open. Their sockets hibernate, and only push. */
export class Audience {
  readonly #state: DurableObjectState;
  readonly #screens: Screens;
  /** Reading an attachment costs more than sending to its socket, so each is read once a wake. */
  readonly #known = new WeakMap<WebSocket, Listener & { readonly kind: string }>();

  constructor(state: DurableObjectState, screens: Screens) {
    this.#state = state;
    this.#screens = screens;
    // The runtime answers pings itself, so they wake nothing and cost nothing.
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  /** Opens a socket and sends it the present state. Returns the client's end. */
  admit(record: MatchRecord, listener: Listener): Result<WebSocket, Fault> {
    const seat = seatHeld(record.match, record.seats, listener.credential);
    const others = this.#open(seat ?? "watcher");
    if (!seat && others.length >= WATCHERS_A_MATCH)
      return fail({ reason: "too_many_sockets", limit: WATCHERS_A_MATCH });
    // A player is never turned away: their oldest tab makes room.
    if (seat && others.length >= SOCKETS_A_SEAT) {
      others.reduce((a, b) => (this.#listener(a).since <= this.#listener(b).since ? a : b)).close(REPLACED);
    }
    const { 0: client, 1: socket } = new WebSocketPair();
    this.#state.acceptWebSocket(socket, [seat ?? "watcher"]);
    socket.serializeAttachment(listener);
    socket.send(this.#screens.show(record, listener, { name: "fragment" }).text);
    return ok(client);
  }

  /** Sends the present state to every page, or only to those that hold the given seats. */
  broadcast(record: MatchRecord, only?: readonly Side[]): void {
    const drawn = new Map<string, string>();
    for (const socket of this.#open()) {
      const listener = this.#listener(socket);
      const seat = seatHeld(record.match, record.seats, listener.credential);
      if (only && !(seat && only.includes(seat))) continue;
      // While a seat is free, each page has a join form of its own.
      const kind = statusOf(record.match) === "waiting" ? null : `${seat} ${listener.kind}`;
      const html =
        (kind && drawn.get(kind)) ?? this.#screens.show(record, listener, { name: "fragment" }).text;
      if (kind) drawn.set(kind, html);
      socket.send(html);
    }
  }

  isWatchedBy(record: MatchRecord, side: Side, now: number): boolean {
    return this.#open().some((socket) => {
      const { credential, away, since } = this.#listener(socket);
      if (away || seatHeld(record.match, record.seats, credential) !== side) return false;
      const heard = this.#state.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? since;
      return now - heard < SILENCE;
    });
  }

  dismiss(): void {
    for (const socket of this.#open()) socket.close(REPLACED);
  }

  #open(tag?: string): WebSocket[] {
    return this.#state.getWebSockets(tag).filter((socket) => socket.readyState === WebSocket.OPEN);
  }

  #listener(socket: WebSocket): Listener & { readonly kind: string } {
    const known = this.#known.get(socket);
    if (known) return known;
    const attached = socket.deserializeAttachment() as Listener;
    const listener = { ...attached, kind: JSON.stringify([attached.credential.key, attached.look]) };
    this.#known.set(socket, listener);
    return listener;
  }
}
