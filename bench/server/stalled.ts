import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { post, type Seat } from "../../test/cli/api.ts";
import { startServer } from "../../test/support/server.ts";
import { longGame } from "./table.ts";

const WATCHERS = 20;
const MOVES = 800;

/** The resident memory of a process and its children. Linux only. */
function megabytesOf(pid: string): number {
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, "utf8");
  const own = Number(/VmRSS:\s*(\d+)/.exec(read("status"))?.[1]) / 1024;
  return (read(`task/${pid}/children`).match(/\d+/g) ?? []).reduce(
    (sum, child) => sum + megabytesOf(child),
    own,
  );
}

async function watch(port: number, id: string): Promise<Socket> {
  const socket = connect(port, "127.0.0.1").on("error", () => {});
  const upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13";
  const key = `Sec-WebSocket-Key: ${btoa("sixteen bytes...")}`;
  socket.write(`GET /m/${id}/socket HTTP/1.1\r\nHost: localhost\r\n${upgrade}\r\n${key}\r\n\r\n`);
  const [head] = await once(socket, "data");
  if (!String(head).startsWith("HTTP/1.1 101")) throw new Error(`The socket was refused: ${head}`);
  return socket;
}

/** The whole `damas` command's memory, before and after a long game with an audience. */
async function memoryWith(reading: boolean): Promise<{ before: number; after: number }> {
  const { url, port, pid, stop } = await startServer({ args: ["--no-rate-limit"] });
  const red = await post<Seat>(url, "");
  const { id } = red.match;
  const seats = [red, await post<Seat>(url, `/${id}/seats`)];
  const watchers = await Promise.all(Array.from({ length: WATCHERS }, () => watch(port, id)));
  if (!reading) for (const socket of watchers) socket.pause();
  const before = megabytesOf(String(pid));
  for (const [version, move] of longGame(MOVES).entries())
    await post(url, `/${id}/moves`, seats[version % 2]?.key, { move, version });
  const after = megabytesOf(String(pid));
  for (const socket of watchers) socket.destroy();
  await stop();
  return { before, after };
}

export async function benchStalledWatchers(): Promise<void> {
  const reading = await memoryWith(true);
  const { before, after } = await memoryWith(false);
  console.log(
    `${MOVES} moves before ${WATCHERS} watchers that stop reading take the server from ${before.toFixed(0)} to ${after.toFixed(0)} MB, ${(after / reading.after).toFixed(2)} times its size when they read (${reading.after.toFixed(0)} MB)`,
  );
}
