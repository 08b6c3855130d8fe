import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { clientAddress } from "../../src/cli/headers.ts";
import { randomToken } from "../../src/platform/tokens.ts";
import type { Server } from "../support/server.ts";
import { createMatch, postMatch } from "./api.ts";
import { serve } from "./process.ts";

const LIMIT = 30;
const PUBLIC_URL = "https://damas.example";

/** Creates matches until one is refused. The count starts again each minute, so it may take two limits. */
async function meetsLimit(
  url: string,
  headers: (attempt: number) => Record<string, string>,
): Promise<boolean> {
  for (let attempt = 1; attempt <= 2 * LIMIT + 1; attempt++) {
    const response = await postMatch(url, headers(attempt));
    await response.arrayBuffer();
    if (response.status === 429) return true;
    expect(response.status).toBe(201);
  }
  return false;
}

function forgedHeaders(attempt: number): Record<string, string> {
  const address = `198.51.100.${attempt}`;
  return {
    "cf-connecting-ip": address,
    "x-forwarded-for": address,
    "x-real-ip": address,
    "mf-cf-blob": JSON.stringify({ clientIp: `${address}:1` }),
  };
}

/** Does what a TLS proxy does once it has decrypted. The header `x-peer` stands for the address it would see. */
async function startProxy(server: Server): Promise<string> {
  const proxy = createServer((incoming, outgoing) => {
    const { method, url, headers } = incoming;
    const chain = [headers["x-forwarded-for"], headers["x-peer"] ?? "203.0.113.200"]
      .filter(Boolean)
      .join(", ");
    const forwarded = { ...headers, host: `127.0.0.1:${server.port}`, "x-forwarded-for": chain };
    incoming.pipe(
      request(`${server.url}${url}`, { method, headers: forwarded }, (answer) => {
        answer.pipe(outgoing.writeHead(Number(answer.statusCode), answer.headers));
      }),
    );
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
}

test.each([
  ["127.0.0.1", "203.0.113.9", false, "127.0.0.1"],
  ["::ffff:192.168.1.7", undefined, false, "192.168.1.7"],
  ["127.0.0.1", undefined, true, "127.0.0.1"],
  ["127.0.0.1", "198.51.100.1, 203.0.113.9", true, "203.0.113.9"],
  ["::ffff:172.17.0.1", "203.0.113.9:4711", true, "203.0.113.9"],
  ["::1", "[2001:db8::1]:4711", true, "2001:db8::1"],
  ["fd00::2", "2001:db8::1", true, "2001:db8::1"],
  ["10.0.0.2", "203.0.113.9, unknown", true, "10.0.0.2"],
  ["172.32.0.1", "203.0.113.9", true, "172.32.0.1"],
  ["2001:db8::7", "203.0.113.9", true, "2001:db8::7"],
])("peer %s forwarding for %s, with --public-url %s, is %s", (peer, forwardedFor, behindProxy, client) => {
  expect(clientAddress(peer, forwardedFor, behindProxy)).toBe(client);
});

describe("with no proxy", () => {
  test("no header of the client's lifts the rate limit", async () => {
    expect(await meetsLimit((await serve()).url, forgedHeaders)).toBe(true);
  });

  test("--no-rate-limit lifts it", async () => {
    expect(await meetsLimit((await serve({ args: ["--no-rate-limit"] })).url, () => ({}))).toBe(false);
  });
});

describe("behind a proxy", () => {
  test("links are written with the public URL, and its pages' forms are accepted", async () => {
    const proxy = await startProxy(await serve({ args: ["--public-url", `${PUBLIC_URL}/`] }));
    const { match } = await createMatch(proxy);
    expect(match.url).toBe(`${PUBLIC_URL}/m/${match.id}`);

    const home = await fetch(proxy);
    const cookie = home.headers.getSetCookie()[0] ?? "";
    expect(cookie).toMatch(/; Secure/);
    const action = /<main.*?<form[^>]* action="([^"]+)"/s.exec(await home.text())?.[1];
    const post = (origin: string): Promise<Response> =>
      fetch(`${proxy}${action}`, {
        method: "POST",
        headers: { origin, cookie: cookie.replace(/;.*/, "") },
        body: new URLSearchParams({ nonce: randomToken() }),
        redirect: "manual",
      });
    expect((await post(PUBLIC_URL)).status).toBe(303);
    expect((await post("https://elsewhere.example")).status).toBe(403);
  });

  test("each of the proxy's clients has a limit of its own, which its headers can't lift", async () => {
    const proxy = await startProxy(await serve({ args: ["--public-url", PUBLIC_URL] }));
    expect(await meetsLimit(proxy, forgedHeaders)).toBe(true);
    expect(await meetsLimit(proxy, (attempt) => ({ "x-peer": `203.0.113.${attempt}` }))).toBe(false);
  });
});
