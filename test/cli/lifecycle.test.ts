import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { DAMAS, type Server, temporaryFolder } from "../support/server.ts";
import { createMatch, readMatch } from "./api.ts";
import { descendantsOf, isWorkerd, serve, survivorsOf } from "./process.ts";

const PATIENTLY = { timeout: 30_000 };

describe("starting", () => {
  test("it prints its URL and data folder, which it makes private, and logs no request", async () => {
    const data = join(temporaryFolder(), "new", "folder");
    const server = await serve({ data });
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
    await server.stop();
    expect(server.output().replace(/^Only \d+ files.*\n/m, "")).toBe(
      `Damas is serving on http://localhost:${server.port}\nData folder: ${data}\nDamas has stopped.\n`,
    );
    expect(statSync(data).mode & 0o777).toBe(0o700);
  });

  test("a port or a data folder in use is named, and the first server goes on", async () => {
    const first = await serve();
    await expect(serve({ port: first.port })).rejects.toThrow(
      `1: damas: Port ${first.port} is already in use`,
    );
    await expect(serve({ data: first.data })).rejects.toThrow(
      `1: damas: Another Damas server is already using the data folder ${first.data}.`,
    );
    expect((await createMatch(first.url)).match.status).toBe("playing");
  });

  test("a data folder that can't be written is named", async () => {
    const file = join(temporaryFolder(), "file");
    writeFileSync(file, "");
    const data = join(file, "data");
    await expect(serve({ data })).rejects.toThrow(
      `1: damas: Can't write to the data folder ${data} (ENOTDIR`,
    );
  });

  test("an address that this machine doesn't have is named", async () => {
    await expect(serve({ args: ["--host", "203.0.113.1"] })).rejects.toThrow(
      `1: damas: Can't listen on "203.0.113.1"`,
    );
  });
});

describe("stopping", () => {
  test("a request under way is answered before a clean stop", async () => {
    const server = await serve();
    const family = descendantsOf(server.pid);
    const post = request(`${server.url}/api/v1/matches`, {
      method: "POST",
      headers: { "content-type": "application/json", expect: "100-continue" },
    });
    await once(post, "continue");
    const stopped = server.stop();
    await expect.poll(() => fetch(`${server.url}/healthz`).catch(() => "closed"), PATIENTLY).toBe("closed");
    const [response] = await once(post.end("{}"), "response");
    expect(response.resume().statusCode).toBe(201);
    await stopped;
    await expect.poll(() => survivorsOf(family), PATIENTLY).toEqual([]);
  });

  test("after kill -9 no workerd is left, and the port and the folder are free", async () => {
    const server = await serve();
    const family = descendantsOf(server.pid);
    expect(family.filter(isWorkerd)).toHaveLength(1);
    await server.kill();
    await expect.poll(() => survivorsOf(family), PATIENTLY).toEqual([]);
    const next = await serve({ port: server.port, data: server.data });
    expect((await fetch(`${next.url}/healthz`)).status).toBe(200);
  });

  test.each(["SIGTERM", "SIGKILL"] as const)("%s to npm ends the server that it started", async (signal) => {
    // npx stands in for `npm start`, which watches npm in the same way but would rebuild dist/ under other tests.
    const line = `"${process.execPath}" "${DAMAS}" --port 0 --data "${temporaryFolder()}"`;
    const npm = spawn("npm", ["exec", "--offline", "--call", line], { stdio: ["ignore", "pipe", "ignore"] });
    onTestFinished(() => void npm.kill());
    await once(npm.stdout, "data");
    const family = descendantsOf(Number(npm.pid));
    expect(family.filter(isWorkerd)).toHaveLength(1);
    npm.kill(signal);
    await expect.poll(() => survivorsOf(family), PATIENTLY).toEqual([]);
  });
});

describe("running", () => {
  /** A server whose workerd is started by a script, which fails while `broken` is there. */
  async function breakable(): Promise<{ server: Server; script: string; broken: string; crash(): void }> {
    const folder = temporaryFolder();
    const [script, broken] = [join(folder, "start"), join(folder, "broken")];
    const workerd = join(DAMAS, "../../node_modules/workerd/bin/workerd");
    const failure = `[ -e "${broken}" ] && { cat >/dev/null; echo "out of luck" >&2; exit 1; }`;
    writeFileSync(script, `#!/bin/sh\n${failure}\nexec "${workerd}" "$@"\n`, { mode: 0o700 });
    const server = await serve({ env: { MINIFLARE_WORKERD_PATH: script } });
    const crash = (): void => {
      for (const { pid } of descendantsOf(server.pid).filter(isWorkerd)) process.kill(pid, "SIGKILL");
    };
    return { server, script, broken, crash };
  }

  test("a workerd that dies is replaced, even if the first try fails", async () => {
    const { server, broken, crash } = await breakable();
    const { match } = await createMatch(server.url);
    writeFileSync(broken, "");
    crash();
    await expect.poll(server.output, PATIENTLY).toContain("out of luck");
    expect((await fetch(`${server.url}/healthz`)).status).toBe(503);
    rmSync(broken);
    await expect.poll(server.output, PATIENTLY).toContain("started again");
    expect((await readMatch(server.url, match.id)).id).toBe(match.id);
    expect(descendantsOf(server.pid).filter(isWorkerd)).toHaveLength(1);
    await server.stop();
    expect(await server.exited).toBe(0);
  });

  test("when no replacement starts, or its program is gone, the server exits with the cause", async () => {
    const [failing, missing] = [await breakable(), await breakable()];
    writeFileSync(failing.broken, "");
    rmSync(missing.script);
    failing.crash();
    missing.crash();
    expect([await failing.server.exited, await missing.server.exited]).toEqual([1, 1]);
    expect(failing.server.output()).toMatch(/5 tries to start it again failed: .*out of luck/s);
    expect(missing.server.output()).toMatch(/5 tries to start it again failed: .*ENOENT/s);
  });

  test("/healthz fails while nothing can be written", async () => {
    const server = await serve();
    symlinkSync("/dev/full", join(server.data, "do", "damas-Match", "probe"));
    const response = await fetch(`${server.url}/healthz`);
    expect([response.status, await response.text()]).toEqual([
      503,
      "Damas can't write to its data folder.\n",
    ]);
    await expect.poll(server.output).toContain("ENOSPC");
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  });
});
