import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { gzipSync } from "node:zlib";
import { Agent, type Dispatcher } from "undici";
import { logError } from "../platform/log.ts";
import { outboundHeaders } from "./headers.ts";
import { refuse } from "./refusal.ts";
import { relay } from "./relay.ts";

/** A request as the Worker will get it. */
export interface Inbound {
  readonly method: string;
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
}

/** Above the Worker's largest limit, so that a body cut off here is still refused there as too large. */
const LONGEST_BODY = 8 * 1024 * 1024;

/** Room for an analysis board of 2,000 plies, whose address htmx sends twice. workerd takes 128 KB. */
export const LONGEST_HEAD = 112 * 1024;

// workerd closes a connection after five idle seconds, and a request that met that close would be lost.
const CONNECTION = { keepAliveTimeout: 2000, maxHeaderSize: LONGEST_HEAD };
const pooled = new Agent({ ...CONNECTION, connections: 256 });
/** For requests that wait: each has its own connection, so that they can't take all of the pool's. */
const unpooled = new Agent(CONNECTION);

/** Whether the Worker may hold this request until its match changes. */
export function isHeld({ method, headers }: Inbound): boolean {
  return isRead(method) && /\bwait\b/i.test(String(headers.prefer));
}

function isRead(method: string): boolean {
  return method === "GET" || method === "HEAD";
}

/** A request's body, once it is in, so that a slow client holds nothing in the Worker. */
export function bodyOf(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let length = 0;
    const finish = (): void => {
      // The stream goes on flowing, which discards the rest: a client may read nothing until it has sent it all.
      request.off("data", keep).off("end", finish);
      resolve(Buffer.concat(chunks));
    };
    const keep = (chunk: Buffer): void => {
      chunks.push(chunk);
      length += chunk.length;
      if (length > LONGEST_BODY) finish();
    };
    request.on("data", keep).on("end", finish);
  });
}

export function forwardRequest(
  origin: string,
  inbound: Inbound,
  body: Buffer,
  response: ServerResponse,
): void {
  // The Fetch API has no room for the body of a GET.
  const bodiless = body.length === 0 || isRead(inbound.method);
  const agent = isHeld(inbound) ? unpooled : pooled;
  agent.dispatch({ ...inbound, origin, body: bodiless ? null : body }, answerTo(response));
}

/** Joins the client's socket to the Worker's, or passes the Worker's refusal to `response`. */
export function forwardWebSocket(
  origin: string,
  inbound: Inbound,
  response: ServerResponse,
  silenceMs: number,
): void {
  const client: Socket = response.req.socket;
  pooled.dispatch(
    { ...inbound, origin, upgrade: "websocket" },
    {
      ...answerTo(response),
      onRequestStart() {},
      onRequestUpgrade(_controller, status, headers, worker) {
        response.writeHead(status, headers).flushHeaders();
        relay(client, worker, silenceMs);
      },
    },
  );
}

function answerTo(response: ServerResponse): Dispatcher.DispatchHandler {
  const chunks: Buffer[] = [];
  let status = 0;
  let headers: IncomingHttpHeaders = {};
  let finished = false;
  const unwanted = (): boolean => response.destroyed || response.writableEnded;
  return {
    onRequestStart(controller) {
      // A change that has arrived whole is carried out, even if its sender has left: half of one helps nobody.
      if (!isRead(response.req.method ?? "")) return;
      const abort = (): void => {
        if (!finished) controller.abort(new Error("The client has left"));
      };
      if (unwanted()) abort();
      else response.once("close", abort);
    },
    onResponseStart(_controller, workerStatus, workerHeaders) {
      status = workerStatus;
      headers = outboundHeaders(workerHeaders);
    },
    onResponseData(_controller, chunk) {
      chunks.push(chunk);
    },
    onResponseEnd() {
      finished = true;
      if (!unwanted()) sendAnswer(response, status, headers, Buffer.concat(chunks));
    },
    onResponseError(_controller, error) {
      finished = true;
      if (unwanted()) return;
      logError("gateway", error);
      if (response.headersSent) response.destroy();
      else refuse(response, "unavailable");
    },
  };
}

const COMPRESSIBLE = /^text\/|^application\/(javascript|x-pdn)|[/+](json|xml)\b/;

/** Anything shorter fits in one packet as it is. */
const SHORTEST_COMPRESSED = 1024;

/** On markup, this level gets nearly all of the default's saving in half its time. */
const GZIP_LEVEL = 4;

/** Sends the Worker's answer, compressed where that helps, as Cloudflare's edge would. */
function sendAnswer(
  response: ServerResponse,
  status: number,
  { "content-length": declared, ...headers }: IncomingHttpHeaders,
  body: Buffer,
): void {
  let sent = body;
  if (isWorthCompressing(status, headers, body)) {
    headers.vary = headers.vary ? `${headers.vary}, Accept-Encoding` : "Accept-Encoding";
    if (acceptsGzip(response.req.headers["accept-encoding"] ?? "")) {
      headers["content-encoding"] = "gzip";
      sent = gzipSync(body, { level: GZIP_LEVEL });
    }
  }
  // An empty body may be the answer to a HEAD, whose length is the one that the Worker gave.
  const length = sent.length > 0 ? String(sent.length) : declared;
  // It goes last: Node refuses a Content-Disposition that isn't ASCII if a length came before it.
  if (length !== undefined) headers["content-length"] = length;
  response.writeHead(status, headers).end(sent);
}

function isWorthCompressing(status: number, headers: IncomingHttpHeaders, body: Buffer): boolean {
  return (
    body.length >= SHORTEST_COMPRESSED &&
    status !== 206 &&
    headers["content-encoding"] === undefined &&
    COMPRESSIBLE.test(headers["content-type"] ?? "")
  );
}

function acceptsGzip(acceptEncoding: string): boolean {
  return /\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/i.test(acceptEncoding);
}
