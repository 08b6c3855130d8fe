import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, test as anyTest, beforeAll, expect, onTestFinished, type TestAPI } from "vitest";
import { type Server, startServer } from "../support/server.ts";
import { findProgram } from "./programs.ts";

const { CHROME_PATH } = process.env;
const CHROMIUM = findProgram(
  CHROME_PATH ? [CHROME_PATH] : ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
  "Install Chromium, or set CHROME_PATH.",
);
/** Playwright's own flags already stop the rest of Chromium's calls home. */
const FLAGS = ["--disable-gpu", "--disable-quic"];

/** Only a failing test waits this long, so it can allow for a machine that is very busy. */
const PATIENCE = 30_000;

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true } as const;
export const SCRIPTS = [
  { javaScript: "on", javaScriptEnabled: true },
  { javaScript: "off", javaScriptEnabled: false },
] as const;

export const test = anyTest.skipIf(!CHROMIUM) as TestAPI;

/** Like `expect`, for a value that is read again until it fits. */
export function eventually<Value>(read: () => Value | Promise<Value>): ReturnType<typeof expect.poll<Value>> {
  return expect.poll(async () => read(), { timeout: PATIENCE, interval: 25 });
}

export interface Site {
  server: Server;
  /** A page in a browser of its own, closed after the test. A script or CSP error in it fails the test. */
  visitor(options?: BrowserContextOptions): Promise<Page>;
}

/** Chromium logs every refusal and lost connection, and htmx every failed request. Tests cause those. */
const NETWORK_NOISE = /^Failed to load resource|^WebSocket connection to|htmx:error: Failed to fetch/;

/** What the files that run in one process share. Both end with that process. */
let sharedServer: Promise<Server> | undefined;
let sharedBrowser: Promise<Browser> | undefined;

function launch(ignoreDefaultArgs: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: CHROMIUM, args: FLAGS, ignoreDefaultArgs });
}

interface SiteOptions {
  readonly backForwardCache?: boolean;
  /** The environment of a server for this file alone, which its tests may restart. */
  readonly ownServer?: NodeJS.ProcessEnv;
}

/** A server and a Chromium for the tests of a file. */
export function useSite({ backForwardCache, ownServer }: SiteOptions = {}): Site {
  let browser: Browser;
  const site = {
    async visitor(options = {}) {
      const context = await browser.newContext({
        baseURL: site.server.url,
        locale: "en",
        reducedMotion: "reduce",
        ...PHONE,
        ...options,
      });
      context.setDefaultTimeout(PATIENCE);
      const errors: string[] = [];
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("console", (message) => {
        if (message.type() === "error" && !NETWORK_NOISE.test(message.text())) errors.push(message.text());
      });
      onTestFinished(async () => {
        await context.close();
        expect(errors).toEqual([]);
      });
      const page = await context.newPage();
      if (options.javaScriptEnabled === false) scriptless.add(page);
      return page;
    },
  } as Site;
  if (!CHROMIUM) return site;

  beforeAll(async () => {
    const start = () => startServer({ args: ["--no-rate-limit"], env: ownServer });
    if (!ownServer) sharedServer ??= start();
    if (!backForwardCache) sharedBrowser ??= launch();
    [site.server, browser] = await Promise.all([
      ownServer ? start() : sharedServer,
      backForwardCache ? launch(["--disable-back-forward-cache"]) : sharedBrowser,
    ]);
  });
  afterAll(() => Promise.all([backForwardCache && browser?.close(), ownServer && site.server?.stop()]));
  return site;
}

const scriptless = new WeakSet<Page>();

/** Waits until the page has loaded and htmx has taken over its forms, if it is going to. */
export async function ready(page: Page): Promise<void> {
  await page.waitForLoadState();
  if (!scriptless.has(page))
    await eventually(() =>
      page.locator(":is([hx-get], [hx-post], [hx-boost]):not([data-htmx-powered])").count(),
    ).toBe(0);
}

export async function open(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await ready(page);
}

/** Presses a button or follows a link, by its whole name. */
export async function press(page: Page, name: string): Promise<void> {
  const named = { name, exact: true };
  await page.getByRole("button", named).or(page.getByRole("link", named)).click();
}

/** The same, for one that leads to another page. */
export async function follow(page: Page, name: string): Promise<void> {
  await ready(page);
  await Promise.all([page.waitForEvent("load"), press(page, name)]);
  await ready(page);
}

/** Opens a fold or a panel, and first the panel that it is in. One that is open stays so. */
export async function unfold(page: Page, id: string): Promise<void> {
  await page.locator(`#${id}`).waitFor({ state: "attached" });
  for (const fold of await page.locator(`details:has(#${id}), #${id}`).all()) {
    if ((await fold.getAttribute("open")) === null) await fold.locator("> summary").click();
  }
}

/** Waits until the element's text holds these words. */
export async function reads(page: Page, selector: string, words: string): Promise<void> {
  await eventually(async () => (await page.locator(selector).allTextContents()).join(" ")).toContain(words);
}
