import { AxeBuilder } from "@axe-core/playwright";
import { afterAll, expect } from "vitest";
import { mailSettings, startSmtp } from "../support/smtp.ts";
import { TEXTS } from "../support/texts.ts";
import { follow, open, reads, SCRIPTS, test, useSite } from "./harness.ts";
import { startMatch } from "./match.ts";

const { alerts, site: words, match, people } = TEXTS.en;
const smtp = await startSmtp({ disabledCommands: ["STARTTLS"] });
afterAll(smtp.stop);
const site = useSite({ ownServer: mailSettings(`smtp://127.0.0.1:${smtp.port}`) });

test.each(SCRIPTS)(
  "from Alert me to a mailed turn and all my games, with JavaScript $javaScript",
  async ({ javaScript, javaScriptEnabled }) => {
    const address = `ben-${javaScript}@example.org`;
    const [page, phone, laptop] = await Promise.all([1, 2, 3].map(() => site.visitor({ javaScriptEnabled })));
    const fitsAndIsAccessible = async (each) => {
      expect(await each.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
      if (javaScriptEnabled) expect((await new AxeBuilder({ page: each }).analyze()).violations).toEqual([]);
    };
    const { red, black } = await startMatch(site.server);
    await black.openIn(page);
    await follow(page, alerts.push.alertMe);
    await page.getByLabel(alerts.email.label).fill(address);
    await follow(page, alerts.email.send);
    await fitsAndIsAccessible(page);
    await open(phone, (await smtp.next(address)).links[0]);
    await follow(phone, alerts.questions.confirm.yes);
    await reads(phone, "main", alerts.notes.confirmed);
    await follow(page, words.backToMatch);
    expect(await page.locator("#alerts").count()).toBe(0);
    await page.close();

    await red.move("11-15");
    await open(phone, (await smtp.next(address)).links[0]);
    await follow(phone, match.seat.open.yes);
    await reads(phone, ".headline", "Your turn");

    await open(laptop, "/");
    await follow(laptop, alerts.games.title);
    await fitsAndIsAccessible(laptop);
    await laptop.getByLabel(alerts.games.label).fill(address);
    await follow(laptop, alerts.email.send);
    await open(laptop, (await smtp.next(address)).links[0]);
    await follow(laptop, people.become.yes);
    expect(await laptop.locator(`a[href="${black.path}"]`).count()).toBe(1);
  },
);
