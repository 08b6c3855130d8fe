// How a command reaches the server that holds a data folder: it leaves a file there. So only those who may
// write to the folder can ask, and no port or secret is needed.

import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE } from "../../base/duration.ts";
import { logError } from "../../platform/log.ts";
import { isToken } from "../../platform/tokens.ts";
import type { Runtime } from "../runtime.ts";
import { DELETE_REQUEST, removeObject } from "./delete.ts";
import type { Formats } from "./formats.ts";
import { PAUSE_REQUEST } from "./snapshot.ts";

const POLL_MS = 200;
/** A backup that is slow, or was killed, keeps players waiting no longer than this. */
const LONGEST_PAUSE_MS = 3000;

/** Does what commands ask, for as long as this process lives. */
export async function serveRequests(data: string, formats: Formats, runtime: Runtime): Promise<never> {
  for (;;) {
    await sleep(POLL_MS);
    try {
      for (const name of existsSync(data) ? readdirSync(data) : []) {
        const id = name.startsWith(DELETE_REQUEST) ? name.slice(DELETE_REQUEST.length) : "";
        if (name === PAUSE_REQUEST) await runtime.pause(() => withdrawn(join(data, name)));
        // workerd keeps an object in memory and its file open, so the file can go only while it is stopped.
        else if (isToken(id)) await runtime.restart(() => removeObject(data, formats, id));
        else continue;
        rmSync(join(data, name), { force: true });
      }
    } catch (error) {
      logError("command", error);
      await sleep(MINUTE);
    }
  }
}

async function withdrawn(request: string): Promise<void> {
  const deadline = Date.now() + LONGEST_PAUSE_MS;
  while (existsSync(request) && Date.now() < deadline) await sleep(10);
}
