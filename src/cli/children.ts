import { type ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";

const REAPER = "damas-reaper";

/**
 * Calls `onEnd` when a later child exits, or with an error when it can't be run. Each child also dies with
 * this process, even under `kill -9`, when no handler runs and workerd would go on writing to an unlocked
 * data folder. Miniflare doesn't expose its child, hence the channel.
 */
export function watchChildren(onEnd: (error?: Error) => void): void {
  subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess }).process;
    const isReaper = (): boolean => child.spawnargs.includes(REAPER);
    child.on("error", (error) => isReaper() || onEnd(error));
    child.once("spawn", () => {
      if (isReaper()) return;
      child.once("exit", () => onEnd());
      // Windows ends a process's children by itself.
      if (process.platform !== "win32") startReaper(child);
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
