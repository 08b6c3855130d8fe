import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { makeReceiver, type Opened, type Receiver } from "./receiver.ts";

export interface Push extends Opened {
  readonly headers: Headers;
  readonly size: number;
}

export interface MockService {
  readonly subscription: Receiver["subscription"];
  /** Takes every request to the mock, whatever its host, so that no test reaches a real service. */
  readonly fetch: typeof fetch;
  /** The path of every request, valid or not. */
  readonly paths: readonly string[];
  readonly pushes: readonly Push[];
}

/** A status, or a way to give none. */
export type Answer = number | "hang" | "drop";

/** A push service on loopback, for one test. It answers 400 to a message that it can't open. */
export async function startService(answer: Answer = 201, endpoint?: string): Promise<MockService> {
  const receiver = await makeReceiver(endpoint);
  const paths: string[] = [];
  const pushes: Push[] = [];

  async function take(incoming: IncomingMessage): Promise<Answer> {
    const headers = new Headers(Object.entries(incoming.headers).map(([name, value]) => [name, `${value}`]));
    const body = new Uint8Array(await buffer(incoming));
    const request = new Request(receiver.subscription.endpoint, { method: incoming.method, headers, body });
    pushes.push({ ...(await receiver.open(request)), headers, size: body.length });
    return answer;
  }

  const server = createServer(async (incoming, outgoing) => {
    paths.push(incoming.url ?? "");
    const reply = await take(incoming).catch(() => 400);
    if (reply === "drop") outgoing.destroy();
    else if (reply !== "hang") outgoing.writeHead(reply, { Location: "/elsewhere" }).end("{}");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });

  const { port } = server.address() as AddressInfo;
  const toLoopback: typeof fetch = (url, init) => {
    const { pathname, search } = new URL(String(url));
    return fetch(`http://127.0.0.1:${port}${pathname}${search}`, init);
  };
  return { subscription: receiver.subscription, fetch: toLoopback, paths, pushes };
}
