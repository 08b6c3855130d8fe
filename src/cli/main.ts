import { STOP_SIGNALS } from "../../bin/child.js";
import { terminalLanguage } from "../../bin/language.js";
import manifest from "../../package.json" with { type: "json" };
import type { Result } from "../base/result.ts";
import { banner } from "./banner.ts";
import { checkpoint } from "./data/checkpoint.ts";
import { runDataCommand } from "./data/commands.ts";
import { checkFormats, readFormats, writeFormats } from "./data/formats.ts";
import { lockDataFolder } from "./data/lock.ts";
import { serveRequests } from "./data/requests.ts";
import type { CliFault } from "./fault.ts";
import { type DataCommand, defaultDataFolder, parseArguments, type ServerSettings } from "./flags.ts";
import { openGateway } from "./gateway.ts";
import { localOrigin, ownOrigins } from "./origins.ts";
import { type Runtime, startRuntime } from "./runtime.ts";
import { enrolFolder } from "./site/objects.ts";
import { WORDS } from "./words.ts";

const EXIT_FAILURE = 1;
const EXIT_MISUSE = 2;

const words = WORDS[terminalLanguage(process.env)];
const formats = readFormats(import.meta.dirname);

/** Exiting is all the cleaning up that a failure needs: the lock and workerd end with this process. */
function exitWith(fault: CliFault, status: number): never {
  console.error(`damas: ${words.fault(fault)}`);
  process.exit(status);
}

function orExit<Value>(result: Result<Value, CliFault>, status: number): Value {
  return result.ok ? result.value : exitWith(result.fault, status);
}

function stopRequested(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
    // The channel to a launcher closes when the launcher dies.
    if (process.connected === false && process.send) resolve(undefined);
    process.on("disconnect", resolve);
  });
}

async function serve(settings: ServerSettings): Promise<void> {
  const lock = orExit(lockDataFolder(settings.data), EXIT_FAILURE);
  orExit(checkFormats(settings.data, formats), EXIT_FAILURE);
  orExit(writeFormats(settings.data, formats), EXIT_FAILURE);
  // The Worker is told its addresses, so the port is taken first. An early request waits.
  const ready = Promise.withResolvers<Runtime>();
  const originFor: Runtime["originFor"] = async (method, path) =>
    (await ready.promise).originFor(method, path);
  const gateway = orExit(await openGateway({ originFor }, settings), EXIT_FAILURE);
  const origins = ownOrigins(gateway.address, settings.host);
  const started = await startRuntime(
    import.meta.dirname,
    { ...settings, origins },
    {
      onReplaced: () => console.error(words.restarted),
      onLost: (fault) => exitWith(fault, EXIT_FAILURE),
    },
  );
  const runtime = orExit(started, EXIT_FAILURE);
  void serveRequests(settings.data, formats, runtime);
  ready.resolve(runtime);
  if (settings.operatorKey)
    await enrolFolder(settings.data, { origin: localOrigin(gateway.address), key: settings.operatorKey });
  const stop = stopRequested();
  console.log(banner(words, settings, gateway.address));

  await stop;
  await gateway.close();
  await runtime.stop();
  checkpoint(settings.data, formats);
  lock.release();
  console.log(words.stopped);
  process.exit(0);
}

async function run(command: DataCommand): Promise<void> {
  // An exit, unlike a signal's own effect, removes what is half written.
  void stopRequested().then(() => process.exit(EXIT_FAILURE));
  const { lines, foundDamage } = orExit(await runDataCommand(command, formats, words.folder), EXIT_FAILURE);
  process.stdout.write(`${lines.join("\n")}\n`, () => process.exit(foundDamage ? EXIT_FAILURE : 0));
}

// Node 22 warns that node:sqlite is experimental, which is nothing that a user can act on.
process.removeAllListeners("warning");
// A server outlives the terminal or the pipe that its log went to.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

const wanted = orExit(parseArguments(process.argv.slice(2), process.env), EXIT_MISUSE);
if (wanted === "help") console.log(words.help(defaultDataFolder(process.env)));
else if (wanted === "version") console.log(manifest.version);
else if ("operand" in wanted) await run(wanted);
else await serve(wanted);
