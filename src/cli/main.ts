import { STOP_SIGNALS } from "../../bin/child.js";
import { terminalLanguage } from "../../bin/language.js";
import manifest from "../../package.json" with { type: "json" };
import type { Result } from "../result.ts";
import { banner } from "./banner.ts";
import type { CliFault } from "./fault.ts";
import { defaultDataFolder, parseFlags, type ServerSettings } from "./flags.ts";
import { openGateway } from "./gateway.ts";
import { lockDataFolder } from "./lock.ts";
import { startRuntime } from "./runtime.ts";
import { WORDS } from "./words.ts";

const EXIT_FAILURE = 1;
const EXIT_MISUSE = 2;

const words = WORDS[terminalLanguage(process.env)];

/** Exiting is all the cleaning up that a failure needs: the lock and workerd end with this process. */
function orExit<Value>(result: Result<Value, CliFault>, status: number): Value {
  if (result.ok) return result.value;
  console.error(`damas: ${words.fault(result.fault)}`);
  process.exit(status);
}

function stopRequested(): Promise<unknown> {
  return new Promise((resolve) => {
    // Miniflare's own listeners would exit at once, in the middle of requests.
    for (const signal of STOP_SIGNALS) process.removeAllListeners(signal).on(signal, resolve);
    // The channel to a launcher closes when the launcher dies.
    if (process.connected === false && process.send) resolve(undefined);
    process.on("disconnect", resolve);
  });
}

async function serve(settings: ServerSettings): Promise<void> {
  const lock = orExit(lockDataFolder(settings.data), EXIT_FAILURE);
  const onRestart = (): void => console.error(words.restarted);
  const runtime = orExit(await startRuntime(import.meta.dirname, settings, onRestart), EXIT_FAILURE);
  const gateway = orExit(await openGateway(runtime, settings), EXIT_FAILURE);
  const stop = stopRequested();
  console.log(banner(words, settings, gateway.address));

  await stop;
  await gateway.close();
  await runtime.stop();
  lock.release();
  console.log(words.stopped);
  process.exit(0);
}

// Node 22 warns that node:sqlite is experimental, which is nothing that a user can act on.
process.removeAllListeners("warning");
// A server outlives the terminal or the pipe that its log went to.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

const wanted = orExit(parseFlags(process.argv.slice(2), process.env), EXIT_MISUSE);
if (wanted === "help") console.log(words.help(defaultDataFolder(process.env)));
else if (wanted === "version") console.log(manifest.version);
else await serve(wanted);
