import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { LANGS } from "../../src/ui/texts.ts";
import { TEXTS } from "../support/texts.ts";
import { PHONE, test, useSite } from "./harness.ts";
import { tour } from "./tour.ts";

const site = useSite();

async function findings(page: Page): Promise<string[]> {
  // The legacy mode is the same checks without a second tab, which only frames need.
  const axe = (): AxeBuilder =>
    new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  await page.emulateMedia({ colorScheme: "light" });
  const light = await axe().analyze();
  // A scheme changes nothing but colours.
  await page.emulateMedia({ colorScheme: "dark" });
  const dark = await axe().withRules(["color-contrast", "link-in-text-block"]).analyze();
  return Object.entries({ light, dark }).flatMap(([scheme, { violations }]) =>
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}, ${scheme}: ${html}`)),
  );
}

async function check(page: Page, state: string): Promise<void> {
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), state)
    .toBe(PHONE.viewport.width);
  expect.soft(await findings(page), state).toEqual([]);
}

test.for(LANGS)(
  "in %s, axe finds nothing on any page, light or dark, and no page scrolls sideways on a phone",
  { timeout: 300_000 },
  async (lang) => {
    const page = await site.visitor({ locale: lang });
    for await (const state of tour(page, site.server, TEXTS[lang])) {
      await page.evaluate(() => {
        for (const fold of document.querySelectorAll("details")) if (!fold.name) fold.open = true;
      });
      expect.soft(await page.locator("html").getAttribute("lang"), state).toBe(lang);
      await check(page, state);
      // Only one panel is open at a time. The header's is the same on every page.
      for (const panel of await page.locator(`${state === "/" ? "body" : "main"} details[name]`).all()) {
        await panel.evaluate((details: HTMLDetailsElement) => (details.open = true));
        await check(page, `${state}, with #${await panel.getAttribute("id")} open`);
        await panel.evaluate((details: HTMLDetailsElement) => (details.open = false));
      }
    }
  },
);

test.for([
  { width: 320, text: "100%" },
  { width: 360, text: "200%" },
])(
  "at $width px with text at $text, every page keeps its menu and its controls on the screen",
  { timeout: 300_000 },
  async ({ width, text }) => {
    const page = await site.visitor({ locale: "es" });
    for await (const state of tour(page, site.server, TEXTS.es)) {
      await page.setViewportSize({ width, height: 640 });
      const flaws = await page.evaluate((size) => {
        const root = document.documentElement;
        root.style.fontSize = size;
        const folds = [...document.querySelectorAll<HTMLDetailsElement>("details:not([name], [open])")];
        for (const fold of folds) fold.open = true;
        const lost = [...document.querySelectorAll("summary, button, .button, .masthead a")].filter(
          (control) => {
            const { left, right } = control.getBoundingClientRect();
            return (
              control.checkVisibility() &&
              (left < -1 || right > innerWidth + 1 || control.scrollWidth > control.clientWidth + 4)
            );
          },
        );
        const found = [
          ...(root.scrollWidth > innerWidth ? [`${root.scrollWidth} px wide`] : []),
          ...lost.map(({ textContent }) => textContent),
        ];
        for (const fold of folds) fold.open = false;
        root.style.fontSize = "";
        return found;
      }, text);
      expect.soft(flaws, state).toEqual([]);
      await page.setViewportSize(PHONE.viewport);
    }
  },
);
