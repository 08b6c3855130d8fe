import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare, type MiniflareWorkerConfig } from "miniflare";
import { STOP_SIGNALS } from "../../bin/child.js";
import { watchChildren } from "./children.ts";
import { uniqueKey } from "./data/files.ts";
import { DIRECT_ENTRYPOINT } from "./direct.ts";
import type { ServerSettings } from "./flags.ts";
import { GATEWAY_SECRET } from "./headers.ts";

/** The Worker on Miniflare. It listens on loopback only, and answers only what has the gateway's secret. */
export interface Workerd {
  /** The socket that serves a request. */
  originFor(method: string, path: string): string;
  stop(): Promise<void>;
}

export interface WorkerSettings extends ServerSettings {
  /** Where the gateway can be reached. */
  readonly origins: readonly string[];
}

const START_MS = 30_000;

/**
 * Reads the build in `dist` once, and gives a function that starts a workerd on it, one at a time.
 * `onDeath` is called when one that had started ends without being stopped.
 */
export function workerdLauncher(
  dist: string,
  settings: WorkerSettings,
  onDeath: () => void,
): () => Promise<Workerd> {
  const config = workerConfig(dist, settings);
  const assets = new Set(readdirSync(join(dist, "public")).map((name) => firstName(`/${name}`)));
  let onEnd: ((error?: Error) => void) | undefined;
  watchChildren((error) => onEnd?.(error));

  return async () => {
    const env = { ...config.env, STARTED_AT: { type: "text", value: String(Date.now()) } } as const;
    const miniflare = withoutSignals(() => miniflareFor({ ...config, env }, dist, settings.data));
    let stopped: Promise<void> | undefined;
    const stop = (): Promise<void> => {
      if (!stopped) onEnd = undefined;
      stopped ??= miniflare.dispose().catch(() => {});
      return stopped;
    };
    const stuck = new Promise<never>((_, reject) => {
      // Miniflare tells why a workerd exited, but not why one couldn't be run.
      onEnd = (error) => error && reject(error);
      setTimeout(reject, START_MS, new Error("ETIMEDOUT")).unref();
    });
    try {
      await Promise.race([miniflare.ready, stuck]);
      const router = (await miniflare.unsafeGetDirectURL(config.name)).origin;
      const app = (await miniflare.unsafeGetDirectURL(config.name, DIRECT_ENTRYPOINT)).origin;
      onEnd = () => {
        // Miniflare would start another by itself, once, and say nothing if that failed.
        void stop();
        onDeath();
      };
      return {
        // The asset router costs more than most requests do, so it gets only what might be an asset.
        originFor: (method, path) =>
          (method === "GET" || method === "HEAD") && assets.has(firstName(path)) ? router : app,
        stop,
      };
    } catch (error) {
      void stop();
      throw error;
    }
  };
}

function miniflareFor(config: MiniflareWorkerConfig, dist: string, data: string): Miniflare {
  const dev = {
    rootPath: dist,
    cacheAPI: false,
    unsafeDirectSockets: [{}, { entrypoint: DIRECT_ENTRYPOINT }],
  };
  return new Miniflare({
    host: "127.0.0.1",
    port: 0,
    resourcePersistencePath: data,
    cf: false,
    enableDevRegistry: false,
    // A personal link holds a seat's key.
    logRequests: false,
    handleStructuredLogs: printLog,
    workers: [{ config, dev }],
  });
}

/** Miniflare's own listeners would exit at once, in the middle of requests. */
function withoutSignals(make: () => Miniflare): Miniflare {
  const ours = new Set(STOP_SIGNALS.flatMap((signal) => process.listeners(signal)));
  const miniflare = make();
  for (const signal of STOP_SIGNALS)
    for (const listener of process.listeners(signal)) if (!ours.has(listener)) process.off(signal, listener);
  return miniflare;
}

/** A path's first segment up to any dot, since `/offline` is served from `offline.html`. */
function firstName(path: string): string {
  return /^\/\.?[^/.?]*/.exec(path)?.[0] ?? path;
}

function workerConfig(dist: string, settings: WorkerSettings): MiniflareWorkerConfig {
  const config: MiniflareWorkerConfig = JSON.parse(readFileSync(join(dist, "worker.json"), "utf8"));
  const contents = readFileSync(join(dist, "worker.js"), "utf8");
  const data = readdirSync(dist)
    .filter((name) => name.endsWith(".bin"))
    .map((name) => [name, { type: "data", contents: readFileSync(join(dist, name)) }]);
  const vars = Object.entries({
    PUBLIC_URL: settings.publicUrl,
    RATE_LIMIT: settings.rateLimit ? undefined : "off",
    SELF_HOSTED: "yes",
    GATEWAY_SECRET,
    OPERATOR_KEY: settings.operatorKey,
    OPERATOR_CONTACT: settings.operatorContact,
    OWN_ORIGINS: settings.origins.join(" "),
    RATE_SCALE: settings.rateScale,
    ENGINE_NODES: settings.engineNodes,
    SMTP_URL: settings.smtpUrl,
    MAIL_FROM: settings.mailFrom,
  }).flatMap(([name, value]) => (value === undefined ? [] : [[name, { type: "text", value }]]));
  const exports = Object.entries(config.exports ?? {}).map(([name, exported]) => [
    name,
    exported.type === "durable-object" ? { ...exported, unsafeUniqueKey: uniqueKey(name) } : exported,
  ]);
  return {
    ...config,
    manifest: {
      mainModule: "worker.js",
      modulesRoot: dist,
      modules: { "worker.js": { type: "esm", contents }, ...Object.fromEntries(data) },
    },
    env: { ...config.env, ...Object.fromEntries(vars) },
    exports: Object.fromEntries(exports),
  };
}

function printLog({ level, message }: { level: string; message: string }): void {
  const stream = level === "error" || level === "warn" ? process.stderr : process.stdout;
  stream.write(`${message}\n`);
}
