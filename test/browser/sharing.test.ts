import type { Page } from "playwright-core";
import { encode } from "uqr";
import { expect } from "vitest";
import { TEXTS } from "../support/texts.ts";
import { shows } from "./board.ts";
import { eventually, press, test, unfold, useSite } from "./harness.ts";
import { hostMatch, startMatch } from "./match.ts";

const t = TEXTS.en;
const site = useSite();

async function copyInvitation(page: Page): Promise<void> {
  await (await hostMatch(site.server)).openIn(page);
  await unfold(page, "invite");
  await page.locator("#invite").getByRole("button", { name: t.site.copy }).click();
}

test("Copy puts the invitation on the clipboard", async () => {
  const page = await site.visitor({ permissions: ["clipboard-read", "clipboard-write"] });
  await copyInvitation(page);
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

test("Copy works over plain HTTP too, where there is no clipboard API", async () => {
  const page = await site.visitor({ permissions: ["clipboard-read", "clipboard-write"] });
  await page.addInitScript(() => {
    Object.assign(window, { realClipboard: navigator.clipboard });
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  });
  await copyInvitation(page);
  await eventually(() => page.evaluate("realClipboard.readText()")).toBe(page.url());
});

test("Share hands the public link to the system's sheet", async () => {
  const page = await site.visitor();
  const shared: ShareData[] = [];
  await page.exposeFunction("sheet", (data: ShareData) => shared.push(data));
  await page.addInitScript("navigator.share = (data) => sheet(data)");
  const red = await hostMatch(site.server);
  await red.openIn(page);
  await unfold(page, "invite");
  await press(page, t.site.share);
  await eventually(() => shared).toEqual([{ url: page.url(), text: t.match.inviteText }]);

  await red.invite();
  await red.move("11-15");
  await shows(page, "11-15");
  await page.locator("#tell > summary").click();
  await eventually(() => shared[1]).toEqual({ url: page.url(), text: t.match.tellText });
  expect(await page.locator("#tell").getAttribute("open")).toBeNull();
});

test("no button is shown that could do nothing", async () => {
  const seat = await hostMatch(site.server);
  const noSheet = await site.visitor();
  await noSheet.addInitScript("navigator.share = undefined");
  await seat.openIn(noSheet);
  await unfold(noSheet, "invite");
  expect(await noSheet.getByRole("button", { name: t.site.share }).count()).toBe(0);
  const noScript = await seat.openIn(await site.visitor({ javaScriptEnabled: false }));
  await unfold(noScript, "invite");
  expect(await noScript.getByRole("button", { name: t.site.copy }).count()).toBe(0);
});

test("the QR code is the invitation's, dark on light in the dark scheme too", async () => {
  const page = await (await hostMatch(site.server)).openIn(await site.visitor({ colorScheme: "dark" }));
  await unfold(page, "qr");
  const png = [...(await page.getByRole("img", { name: t.site.qr }).screenshot())];
  const { size, data } = encode(page.url(), { border: 3 });
  const painted = await page.evaluate(
    async ({ png, size }) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas?.drawImage(image, 0, 0);
      const middles = (length: number): number[] =>
        Array.from({ length: size }, (_, index) => ((index + 0.5) * length) / size);
      const isDark = (x: number, y: number): boolean => (canvas?.getImageData(x, y, 1, 1).data[0] ?? 0) < 128;
      return middles(image.height).map((y) => middles(image.width).map((x) => isDark(x, y)));
    },
    { png, size },
  );
  expect(painted).toEqual(data);
});

test("Chromium reads the manifest without complaint, and its icons are the size that it says", async () => {
  const page = await (await startMatch(site.server)).red.openIn(await site.visitor());
  const { errors, data = "" } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data) as { icons: { src: string; sizes: string }[] };
  expect(manifest).toMatchObject({ name: "Damas", start_url: "/", display: "standalone" });
  const sizes = await page.evaluate(
    (icons) =>
      Promise.all(
        icons.map(async ({ src }) => {
          const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
          return `${width}x${height}`;
        }),
      ),
    manifest.icons,
  );
  expect(sizes).toEqual(["192x192", "512x512"]);
  expect(manifest.icons.map((icon) => icon.sizes)).toEqual(sizes);
});
