import { entered } from "./entrants.ts";
import { inParallel, startHost } from "./host.ts";
import type { Usage } from "./metered.ts";
import { formPost } from "./table.ts";

/** What the free plan allows in a day, of requests to objects and of rows written alike. */
const FREE_A_DAY = 100_000;
/** The length of an ordinary game. A move is a request and a row in its match, and again in the tournament. */
const PLIES = 60;

/** A double round robin of 32 browsers, to its end. Red resigns each game, so the moves are left out. */
export async function benchRoundRobin(): Promise<void> {
  const host = await startHost("metered.ts");
  const usage = async (): Promise<Usage> => JSON.parse((await host.call({ path: "/usage" })).text);
  const { path, organiser, cookies, read } = await entered(host, 32, { games: "2" });
  const total = { objectRequests: 0, rowsRead: 0, rowsWritten: 0 };
  const pages: Record<string, object> = {};
  const count = async (work: () => Promise<unknown>): Promise<void> => {
    await usage();
    await work();
    const used = await usage();
    for (const what of ["objectRequests", "rowsRead", "rowsWritten"] as const) total[what] += used[what];
  };
  const visit = async (name: string, page = ""): Promise<void> => {
    await usage();
    const { text } = await host.call({
      path: path + page,
      headers: { cookie: cookies.values().next().value ?? "" },
    });
    const { objectRequests, rowsRead } = await usage();
    pages[name] = { objectRequests, rowsRead, kilobytes: Math.round(text.length / 1000) };
  };

  await count(() => host.call(formPost(`${path}/start`, organiser, {})));
  let tournament = await read();
  for (let wave = 0; tournament.status !== "over"; wave++) {
    const going = tournament.games.filter(({ result }) => !result);
    if (wave % 9 === 0)
      await visit(`an entrant's page, after ${tournament.games.length - going.length} games`);
    await count(() =>
      inParallel(going.length, (index) => {
        const { matchId, red = "" } = going[index] ?? {};
        return host.call(
          formPost(`/m/${matchId}/resign`, cookies.get(red) ?? "", { side: "red", seen: "0" }),
        );
      }),
    );
    tournament = await read();
  }
  await visit("the page at the end");
  await visit("all the games as PDN", "/games.pdn");

  const games = tournament.games.length;
  console.log(
    `${games} games, and ${tournament.entrants.reduce((sum, { points }) => sum + points, 0)} points in the table`,
  );
  const line = (used: number): object => ({
    aGame: Number((used / games).toFixed(1)),
    [`freeDays, with ${PLIES} moves a game`]: Number(((used + 2 * games * PLIES) / FREE_A_DAY).toFixed(2)),
  });
  console.table({
    objectRequests: line(total.objectRequests),
    rowsWritten: line(total.rowsWritten),
    rowsRead: { aGame: Number((total.rowsRead / games).toFixed(1)) },
  });
  console.table(pages);
  await host.stop();
}
