// The public socket. Miniflare's own is made for development: it lets a client name its address, choose
// its route and reach /cdn-cgi/. So clients talk to this server, which talks to the Worker over loopback.
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { fail, ok, type Result } from "../base/result.ts";
import { logError } from "../platform/log.ts";
import { writeProbe } from "./data/health.ts";
import type { CliFault } from "./fault.ts";
import type { ServerSettings } from "./flags.ts";
import { bodyOf, forwardRequest, forwardWebSocket, type Inbound, isHeld, LONGEST_HEAD } from "./forward.ts";
import { clientAddress, inboundHeaders } from "./headers.ts";
import { refuse, refuseUnparsed } from "./refusal.ts";
import type { Runtime } from "./runtime.ts";

export interface Gateway {
  readonly address: AddressInfo;
  /** Takes no more requests, and gives those under way a moment to finish. */
  close(): Promise<void>;
}

/** Node parses methods that workerd would answer with a 501. */
const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

const GRACE_MS = 2000;

/** Longer than a proxy keeps an idle connection, so that the proxy is the one to close it. */
const KEEP_ALIVE_MS = 125_000;

/** How long a client may send nothing while we wait for it, or read nothing while it has an answer. */
const SILENCE_MS = 20_000;

export async function openGateway(
  runtime: Pick<Runtime, "originFor">,
  settings: ServerSettings,
  silenceMs = SILENCE_MS,
): Promise<Result<Gateway, CliFault>> {
  const webSockets = new Set<Socket>();
  const held = new Set<ServerResponse>();
  const canWrite = writeProbe(settings.data);
  const server = createServer({
    keepAliveTimeout: KEEP_ALIVE_MS,
    maxHeaderSize: LONGEST_HEAD,
    // Node's own refusal has no body.
    requireHostHeader: false,
    shouldUpgradeCallback: isWebSocket,
  });
  server.timeout = silenceMs;
  server.on("clientError", refuseUnparsed);

  server.on("request", async (request, response) => {
    const inbound = inboundOf(request, settings);
    if (!inbound) return refuse(response, "malformed");
    const { method, path } = inbound;
    if (!METHODS.includes(method)) return refuse(response, "method", { allow: METHODS.join(", ") });
    const body = await bodyOf(request);
    // Until it is answered, the silence is ours and not the client's.
    response.on("timeout", () => response.writableEnded && response.destroy());
    if (/^\/healthz(\?|$)/.test(path) && !(await canWrite())) return refuse(response, "unwritable");
    if (isHeld(inbound)) held.add(response.on("close", () => held.delete(response)));
    forwardRequest(await runtime.originFor(method, path), inbound, body, response);
  });

  server.on("upgrade", async (request, _socket, head) => {
    const { socket } = request;
    webSockets.add(socket);
    socket.on("close", () => webSockets.delete(socket)).on("error", () => socket.destroy());
    socket.unshift(head);
    const response = lastResponse(request);
    const inbound = inboundOf(request, settings);
    if (!inbound || !isWebSocket(request)) return refuse(response, "malformed");
    forwardWebSocket(await runtime.originFor(inbound.method, inbound.path), inbound, response, silenceMs);
  });

  try {
    await once(server.listen(settings.port, settings.host), "listening");
  } catch (error) {
    return fail(listenFault(error, settings));
  }
  // A failure to accept, for want of file descriptors, must not end the matches under way.
  server.on("error", (error) => logError("gateway", error));
  return ok({ address: server.address() as AddressInfo, close: () => close(server, webSockets, held) });
}

function isWebSocket(request: IncomingMessage): boolean {
  return request.method === "GET" && request.headers.upgrade?.toLowerCase() === "websocket";
}

/** Nothing, if the request's host and path make no URL. */
function inboundOf(request: IncomingMessage, settings: ServerSettings): Inbound | undefined {
  const { method = "GET", url: path = "", headers, socket } = request;
  const host = headers.host ?? (request.httpVersion === "1.0" ? "localhost" : "");
  if (!path.startsWith("/") || !/^[\w.:[\]-]+$/.test(host) || !URL.canParse(`http://${host}`))
    return undefined;
  const forwardedFor = headers["x-forwarded-for"]?.toString();
  const client = clientAddress(socket.remoteAddress ?? "", forwardedFor, settings.publicUrl !== undefined);
  return { method, path, headers: inboundHeaders(headers, client) };
}

/** Node hands over an upgrade's socket with no response on it. This one closes the socket when it ends. */
function lastResponse(request: IncomingMessage): ServerResponse {
  const response = new ServerResponse(request);
  response.shouldKeepAlive = false;
  response.assignSocket(request.socket);
  return response.on("finish", () => request.socket.destroySoon());
}

function listenFault(error: unknown, { host, port }: ServerSettings): CliFault {
  const code = error instanceof Error && "code" in error ? error.code : undefined;
  if (code === "EADDRINUSE") return { code: "port_taken", port };
  if (code === "EACCES") return { code: "port_forbidden", port };
  return { code: "bad_host", host };
}

async function close(
  server: Server,
  webSockets: ReadonlySet<Socket>,
  held: ReadonlySet<ServerResponse>,
): Promise<void> {
  const closed = once(server.close(), "close");
  // Pages take a dropped socket as their cue to reconnect.
  for (const socket of webSockets) socket.destroy();
  const sweep = setInterval(() => {
    for (const response of held) if (!response.headersSent) refuse(response, "unavailable");
    server.closeIdleConnections();
  }, 20);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}
