import type { Socket } from "node:net";
import type { Duplex } from "node:stream";

/** Some twenty boards, beyond what the system itself holds for a socket. */
const LONGEST_BACKLOG = 256 * 1024;

/** A WebSocket frame that every client answers by itself, even in a tab that is out of sight. */
const PING = Buffer.from([0x89, 0]);

/** Joins a client's WebSocket to the Worker's, and drops a client that stops reading or answering. */
export function relay(client: Socket, worker: Duplex, silenceMs: number): void {
  // The Worker is never made to wait: workerd would keep every board for this client, without limit.
  worker.on("data", (chunk: Buffer) => {
    if (client.writableLength > LONGEST_BACKLOG) client.resetAndDestroy();
    else client.write(chunk);
  });
  // There is nobody left to tell of an error, and `close` follows it.
  worker.on("error", () => {}).on("close", () => client.destroySoon());
  worker.on("end", () => worker.destroy());
  client.on("close", () => worker.destroy()).pipe(worker);

  let pinged = false;
  client.on("data", () => {
    pinged = false;
  });
  // Nothing has passed either way for a while, so the ping can't land inside a frame.
  client.setTimeout(silenceMs).on("timeout", () => {
    if (pinged || !client.writable) client.destroy();
    else client.write(PING);
    pinged = true;
  });
  if (client.destroyed) worker.destroy();
}
