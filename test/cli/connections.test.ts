// The gateway alone, in front of a stand-in for the Worker that can hold requests and flood sockets.
import { once } from "node:events";
import { createServer, get, type ServerResponse } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";
import type { Duplex } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { parseFlags, type ServerSettings } from "../../src/cli/flags.ts";
import { type Gateway, openGateway } from "../../src/cli/gateway.ts";

const SILENCE_MS = 400;
const PATIENTLY = { timeout: 20_000 };
const UPGRADE = "GET /socket HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n";

let gateway: Gateway;
let url: string;
let held: Set<ServerResponse>;
let workerSocket: Promise<Duplex>;

beforeEach(async () => {
  const waiting = new Set<ServerResponse>();
  held = waiting;
  const worker = createServer((request, response) => {
    if (request.url?.includes("broken")) response.destroy();
    else if (request.headers.prefer) waiting.add(response.on("close", () => waiting.delete(response)));
    else response.end("quick");
  });
  workerSocket = once(worker, "upgrade").then(([, socket]) => {
    socket.write("HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n");
    return socket
      .on("error", () => {})
      .on("end", () => socket.destroy())
      .resume();
  });
  await once(worker.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => worker.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(worker.address() as AddressInfo).port}`;
  const { value: settings } = parseFlags(["--port", "0"], {}) as { value: ServerSettings };
  const opened = await openGateway({ originFor: async () => origin }, settings, SILENCE_MS);
  if (!opened.ok) throw new Error(opened.fault.code);
  gateway = opened.value;
  url = `http://127.0.0.1:${gateway.address.port}`;
});
afterEach(() => gateway.close());

function sending(bytes: string): Socket {
  const socket = connect(gateway.address.port, "127.0.0.1").on("error", () => {});
  socket.write(bytes);
  return socket;
}

const closed = (socket: Duplex): Promise<unknown> => new Promise((resolve) => socket.on("close", resolve));

describe("a client is dropped", () => {
  test.each([
    ["that sends nothing", ""],
    ["that sends half of a head", "GET / HTTP/1.1\r\nHo"],
    ["that sends half of a body", "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\nhalf"],
  ])("%s", async (_, bytes) => {
    expect(await text(sending(bytes))).toBe("");
  });

  test("whose WebSocket stops answering pings, and not before", async () => {
    const client = sending(UPGRADE);
    let pongs = 0;
    client.on("data", (bytes) => {
      if (bytes[0] === 0x89 && pongs++ < 3) client.write(Buffer.from([0x8a, 0x80, 0, 0, 0, 0]));
    });
    await Promise.all([closed(client), closed(await workerSocket)]);
    expect(pongs).toBe(4);
  });

  test("whose WebSocket stops reading, even if it goes on writing", async () => {
    const client = sending(UPGRADE);
    const worker = await workerSocket;
    let megabytes = 0;
    for (; !worker.destroyed && megabytes < 100; megabytes++) {
      client.write("ping");
      await new Promise((resolve) => worker.write(Buffer.alloc(1 << 20), resolve));
    }
    expect(megabytes).toBeLessThan(100);
  });
});

describe("held requests", () => {
  const headers = { prefer: "wait=50" };

  test("hundreds starve nobody, outlast the limit on silence, and end when their clients hang up", async () => {
    const requests = Array.from({ length: 300 }, () => get(url, { headers }).on("error", () => {}));
    await expect.poll(() => held.size, PATIENTLY).toBe(300);
    await sleep(2 * SILENCE_MS);
    expect([await (await fetch(url)).text(), held.size]).toEqual(["quick", 300]);
    for (const request of requests) request.destroy();
    await expect.poll(() => held.size, PATIENTLY).toBe(0);
  });

  test("are answered at a stop, and not waited for", async () => {
    const answer = fetch(`${url}/api/v1/matches/a`, { headers });
    await expect.poll(() => held.size, PATIENTLY).toBe(1);
    await gateway.close();
    expect((await answer).status).toBe(503);
  });
});

describe("its own refusals have a body", () => {
  test.each([
    ["GET /api/v1/a HTTP/1.1\r\nHost: a b", 400, "invalid_request"],
    ["GET /api/v1/a HTTP/1.1", 400, "invalid_request"],
    ["GET /api/v1/a HTTP/1.1\r\nHost: a\r\nContent-Length: many", 400, "invalid_request"],
    ["LINK /api/v1/a HTTP/1.1\r\nHost: a", 405, "invalid_request"],
    ["GET /api/v1/broken HTTP/1.1\r\nHost: a", 503, "server_error"],
  ])("%j is a problem, %i", async (request, status, code) => {
    onTestFinished(vi.spyOn(console, "error").mockReturnValue().mockRestore);
    const answer = await text(sending(`${request}\r\nAccept-Language: es\r\nConnection: close\r\n\r\n`));
    const [head, body = ""] = answer.split("\r\n\r\n");
    expect(head).toMatch(/content-type: application\/problem\+json\r\ncontent-language: es/);
    expect(JSON.parse(body)).toMatchObject({ status, code, detail: expect.stringMatching(/^No se|no está/) });
  });

  test.each([
    ["/", {}, "en"],
    ["/", { "accept-language": "fr, en;q=0.5, es-MX;q=0.8" }, "es"],
    ["/", { "accept-language": "es;q=0" }, "en"],
    ["/", { "accept-language": "en", cookie: "damas-lang=es" }, "es"],
    ["/?lang=en", { cookie: "damas-lang=es" }, "en"],
  ])("%s with %j is refused in %s", async (path, headers, lang) => {
    const response = await fetch(url + path, { method: "LINK", headers });
    expect(await response.text()).toBe(
      lang === "es" ? "Ese método no está permitido.\n" : "That method isn't allowed.\n",
    );
  });
});
