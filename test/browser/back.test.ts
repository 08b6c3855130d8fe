import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import { TEXTS } from "../support/texts.ts";
import { holds } from "./board.ts";
import { eventually, follow, open, reads, SCRIPTS, test, useSite } from "./harness.ts";
import { startMatch } from "./match.ts";

const site = useSite({ backForwardCache: true });

/** A page that comes out of the cache never loads. */
async function leaveAndReturn(page: Page, meanwhile: () => Promise<void>): Promise<void> {
  await open(page, "/rules");
  await meanwhile();
  await page.goBack({ waitUntil: "commit" });
}

describe.for(SCRIPTS)("with JavaScript $javaScript", ({ javaScriptEnabled }) => {
  test("Back to a match shows it as it is now", async () => {
    const { red, black } = await startMatch(site.server, { moves: ["11-15"] });
    const page = await red.openIn(await site.visitor({ javaScriptEnabled }));
    await leaveAndReturn(page, () => black.move("23-19"));
    await holds(page, 19, "black-man");
  });

  test("Back after resigning doesn't ask again", async () => {
    const { red } = await startMatch(site.server);
    const page = await red.openIn(await site.visitor({ javaScriptEnabled }));
    await open(page, `${red.path}/resign`);
    await follow(page, TEXTS.en.match.confirmations.resign.yes);
    await page.goBack({ waitUntil: "commit" });
    await eventually(() => page.url()).toContain("/resign");
    await reads(page, ".news", "You resigned.");
  });

  test("Back to the list shows it as it is now", async () => {
    const { red } = await startMatch(site.server);
    const page = await red.openIn(await site.visitor({ javaScriptEnabled }));
    await open(page, "/");
    const card = (): Promise<string> => page.locator(`main a[href="${red.path}"]`).first().innerHTML();
    const before = await card();
    await leaveAndReturn(page, () => red.move("11-15"));
    await eventually(card).not.toBe(before);
    expect(new URL(page.url()).pathname).toBe("/");
  });
});

test("a list and a match that a browser keeps alive all the same catch up too", async () => {
  const { red, black } = await startMatch(site.server);
  const page = await site.visitor();
  await page.route(/\/(m\/\w+)?$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "cache-control": "no-cache" } });
  });
  await page.addInitScript(() =>
    addEventListener(
      "pageshow",
      ({ persisted }) => persisted && sessionStorage.setItem(location.pathname, "kept"),
    ),
  );
  await red.openIn(page);
  await open(page, "/");
  const card = (): Promise<string> => page.locator(`main a[href="${red.path}"]`).first().innerHTML();
  const before = await card();
  await leaveAndReturn(page, () => red.move("11-15"));
  await eventually(card).not.toBe(before);
  expect(await page.evaluate(() => sessionStorage.getItem("/"))).toBe("kept");
  await black.move("23-19");
  await page.goBack({ waitUntil: "commit" });
  await holds(page, 19, "black-man");
});
