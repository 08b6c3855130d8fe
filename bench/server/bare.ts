// The app beside the least that a Worker can do with an object: one read, one write or one broadcast.
import { DurableObject } from "cloudflare:workers";
import { matchStub } from "../../src/features/match/client.ts";
import { playerStub } from "../../src/features/person/client.ts";
import app from "../../src/index.ts";
import type { Env } from "../../src/platform/env.ts";
import { hashToken } from "../../src/platform/tokens.ts";

export * from "../../src/index.ts";

export class Bare extends DurableObject {
  constructor(state: DurableObjectState, env: Env) {
    super(state, env);
    state.storage.sql.exec("CREATE TABLE IF NOT EXISTS log (seq INTEGER PRIMARY KEY, text TEXT)");
  }

  read(): string {
    return JSON.stringify(this.ctx.storage.sql.exec("SELECT * FROM log ORDER BY seq DESC LIMIT 1").toArray());
  }

  /** Stores a row of a move's size, and sends the whole text to every socket. */
  write(text: string): string {
    this.ctx.storage.sql.exec("INSERT INTO log (text) VALUES (?)", text.slice(0, 40));
    for (const socket of this.ctx.getWebSockets()) socket.send(text);
    return "ok";
  }

  override fetch(): Response {
    const { 0: client, 1: socket } = new WebSocketPair();
    this.ctx.acceptWebSocket(socket);
    socket.send("hello");
    return new Response(null, { status: 101, webSocket: client });
  }
}

/** Wakes a match and its player, and runs none of the app's routes or views. */
async function wake({ url, headers }: Request, env: Env): Promise<Response> {
  const players = [hashToken(headers.get("Cookie")?.split("=")[1] ?? "")];
  await playerStub(env, players[0] ?? "").read({ type: "open" });
  const match = matchStub(env, url.slice(url.lastIndexOf("/") + 1));
  const reply = await match.read({
    credential: { key: null, players },
    format: { type: "summary" },
    client: "",
  });
  return new Response(null, { status: reply.ok ? 204 : 500 });
}

export default {
  async fetch(
    request: Request,
    env: Env & { BARE: DurableObjectNamespace<Bare> },
    context: ExecutionContext,
  ): Promise<Response> {
    if (request.url.endsWith("/nothing")) return new Response("ok");
    if (request.url.includes("/wake/m/")) return wake(request, env);
    const [, name] = /\/bare\/(\w+)$/.exec(request.url) ?? [];
    if (!name) return app.fetch(request, env, context);
    const bare = env.BARE.getByName(name);
    if (request.headers.has("Upgrade")) return bare.fetch(request);
    return new Response(await (request.method === "GET" ? bare.read() : bare.write(await request.text())));
  },
};
