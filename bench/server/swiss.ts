import { gzipSync } from "node:zlib";
import { Club, names } from "../../test/features/tournament/domain/club.ts";
import { entered } from "./entrants.ts";
import { inParallel, startHost } from "./host.ts";
import { formPost } from "./table.ts";

/** A Swiss of 128 browsers, two games a round, to its end. */
export async function benchSwiss(): Promise<void> {
  const host = await startHost("metered.ts");
  const { path, organiser, cookies, read } = await entered(host, 128, { format: "swiss", games: "2" });
  await host.call(formPost(`${path}/start`, organiser, {}));
  const rounds: Record<string, object> = {};
  for (let now = await read(); now.status !== "over"; now = await read()) {
    const going = now.games.filter(({ result }) => !result);
    await inParallel(going.length, (index) => {
      const side = Math.random() < 0.5 ? "red" : "black";
      const { matchId, [side]: loser = "" } = going[index] ?? {};
      return host.call(formPost(`/m/${matchId}/resign`, cookies.get(loser) ?? "", { side, seen: "0" }));
    });
    const { text } = await host.call({ path, headers: { cookie: cookies.values().next().value ?? "" } });
    rounds[`after round ${now.round}`] = { pageGzipKB: Number((gzipSync(text).length / 1000).toFixed(1)) };
  }
  console.table(rounds);
  await host.stop();
  timePairing();
}

/** The decision that ends a round and pairs the next, by itself. */
function timePairing(): void {
  const club = new Club(names(128), { format: "swiss" }).start();
  const times: number[] = [];
  while (club.going.length > 0) {
    let took = 0;
    for (const game of club.going) {
      const start = performance.now();
      club.finish(game, Math.random() < 0.5 ? "red" : Math.random() < 0.5 ? "black" : null);
      took = performance.now() - start;
    }
    times.push(Math.round(took));
  }
  console.log(`Pairing a round of 128, in ms: ${times.slice(0, -1).join(", ")}`);
}
