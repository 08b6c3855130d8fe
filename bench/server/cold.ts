import { setTimeout as sleep } from "node:timers/promises";
import { type Call, type Host, startHost } from "./host.ts";
import { longGame, pageTable } from "./table.ts";

const STARTS = 5;
const PLIES = 30;

/** The CPU of each page that the Worker draws itself, as the first request that a new isolate serves. */
export async function benchColdStart(): Promise<void> {
  const first = await startHost("bare.ts");
  const line = longGame(PLIES);
  const { path, cookies } = await pageTable(first, line, PLIES);
  await first.stop();

  const pages: Record<string, Call> = {
    home: { path: "/" },
    "home, with a match": { path: "/", headers: { cookie: cookies[0] ?? "" } },
    rules: { path: "/rules" },
    puzzle: { path: "/puzzles/500?help=solution" },
    lesson: { path: "/learn/in-and-out?move=3-8" },
    openings: { path: "/openings" },
    analysis: { path: `/board?moves=${line.join()}` },
    picture: { path: `${path}/board.png` },
  };
  const rows: Record<string, Record<string, number>> = {};
  for (const [name, call] of Object.entries(pages)) {
    const runs: { startUp: number; cold: number; next: number; bare: number }[] = [];
    for (let start = 0; start < STARTS; start++) {
      const host = await startHost("bare.ts", first.data);
      const startUp = host.process().threadMs;
      // Miniflare's own Workers and the objects share the process, so they are woken first, without the app.
      const wake = { path: `/wake${path}`, headers: { cookie: cookies[0] ?? "" } };
      for (let count = 0; count < 5; count++) await host.call(wake);
      const bare = await cpuOf(host, { path: "/nothing" });
      runs.push({ startUp, bare, cold: await cpuOf(host, call), next: await cpuOf(host, call) });
      await host.stop();
    }
    const best = (key: keyof (typeof runs)[0]): number =>
      Number(Math.min(...runs.map((run) => run[key])).toFixed(1));
    rows[name] = {
      "first, ms": best("cold"),
      "second, ms": best("next"),
      "empty answer, ms": best("bare"),
      "start-up, ms": best("startUp"),
    };
  }
  console.table(rows);
}

async function cpuOf(host: Host, call: Call): Promise<number> {
  // Linux brings a thread's time up to date when it stops running.
  const settled = (): Promise<number> => sleep(20).then(() => host.process().threadMs);
  const before = await settled();
  await host.call(call);
  return (await settled()) - before;
}
