import { setTimeout as sleep } from "node:timers/promises";
import { fail, ok, type Result } from "../base/result.ts";
import { type CliFault, causeOf } from "./fault.ts";
import type { WorkerSettings } from "./workerd.ts";
import { type Workerd, workerdLauncher } from "./workerd.ts";

/** The Worker, on a workerd that is replaced if it dies. */
export interface Runtime {
  /** The socket that serves a request. During a pause, it comes when the pause is over. */
  originFor(method: string, path: string): Promise<string>;
  /** Keeps new requests waiting while `task` runs. */
  pause(task: () => Promise<void>): Promise<void>;
  /** A pause in which workerd is stopped. */
  restart(task: () => void): Promise<void>;
  stop(): Promise<void>;
}

export interface RuntimeEvents {
  /** A workerd that died has been replaced. */
  onReplaced(): void;
  /** None would start in its place. */
  onLost(fault: CliFault): void;
}

/** The wait before each try at a replacement. */
const RETRY_MS = [0, 500, 1000, 2000, 4000];
/** Lets requests under way finish before a restart. */
const DRAIN_MS = 500;

/** `dist` is the build's folder. */
export async function startRuntime(
  dist: string,
  settings: WorkerSettings,
  { onReplaced, onLost }: RuntimeEvents,
): Promise<Result<Runtime, CliFault>> {
  let launch: () => Promise<Workerd>;
  let workerd: Workerd;
  let stopping = false;
  let paused: Promise<unknown> | undefined;
  let replacing: Promise<unknown> = Promise.resolve();

  const relaunch = async (): Promise<void> => {
    let cause = "";
    for (const wait of RETRY_MS) {
      await sleep(wait);
      if (stopping) return;
      try {
        workerd = await launch();
        return;
      } catch (error) {
        cause = causeOf(error);
      }
    }
    onLost({ code: "runtime_lost", tries: RETRY_MS.length, cause });
  };
  /** One at a time, or two workerds could share the folder. */
  const replace = (meanwhile?: () => void): Promise<void> => {
    const replaced = replacing
      .then(() => workerd.stop())
      .then(meanwhile)
      .finally(relaunch);
    replacing = replaced.catch(() => {});
    return replaced;
  };
  const pause = (task: () => Promise<void>): Promise<void> => {
    const done = task().finally(() => {
      paused = undefined;
    });
    paused = done.catch(() => {});
    return done;
  };

  try {
    launch = workerdLauncher(dist, settings, () => void replace().then(() => stopping || onReplaced()));
    workerd = await launch();
  } catch (error) {
    return fail({ code: "runtime_failed", cause: causeOf(error) });
  }
  return ok({
    async originFor(method, path) {
      await paused;
      return workerd.originFor(method, path);
    },
    pause,
    restart: (task) => pause(() => sleep(DRAIN_MS).then(() => replace(task))),
    stop() {
      stopping = true;
      return workerd.stop();
    },
  });
}
