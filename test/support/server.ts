import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The command as it is installed. It runs what `npm run build` left in dist/. */
export const DAMAS: string = join(import.meta.dirname, "..", "..", "bin", "damas.js");

export interface ServerOptions {
  readonly args?: readonly string[];
  /** By default a temporary folder, which outlives the server so that another can start on it. */
  readonly data?: string;
  /** By default a free one. */
  readonly port?: number;
  readonly env?: NodeJS.ProcessEnv;
  /** Another installation's, in place of `DAMAS`. */
  readonly command?: string;
}

export interface Server {
  /** An origin, with no slash at the end. */
  readonly url: string;
  readonly port: number;
  readonly data: string;
  readonly pid: number;
  /** All that it has printed, on both streams. */
  output(): string;
  /** Its exit status, once it has ended. */
  readonly exited: Promise<number | null>;
  /** Sends SIGTERM, and waits for the exit. */
  stop(): Promise<void>;
  /** Sends SIGKILL, and waits for the exit. */
  kill(): Promise<void>;
}

let scratch: string | undefined;

/** An empty folder that is removed when this process ends. */
export function temporaryFolder(): string {
  scratch ??= makeScratch();
  return mkdtempSync(join(scratch, "folder-"));
}

/** Vitest kills its workers, so no exit handler runs. A shell waits for its pipe to close instead. */
function makeScratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "damas-test-"));
  const sweeper = spawn("sh", ["-c", 'read _; rm -rf "$1"', "sweeper", folder], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  sweeper.unref();
  return folder;
}

/** Starts the built command on loopback. If it exits instead, the error holds what it printed. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { args = [], data = temporaryFolder(), port = 0, env, command = DAMAS } = options;
  const child = spawn(process.execPath, [command, "--port", String(port), "--data", data, ...args], {
    env: { ...process.env, LC_ALL: "C", ...env },
    // The channel stops the server if the test's process dies.
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  const closed = once(child, "close");
  let output = "";
  const chosenPort = await new Promise<number>((resolve, reject) => {
    const collect = (text: string): void => {
      output += text;
      const announced = /http:\/\/\S+:(\d+)\n/.exec(output);
      if (announced) resolve(Number(announced[1]));
    };
    child.stdout?.setEncoding("utf8").on("data", collect);
    child.stderr?.setEncoding("utf8").on("data", collect);
    closed.then(([status]) => reject(new Error(`damas exited with ${status}: ${output}`)), reject);
  });
  const end = async (signal: NodeJS.Signals): Promise<void> => {
    child.kill(signal);
    await closed;
  };
  return {
    url: `http://127.0.0.1:${chosenPort}`,
    port: chosenPort,
    data,
    pid: Number(child.pid),
    output: () => output,
    exited: closed.then(([status]) => status),
    stop: () => end("SIGTERM"),
    kill: () => end("SIGKILL"),
  };
}
