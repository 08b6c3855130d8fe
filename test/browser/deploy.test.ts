import { cpSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { explain } from "../../src/ui/faults.ts";
import { startServer, temporaryFolder } from "../support/server.ts";
import { TEXTS } from "../support/texts.ts";
import { holds, tapMove } from "./board.ts";
import { eventually, open, ready, test, useSite } from "./harness.ts";
import { startMatch } from "./match.ts";

const site = useSite({ ownServer: {} });
const ROOT = join(import.meta.dirname, "../..");
const t = TEXTS.en;

function buildOf(page: Page): Promise<string | null> {
  return page.locator("html").getAttribute("data-build");
}

/** Installs a copy of the command whose build and static files have other names, and restarts on that. */
async function deploy(build: string): Promise<void> {
  const copy = temporaryFolder();
  for (const entry of ["bin", "dist", "package.json"])
    cpSync(join(ROOT, entry), join(copy, entry), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  let worker = readFileSync(join(copy, "dist/worker.js"), "utf8").replace(/(?<=\bbuild: ")\w{10}/, build);
  const files = join(copy, "dist/public/static");
  for (const name of readdirSync(files)) {
    const renamed = name.replace(/\.\w{10}\./, `.${build}.`);
    renameSync(join(files, name), join(files, renamed));
    worker = worker.replaceAll(name, renamed);
  }
  writeFileSync(join(copy, "dist/worker.js"), worker);
  const { port, data } = site.server;
  await site.server.stop();
  site.server = await startServer({
    port,
    data,
    args: ["--no-rate-limit"],
    command: join(copy, "bin/damas.js"),
  });
}

function countLoads(page: Page): () => number {
  let loads = 0;
  page.on("load", () => loads++);
  return () => loads;
}

test("after a deploy, a push or an answer reloads the page, with typed text kept", {
  timeout: 120_000,
}, async () => {
  const { red, black } = await startMatch(site.server, { moves: ["11-15"] });
  const match = await red.openIn(await site.visitor());
  const message = match.locator('[name="message"]');
  await message.evaluate((field: HTMLInputElement) => (field.value = "Good lu"));
  const analysis = await site.visitor();
  await open(analysis, "/board");
  const loads = [countLoads(match), countLoads(analysis)];

  await deploy("0123456789");
  await eventually(() => buildOf(match)).toBe("0123456789");
  await eventually(() => message.inputValue()).toBe("Good lu");
  await black.move("23-19");
  await holds(match, 19, "black-man");

  await tapMove(analysis, "9-13");
  await eventually(() => buildOf(analysis)).toBe("0123456789");
  await holds(analysis, 13, "red-man");
  await ready(analysis);
  expect(loads.map((count) => count())).toEqual([1, 1]);
});

test("a page that a reload doesn't bring up to date reloads once, and plays on", async () => {
  const { red, black } = await startMatch(site.server, { moves: ["11-15"] });
  const page = await site.visitor();
  await page.routeWebSocket(/\/socket/, (socket) =>
    socket
      .connectToServer()
      .onMessage((html) => socket.send(String(html).replace(/data-build="\w+/, 'data-build="other'))),
  );
  const loads = countLoads(page);
  await page.request.get(red.personalLink);
  await page.goto(red.path, { waitUntil: "commit" });
  await eventually(loads).toBe(2);
  await black.move("23-19");
  await holds(page, 19, "black-man");
  expect(loads()).toBe(2);
});

/** Lets this many of the page's waits run out. */
async function waitOut(page: Page, waits: number): Promise<void> {
  for (let count = 0; count < waits; count++) {
    await page.clock.runFor("00:16");
    await page.evaluate(() => fetch("/healthz").catch(() => null));
    await page.waitForTimeout(100);
  }
}

/** A proxy that passes no socket while `refusing` holds. Returns a count of the tries. */
async function refuseSockets(page: Page, refusing: () => boolean = () => true): Promise<() => number> {
  let tries = 0;
  await page.routeWebSocket(/\/socket/, (socket) => {
    tries++;
    return refusing() ? socket.close({ code: 1006 }) : socket.connectToServer();
  });
  await page.clock.install();
  return () => tries;
}

test("a refused socket stops trying, and the page catches up when it is looked at again", async () => {
  const { red, black } = await startMatch(site.server, { moves: ["11-15"] });
  const page = await site.visitor();
  const tries = await refuseSockets(page);
  await red.openIn(page);
  await eventually(tries).toBe(4);
  await waitOut(page, 5);
  expect(tries()).toBe(4);
  await black.move("23-19");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await holds(page, 19, "black-man");
});

test("a socket to a match that isn't there stops trying", async () => {
  const { red } = await startMatch(site.server);
  const id = red.path.slice("/m/".length);
  const page = await site.visitor();
  await page.route(`**${red.path}`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replaceAll(id, [...id].reverse().join("")),
    });
  });
  let tries = 0;
  page.on("websocket", () => tries++);
  await page.clock.install();
  await open(page, red.path);
  await eventually(() => tries).toBe(4);
  await waitOut(page, 5);
  expect(tries).toBe(4);
});

test("a long outage mends itself", async () => {
  const { red, black } = await startMatch(site.server, { moves: ["11-15"] });
  const page = await site.visitor();
  let down = true;
  const tries = await refuseSockets(page, () => down);
  await page.route(`**${red.path}`, (route) =>
    down && route.request().resourceType() === "fetch" ? route.fulfill({ status: 502 }) : route.continue(),
  );
  await red.openIn(page);
  await eventually(() => waitOut(page, 1).then(tries)).toBeGreaterThan(8);
  down = false;
  await black.move("23-19");
  await waitOut(page, 1);
  await holds(page, 19, "black-man");
});

test("an error shows its own words, and leaves the board as it was", async () => {
  const { red } = await startMatch(site.server);
  const page = await red.openIn(await site.visitor());
  await page.route("**/moves", (route) => route.continue({ url: `${site.server.url}/nowhere` }));
  await tapMove(page, "11-15");
  await eventually(() => page.getByRole("alert").allTextContents()).toEqual([
    explain(t.lang, { reason: "no_such_page" }),
  ]);
  await holds(page, 11, "red-man");
});
