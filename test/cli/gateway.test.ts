import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { type IncomingMessage, type RequestOptions, request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { GATEWAY_HEADER } from "../../src/cli/direct.ts";
import { GATEWAY_SECRET, inboundHeaders } from "../../src/cli/headers.ts";
import { type Server, startServer } from "../support/server.ts";
import { createMatch, playMove } from "./api.ts";

const PUBLIC = join(import.meta.dirname, "..", "..", "dist", "public");
const MEGABYTE = 1_000_000;

let server: Server;
beforeAll(async () => {
  server = await startServer({ args: ["--no-rate-limit"] });
});
afterAll(() => server.stop());

/** Unlike `fetch`, this adds no header and decodes nothing. */
async function send(
  path: string,
  options: RequestOptions = {},
): Promise<{ head: IncomingMessage; body: Buffer }> {
  const [head] = await once(request(server.url, { ...options, path }).end(), "response");
  return { head, body: await buffer(head) };
}

function upload(path: string, type: string, body: string | ReadableStream): Promise<Response> {
  return fetch(`${server.url}${path}`, {
    method: "POST",
    headers: { "content-type": type },
    body,
    duplex: "half",
  });
}

describe("what a client can't reach", () => {
  test("the platform's headers are dropped, and the client's address is set", () => {
    const sent = {
      host: "a",
      "cf-connecting-ip": "1",
      "cf-ray": "2",
      "mf-cf-blob": "{}",
      connection: "close",
    };
    expect(inboundHeaders(sent, "203.0.113.9")).toEqual({
      host: "a",
      "cf-connecting-ip": "203.0.113.9",
      [GATEWAY_HEADER]: GATEWAY_SECRET,
    });
  });

  test("Miniflare's headers change nothing", async () => {
    const headers = {
      "mf-cf-blob": "{",
      "mf-original-url": "http://localhost/nowhere",
      "mf-route-override": "x",
    };
    expect((await send("/healthz", { headers })).head.statusCode).toBe(200);
  });

  test.each(["/cdn-cgi/local/platform-proxy", "/cdn-cgi/image/width=1/a.png", "/_headers"])(
    "%s is the app's page for a wrong address",
    async (path) => {
      const { head } = await send(path);
      expect([head.statusCode, head.headers["content-type"]]).toEqual([
        404,
        expect.stringContaining("text/html"),
      ]);
    },
  );

  test.each([
    ["GET / HTTP/1.1\r\nHost: a b", 400],
    ["GET / HTTP/1.1\r\nHost: a:99999", 400],
    ["GET http://localhost/ HTTP/1.1\r\nHost: a", 400],
    ["LINK / HTTP/1.1\r\nHost: a", 405],
    ["GET /healthz HTTP/1.0", 200],
  ])("%j is answered %i", async (head, status) => {
    const socket = connect(server.port, "127.0.0.1");
    socket.write(`${head}\r\nConnection: close\r\n\r\n`);
    expect(await text(socket)).toMatch(new RegExp(`^HTTP/1.1 ${status} `));
  });
});

describe("what passes through", () => {
  test("a page is compressed for those who ask, and only for them", async () => {
    const zipped = await send("/rules", { headers: { "accept-encoding": "br, gzip;q=0.5" } });
    expect(zipped.head.headers).toMatchObject({
      "content-encoding": "gzip",
      vary: expect.stringContaining("Accept-Encoding"),
    });
    expect(gunzipSync(zipped.body).toString()).toContain("</html>");
    for (const headers of [{}, { "accept-encoding": "gzip;q=0, identity" }]) {
      expect((await send("/rules", { headers })).body.toString()).toContain("</html>");
    }
  });

  test("every static file is served as it was built", async () => {
    const files = readdirSync(PUBLIC, { recursive: true, encoding: "utf8" }).filter((name) =>
      name.includes("."),
    );
    expect(files).not.toEqual([]);
    for (const file of files) {
      const served = Buffer.from(await (await fetch(`${server.url}/${file}`)).arrayBuffer());
      expect(served.equals(readFileSync(join(PUBLIC, file))), file).toBe(true);
    }
  });

  test("the stylesheet has the headers of _headers", async () => {
    const stylesheet = /href="(\/[^"]+\.css[^"]*)"/.exec((await send("/")).body.toString())?.[1] ?? "";
    expect((await send(stylesheet)).head.headers["cache-control"]).toContain("immutable");
  });

  test("a move reaches a watcher's socket, and a foreign page's socket gets the app's refusal", async () => {
    const seat = await createMatch(server.url);
    const path = `/m/${seat.match.id}/socket`;
    const socket = new WebSocket(`ws://127.0.0.1:${server.port}${path}`);
    const [present] = await once(socket, "message");
    const [[pushed]] = await Promise.all([once(socket, "message"), playMove(server.url, seat)]);
    expect(pushed.data).not.toBe(present.data);
    socket.close();

    const headers = {
      connection: "Upgrade",
      upgrade: "websocket",
      "sec-websocket-version": "13",
      "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
      origin: "https://elsewhere.example",
    };
    expect((await send(path, { headers })).head.statusCode).toBe(403);
  });

  test("an address of 2,000 plies reaches the Worker, even sent twice as htmx does", async () => {
    const path = `/rules?moves=${"11x18x25%2C".repeat(2000)}`;
    expect((await send(path, { headers: { "hx-current-url": server.url + path } })).head.statusCode).toBe(
      200,
    );
  });

  test("an upload of 4 MB arrives whole", async () => {
    const response = await upload(
      "/api/v1/pdn",
      "text/plain",
      `${" ".repeat(4 * MEGABYTE - 20)}1. 11-15 23-19 *`,
    );
    expect(await response.json()).toMatchObject({ games: [{ moves: ["11-15", "23-19"] }] });
  });

  test.each([
    ["/api/v1/matches", 0.1],
    ["/api/v1/matches", 3],
    ["/api/v1/pdn", 6],
    ["/api/v1/pdn", 20],
  ])("%s refuses %d MB as too large, whether or not its length is declared", async (path, megabytes) => {
    const body = " ".repeat(megabytes * MEGABYTE);
    for (const sent of [body, new Blob([body]).stream()]) {
      const response = await upload(path, "application/json", sent);
      expect([response.status, await response.json()]).toMatchObject([413, { code: "too_large" }]);
    }
  });
});
