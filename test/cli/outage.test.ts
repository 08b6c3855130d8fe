import { readdirSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { DAY } from "../../src/base/duration.ts";
import { startServer } from "../support/server.ts";
import type { Seat } from "./api.ts";

test.each([
  ["before the server is back gives a day", -1000, null],
  ["after it is back ends the match", 12_000, { winner: "black", reason: "timeout" }],
])("a deadline that passes %s", async (_, fromNow, result) => {
  let server = await startServer();
  onTestFinished(() => server.kill());
  const call = async (path: string, body?: object) => {
    const init = body && {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    };
    return (await fetch(`${server.url}/api/v1/matches${path}`, init)).json() as Promise<
      Seat & { result: unknown }
    >;
  };
  const { id } = (await call("", { daysPerMove: 1 })).match;
  await call(`/${id}/seats`, {});
  await server.stop();

  // The shortest clock is a day, so the match is made that much older.
  const deadline = Date.now() + fromNow;
  const folder = join(server.data, "do", "damas-Match");
  const [file = ""] = readdirSync(folder).filter((name) => /^\w{64}\.sqlite$/.test(name));
  const database = new DatabaseSync(join(folder, file));
  database.prepare("UPDATE log SET at = ?").run(deadline - DAY);
  database.close();

  server = await startServer({ data: server.data });
  await sleep(Math.max(0, deadline - Date.now() + 100));
  expect((await call(`/${id}`)).result).toEqual(result);
});
