import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { WebSocket } from "undici";
import { entered } from "./entrants.ts";
import { startHost } from "./host.ts";
import type { Usage } from "./metered.ts";
import { formPost, longGame } from "./table.ts";

const [ENTRANTS, GAMES, PLIES] = [30, 100, 60];

/** Thirty browsers play 6,000 moves. Each keeps the tournament open, as does a projector, and opens each game's page and socket. */
export async function benchArena(): Promise<void> {
  const host = await startHost("metered.ts");
  const usage = async (): Promise<Usage> => JSON.parse((await host.call({ path: "/usage" })).text);
  const visit = async (path: string, cookie: string): Promise<WebSocket> => {
    await host.call({ path, headers: { cookie } });
    const socket = new WebSocket(`${host.origin.replace("http", "ws")}${path}/socket`, {
      headers: { cookie },
    });
    await once(socket, "message");
    return socket;
  };
  const { path, organiser, cookies, read } = await entered(host, ENTRANTS, { format: "arena" });
  const pages = await Promise.all([organiser, ...cookies.values()].map((cookie) => visit(path, cookie)));
  await host.call(formPost(`${path}/start`, organiser, {}));

  const line = longGame(PLIES);
  const play = async ({
    matchId,
    red,
    black,
  }: {
    matchId: string;
    red: string;
    black: string;
  }): Promise<void> => {
    const players = [red, black].map((id) => cookies.get(id) ?? "");
    for (const cookie of players) await host.call({ path: `${path}/next`, headers: { cookie } });
    const sockets = await Promise.all(players.map((cookie) => visit(`/m/${matchId}`, cookie)));
    for (const [version, move] of line.entries())
      await host.call(
        formPost(`/m/${matchId}/moves`, players[version % 2] ?? "", { move, version: String(version) }, true),
      );
    await host.call(formPost(`/m/${matchId}/resign`, players[0] ?? "", { side: "red", seen: String(PLIES) }));
    for (const socket of sockets) socket.close();
  };
  // Finding the games is the bench's own doing, and is taken off the count.
  let looks = 1;
  const begun = new Map<string, Promise<void>>();
  for (; begun.size < GAMES; looks++) {
    for (const game of (await read()).games.slice(0, GAMES))
      if (!begun.has(game.matchId)) begun.set(game.matchId, play(game));
    await setTimeout(200);
  }
  await Promise.all(begun.values());
  await setTimeout(1000);
  const { objectRequests, rowsWritten } = await usage();

  for (const socket of pages) socket.send("ping");
  await setTimeout(6000);
  console.table({
    [`${GAMES * PLIES} moves`]: { objectRequests: Math.round(objectRequests - looks), rowsWritten },
    [`${pages.length} idle pages, which ping`]: { objectRequests: (await usage()).objectRequests },
  });
  for (const socket of pages) socket.close();
  await host.stop();
}
