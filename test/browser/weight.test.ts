import { gzipSync } from "node:zlib";
import type { Response } from "playwright-core";
import { expect } from "vitest";
import { SHORT_GAME } from "./games.ts";
import { test, useSite } from "./harness.ts";
import { startMatch } from "./match.ts";

const site = useSite();

test("a player's first visit to a match is light, and all of it is ours", async ({ annotate }) => {
  const { red } = await startMatch(site.server, { moves: SHORT_GAME.slice(0, -1) });
  const page = await site.visitor({ locale: "es" });
  const responses: Response[] = [];
  const requested: string[] = [];
  page.on("response", (response) => responses.push(response));
  page.on("request", (request) => requested.push(request.url()));
  const socket = page.waitForEvent("websocket");
  await red.openIn(page);
  requested.push((await socket).url());

  // A headless browser may leave these two unfetched.
  const linked = await page
    .locator('link[rel="icon"], link[rel="manifest"]')
    .evaluateAll((links: HTMLLinkElement[]) => links.map((link) => link.href));
  const urls = new Set([...responses.map((response) => response.url()), ...linked]);
  const files = await Promise.all(
    [...urls].map(async (url) => {
      const response = await page.request.get(url);
      const { "content-type": type = "", "cache-control": cache } = response.headers();
      return { path: new URL(url).pathname, type, cache, bytes: gzipSync(await response.body()).length };
    }),
  );
  const weigh = (type: RegExp): number =>
    files.filter((file) => type.test(file.type)).reduce((sum, file) => sum + file.bytes, 0);
  await annotate(`Gzipped bytes: ${files.map(({ path, bytes }) => `${path} ${bytes}`).join(", ")}`);

  expect(weigh(/javascript/)).toBeGreaterThan(0);
  expect(weigh(/javascript/)).toBeLessThanOrEqual(20_000);
  expect(weigh(/./)).toBeLessThanOrEqual(32_000);
  expect(new Set(requested.map((url) => new URL(url).host))).toEqual(new Set([new URL(page.url()).host]));
  expect(await page.evaluate(() => document.fonts.size)).toBe(0);
  for (const { path, cache } of files.filter(({ type }) => /javascript|css|image/.test(type))) {
    expect(path).toMatch(/\.[\da-f]{10}\./);
    expect(cache).toMatch(/max-age=31536000, immutable/);
  }
});
