// Merges, signs out and erases a person with very many matches, and kills the server during each.
import { setTimeout as sleep } from "node:timers/promises";
import { randomToken } from "../../src/platform/tokens.ts";
import { type Server, startServer } from "../../test/support/server.ts";

const MATCHES = 2000;
const AT_ONCE = 10;
const ARGS = ["--no-rate-limit"];

let server: Server;

class Device {
  readonly cookies = new Map([["damas", randomToken()]]);

  async send(path: string, form?: Record<string, string>): Promise<{ text: string; location: string }> {
    const response = await fetch(server.url + path, {
      ...(form && { method: "POST", body: new URLSearchParams({ nonce: randomToken(), ...form }) }),
      headers: { cookie: [...this.cookies].map((pair) => pair.join("=")).join("; ") },
      redirect: "manual",
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name = "", value = ""] = /^([^=]*)=([^;]*)/.exec(line) ?? [];
      this.cookies.set(name, value);
    }
    return { text: await response.text(), location: response.headers.get("location") ?? "" };
  }
}

async function inTurn<Item>(items: readonly Item[], use: (item: Item) => Promise<unknown>): Promise<void> {
  for (let at = 0; at < items.length; at += AT_ONCE)
    await Promise.all(items.slice(at, at + AT_ONCE).map(use));
}

/** Times `act`, kills the server a second later, and then waits until `isDone` holds for every match's page. */
async function measure(
  name: string,
  paths: readonly string[],
  act: () => Promise<unknown>,
  isDone: (path: string) => Promise<boolean>,
): Promise<void> {
  const start = performance.now();
  await act();
  const answered = performance.now() - start;
  await sleep(1000);
  await server.kill();
  server = await startServer({ args: ARGS, data: server.data });
  // The oldest match comes last.
  while (!(await isDone(paths[0] ?? ""))) await sleep(500);
  const finished = (performance.now() - start) / 1000;
  await sleep(2000);
  await inTurn(paths, async (path) => {
    if (!(await isDone(path))) throw new Error(`${name} missed a match`);
  });
  console.log(
    `${name} ${paths.length} matches: answered in ${answered.toFixed(0)} ms, and finished in ${finished.toFixed(0)} s`,
  );
}

export async function benchPeople(): Promise<void> {
  server = await startServer({ args: ARGS });
  const [veteran, other] = [new Device(), new Device()];
  const paths: string[] = [];
  await inTurn(Array.from({ length: MATCHES }), async () => {
    const { location } = await veteran.send("/m", { name: "Veteran" });
    await veteran.send(`${location}/cancel`, { seen: "0" });
    paths.push(location);
  });
  await veteran.send("/");
  const holds = async (device: Device, path: string): Promise<boolean> =>
    (await device.send(path)).text.includes("/seat/");
  const link = /\/me\/\w+/.exec((await other.send("/settings")).text)?.[0] ?? "";
  await measure(
    "Merging",
    paths,
    () => veteran.send(link, { merge: "1" }),
    (path) => holds(other, path),
  );
  await veteran.send("/sign-out");
  await measure(
    "Signing out of",
    paths,
    () => veteran.send("/sign-out", {}),
    async (path) => !(await holds(other, path)) && holds(veteran, path),
  );
  await measure(
    "Erasing from",
    paths,
    () => veteran.send("/erase", {}),
    async (path) => !(await other.send(path)).text.includes("Veteran"),
  );
  await server.stop();
}
