import { sha1 } from "hono/utils/crypto";
import { openSocket } from "../../../platform/sockets.ts";
import { credentialOf } from "../../../web/api.ts";
import { type AppContext, originOf } from "../../../web/context.ts";
import { matchIn } from "../client.ts";

const LONGEST_WAIT = 50;
/** A deploy closes the socket. After this many, the caller is answered as things stand. */
const CONNECTIONS = 3;

export async function etagOf(json: string): Promise<string> {
  return `"${await sha1(json)}"`;
}

/**
 * For `Prefer: wait=N` (RFC 7240): the match as soon as it differs from the caller's copy, or as it is
 * after N seconds. Null if there is nothing to wait for, or no way to. The Worker waits, on a socket
 * that lets the match hibernate: a request held in the object would be billed for all of its time.
 */
export async function waitForChange(c: AppContext): Promise<string | null> {
  const seconds = Number(/(?:^|[,;])\s*wait\s*=\s*"?(\d+)/i.exec(c.req.header("Prefer") ?? "")?.[1]);
  const known = c.req.header("If-None-Match");
  if (!seconds || !known) return null;
  const end = Date.now() + Math.min(seconds, LONGEST_WAIT) * 1000;
  const listener = {
    credential: credentialOf(c),
    format: { type: "json", origin: originOf(c) },
    away: true,
  } as const;
  for (let tried = 0; tried < CONNECTIONS; tried++) {
    const socket = await matchIn(c).call((match) => openSocket(match, listener));
    if (!socket.ok) break;
    const json = await firstChange(socket.value, known, end - Date.now());
    if (json !== null) return json;
  }
  return null;
}

/** The socket begins with the present state, so no change can slip by. Null if it closes first. */
async function firstChange(socket: WebSocket, known: string, wait: number): Promise<string | null> {
  const { promise, resolve } = Promise.withResolvers<string | null>();
  let latest: string | null = null;
  const timer = setTimeout(() => resolve(latest), wait);
  socket.addEventListener("message", async ({ data }) => {
    latest = String(data);
    if (!known.includes(await etagOf(latest))) resolve(latest);
  });
  for (const type of ["close", "error"] as const) socket.addEventListener(type, () => resolve(null));
  socket.accept();
  const json = await promise;
  clearTimeout(timer);
  socket.close(1000);
  return json;
}
