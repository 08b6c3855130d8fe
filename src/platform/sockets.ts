import type { Result } from "../base/result.ts";
import { ok } from "../base/result.ts";
import type { Credential } from "./access.ts";
import type { Fault } from "./faults.ts";

// The pages that have an object open. Their sockets hibernate, and only push.

/** A hidden tab may ping only once a minute. A socket that is silent for this long is dropped. */
const GONE = 300_000;
/** Tells a page not to reconnect until someone looks at it again. */
export const REPLACED = 4000;
/** Tells a page to reconnect. */
export const RESTARTED = 1012;

/** What a socket must remember through hibernation. */
export interface Listener<Format> {
  readonly credential: Credential;
  readonly format: Format;
  /** No one is looking: it is a program, or a tab that is out of sight. */
  readonly away: boolean;
}

export interface Attachment<Format> extends Listener<Format> {
  readonly since: number;
  readonly build: string;
}

/** RPC can't return a socket, so one is asked for through `fetch`, with its listener in a header. */
export async function openSocket(
  object: Pick<Fetcher, "fetch">,
  listener: Listener<unknown>,
): Promise<Result<WebSocket, Fault>> {
  const headers = { Upgrade: "websocket", Listener: encodeURIComponent(JSON.stringify(listener)) };
  const response = await object.fetch("https://object/", { headers });
  return response.webSocket ? ok(response.webSocket) : response.json<Result<never, Fault>>();
}

/** An object's side of `openSocket`. A refusal goes as JSON. */
export function answerSocket<Format>(
  request: Request,
  accept: (listener: Listener<Format>) => Result<WebSocket, Fault>,
): Response {
  const socket = accept(
    JSON.parse(decodeURIComponent(request.headers.get("Listener") ?? "")) as Listener<Format>,
  );
  return socket.ok ? new Response(null, { status: 101, webSocket: socket.value }) : Response.json(socket);
}

export class OpenSockets<Format> {
  readonly #state: DurableObjectState;
  readonly #build: string;
  /** Reading an attachment costs more than sending to its socket, so each is read once a wake. */
  readonly #attachments = new WeakMap<WebSocket, Attachment<Format>>();

  constructor(state: DurableObjectState, build: string) {
    this.#state = state;
    this.#build = build;
    // The runtime answers pings itself, so they wake nothing and cost nothing.
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  /** Opens a socket, sends it a first message, and returns the client's end. */
  accept(listener: Listener<Format>, tag: string, greeting: string): WebSocket {
    const { 0: client, 1: socket } = new WebSocketPair();
    this.#state.acceptWebSocket(socket, [tag]);
    this.#attach(socket, { ...listener, since: Date.now(), build: this.#build });
    socket.send(greeting);
    return client;
  }

  /** Besides its pings, a page says only that it has gone out of sight. */
  hear(socket: WebSocket, message: unknown): void {
    if (message === "away") this.#attach(socket, { ...this.#attachmentOf(socket), away: true });
    else socket.close(1003);
  }

  /**
   * Closes the sockets that have gone silent, and those of another build, whose attachment may have another
   * shape. A page that is still there connects again.
   */
  all(tag?: string): (readonly [WebSocket, Attachment<Format>])[] {
    return this.#state.getWebSockets(tag).flatMap((socket) => {
      if (socket.readyState !== WebSocket.OPEN) return [];
      const attachment = this.#attachmentOf(socket);
      if (this.silenceOf(socket) < GONE && attachment.build === this.#build)
        return [[socket, attachment] as const];
      socket.close(RESTARTED);
      return [];
    });
  }

  silenceOf(socket: WebSocket): number {
    const pinged = this.#state.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0;
    return Date.now() - Math.max(this.#attachmentOf(socket).since, pinged);
  }

  tagOf(socket: WebSocket): string | undefined {
    return this.#state.getTags(socket)[0];
  }

  closeAll(): void {
    for (const socket of this.#state.getWebSockets()) socket.close(REPLACED);
  }

  #attach(socket: WebSocket, attachment: Attachment<Format>): void {
    socket.serializeAttachment(attachment);
    this.#attachments.set(socket, attachment);
  }

  #attachmentOf(socket: WebSocket): Attachment<Format> {
    const attachment =
      this.#attachments.get(socket) ?? (socket.deserializeAttachment() as Attachment<Format>);
    this.#attachments.set(socket, attachment);
    return attachment;
  }
}
