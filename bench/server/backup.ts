import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { DAMAS, temporaryFolder } from "../../test/support/server.ts";
import { type Host, inParallel, OPERATOR_KEY, startHost } from "./host.ts";
import type { Usage } from "./metered.ts";
import { apiTable, longGame } from "./table.ts";

const MATCHES = 10_000;

/** Backs up a running site by its URL, and restores it into another. Each match has two seats and 60 plies in one row. */
export async function benchBackup(): Promise<void> {
  const archive = join(temporaryFolder(), "site.tar.gz");
  const measured = async (host: Host, command: string): Promise<object> => {
    await host.call({ path: "/usage" });
    const start = performance.now();
    await promisify(execFile)(process.execPath, [DAMAS, command, archive, "--site", host.origin], {
      env: { ...process.env, DAMAS_OPERATOR_KEY: OPERATOR_KEY },
    });
    const seconds = Math.round((performance.now() - start) / 1000);
    const { bytes: _, ...usage }: Usage = JSON.parse((await host.call({ path: "/usage" })).text);
    await host.stop();
    return { seconds, ...usage };
  };
  const [host, line] = [await startHost("metered.ts"), longGame(60)];
  await inParallel(MATCHES, async (index) => {
    await apiTable(host, line, line.length);
    // The meter keeps each query until it is read.
    if (index % 200 === 0) await host.call({ path: "/usage" });
  });
  const backup = await measured(host, "backup");
  console.log(`${MATCHES} matches, in ${(statSync(archive).size / 1e6).toFixed(1)} MB`, backup);
  console.log("restore", await measured(await startHost("metered.ts"), "restore"));
}
