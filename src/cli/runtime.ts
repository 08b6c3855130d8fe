import { type ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare, type MiniflareWorkerConfig } from "miniflare";
import { fail, ok, type Result } from "../result.ts";
import { DIRECT_ENTRYPOINT } from "./direct.ts";
import { type CliFault, causeOf } from "./fault.ts";
import type { ServerSettings } from "./flags.ts";

/** The Worker on Miniflare. It listens on loopback only, where it believes whatever it is told. */
export interface Runtime {
  /** The socket that serves a request. */
  originFor(method: string, path: string): string;
  stop(): Promise<void>;
}

/** `dist` is the build's folder. `onRestart` is called when Miniflare has replaced a workerd that died. */
export async function startRuntime(
  dist: string,
  settings: ServerSettings,
  onRestart: () => void,
): Promise<Result<Runtime, CliFault>> {
  reapChildrenOnDeath();
  try {
    const config = workerConfig(dist, settings);
    const miniflare = new Miniflare({
      host: "127.0.0.1",
      port: 0,
      resourcePersistencePath: settings.data,
      cf: false,
      enableDevRegistry: false,
      // A personal link holds a seat's key.
      logRequests: false,
      handleStructuredLogs: printLog,
      unsafeHandleRuntimeRestart: onRestart,
      workers: [
        {
          config,
          dev: {
            rootPath: dist,
            cacheAPI: false,
            unsafeDirectSockets: [{}, { entrypoint: DIRECT_ENTRYPOINT }],
          },
        },
      ],
    });
    const router = (await miniflare.unsafeGetDirectURL(config.name)).origin;
    const app = (await miniflare.unsafeGetDirectURL(config.name, DIRECT_ENTRYPOINT)).origin;
    const assets = new Set(readdirSync(join(dist, "public")).map((name) => firstName(`/${name}`)));
    return ok({
      // The asset router costs more than most requests do, so it gets only what might be an asset.
      originFor: (method, path) =>
        (method === "GET" || method === "HEAD") && assets.has(firstName(path)) ? router : app,
      stop: () => miniflare.dispose(),
    });
  } catch (error) {
    return fail({ code: "runtime_failed", cause: causeOf(error) });
  }
}

/** A path's first segment up to any dot, since `/offline` is served from `offline.html`. */
function firstName(path: string): string {
  return /^\/\.?[^/.?]*/.exec(path)?.[0] ?? path;
}

function workerConfig(dist: string, settings: ServerSettings): MiniflareWorkerConfig {
  const config: MiniflareWorkerConfig = JSON.parse(readFileSync(join(dist, "worker.json"), "utf8"));
  const contents = readFileSync(join(dist, "worker.js"), "utf8");
  const vars = Object.entries({
    PUBLIC_URL: settings.publicUrl,
    RATE_LIMIT: settings.rateLimit ? undefined : "off",
    RATE_SCALE: settings.rateScale,
    ENGINE_NODES: settings.engineNodes,
  }).flatMap(([name, value]) => (value === undefined ? [] : [[name, { type: "text", value }]]));
  // The key decides an object's folder and file name. Were it left to Miniflare, an upgrade could lose them.
  const exports = Object.entries(config.exports ?? {}).map(([name, exported]) => [
    name,
    exported.type === "durable-object" ? { ...exported, unsafeUniqueKey: `damas-${name}` } : exported,
  ]);
  return {
    ...config,
    manifest: {
      mainModule: "worker.js",
      modulesRoot: dist,
      modules: { "worker.js": { type: "esm", contents } },
    },
    env: { ...config.env, ...Object.fromEntries(vars) },
    exports: Object.fromEntries(exports),
  };
}

function printLog({ level, message }: { level: string; message: string }): void {
  const stream = level === "error" || level === "warn" ? process.stderr : process.stdout;
  stream.write(`${message}\n`);
}

const REAPER = "damas-reaper";

/**
 * Makes every later child die with this process, even under `kill -9`, when no handler runs and workerd
 * would go on writing to an unlocked data folder. Miniflare doesn't expose its child, hence the channel.
 */
function reapChildrenOnDeath(): void {
  // Windows ends a process's children by itself.
  if (process.platform === "win32") return;
  subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => {
      if (!child.spawnargs.includes(REAPER)) startReaper(child);
    });
  });
}

function startReaper(child: ChildProcess): void {
  // Nothing is ever written to the pipe, so `read` returns only when this process is gone.
  const reaper = spawn("/bin/sh", ["-c", 'read _; kill -9 "$1"', REAPER, String(child.pid)], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  child.once("exit", () => reaper.kill("SIGKILL"));
}
