import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { type Duplex, pipeline } from "node:stream";
import { gzipSync } from "node:zlib";
import { Agent, type Dispatcher } from "undici";
import { logError } from "../log.ts";
import { outboundHeaders } from "./headers.ts";

/** A request as the Worker will get it. */
export interface Inbound {
  readonly origin: string;
  readonly method: string;
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
}

/** Above the Worker's largest limit, so that a body cut off here is still refused there as too large. */
const LONGEST_BODY = 8 * 1024 * 1024;

const workerd = new Agent({
  connections: 256,
  // workerd closes a connection after five idle seconds, and a request that met that close would be lost.
  keepAliveTimeout: 2000,
});

/** Passes a request to the Worker once its body is in, so that a slow client holds nothing there. */
export function forwardRequest(inbound: Inbound, request: IncomingMessage, response: ServerResponse): void {
  const chunks: Buffer[] = [];
  let length = 0;
  const send = (): void => {
    // The stream goes on flowing, which discards the rest: a client may read nothing until it has sent it all.
    request.off("data", keep).off("end", send);
    // The Fetch API has no room for the body of a GET.
    const bodiless = length === 0 || inbound.method === "GET" || inbound.method === "HEAD";
    workerd.dispatch({ ...inbound, body: bodiless ? null : Buffer.concat(chunks) }, answerTo(response));
  };
  const keep = (chunk: Buffer): void => {
    chunks.push(chunk);
    length += chunk.length;
    if (length > LONGEST_BODY) send();
  };
  request.on("data", keep).on("end", send);
}

/** Joins the client's socket to the Worker's, or passes the Worker's refusal to `response`. */
export function forwardWebSocket(inbound: Inbound, client: Duplex, response: ServerResponse): void {
  workerd.dispatch(
    { ...inbound, upgrade: "websocket" },
    {
      ...answerTo(response),
      onRequestUpgrade(_controller, status, headers, worker) {
        response.writeHead(status, headers).flushHeaders();
        // Either side's end or error closes both, and there is nobody left to tell.
        pipeline(client, worker, client, () => worker.destroy());
      },
    },
  );
}

function answerTo(response: ServerResponse): Dispatcher.DispatchHandler {
  const chunks: Buffer[] = [];
  let status = 0;
  let headers: IncomingHttpHeaders = {};
  return {
    onRequestStart() {},
    onResponseStart(_controller, workerStatus, workerHeaders) {
      status = workerStatus;
      headers = outboundHeaders(workerHeaders);
    },
    onResponseData(_controller, chunk) {
      chunks.push(chunk);
    },
    onResponseEnd() {
      sendAnswer(response, status, headers, Buffer.concat(chunks));
    },
    onResponseError(_controller, error) {
      logError("gateway", error);
      if (response.headersSent) response.destroy();
      else response.writeHead(503, { "retry-after": "1" }).end();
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
