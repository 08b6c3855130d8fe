import { setTimeout as sleep } from "node:timers/promises";
import { startHost } from "./host.ts";
import { timeOf } from "./rounds.ts";
import { apiTable, longGame } from "./table.ts";

const AT_ONCE = 8;

export async function benchBystander(): Promise<void> {
  const host = await startHost("bare.ts");
  const { path } = await apiTable(host, []);
  const post = (to: string, body: object, key = ""): ReturnType<typeof host.call> =>
    host.call({
      method: "POST",
      path: `/api/v1/matches${to}`,
      headers: { authorization: `Bearer ${key}` },
      body: JSON.stringify(body),
    });
  const start = async (terms: object): Promise<{ key: string; match: { id: string } }> =>
    JSON.parse((await post("", terms)).text);

  /** Each of these prepares a match, and gives the request that makes the computer work. */
  const move = async (): Promise<() => Promise<unknown>> => {
    const { key, match } = await start({ opponent: "computer", level: 5 });
    return () => post(`/${match.id}/moves`, { move: "11-15", version: 0 }, key);
  };
  const review = async (): Promise<() => Promise<unknown>> => {
    const { key, match } = await start({ opponent: "self", moves: longGame(40) });
    await post(`/${match.id}/resign`, {}, key);
    return () => host.call({ path: `/m/${match.id}/review` });
  };

  const longestRead = async (requests: readonly (() => Promise<unknown>)[]): Promise<number> => {
    let [done, longest] = [false, 0];
    const work = Promise.all(requests.map((send) => send())).finally(() => {
      done = true;
    });
    while (!done) {
      longest = Math.max(longest, await timeOf(() => host.call({ path })));
      await sleep(5);
    }
    await work;
    return longest;
  };

  await longestRead([await move()]);
  const one = await timeOf(await move());
  for (const [name, requests] of Object.entries({
    [`${AT_ONCE} level-5 moves at once`]: await Promise.all(Array.from({ length: AT_ONCE }, move)),
    "a review": [await review()],
  })) {
    const wait = await longestRead(requests);
    console.log(
      `During ${name}, the slowest read took ${wait.toFixed(0)} ms, ${(wait / one).toFixed(2)} times one level-5 move (${one.toFixed(0)} ms)`,
    );
  }
  await host.stop();
}
