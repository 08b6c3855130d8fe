import { expect } from "vitest";
import { TEXTS } from "../support/texts.ts";
import { follow, open, reads, test, useSite } from "./harness.ts";

const site = useSite();
const words = TEXTS.en.tournament;

test("a tournament's page follows entries and moves in place, keeps what is typed, and rests while hidden", async () => {
  const [wall, ana] = [await site.visitor(), await site.visitor({ javaScriptEnabled: false })];
  await wall.clock.install();
  await open(wall, "/t");
  await wall.getByLabel(words.create.name).fill("Cup");
  await follow(wall, words.create.submit);
  await wall.locator("#name").fill("Luis");
  await wall.locator("h1").click();

  await ana.goto(wall.url());
  await ana.locator("#name").fill("Ana");
  await ana.locator("#enter button").click();
  await ana.locator("#your-place").waitFor();
  await wall.clock.runFor(5000);
  await reads(wall, "#entrants li", "Ana");
  expect(await wall.locator("#name").inputValue()).toBe("Luis");
  await follow(wall, words.enter);
  await follow(wall, words.start);

  const polls: number[] = [];
  wall.on("response", (response) => response.url().includes("seen=") && polls.push(response.status()));
  const setHidden = (value: boolean) =>
    wall.evaluate(
      (value) => void Object.defineProperty(document, "hidden", { value, configurable: true }),
      value,
    );
  await setHidden(true);
  await wall.clock.runFor(20_000);
  await ana.reload();
  await ana.locator("#own-games a").click();
  await ana.locator('[name="move"]').fill("11-15");
  await ana.keyboard.press("Enter");
  expect(polls).toEqual([]);

  await setHidden(false);
  await reads(wall, "#own-games", "Your turn");
  expect(await wall.title()).toBe("● Cup · Damas");
  await wall.clock.runFor(5000);
  await expect.poll(() => polls, { timeout: 15_000 }).toContain(204);
  expect(await wall.locator("#trouble").textContent()).toBe("");
});
