import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { Pool } from "undici";
import { unstable_getMiniflareWorkerOptions, unstable_readConfig } from "wrangler";
import { temporaryFolder } from "../../test/support/server.ts";

export interface Call {
  readonly path: string;
  readonly method?: "GET" | "POST";
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string;
}

export interface Reply {
  readonly text: string;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
}

/** A Worker on Miniflare, on loopback, with the bindings of wrangler.toml and no rate limit. */
export interface Host {
  readonly origin: string;
  readonly data: string;
  /** Throws unless the answer is a success or a redirect, so that no refusal is timed as work. */
  call(call: Call): Promise<Reply>;
  /** What the workerd process holds and has used. `threadMs` is its JavaScript thread's share. Linux only. */
  process(): { megabytes: number; files: number; cpuMs: number; threadMs: number };
  stop(): Promise<void>;
}

export const CONNECTIONS = 16;

export const OPERATOR_KEY = "the-key-of-the-bench-operator";

export async function startHost(entry: "bare.ts" | "metered.ts", data = temporaryFolder()): Promise<Host> {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, entry)],
    bundle: true,
    write: false,
    format: "esm",
    conditions: ["workerd", "worker", "browser"],
    // Data modules, as when deployed. Inlined, they would take seconds to decode.
    loader: { ".bin": "copy" },
    outdir: ".build/bench",
    external: ["cloudflare:*", "node:*"],
  });
  const modules = outputFiles.map(({ path, contents }) => ({
    type: path.endsWith(".bin") ? ("Data" as const) : ("ESModule" as const),
    path,
    contents,
  }));
  const { workerOptions } = unstable_getMiniflareWorkerOptions(
    unstable_readConfig({ config: "wrangler.toml" }),
  );
  const { compatibilityDate, durableObjects, bindings, ratelimits } = workerOptions;
  const miniflare = new Miniflare({
    ...convertV4MiniflareOptions({
      name: "damas",
      // The first is the main one.
      modules: modules.toSorted((a, b) => Number(a.type === "Data") - Number(b.type === "Data")),
      compatibilityDate,
      ratelimits,
      bindings: { ...bindings, RATE_LIMIT: "off", OPERATOR_KEY },
      durableObjects: {
        ...durableObjects,
        ...(entry === "bare.ts" && { BARE: { className: "Bare", useSQLite: true } }),
      },
    }),
    host: "127.0.0.1",
    cf: false,
    logRequests: false,
    resourcePersistencePath: data,
  });
  const { origin } = await miniflare.ready;
  const pool = new Pool(origin, { connections: CONNECTIONS });
  return {
    origin,
    data,
    async call({ method = "GET", ...call }) {
      const { statusCode, headers, body } = await pool.request({ method, ...call });
      const text = await body.text();
      if (statusCode >= 400)
        throw new Error(`${method} ${call.path} answered ${statusCode}: ${text.slice(0, 300)}`);
      return { text, headers };
    },
    process: workerdUsage,
    async stop() {
      await pool.destroy();
      await miniflare.dispose();
    },
  };
}

/** Linux counts a process's time in hundredths of a second. */
const TICK_MS = 10;

function workerdUsage(): ReturnType<Host["process"]> {
  const read = (pid: string, file: string): string => readFileSync(`/proc/${pid}/${file}`, "utf8");
  const children = read("self", `task/${process.pid}/children`).trim().split(" ");
  const pid = children.find((child) => read(child, "comm").startsWith("workerd")) ?? "";
  const [user, system] = read(pid, "stat").split(" ").slice(13, 15);
  return {
    megabytes: Math.round(Number(/VmRSS:\s*(\d+)/.exec(read(pid, "status"))?.[1]) / 1024),
    files: readdirSync(`/proc/${pid}/fd`).length,
    cpuMs: (Number(user) + Number(system)) * TICK_MS,
    threadMs: Number.parseInt(read(pid, "schedstat"), 10) / 1e6,
  };
}

/** Runs a job for each index, a pool's worth at a time, and returns the milliseconds that all took. */
export async function inParallel(count: number, job: (index: number) => Promise<unknown>): Promise<number> {
  let next = 0;
  const start = performance.now();
  const lane = async (): Promise<void> => {
    while (next < count) await job(next++);
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, lane));
  return performance.now() - start;
}
