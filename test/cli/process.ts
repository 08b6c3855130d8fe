import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { DAMAS, type Server, type ServerOptions, startServer } from "../support/server.ts";

/** A server that stops when the present test ends. */
export async function serve(options?: ServerOptions): Promise<Server> {
  const server = await startServer(options);
  onTestFinished(server.stop);
  return server;
}

/** Runs the command to its end, in English unless `env` says otherwise. */
export async function damas(
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
): Promise<{ status: number | null; out: string; err: string }> {
  const child = spawn(process.execPath, [DAMAS, ...args], {
    env: { ...process.env, LC_ALL: "C", ...env },
    // A flag that was wrongly accepted starts a server.
    timeout: 30_000,
  });
  const [out, err, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { status, out, err };
}

export interface Process {
  readonly pid: number;
  readonly parent: number;
  readonly command: string;
}

/** Zombies are left out: they hold nothing, and in a container nobody may ever collect them. */
function liveProcesses(): Process[] {
  const table = execFileSync("ps", ["-A", "-o", "pid=,ppid=,state=,comm="], { encoding: "utf8" });
  return [...table.matchAll(/^\s*(\d+)\s+(\d+)\s+[^Z\s]\S*\s+(.*)$/gm)].map(
    ([, pid, parent, command = ""]) => ({
      pid: Number(pid),
      parent: Number(parent),
      command,
    }),
  );
}

export function descendantsOf(pid: number, all: readonly Process[] = liveProcesses()): Process[] {
  return all
    .filter(({ parent }) => parent === pid)
    .flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

export function survivorsOf(processes: readonly Process[]): Process[] {
  return liveProcesses().filter((live) => processes.some(({ pid }) => pid === live.pid));
}

export function isWorkerd({ command }: Process): boolean {
  return command.endsWith("workerd");
}
